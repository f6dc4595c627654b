"""The card game on the ring: a head, six days, the leaf, the butterfly and the top card."""

from device import ring, strip
from rainbowio import colorwheel
from settings import PALETTE

from caterpillar.cards import BUTTERFLY, LEAF, SATURDAY, day, distance
from circle import paint
from lights import dim, glide, head, swell

if False:  # for the type checker; costs no heap
    from caterpillar.cards import Cards

SHOWS_FOODS = False


def _color(card: int, progress: int) -> int:
    if card < LEAF:
        return PALETTE[day(card)]
    return PALETTE[-1] if card == LEAF else colorwheel(progress) if card == BUTTERFLY else 0


def _part(game: "Cards", seat: int, i: int) -> int:
    hand = game.hands[seat]
    if not i or game.top > BUTTERFLY:
        return 0 if i else head(seat)
    if not sum(hand) and game.verb != "wins":
        return 0x502008 if i < 6 else 0  # a cocoon
    return PALETTE[3] if i + distance(hand) < 7 else 0


def _effect(game: "Cards", seat: int, verb: str, thing: int, progress: int) -> None:
    hand = game.hands[seat]
    if verb == "ready":  # the card on offer pulses, or the head if there is one to draw
        if hand[BUTTERFLY]:
            ring[8] = dim(colorwheel(progress), 20)
        color = head(seat) if thing < 0 else _color(thing, 0)
        ring[0 if thing < 0 else day(thing) + 1] = dim(color, swell(progress * 2))
        return

    ring[0] = dim(head(seat), 64 - progress // 5 if verb == "passes" else 64)
    ring[9] = strip[28] = strip[29] = top = _color(game.top, progress)
    if verb == "nears":
        for i in range(1, 7):
            ring[i] = dim(_part(game, seat, i), swell(progress // 2)) or 0x0C0C0C
    elif verb == "munches":  # as many fruits as in the book, eaten one by one
        count = thing + 1 if thing < SATURDAY else 1
        for i in range(count):
            ring[i + 1] = dim(top, max(0, min(64, (256 - progress) * count // 4 - 64 * i)))
    elif verb == "reshuffles":
        for i in range(1, 9):
            ring[i] = dim(colorwheel(progress + 32 * i), 32)
    else:
        for card in range(BUTTERFLY + 1):
            if hand[card]:
                ring[day(card) + 1] = dim(_color(card, progress), 64 if card == thing else 20)
        if verb == "flips":
            ring[9] = dim(top, progress // 4)
        elif verb in ("gets", "draws", "plays"):  # the card travels between its day and the table
            way = 192 - progress if verb == "plays" else progress
            if 0 < way < 192:
                glide(ring, 9 * 64 - (8 - day(thing)) * way // 3, _color(thing, progress))


def draw(game: "Cards", seat: int, verb: str, thing: int, progress: int) -> None:
    paint(game, seat, verb, thing, progress, _part, _effect)
