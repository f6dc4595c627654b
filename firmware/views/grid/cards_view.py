"""The card game on a grid: each row is a hand, with a key for each day, the leaf and the butterfly.

The top card is a pale stripe down its column. If a row is spare, it lies there in full color.
"""

from rainbowio import colorwheel

from cards_lights import color, fruit, part
from caterpillar.cards import BUTTERFLY, day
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
    keys = [dim(head(seat), glow) if key // 8 == seat else 0 for key in range(32)]
    for other in range(game.seats):
        for card in range(BUTTERFLY + 1):
            if game.hands[other][card]:
                level = 36 if other == seat else 12
                keys[8 * other + day(card)] = dim(color(card, progress), level)
    if game.top <= BUTTERFLY:
        for key in range(day(game.top), 32, 8):
            keys[key] += _STRIPE
        if game.seats < 4:
            keys[24 + day(game.top)] = color(game.top, progress)
    for key in range(32):
        grid[key] = keys[key]


def _scene(game: "Cards", seat: int, verb: str, thing: int, progress: int) -> None:
    row = 8 * seat
    if verb == "dances":
        for key in range(8 * game.seats):
            if key % 8 < 7:
                grid[key] = dance(part(game, key // 8, key % 8), key, progress)
        return
    drawing = verb == "ready" and game.verb == "draws"  # then any key of the row will do
    _hands(game, seat, progress, swell(progress) // 3 if drawing else 5)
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
