"""The dice games' colors, on any run of pixels."""

from lights import HEADS, dim, swell
from settings import PALETTE

if False:  # for the type checker; costs no heap
    from caterpillar.dice import Dice


def part(game: "Dice", seat: int, i: int) -> int:
    """Pixel `i` of a caterpillar's seven."""
    body = game.bodies[seat]
    return 0 if i > len(body) else PALETTE[body[i - 1] if i else HEADS + seat]


def acting(game: "Dice", seat: int, verb: str, thing: int, progress: int, i: int) -> int:
    """The same for the player who moves: a part that is already there nods."""
    color = part(game, seat, i)
    if verb == "has" and i:
        return dim(color, swell(progress * 2) if color == PALETTE[thing] else 16)
    return color


def face(game: "Dice", verb: str, thing: int, progress: int) -> int:
    """The die. Its faces tumble by in rainbow order, which changes the brightness slowly."""
    if verb == "tumbles":
        return PALETTE[(thing - ((256 - progress) ** 2 // 64 + 48) // 112) % 6]
    return 0 if verb in ("rests", "ready", "greets") and game.verb != "picks" else PALETTE[game.die]


def beside(verb: str, thing: int, progress: int, otherwise: int) -> int:
    """What lies beside the die in `covered`: the cover, and then the part that was under it."""
    if verb == "picks":
        return PALETTE[thing]
    if verb in ("rummages", "misses"):
        return dim(PALETTE[thing] if verb == "misses" else 0xFFFFFF, 64 - progress // 4)
    return 0 if verb == "rests" else otherwise
