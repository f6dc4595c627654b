"""Set-up's choices and the fault sign, on the first ten pixels of a strip."""

from device import strip
from emblems import draw_emblem


def draw(game: None, seat: int, verb: str, thing: int, progress: int) -> None:
    draw_emblem(strip, verb, thing, progress)
