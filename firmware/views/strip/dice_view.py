"""The dice games on a strip: seven pixels for each caterpillar, and the last two for the die."""

from device import strip
from dice_lights import beside, face
from lights import dim, glide, head, swell
from line import paint
from rows import draw_rows

if False:  # for the type checker; costs no heap
    from caterpillar.dice import Dice


def _scene(game: "Dice", seat: int, verb: str, thing: int, progress: int) -> None:
    draw_rows(strip, 7, game, seat, verb, thing, progress)
    die = face(game, verb, thing, progress)
    if verb == "tumbles":  # it rolls from the player to the end of the strip, slowing down
        glide(strip, 28 * 64 - (28 - 7 * seat) * (256 - progress) ** 2 // 1024, die, 2)
    elif verb == "ready":
        strip[28] = dim(0xFFFFFF if game.verb == "picks" else head(seat), swell(progress))
        strip[29] = die or dim(head(seat), swell(progress))
    elif verb != "dances":
        strip[28], strip[29] = beside(verb, thing, progress, die), die


def draw(game: "Dice", seat: int, verb: str, thing: int, progress: int) -> None:
    paint(game, seat, verb, thing, progress, _scene)
