"""The dice games on the ring: a head, six parts and a die of three pixels."""

from circle import paint
from device import strip
from dice_lights import acting, beside, face, part
from lights import dim, glide, head, swell

if False:  # for the type checker; costs no heap
    from neopixel import NeoPixel

    from caterpillar.dice import Dice


def _effect(
    ring: "NeoPixel", game: "Dice", seat: int, verb: str, thing: int, progress: int
) -> None:
    if verb == "ready":  # the die breathes, or else the cover beside it
        picking = game.verb == "picks"
        ring[7 if picking else 8] = dim(0xFFFFFF if picking else head(seat), swell(progress))
        return

    length = len(game.bodies[seat])
    for i in range(length + 1):
        ring[i] = dim(acting(game, seat, verb, thing, progress, i), 16 if verb == "tumbles" else 64)
    strip[29] = die = face(game, verb, thing, progress)
    strip[28] = neighbor = beside(verb, thing, progress, die)
    if verb == "tumbles":  # once round the ring and more, slowing down
        glide(ring, 7 * 64 + (256 - progress) ** 2 // 64, die, 3)
    else:
        ring[7] = neighbor
        ring[8] = ring[9] = die
        if verb == "adds" and progress < 128:
            ring[length] = 0
            glide(ring, 7 * 64 - (7 - length) * progress // 2, die)


def draw(game: "Dice", seat: int, verb: str, thing: int, progress: int) -> None:
    if verb in ("greets", "wins"):
        strip[28] = strip[29] = 0
    paint(game, seat, verb, thing, progress, part, _effect)
