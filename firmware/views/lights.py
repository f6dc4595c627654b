"""Colors and motion for any run of pixels.

All of it is arithmetic on small ints, which allocates nothing. A level runs from
0 to 64, and an act's progress from 0 to 255.
"""

from micropython import const

from settings import PALETTE

if False:  # for the type checker; costs no heap
    from neopixel import NeoPixel

HEADS = const(6)  # `PALETTE` holds six parts, four heads and the leaf


def head(seat: int) -> int:
    return PALETTE[HEADS + seat]


def dim(color: int, level: int) -> int:
    return (color & 0xFF00FF) * level >> 6 & 0xFF00FF | (color & 0xFF00) * level >> 6 & 0xFF00


def swell(phase: int) -> int:
    """A level that rises from 16 to 64 and falls again as `phase` goes through 256."""
    return 64 - abs((phase & 255) - 128) * 3 // 8


def glide(pixels: "NeoPixel", place: int, color: int, size: int = 1) -> None:
    """Draw `size` pixels at `place`, in 64ths of a pixel, so that they move smoothly."""
    for i in range(size + 1):
        level = place & 63 if i == size else 64 if i else 64 - (place & 63)
        if level:
            pixels[((place >> 6) + i) % len(pixels)] = dim(color, level)
