"""Makes the manual's pictures: the simulator plays, and the page's own drawing shows it."""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from ..boards import Board, boards
from ..problem import Problem
from ..settings import Settings
from ..sim import player
from ..sim.machine import Machine
from .camera import Camera
from .chromium import launch_options
from .server import STATIC
from .words import in_words

OPEN_FILES = "--allow-file-access-from-files"  # or the studio could not import the drawings

_SEED = 7
_FRAME_MS = 80
_MOST_FRAMES = 10_000


class Shot(NamedTuple):
    view: dict[str, Any]
    line: str  # the latest of the record


def mid_game(board: Board, game: str, moves: int) -> dict[str, Any]:
    """A view of a game for three, a while after a press that follows `moves` others."""
    with Machine(board, Settings(game=game, players=3), _SEED, grain=16) as machine:
        camera, since = Camera(machine), 0
        for _ in range(moves + 1):
            seat, _ = player.wait_for_turn(machine, since)
            machine.run(400)
            offer, since = camera.look(), len(machine.console)
            player.move(machine, int(seat) - 1)
        machine.run(1100)  # the die has come to rest
        return offer if game == "cards" else camera.look()


def film(board: Board) -> Iterator[Shot]:
    """A whole dice game for two, frame by frame, until the butterfly has flown for a while."""
    with Machine(board, Settings(game="dice", players=2), _SEED, grain=8) as machine:
        camera, line, age = Camera(machine), "", 0
        machine.run_until(lambda: machine.console)
        for _ in range(_MOST_FRAMES):
            machine.run(_FRAME_MS)
            line, age = machine.console[-1], age + _FRAME_MS if machine.console[-1] == line else 0
            yield Shot(camera.look(), line)
            if line.endswith("ready") and age == 8 * _FRAME_MS:
                machine.press(machine.body.movers(int(line[0]) - 1)[0], 3 * _FRAME_MS)
            if line.endswith("wins") and age >= 2400:
                return
    raise Problem("The filmed game did not end. See whether `make play` finishes one.")


def highlights(shots: list[Shot]) -> list[Shot]:
    """The last two turns that win a part. The second wins the game."""
    turns: list[list[Shot]] = []
    for shot in shots:
        if not turns or (shot.line.endswith("ready") and shot.line != turns[-1][-1].line):
            turns.append([])
        turns[-1].append(shot)
    good = [turn for turn in turns if any("adds" in shot.line for shot in turn)]
    return good[-2] + good[-1]


def _photograph(page: Page, part: str, width: int) -> Image.Image:
    page.set_viewport_size({"width": width, "height": 2 * width})
    return Image.open(io.BytesIO(page.locator(part).screenshot())).convert("RGB")


def portrait(page: Page, view: dict[str, Any], width: int, caption: str = "") -> Image.Image:
    page.evaluate("([view, caption]) => pose(view, caption)", [view, caption])
    return _photograph(page, "#portrait", width)


def _save_animation(frames: list[Image.Image], path: Path) -> None:
    """All frames share one palette, so that the file holds only what changes."""
    width, height = frames[0].size
    samples = frames[::4]
    sheet = Image.new("RGB", (width, height * len(samples)))
    for i, frame in enumerate(samples):
        sheet.paste(frame, (0, height * i))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)


def make_pictures(page: Page, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    page.goto((STATIC / "studio.html").as_uri())
    for moves, (key, board) in enumerate(boards().items(), 11):  # so that no two look alike
        portrait(page, mid_game(board, "dice", moves), 600).save(
            folder / f"{key}.png", optimize=True
        )
    cards = mid_game(boards()["pybadge"], "cards", 3)
    portrait(page, cards, 600).save(folder / "pybadge-cards.png", optimize=True)

    shots = highlights(list(film(boards()["cpx"])))
    frames = [portrait(page, view, 400, in_words(line, "dice", 2)) for view, line in shots]
    _save_animation(frames, folder / "game.gif")

    page.evaluate("pins => drawWiring(pins)", boards()["pico"].pins)
    _photograph(page, "#wiring", 1000).save(folder / "pico-wiring.png", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    try:
        options = launch_options(OPEN_FILES)
        with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
            make_pictures(browser.new_page(), folder)
    except Problem as problem:
        sys.exit(str(problem))
    print(f"Wrote the pictures to {folder}.")


if __name__ == "__main__":
    main()
