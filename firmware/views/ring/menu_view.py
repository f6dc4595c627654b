"""Set-up's choices and the fault sign, on the ring and on the strip."""

from device import ring, strip
from emblems import draw_emblem


def draw(game: None, seat: int, verb: str, thing: int, progress: int) -> None:
    draw_emblem(ring, verb, thing, progress)
    draw_emblem(strip, verb, thing, progress)
