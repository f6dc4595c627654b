"""The dice games on a screen: a lane for each caterpillar, in the order of the seats.

The lane of whoever is to move is tall and lit in their color, and holds the die.
"""

from micropython import const

from art import COVER, DIE, HEART, PART, TILTED, UNROLLED
from canvas import begin, finish, put, write
from cast import (
    body,
    butterfly,
    draw_dance,
    draw_head,
    ease,
    hop,
    is_toy,
    mood,
    spotlight,
    title,
)
from caterpillar.dice import COLORS
from device import lamps
from inks import DARK, TINTS, WHITE, block
from lights import dim, head, swell
from rows import flying
from settings import PALETTE

if False:  # for the type checker; costs no heap
    from caterpillar.dice import Dice

_LANE = block(20, 10)  # drawn 8 times as large
_SPARE = const(48)  # the height that the other lanes share
_DIE_X = const(122)
_PICK_X = const(86)
_NOTES = {"adds": "A new part!", "has": "You have that one", "misses": "It goes back"}


def _others(game: "Dice", seat: int) -> int:
    """Draw those who wait, and return where the lit lane begins."""
    if game.name == "together":  # they queue up below their one caterpillar
        for place in range(1, game.seats):
            draw_head((seat + place) % game.seats, 66 + 40 * place - 20 * game.seats, 88, 2)
        return 0
    pitch, scale = _SPARE // (game.seats - 1), 2 if game.seats == 2 else 1
    for other in range(game.seats):
        if other != seat:
            y = pitch * other + (80 - pitch) * (other > seat) + pitch // 2 - 8 * scale
            body(game.bodies[other], 6, y, scale)
            draw_head(other, 6, y, scale)
    return pitch * seat


def _die(color: int, verb: str, progress: int, y: int) -> None:
    if color < 0:
        put(UNROLLED, _DIE_X, y - (hop(progress * 2, 3) if verb == "ready" else 0), WHITE, 2)
    elif verb == "tumbles":  # in from the left, in ever smaller bounces
        x, bounce = ease(0, _DIE_X, progress), hop(progress * 3, 12 - progress // 24)
        put(TILTED if progress // 43 in (0, 2, 4) else DIE, x, y - bounce, TINTS[color], 2)
    else:
        put(DIE, _DIE_X, y, TINTS[color], 2)


def _pick(verb: str, thing: int, progress: int, y: int) -> None:
    """The cover beside the die. It is shaken, lifted, and put down again on a wrong part."""
    x, lift = _PICK_X, 0
    if verb == "rummages":
        x -= hop(progress * 2, 8)
    elif verb == "ready":
        lift = hop(progress * 2, 3)
    elif verb in ("picks", "misses"):
        put(PART, x + 5, y + 6, TINTS[thing], 2)
        lift = ease(0, 28, progress * 3) if verb == "picks" else ease(0, 28, 512 - progress * 2)
    put(COVER, x, y - lift, WHITE, 2)


def _words(game: "Dice", seat: int, verb: str, thing: int, y: int) -> None:
    headline, note = "", title(seat)
    if verb == "greets":
        headline = "Hello!"
    elif verb in ("rests", "ready"):
        headline = "My turn" if is_toy(seat) else "Pick!" if game.verb == "picks" else "Roll!"
    elif verb not in ("tumbles", "rummages"):
        headline, note = COLORS[thing], _NOTES.get(verb, note)
        if verb == "has" and is_toy(seat):
            note = "I have that one"
    write(headline, 8, y + 1, DARK, 2)
    write("" if verb == "tumbles" else note, 8, y + 22, DARK)


def _turn(game: "Dice", seat: int, verb: str, thing: int, progress: int) -> None:
    waiting = verb in ("greets", "rests", "ready")
    picking = game.verb == "picks" and seat == game.seat
    color = -1 if waiting and not picking else game.die
    if verb == "tumbles":  # five faces in a second, which stays under three flashes
        color = (thing - (256 - progress) ** 2 // 13200) % 6
    glow = dim(head(seat), swell(progress if verb == "ready" else 0))
    lamps.fill(PALETTE[color] if color >= 0 else glow)

    top = _others(game, seat)
    y, floor, colors = top + 5, top + 44, game.bodies[seat]
    put(_LANE, 0, top, spotlight(seat), 8)
    crawling = verb == "adds" and progress < 160
    wave = 2 * progress if verb in ("greets", "has", "adds") and not crawling else -1
    only = thing if verb == "has" else -1
    body(colors[:-1] if crawling else colors, 6, y, 2, spotlight(seat), wave, only)
    draw_head(
        seat, 6, y - (hop(progress * 2, 4) if verb == "greets" else 0), 2, mood(verb, progress)
    )
    _die(color, "rests" if picking else verb, progress, floor)
    if picking or verb in ("picks", "misses"):
        _pick(verb, thing, progress, floor)
    if crawling:
        start = _PICK_X if game.name == "covered" else _DIE_X
        x = start + 5 + (7 + 20 * len(colors) - start) * progress // 160
        climb = ease(floor + 6, y + 6, progress * 2) - hop(progress * 24 // 5, 3)
        put(PART, x, climb, TINTS[thing], 2)
    elif verb == "has":
        put(HEART, _PICK_X + 14, floor + 2, WHITE, 2)
    _words(game, seat, verb, thing, floor)


def draw(game: "Dice", seat: int, verb: str, thing: int, progress: int) -> None:
    if begin(verb):
        if verb == "dances":
            draw_dance(game.bodies, progress)
        elif flying(verb, game.verb):
            butterfly(seat, verb, progress, game.name == "together")
        else:
            _turn(game, seat, verb, thing, progress)
        finish()
