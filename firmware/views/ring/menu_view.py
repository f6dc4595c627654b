"""Set-up's choices on the ring and the strip, and the fault sign, which is `thing` -1."""

from device import ring, strip

from emblems import alarm, emblem
from lights import dim


def draw(game: None, seat: int, verb: str, thing: int, progress: int) -> None:
    for i in range(10):
        if verb == "sleeps":
            color = 0
        elif thing < 0:
            color = alarm(i, progress)
        else:
            color = emblem(thing, i, 10, 128 if verb == "chosen" else progress)
        ring[i] = strip[i] = dim(color, 64 - progress // 4 if verb == "chosen" else 64)
    ring.show()
    strip.show()
