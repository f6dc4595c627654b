"""The caterpillars as every game shows them: their faces, the butterfly and the dance."""

from micropython import const

import save
from art import BUTTERFLIES, COCOON, FACES, GAP, PART, STAR
from canvas import put, write
from device import lamps
from inks import FADED, GARDEN, HEAD_TINTS, TINTS, WHITE, mix
from lights import dim, head, swell
from settings import PALETTE

if False:  # for the type checker; costs no heap
    from collections.abc import Sequence

SMILES = const(0)
BLINKS = const(1)
CHEERS = const(2)

_STARS = ((6, 28), (138, 22), (12, 62), (136, 58), (4, 92), (140, 90))


def is_toy(seat: int) -> bool:
    return save.players == seat == 1


def title(seat: int) -> str:
    return "The toy" if is_toy(seat) else f"Player {seat + 1}"


def spotlight(seat: int) -> int:
    """The color behind whoever is to move."""
    return mix(HEAD_TINTS[seat], 0xF0E8D0)


def hop(phase: int, height: int) -> int:
    """How high a ball is, that bounces once as `phase` goes through 256."""
    phase &= 255
    return (phase * (256 - phase) * height + 8192) // 16384


def ease(start: int, end: int, progress: int) -> int:
    """A way from `start` to `end` that slows down, and stays there once `progress` is 256."""
    return end + (start - end) * max(0, 256 - progress) ** 2 // 65536


def mood(verb: str, progress: int) -> int:
    """The face of whoever is to move."""
    if verb in ("greets", "adds", "draws", "plays"):
        return CHEERS
    return BLINKS if verb == "passes" or (verb == "ready" and progress > 224) else SMILES


def draw_head(seat: int, x: int, y: int, scale: int, look: int = SMILES) -> None:
    """A head, 14 by 16 before scaling. The toy's own is a robot's."""
    put(FACES[3 * is_toy(seat) + look], x, y, HEAD_TINTS[seat], scale)


def body(
    colors: "Sequence[int]",
    x: int,
    y: int,
    scale: int,
    ground: int = GARDEN,
    wave: int = -1,
    only: int = -1,
) -> None:
    """Six places behind a head at `x`, `y`: parts in `colors`, and then gaps, drawn on `ground`.

    A `wave` from 0 up runs along the parts. Given `only`, that color jumps and the rest fade.
    """
    for i in range(5, -1, -1):
        left, top = x + (13 + 10 * i) * scale, y + 3 * scale
        if i >= len(colors):
            put(GAP, left, top, mix(ground, 0x708078), scale)
        elif only in (-1, colors[i]):
            lift = hop(wave, 4) if only >= 0 else hop(wave - 48 * i, 2) if wave >= 0 else 0
            put(PART, left, top - lift * scale, TINTS[colors[i]], scale)
        else:
            put(PART, left, top, TINTS[colors[i]] + FADED, scale)


def cocoon(seat: int, x: int, y: int, scale: int) -> None:
    put(COCOON, x + 11 * scale, y + 4 * scale, WHITE, scale)
    draw_head(seat, x, y, scale, BLINKS)


def butterfly(seat: int, verb: str, progress: int, everyone: bool = False) -> None:
    """The winner spins a cocoon, comes out of it with wings, and then waits for a rematch."""
    write("You all win!" if everyone else title(seat) + " wins!", -1, 3, HEAD_TINTS[seat], 2)
    if verb == "wins" and progress < 48:
        cocoon(seat, 10 + hop(progress * 16, 4), 40, 3)
        lamps.fill(head(seat))
        return
    beat = progress * 6 if verb == "wins" else progress
    for i, (x, y) in enumerate(_STARS):
        put(STAR, x, y - (hop(beat + 85 * i, 4) if verb == "wins" else 0), TINTS[i], 2)
    rise = ease(52, 32, (progress - 48) * 3) - hop(beat, 4) if verb == "wins" else 32
    put(BUTTERFLIES[beat >> 7 & 1], 32, rise, HEAD_TINTS[seat], 3)
    if verb != "wins":
        write("Press A to play again", -1, 114)
    for i in range(5):
        lamps[i] = head(seat) if i == 2 else dim(PALETTE[abs(i - 2) * 2 - 2], swell(beat))


def draw_dance(bodies: "Sequence[Sequence[int]]", progress: int) -> None:
    """Every caterpillar, with a wave running through it."""
    pitch = 128 // len(bodies)
    for seat, colors in enumerate(bodies):
        wave, y = 2 * progress + 64 * seat, pitch * seat + pitch // 2 - 16
        body(colors, 6, y, 2, GARDEN, wave)
        draw_head(seat, 6, y - 2 * hop(wave + 48, 1), 2, CHEERS)
    for i in range(5):
        lamps[i] = dim(PALETTE[i], swell(2 * progress + 48 * i))
