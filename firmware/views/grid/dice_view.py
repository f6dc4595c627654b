"""The dice games on a grid: each row is a head, six parts and that player's die."""

from device import grid
from dice_lights import beside, face
from field import paint
from lights import dim, glide, head, swell
from rows import draw_rows

if False:  # for the type checker; costs no heap
    from caterpillar.dice import Dice


def _scene(game: "Dice", seat: int, verb: str, thing: int, progress: int) -> None:
    draw_rows(grid, 8, game, seat, verb, thing, progress)
    at, die = 8 * seat + 7, face(game, verb, thing, progress)
    if verb == "tumbles":  # it rolls along the row, slowing down
        glide(grid, at * 64 - 6 * (256 - progress) ** 2 // 1024, die)
    elif verb != "dances":
        grid[at] = die or dim(head(seat), swell(progress if verb == "ready" else 0))
        # Whoever picks has five parts at most, so the sixth's key is free.
        if verb == "ready" and game.verb == "picks":
            grid[at - 1] = dim(0xFFFFFF, swell(progress))
        elif neighbor := beside(verb, thing, progress, 0):
            grid[at - 1] = neighbor


def draw(game: "Dice", seat: int, verb: str, thing: int, progress: int) -> None:
    paint(game, seat, verb, thing, progress, _scene)
