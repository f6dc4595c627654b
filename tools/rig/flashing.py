"""Flashes and examines the emulated board with the real command, through its serial port."""

import argparse
import contextlib
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import cpx_rig

from ..flash import backup
from ..flash.drive import fingerprint
from ..flash.manifest import MANIFEST, Manifest

_PROJECT = {
    "code.py": b"import time\nwhile True:\n    time.sleep(1)\n",
    "code.txt": b"print('this outranks code.py')\n",
    "boot.py": b"import storage\nstorage.remount('/', readonly=False)\n",
    "main.py": b"print('main')\n",
    "lib/helper.py": b"ANSWER = 42\n",
    "toy/robot.txt": b"beep\n",
}
_IN_THE_WAY = ("code.py", "code.txt", "boot.py")


class Desk:
    """A board that holds `files`, plugged into a computer that cannot eject by itself."""

    def __init__(self, image: Path, files: dict[str, bytes] | None = None) -> None:
        self.board = cpx_rig.Board(image, files)
        self.board.run_ms(3000)
        self.output = ""

    def run(self, *arguments: str, succeeds: bool = True) -> str:
        """Run `caterpillar`, and say how long that took."""
        command = [sys.executable, "-m", "caterpillar.tools", *arguments, "--port", "port"]
        wall, virtual = time.monotonic(), self.board.now_ms
        with cpx_rig.Bridge(self.board, "port") as bridge:
            status, self.output = bridge.run(command, 120)
        assert (status == 0) == succeeds and "Traceback" not in self.output, self.output
        assert not self.board.faults, "the chip hit a hard fault"
        wall, virtual = time.monotonic() - wall, (self.board.now_ms - virtual) / 1000
        return f"{wall:.1f} s ({virtual:.1f} s on the board's clock)"

    def files(self) -> dict[str, bytes]:
        try:
            return dict(self.board.files())
        except ValueError:  # the emulator reads nothing from a drive with a damaged folder
            return {}

    def flash(self, *arguments: str) -> str:
        self.board.eject()
        took = self.run("flash", *arguments)
        if files := self.files():
            prints = Manifest.parse(files[MANIFEST]).files
            assert prints and all(fingerprint(files[path]) == prints[path] for path in prints)
        self.check_plays()
        return took

    def check_plays(self) -> None:
        self.board.set_terminal(True)
        self.board.run_until(lambda: self.board.drive_state == "writable")
        self.board.reload()
        self.board.run_until(" ready", 30_000)
        self.board.press("B")
        self.board.run_until("\n", 5000)

    def losses(self) -> list[str]:
        """The project's files that are neither in their place nor saved."""
        saved = {
            path: [c.read_bytes() for c in backup.FOLDER.glob(f"*/{path}")] for path in _PROJECT
        }
        assert all(_PROJECT[path] in saved[path] for path in _IN_THE_WAY), "a backup is missing"
        files = self.files()
        others = (path for path in _PROJECT if path not in _IN_THE_WAY)
        return [path for path in others if _PROJECT[path] not in (files.get(path), *saved[path])]


def empty(image: Path) -> Iterator[str]:
    desk = Desk(image)
    yield f"first flash: {desk.flash()}"
    yield f"unchanged, drive mounted: {desk.run('flash')}"
    desk.check_plays()
    yield f"unchanged, drive ejected: {desk.flash()}"
    yield f"another game: {desk.flash('--game', 'cards')}"
    assert "game cards 2" in desk.output


def project(image: Path) -> Iterator[str]:
    desk = Desk(image, _PROJECT)
    yield desk.flash()
    assert not desk.losses()


def stale(image: Path) -> Iterator[str]:
    rivals = ("toy/launch.py", "toy/dice_scene.py", "neopixel.py")
    desk = Desk(image, {})
    desk.flash()
    desk.board.copy(dict.fromkeys(rivals, b"raise ValueError\n"))
    yield desk.flash()
    assert not desk.board.files().keys() & rivals


def mounted(image: Path) -> Iterator[str]:
    desk = Desk(image, {"code.py": b"import time\nwhile True:\n print('mine')\n time.sleep(1)\n"})
    before = desk.board.files(), desk.board.nvm
    yield f"refused in {desk.run('flash', succeeds=False)}"
    desk.board.set_terminal(True)
    desk.board.run_until("mine")
    assert "eject" in desk.output and (desk.board.files(), desk.board.nvm) == before


def _cut(image: Path, ms: int, on_battery: bool) -> str:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        desk = Desk(image, _PROJECT)
        board = desk.board
        board.eject()
        board.at(board.now_ms + ms, board.unplug if on_battery else board.power_cut)
        desk.run("flash", succeeds=False)
        board.plug() if on_battery else board.power_on()
        board.run_ms(3000)
        took = desk.flash()
        losses = desk.losses()
    assert not (on_battery and losses)
    return f"cut after {ms} ms, then finished in {took}; lost: {', '.join(losses) or 'nothing'}"


def cable(image: Path) -> Iterator[str]:
    yield from (_cut(image, ms, on_battery=True) for ms in range(1000, 9001, 2000))


def power(image: Path) -> Iterator[str]:
    yield from (_cut(image, ms, on_battery=False) for ms in range(1000, 9000, 400))


def doctor(image: Path) -> Iterator[str]:
    desk = Desk(image)
    for game in ("dice", "cards"):
        desk.flash("--game", game, "--players", "4")
        before = desk.board.files()
        yield f"{desk.run('doctor')}\n{desk.output}"
        assert "match this build" in desk.output and desk.board.files() == before
        desk.check_plays()


SCENARIOS: dict[str, Callable[[Path], Iterator[str]]] = {
    each.__name__: each for each in (empty, project, stale, mounted, cable, power, doctor)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", type=Path, help="CircuitPython's UF2 file for the Express")
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=list(SCENARIOS))
    options = parser.parse_args()
    image = options.image.resolve()
    for name in options.only:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            for result in SCENARIOS[name](image):
                print(f"{name}: {result}", flush=True)


if __name__ == "__main__":
    main()
