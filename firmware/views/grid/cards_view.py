"""The card game on a grid: each row is a hand, with a key for each day, the leaf and the butterfly.

The top card lies in the bottom row or, with four players, is a pale stripe down its column.
"""

from rainbowio import colorwheel

from cards_lights import color, fruit, part
from caterpillar.cards import BUTTERFLY, LEAF, SATURDAY, day
from device import grid
from field import paint
from lights import dim, head, swell
from rows import dance

if False:  # for the type checker; costs no heap
    from caterpillar.cards import Cards

SHOWS_FOODS = False
_STRIPE = 0x202020


def _hands(game: "Cards", seat: int, progress: int, glow: int) -> None:
    """The empty keys of whoever is to move have `glow` of their color."""
    for key in range(8 * game.seats):
        other, column = key // 8, key % 8
        card = column if column < 6 else column - 6 + LEAF
        hand = game.hands[other]
        if sum(hand[SATURDAY:LEAF]) if card == SATURDAY else hand[card]:
            light = dim(color(card, progress), 36 if other == seat else 12)
        else:
            light = dim(head(seat), glow) if other == seat else 0
        grid[key] = light + _STRIPE if game.seats == 4 and column == day(game.top) else light
    if game.seats < 4 and game.top <= BUTTERFLY:
        grid[24 + day(game.top)] = color(game.top, progress)


def _scene(game: "Cards", seat: int, verb: str, thing: int, progress: int) -> None:
    row = 8 * seat
    if verb == "dances":
        for key in range(8 * game.seats):
            if key % 8 < 7:
                grid[key] = dance(part(game, key // 8, key % 8), key, progress)
        return
    drawing = verb == "ready" and game.verb == "draws"  # then any key of the row will do
    _hands(game, seat, progress, swell(progress) // 3 if drawing else 0)
    if verb == "ready" and not drawing:  # every key that may be pressed pulses
        for card in game.options:
            grid[row + day(card)] = dim(color(card, 0), swell(progress * 2))
    elif verb in ("gets", "draws", "plays", "flips"):  # a card glows up, or fades as it leaves
        level = 64 - progress // 4 if verb == "plays" else min(64, progress // 2)
        grid[row + day(thing)] = dim(color(thing, progress), level)
    elif verb not in ("rests", "ready"):
        for i in range(8):
            if verb == "munches":
                grid[row + i] = fruit(thing, progress, i)
            elif verb == "nears":
                grid[row + i] = part(game, seat, i) if i < 7 else 0
            elif verb == "reshuffles":
                grid[row + i] = dim(colorwheel(progress + 32 * i), 32)
            else:  # greeting or passing
                grid[row + i] = dim(head(seat), 32 - progress // 10)


def draw(game: "Cards", seat: int, verb: str, thing: int, progress: int) -> None:
    paint(game, seat, verb, thing, progress, _scene)
