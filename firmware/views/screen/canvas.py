"""The screen. A view describes each frame in full, and only what differs from the last is redrawn.

The nth `put` of a frame reuses the nth layer of the last one. So put what stays
first, and what comes and goes last. Words lie above all pictures.
"""

from adafruit_display_text.label import Label

from device import display, lamps
from displayio import Bitmap, Group, TileGrid
from inks import GARDEN, WHITE, block, palette
from lettering import FONT

if False:  # for the type checker; costs no heap
    from typing import Any

_GROUND = block(10, 8)

_layers: "Any" = Group()  # each is a group, for its scale, that holds one TileGrid
_labels: "Any" = Group()  # made here, as the stack is too deep for that within a game
for _ in range(7):
    _labels.append(Label(FONT, base_alignment=True))
_pictures = _lines = 0  # how many of each this frame has used

display.auto_refresh = False
display.root_group = _root = Group()
_root.append(_layers)
_root.append(_labels)


def put(picture: Bitmap, x: int, y: int, tint: int = WHITE, scale: int = 1) -> None:
    """Draw `picture` with its top left corner at `x`, `y`."""
    global _pictures
    inks = palette(tint)
    if _pictures == len(_layers):
        _layers.append(Group())
        _layers[_pictures].append(TileGrid(picture, pixel_shader=inks))
    layer = _layers[_pictures]
    if layer[0].bitmap is not picture or layer[0].pixel_shader is not inks:
        layer[0] = TileGrid(picture, pixel_shader=inks)
    layer.scale, layer.x, layer.y = scale, x, y  # these ignore a value that they already have
    _pictures += 1


def write(text: str, x: int, y: int, color: int = WHITE, scale: int = 1) -> None:
    """Write a line with its top left corner at `x`, `y`. An `x` of -1 centers it."""
    global _lines
    label = _labels[_lines]
    label.text = text
    if label.color != color:
        label.color = color
    if label.scale != scale:
        label.scale = scale
    label.x = x if x >= 0 else (display.width - label.bounding_box[2] * scale) // 2
    label.y = y + FONT.ascent * scale
    _lines += 1


def begin(verb: str) -> bool:
    """Start a frame, unless `verb` needs none. Returns whether to draw it and then `finish`."""
    global _pictures, _lines
    if verb == "pressed":  # the screen would take too long
        lamps[2] = 0x404040
        lamps.show()
        return False
    lamps.fill(0)
    if verb == "sleeps":
        lamps.show()
        display.brightness = 0
        return False
    _pictures = _lines = 0
    put(_GROUND, 0, 0, GARDEN, 16)
    return True


def finish() -> None:
    """Show the frame and the lamps, without whatever the frame did not draw again."""
    lamps.show()
    while len(_layers) > _pictures:
        _layers.pop()
    for i in range(_lines, len(_labels)):
        _labels[i].text = ""
    display.refresh()
    if not display.brightness:
        display.brightness = 1
