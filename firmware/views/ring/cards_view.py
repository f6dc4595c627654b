"""The card game on the ring, which shows one hand at a time."""

from cards_lights import color, draw_hand, part
from circle import paint
from device import strip

if False:  # for the type checker; costs no heap
    from caterpillar.cards import Cards

SHOWS_FOODS = False


def draw(game: "Cards", seat: int, verb: str, thing: int, progress: int) -> None:
    paint(game, seat, verb, thing, progress, part, draw_hand)
    strip[28] = strip[29] = color(game.top, progress)  # for the next frame; the ring comes first
