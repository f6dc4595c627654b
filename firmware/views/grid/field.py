"""What all games look like on a grid of four rows of eight keys."""

from device import grid
from lights import head
from rows import flying, wing

if False:  # for the type checker; costs no heap
    from collections.abc import Callable
    from typing import Any

# A digit is a bit of wing, by how far out it is, and "o" is the winner's color.
_BUTTERFLY = ("32.oo.23", "210oo012", ".10oo01.", "43....34")


def paint(
    game: "Any", seat: int, verb: str, thing: int, progress: int, scene: "Callable[..., None]"
) -> None:
    """Draw one frame. `scene` draws the game's own acts, on a dark grid."""
    if verb == "pressed":
        grid[8 * seat + 7] = 0x404040
    else:
        grid.fill(0)
        if flying(verb, game.verb):
            for key in range(32):
                mark = _BUTTERFLY[key // 8][key % 8]
                if mark != ".":
                    grid[key] = head(seat) if mark == "o" else wing(verb, progress, int(mark))
        elif verb != "sleeps":
            scene(game, seat, verb, thing, progress)
    grid.show()
