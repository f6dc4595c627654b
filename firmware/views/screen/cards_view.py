"""The card game on a screen, in three bands from the top.

First each player's caterpillar, which grows as they near the win. Then the table, with the
pile and the top card. Last the hand of whoever is to move, on a ground of their color.
"""

from micropython import const

from art import ARROW
from canvas import begin, finish, put, write
from card_art import BACK, DAYS, NAMES, PICTURES
from cards_lights import color
from cast import (
    CHEERS,
    SMILES,
    body,
    butterfly,
    cocoon,
    draw_dance,
    draw_head,
    ease,
    hop,
    is_toy,
    mood,
    spotlight,
    title,
)
from caterpillar.cards import BUTTERFLY, LEAF, SATURDAY, day, distance
from device import lamps
from hand import draw_card, draw_choice, lay_out, place
from inks import GARDEN, WHITE, block
from rows import flying

if False:  # for the type checker; costs no heap
    from caterpillar.cards import Cards

SHOWS_FOODS = True

_PILE_X = const(32)
_TOP_X = const(66)
_TABLE_Y = const(33)
_LANDS = const(160)  # the progress at which a travelling card arrives
_LANE = block(10, 2)  # both are drawn 8 times as large
_MAT = block(20, 6)
_GREEN = b"\3\3\3\3\3\3"

_top = BUTTERFLY + 1  # the top card as drawn, which a played card covers only when it lands


def _parts(game: "Cards", seat: int) -> bytes:
    """A green part for each step towards the win, and none during the deal."""
    if game.verb == "wins" and seat == game.seat:
        return _GREEN
    return _GREEN[distance(game.hands[seat]) :] if game.top <= BUTTERFLY else b""


def _is_cocoon(game: "Cards", seat: int) -> bool:
    won = game.verb == "wins" and seat == game.seat
    return game.top <= BUTTERFLY and not sum(game.hands[seat]) and not won


def _caterpillar(game: "Cards", seat: int, x: int, y: int, scale: int, ground: int) -> None:
    if _is_cocoon(game, seat):
        cocoon(seat, x, y, scale)
    else:
        body(_parts(game, seat), x, y, scale, ground)
        draw_head(seat, x, y, scale)


def _race(game: "Cards", seat: int) -> None:
    for other in range(game.seats):
        x, y = other % 2 * 80, other // 2 * 16 if game.seats > 2 else 8
        ground = spotlight(seat) if other == seat else GARDEN
        put(_LANE, x, y, ground, 8)
        _caterpillar(game, other, x + 2, y, 1, ground)


def _table(seat: int, verb: str, drawing: bool, progress: int) -> None:
    jump = hop(progress * 2, 2) if verb == "greets" else 0
    draw_head(seat, 2, _TABLE_Y + 3 - jump, 2, mood(verb, progress))
    put(BACK, _PILE_X, _TABLE_Y, WHITE, 2)
    if _top <= BUTTERFLY:
        draw_card(_top, _TOP_X, _TABLE_Y)
        write(DAYS[day(_top)] if _top < LEAF else "Any food" * (_top == LEAF), 102, _TABLE_Y + 8)
        write(NAMES[_top], 102, _TABLE_Y + 20, 0xFFE890)
    if drawing:
        put(ARROW, _PILE_X + 7, _TABLE_Y + 4 + hop(progress * 2, 6) * (verb == "ready"), WHITE, 2)
    elif verb == "reshuffles":  # card after card hops back to the pile
        x = _TOP_X + (_PILE_X - _TOP_X) * (progress * 2 & 255) // 256
        put(BACK, x, _TABLE_Y - hop(progress * 2, 10), WHITE, 2)


def _travel(hand: bytearray, verb: str, card: int, progress: int) -> None:
    """A card on its way from the pile to the hand or the top, or from the hand to the top."""
    way = progress * 256 // _LANDS
    if verb == "flips":
        lay_out(hand)
        draw_card(card, ease(_PILE_X, _TOP_X, way), _TABLE_Y - hop(way, 8))
        return
    if verb == "plays":
        hand[card] += 1
    lay_out(hand, card)
    x, y, _ = place(hand, card)
    if verb == "plays":
        draw_card(card, ease(x, _TOP_X, way), ease(y, _TABLE_Y, way))
    else:
        draw_card(card, ease(_PILE_X, x, way), ease(_TABLE_Y, y, way))


def _munch(seat: int, card: int, progress: int) -> None:
    """The caterpillar eats its way through as many as in the book."""
    count = card + 1 if card < SATURDAY else 1
    bites, right = progress * count, 64 + 13 * count  # 256 for each food
    draw_head(seat, right - 26 * bites // 256, 88, 2, CHEERS if bites & 255 < 128 else SMILES)
    for i in range((bites + 128) // 256, count):
        put(PICTURES[card], right - 26 * (i + 1) + 2, 92, WHITE, 2)


def _caption(game: "Cards", seat: int, verb: str, card: int) -> str:
    if verb in ("rests", "ready") and card >= 0:
        name = NAMES[card]
        if is_toy(seat):
            return f"I play the {name}"
        return f"<  Play the {name}?  >" if len(game.options) > 1 else f"Play the {name}!"
    if verb in ("rests", "ready") and game.verb == "draws":
        return "Nothing fits. " + ("I draw a card" if is_toy(seat) else "Draw a card!")
    if verb == "munches":
        return f"{card + 1} {NAMES[card]}. Yum!" if card < SATURDAY else f"Yum, {NAMES[card]}!"
    if verb == "nears":
        hand = game.hands[seat]
        return f"{distance(hand)} to go" if sum(hand) else "Waiting for a butterfly"
    if verb in ("draws", "plays", "flips"):
        return f"{title(seat)} {verb} the {NAMES[card]}"
    if verb == "reshuffles":
        return "Mixing the cards"
    return "Nothing left to draw" if verb == "passes" else title(seat)


def _turn(game: "Cards", seat: int, verb: str, card: int, progress: int) -> None:
    global _top
    travelling = verb in ("gets", "draws", "plays", "flips") and progress < _LANDS
    if not travelling:
        _top = game.top
    waiting, hand = verb in ("rests", "ready"), bytearray(game.hands[seat])
    lamps.fill(color(_top, progress))
    write("" if travelling else _caption(game, seat, verb, card), -1, 71)
    put(_MAT, 0, 80, spotlight(seat), 8)
    _race(game, seat)
    _table(seat, verb, waiting and game.verb == "draws", progress)
    if travelling:
        _travel(hand, verb, card, progress)
    elif verb == "munches":
        _munch(seat, card, progress)
    elif verb == "nears" or _is_cocoon(game, seat):
        _caterpillar(game, seat, 6, 88, 2, spotlight(seat))
    elif waiting:
        options = game.options if game.verb == "plays" else b""
        draw_choice(hand, options, card, progress if verb == "ready" else 0)
    else:
        lay_out(hand)


def draw(game: "Cards", seat: int, verb: str, thing: int, progress: int) -> None:
    if begin(verb):
        if verb == "dances":
            draw_dance([_parts(game, other) for other in range(game.seats)], progress)
        elif flying(verb, game.verb):
            butterfly(seat, verb, progress)
        else:
            _turn(game, seat, verb, thing, progress)
        finish()
