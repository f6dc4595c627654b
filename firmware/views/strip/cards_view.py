"""The card game on a strip: a hand on the first ten pixels, and everyone's caterpillar after it."""

from cards_lights import draw_hand, part
from device import strip
from lights import dim, head
from line import paint
from rows import dance

if False:  # for the type checker; costs no heap
    from caterpillar.cards import Cards

SHOWS_FOODS = False


def _scene(game: "Cards", seat: int, verb: str, thing: int, progress: int) -> None:
    if verb == "greets":
        for i in range(10):
            strip[i] = dim(head(seat), 32 - progress // 8 if i else 64)
    elif verb != "dances":
        if verb == "ready":
            draw_hand(strip, game, seat, "rests", -1, progress)
        draw_hand(strip, game, seat, verb, thing, progress)
    width = min(7, 20 // game.seats)
    for other in range(game.seats):
        for i in range(width):
            color = part(game, other, i and i + max(0, 6 - width))  # short ones skip early parts
            if verb == "dances":
                color = dance(color, i, progress)
            strip[30 - width * (game.seats - other) + i] = dim(color, 64 if other == seat else 20)


def draw(game: "Cards", seat: int, verb: str, thing: int, progress: int) -> None:
    paint(game, seat, verb, thing, progress, _scene)
