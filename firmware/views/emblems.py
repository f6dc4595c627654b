"""What set-up's choices and the fault sign look like on any run of pixels.

A menu's `thing` is 0 to 3 for the games, 4 to 7 for one to four players, and -1 for a fault.
"""

from lights import dim, head, swell
from settings import PALETTE

if False:  # for the type checker; costs no heap
    from neopixel import NeoPixel


def emblem(thing: int, i: int, size: int, progress: int) -> int:
    """Pixel `i` of `size`."""
    if thing < 0:  # a fault: every other pixel is red
        return 0 if i & 1 else 0xFF0000
    if thing == 0:  # dice: all colors, rolling round
        return PALETTE[(i + progress * 6 // 256) % 6]
    if thing == 1:  # covered: white, with one color peeping out
        return PALETTE[progress // 86 * 2] if i == size // 2 else 0x505050
    if thing == 2:  # cards: a green caterpillar with a red head
        return dim(PALETTE[3], swell(progress + 40 * i)) if i else PALETTE[0]
    if thing == 3:  # together: everyone's color, hand in hand
        return dim(head(i * 4 // size), 40)
    seat = i // 2  # a light for each player, with gaps that make them easy to count
    return head(seat) if seat < thing - 3 and not i & 1 else 0


def draw_emblem(pixels: "NeoPixel", verb: str, thing: int, progress: int) -> None:
    """Show one emblem on the first ten pixels. It fades away when it is chosen.

    It starts dim and brightens late, so that stepping quickly cannot make it flash.
    """
    level = 16 + (swell(progress) - 16) ** 2 // 48
    if verb in ("sleeps", "chosen"):
        level = 64 - progress // 4 if verb == "chosen" else 0
    for i in range(10):
        pixels[i] = dim(emblem(thing, i, 10, 128 if verb == "chosen" else progress), level)
    pixels.show()
