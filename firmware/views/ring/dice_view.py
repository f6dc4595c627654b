"""The dice games on the ring: a head, six parts and a die of three pixels."""

from device import ring, strip
from settings import PALETTE

from circle import paint
from lights import dim, glide, head, swell

if False:  # for the type checker; costs no heap
    from caterpillar.dice import Dice


def _part(game: "Dice", seat: int, i: int) -> int:
    body = game.bodies[seat]
    return head(seat) if not i else PALETTE[body[i - 1]] if i <= len(body) else 0


def _effect(game: "Dice", seat: int, verb: str, thing: int, progress: int) -> None:
    picking = game.verb == "picks"
    if verb == "ready":  # the die breathes, or else the cover beside it
        ring[7 if picking else 8] = dim(0xFFFFFF if picking else head(seat), swell(progress))
        return

    body = game.bodies[seat]
    for i in range(len(body) + 1):
        level = 64
        if verb == "tumbles":
            level = 16
        elif verb == "has" and i:  # the part that is already there nods
            level = swell(progress * 2) if body[i - 1] == thing else 16
        ring[i] = dim(_part(game, seat, i), level)

    die = beside = PALETTE[game.die]
    if verb == "tumbles":
        # Faces come in rainbow order, which changes the brightness slowly.
        left = (256 - progress) ** 2 // 64  # 64ths of a pixel still to go
        die = beside = PALETTE[(thing - (left + 48) // 112) % 6]
        glide(ring, 7 * 64 + left, die, 3)
    else:
        if verb == "rests":
            die, beside = die if picking else 0, 0
        elif verb == "rummages":
            beside = dim(0xFFFFFF, 64 - progress // 4)
        elif verb == "picks":
            beside = PALETTE[thing]
        elif verb == "misses":
            beside = dim(PALETTE[thing], 64 - progress // 4)
        ring[7] = beside
        ring[8] = ring[9] = die
        if verb == "adds" and progress < 128:
            ring[len(body)] = 0
            glide(ring, 7 * 64 - (7 - len(body)) * progress // 2, die)
    strip[28], strip[29] = beside, die


def draw(game: "Dice", seat: int, verb: str, thing: int, progress: int) -> None:
    paint(game, seat, verb, thing, progress, _part, _effect)
