"""What all games look like on a lone strip of 30 pixels."""

from device import strip
from lights import head
from rows import flying, wing

if False:  # for the type checker; costs no heap
    from collections.abc import Callable
    from typing import Any


def paint(
    game: "Any", seat: int, verb: str, thing: int, progress: int, scene: "Callable[..., None]"
) -> None:
    """Draw one frame. `scene` draws the game's own acts, on a dark strip."""
    if verb == "pressed":
        strip[29] = 0x404040
    else:
        strip.fill(0)
        if flying(verb, game.verb):  # the winner is the body, with a wing to either side
            for reach in range(13):
                color = wing(verb, progress, reach // 2) if reach else head(seat)
                strip[14 - reach] = strip[15 + reach] = color
        elif verb != "sleeps":
            scene(game, seat, verb, thing, progress)
    strip.show()
