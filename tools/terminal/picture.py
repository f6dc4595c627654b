"""Draws a simulated board in character cells."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from blessed import Terminal

from ..sim.bodies import WIDTH, Place
from ..sim.chip import FULL_COLOR, Color
from ..sim.machine import Machine

if TYPE_CHECKING:
    from PIL.Image import Image

_COLUMNS = 63  # two for each pixel of a strip
_MOST_ROWS = 22


def _as_seen(color: Color) -> Color:
    """An LED's light is in proportion to its value, and a monitor's is not."""
    red, green, blue = (round(255 * (value / max(FULL_COLOR, *color)) ** 0.55) for value in color)
    return red, green, blue


def _ink(term: Terminal, color: Sequence[int], paper: bool = False) -> str:
    """The code that sets the color of text, or of the `paper` behind it."""
    if term.number_of_colors == 256:  # `blessed` would search all 256, which is far too slow
        red, green, blue = (max(0, (value - 35) // 40) for value in color)
        return f"\x1b[{48 if paper else 38};5;{16 + 36 * red + 6 * green + blue}m"
    return str((term.on_color_rgb if paper else term.color_rgb)(*color))


def _pixel(term: Terminal, color: Color, width: int) -> str:
    if not any(color):
        return str(term.bright_black("·".center(width)))
    return _ink(term, _as_seen(color)) + ("█" * width if width > 2 else "● ") + str(term.normal)


def _screen(term: Terminal, picture: "Image | None", width: int, rows: int) -> list[str]:
    """Two pixels to a cell, as large as fits."""
    rows = min(rows, width * 2 // 5, 64)
    columns = rows * 5 // 2
    if picture is None:
        return [""] * rows
    data = picture.resize((columns, 2 * rows)).tobytes()

    def cell(x: int, y: int) -> str:
        upper, lower = (3 * ((2 * y + half) * columns + x) for half in (0, 1))
        ink, paper = data[upper : upper + 3], data[lower : lower + 3]
        return f"{_ink(term, ink)}{_ink(term, paper, True)}▀"

    return ["".join(cell(x, y) for x in range(columns)) + term.normal for y in range(rows)]


def draw(term: Terminal, machine: Machine, columns: int, rows: int) -> list[str]:
    """The board's lights, buttons and screen in at most `rows` lines."""
    body, lights = machine.body, machine.lights
    if body.screen:
        lamps = "".join(_pixel(term, color, 3) + " " for run in lights.values() for color in run)
        return [*_screen(term, machine.screen(), columns, rows - 1), lamps]

    rows = min(rows, _MOST_ROWS, body.height // 4)
    cells = [[" "] * (_COLUMNS + 4) for _ in range(rows)]

    def put(place: Place, text: str, width: int) -> None:
        row = cells[int(place[1] * rows / body.height)]
        column = round(place[0] * (_COLUMNS - 0.5) / WIDTH) - width // 2
        row[column : column + width] = [text] + [""] * (width - 1)

    buttons = {button.place: button for button in body.buttons}
    for name, places in body.lights.items():
        width = 2 if name == "strip" else 3
        for place, color in zip(places, lights[name], strict=True):
            key = buttons.pop(place).key if place in buttons else ""  # a button that lights up
            put(place, _pixel(term, color, width) + term.bright_black(key), width + len(key))
    for place, button in buttons.items():
        label = f"({button.name})"
        put(place, term.reverse(label) if button.wire in machine.chip.closed else label, len(label))
    if body.switch:
        put(body.switch, "[♪  ]" if machine.switch_left else "[  x]", 5)
    return ["".join(row).rstrip() for row in cells]
