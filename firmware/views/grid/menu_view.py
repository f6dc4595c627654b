"""Set-up on a grid: all four choices side by side, two columns each. Also the fault sign."""

from device import grid
from emblems import emblem
from lights import dim, swell


def draw(game: None, seat: int, verb: str, thing: int, progress: int) -> None:
    for key in range(32):
        row, column = key // 8, key % 8
        if thing < 0:
            color = dim(emblem(thing, row + column, 8, progress), swell(progress))
        else:
            choice = thing // 4 * 4 + column // 2
            if choice != thing:
                color = dim(emblem(choice, 2 * row + column % 2, 8, 128), 14 * (verb != "chosen"))
            else:
                color = emblem(choice, 2 * row + column % 2, 8, progress)
        grid[key] = 0 if verb == "sleeps" else color
    grid.show()
