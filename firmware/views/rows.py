"""Every caterpillar at once, each in a row of its own, on a strip or a grid."""

from dice_lights import acting, part
from lights import dim, glide, head, swell
from settings import PALETTE

if False:  # for the type checker; costs no heap
    from neopixel import NeoPixel

    from caterpillar.dice import Dice


def dance(color: int, i: int, progress: int) -> int:
    """A wave that runs along a caterpillar, at its pixel `i`."""
    return dim(color, swell(progress * 2 + i * 36))


def flying(verb: str, game_verb: str) -> bool:
    """Whether the butterfly is on show: from the win until the rematch, but for the dance."""
    return game_verb == "wins" and verb in ("wins", "ready", "rests", "greets")


def wing(verb: str, progress: int, reach: int) -> int:
    """A butterfly's wing at `reach` from its body. It beats in triumph, and then rests."""
    beat = progress * 4 if verb == "wins" else progress
    return dim(PALETTE[(reach + beat // 256) % 6], swell(beat))


def draw_rows(
    pixels: "NeoPixel", width: int, game: "Dice", seat: int, verb: str, thing: int, progress: int
) -> None:
    """A dice game's caterpillars, `width` pixels apart. Whoever is to move is the brightest."""
    for other in range(game.seats):
        for i in range(7):
            color = part(game, other, i)
            if verb == "dances":
                color = dance(color, i + other, progress)
            elif other != seat:
                color = dim(color, 14)
            elif verb == "greets":  # the whole row glows in the player's color
                color = color or dim(head(seat), 32 - progress // 8)
            elif verb == "ready" and not i:
                color = dim(color, swell(progress))
            else:
                color = acting(game, seat, verb, thing, progress, i)
            pixels[width * other + i] = color
    start, length = width * seat, len(game.bodies[seat])
    if verb == "adds" and progress < 128:  # the new part crawls up from the end of the row
        pixels[start + length] = 0
        glide(pixels, 64 * (start + 6) - (6 - length) * progress // 2, PALETTE[thing])
