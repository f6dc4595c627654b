"""What set-up's choices look like on any run of pixels."""

from settings import PALETTE

from lights import dim, head, swell

_COVER = 0xFFFFFF


def emblem(offer: int, i: int, size: int, progress: int) -> int:
    """Pixel `i` of `size` for the games (`offer` 0 to 3), and for 1 to 4 players (4 to 7)."""
    if offer == 0:  # dice: all colors, rolling round
        return PALETTE[(i + progress * 6 // 256) % 6]
    if offer == 1:  # covered: white, with one color peeping out
        return PALETTE[progress // 86 * 2] if i == size // 2 else dim(_COVER, 20)
    if offer == 2:  # cards: a green caterpillar with a red head, as in the book
        return dim(PALETTE[3], swell(progress + 40 * i)) if i else PALETTE[0]
    if offer == 3:  # together: everyone's color, hand in hand
        return dim(head(i * 4 // size), 40)
    seat = i // 2  # two pixels for each player
    return dim(head(seat), swell(progress)) if seat < offer - 3 else 0


def alarm(i: int, progress: int) -> int:
    """The fault sign: every other pixel glows red, slowly."""
    return 0 if i & 1 else dim(0xFF0000, swell(progress))
