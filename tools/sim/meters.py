"""Measures the current and the flashing of a stream of pictures."""

from collections.abc import Iterable, Sequence

from .chip import Color

_MA_PER_STEP = 35 / (3 * 255)  # a pixel draws 35 mA at full white


def milliamps(pixels: Iterable[Color]) -> float:
    return sum(map(sum, pixels)) * _MA_PER_STEP


def flashes_a_second(film: Sequence[tuple[float, Sequence[Color]]]) -> int:
    """The most flashes in any second of one run of pixels, given as times in ms and pictures.

    A flash is a rise and a fall of the total light by a quarter of its highest.
    That stands in for WCAG 2.3.1, and certifies nothing.
    """
    light = [sum(0.2126 * r + 0.7152 * g + 0.0722 * b for r, g, b in pixels) for _, pixels in film]
    swing = max(light) / 4
    turns: list[float] = []
    low = high = 0.0
    for (ms, _), level in zip(film, light, strict=True):
        low, high = min(low, level), max(high, level)
        if (high - level if len(turns) % 2 else level - low) > swing:
            turns.append(ms)
            low = high = level
    most = 0
    for first, start in enumerate(turns):
        most = max(most, sum(ms < start + 1000 for ms in turns[first : first + 100]) // 2)
    return most
