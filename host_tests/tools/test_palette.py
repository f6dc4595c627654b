"""The palettes, as players with protanopia and deuteranopia see them. See docs/settings.md."""

import itertools
import math

import pytest
from coloraide.everything import ColorAll as Color

from caterpillar.tools.settings import PALETTES

BRIGHTNESS = 0.17  # of a Circuit Playground Express with its strip
FULL, DIMMED = 64, 20  # the levels of a caterpillar, and of the cards in a hand
COLORBLIND, STANDARD = PALETTES["colorblind"], PALETTES["standard"]

PARTS, HEADS, LEAF = range(6), range(6, 10), 10
PAIRS = {
    "parts": list(itertools.combinations(PARTS, 2)),
    "heads": list(itertools.combinations(HEADS, 2)),
    "head and part": list(itertools.product(HEADS, PARTS)),
    "leaf and part": [(LEAF, part) for part in PARTS],
}
LEAST_DIFFERENCE = {"parts": 30, "heads": 30, "head and part": 14, "leaf and part": 20}
LEAST_TINT = {"parts": 0.01, "heads": 0.045}

eyes = pytest.mark.parametrize("eye", ["protan", "deutan", "typical"])


def seen(drive, eye, level=FULL):
    """A pixel's light, rounded down as the views and `neopixel` do. It is linear in its drive."""
    steps = [int((value * level >> 6) * BRIGHTNESS) for value in drive.to_bytes(3, "big")]
    light = Color("srgb-linear", [step / int(255 * BRIGHTNESS) for step in steps])
    return light if eye == "typical" else light.filter(eye, method="machado").clip()


def difference(palette, pairs, eye):
    """The closest pair's distance in CIELUV, the CIE's color space for lights."""
    places = [seen(drive, eye).convert("luv").coords() for drive in palette]
    return min(math.dist(places[a], places[b]) for a, b in PAIRS[pairs])


def tint(palette, pairs, eye, level):
    """The closest pair's distance in u'v' chromaticity, which leaves brightness out."""
    places = [seen(drive, eye, level).uv() for drive in palette]
    return min(math.dist(places[a], places[b]) for a, b in PAIRS[pairs])


@eyes
@pytest.mark.parametrize("pairs", LEAST_DIFFERENCE)
def test_colorblind_colors_are_apart(pairs, eye):
    assert difference(COLORBLIND, pairs, eye) >= LEAST_DIFFERENCE[pairs]


@eyes
@pytest.mark.parametrize("level", [FULL, DIMMED])
@pytest.mark.parametrize("pairs", LEAST_TINT)
def test_colorblind_colors_differ_in_more_than_brightness(pairs, level, eye):
    assert tint(COLORBLIND, pairs, eye, level) >= LEAST_TINT[pairs]


@pytest.mark.parametrize("eye", ["protan", "deutan"])
def test_the_standard_palette_fails_the_same_checks(eye):
    for pairs in ("parts", "head and part"):
        assert difference(STANDARD, pairs, eye) < LEAST_DIFFERENCE[pairs]
    for pairs, least in LEAST_TINT.items():
        assert tint(STANDARD, pairs, eye, FULL) < least


@pytest.mark.parametrize("part", PARTS)
def test_each_part_is_nearest_in_hue_to_its_own_name(part):
    def hue(drive):
        return Color("srgb", [value / 255 for value in drive.to_bytes(3, "big")]).get("hsv.h")

    gaps = [abs((hue(COLORBLIND[part]) - hue(STANDARD[name]) + 180) % 360 - 180) for name in PARTS]
    assert gaps[part] == min(gaps) < 35


@pytest.mark.parametrize("name", PALETTES)
def test_a_palette_has_six_parts_four_heads_and_a_leaf(name):
    assert len(set(PALETTES[name])) == len(PALETTES[name]) == 11
