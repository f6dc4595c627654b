"""CIRCUITPY as the board's own Python sees it. Most of `mpremote fs` needs MicroPython."""

import ast
from collections.abc import Iterable

from .console import Console
from .drive import CHUNK, DAMAGED, PRIME

_HELPERS = f"""
import os, storage
def chunks(path):
    with open(path, 'rb') as file:
        while chunk := file.read({CHUNK}):
            yield chunk
def fingerprint(path):
    total = 1
    for chunk in chunks(path):
        total = (total << 8 * len(chunk) | int.from_bytes(chunk, 'big')) % {PRIME}
    return total
def listing(folder):
    for name in os.listdir(folder):
        try:
            facts = os.stat(folder + '/' + name)
            print((name, None if facts[0] & 0x4000 else facts[6]), ',')
        except OSError:
            print(('?', {DAMAGED}), ',')
"""
_UNLOCK = """
try:
    storage.remount('/', readonly=False)
    print('unlocked')
except RuntimeError:
    pass
"""


class SerialDrive:
    """A `Drive` that can always be read, and written once `unlock` has succeeded."""

    def __init__(self, console: Console) -> None:
        self._console = console
        console.run(_HELPERS)

    def unlock(self) -> bool:
        """Take the drive for writing, which the board allows once the computer has ejected it."""
        unlocked = bool(self._console.run(_UNLOCK))
        self._console.needs_reset |= unlocked
        return unlocked

    def listing(self, folder: str) -> dict[str, int | None]:
        return dict(ast.literal_eval(f"[{self._console.run(f'listing({folder!r})')}]"))

    def space(self) -> tuple[int, int]:
        unit, _, _, free, *_ = self._console.ask("os.statvfs('/')")
        return free * unit, unit

    def fingerprint(self, path: str) -> int:
        return int(self._console.ask(f"fingerprint({path!r})"))

    def read(self, path: str) -> bytes:
        return bytes.fromhex(self._console.run(f"for c in chunks({path!r}): print(c.hex())"))

    def write(self, path: str, pieces: Iterable[bytes]) -> None:
        self._console.run(f"file = open({path!r}, 'wb')")
        for piece in pieces:
            self._console.run(f"file.write(bytes.fromhex('{piece.hex()}'))")
        self._console.run("file.close()")

    def make_folder(self, path: str) -> None:
        self._console.run(f"os.mkdir({path!r})")

    def rename(self, old: str, new: str) -> None:
        self._console.run(f"os.rename({old!r}, {new!r})")

    def remove(self, path: str) -> None:
        self._console.run(f"(os.rmdir if os.stat({path!r})[0] & 0x4000 else os.remove)({path!r})")
