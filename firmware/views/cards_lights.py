"""The card game's colors, and a hand on ten pixels: head, six days, leaf, butterfly, top card."""

from rainbowio import colorwheel

from caterpillar.cards import BUTTERFLY, LEAF, SATURDAY, day, distance
from lights import dim, glide, head, swell
from settings import PALETTE

if False:  # for the type checker; costs no heap
    from neopixel import NeoPixel

    from caterpillar.cards import Cards


def color(card: int, progress: int) -> int:
    if card < LEAF:
        return PALETTE[min(card, SATURDAY)]
    return PALETTE[-1] if card == LEAF else colorwheel(progress) if card == BUTTERFLY else 0


def part(game: "Cards", seat: int, i: int) -> int:
    """Pixel `i` of a caterpillar's seven. It grows as its player nears the win."""
    hand = game.hands[seat]
    if not i or game.top > BUTTERFLY:
        return 0 if i else head(seat)
    if sum(hand):
        return PALETTE[3] if i + distance(hand) < 7 else 0
    if game.top == BUTTERFLY and seat == game.seat:
        return PALETTE[3]
    return 0x502008 if i < 6 else 0  # a cocoon


def fruit(card: int, progress: int, i: int) -> int:
    """The `i`th of as many fruits as in the book, which are eaten one by one."""
    count = card + 1 if card < SATURDAY else 1
    return dim(color(card, 0), max(0, min(64, (256 - progress) * count // 4 - 64 * i)))


def draw_hand(
    pixels: "NeoPixel", game: "Cards", seat: int, verb: str, thing: int, progress: int
) -> None:
    """Draw on dark pixels. Only "ready" draws over the last picture, which is "rests"."""
    hand = game.hands[seat]
    if verb == "ready":  # the card on offer pulses, or the head if there is one to draw
        if hand[BUTTERFLY]:
            pixels[8] = dim(colorwheel(progress), 20)
        offer = head(seat) if thing < 0 else color(thing, 0)
        pixels[0 if thing < 0 else day(thing) + 1] = dim(offer, swell(progress * 2))
        return

    pixels[0] = dim(head(seat), 64 - progress // 5 if verb == "passes" else 64)
    pixels[9] = dim(color(game.top, progress), progress // 4 if verb == "flips" else 64)
    if verb in ("nears", "munches", "reshuffles"):
        for i in range(1, 7):
            if verb == "nears":
                pixels[i] = dim(part(game, seat, i), swell(progress // 2)) or 0x0C0C0C
            elif verb == "munches":
                pixels[i] = fruit(thing, progress, i - 1)
            else:
                pixels[i] = dim(colorwheel(progress + 32 * i), 32)
        return
    for card in range(BUTTERFLY + 1):
        if hand[card]:
            pixels[day(card) + 1] = dim(color(card, progress), 64 if card == thing else 20)
    if verb in ("gets", "draws", "plays"):  # the card travels between its day and the table
        way = 192 - progress if verb == "plays" else progress
        if 0 < way < 192:
            glide(pixels, 9 * 64 - (8 - day(thing)) * way // 3, color(thing, progress))
