"""CIRCUITPY as a folder of this computer, for `--drive`."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from .drive import fingerprint


class MountedDrive:
    """A `Drive`. Its methods raise `OSError`."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def listing(self, folder: str) -> dict[str, int | None]:
        paths = sorted((self._root / folder).iterdir())
        return {path.name: None if path.is_dir() else path.lstat().st_size for path in paths}

    def space(self) -> tuple[int, int]:
        # Windows does not tell the unit, and no board's is larger than this.
        unit = os.statvfs(self._root).f_frsize if hasattr(os, "statvfs") else 4096
        return shutil.disk_usage(self._root).free, unit

    def fingerprint(self, path: str) -> int:
        return fingerprint(self.read(path))

    def read(self, path: str) -> bytes:
        return (self._root / path).read_bytes()

    def write(self, path: str, pieces: Iterable[bytes]) -> None:
        with (self._root / path).open("wb") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())  # or the computer may hold it back for a minute and more

    def make_folder(self, path: str) -> None:
        (self._root / path).mkdir()

    def rename(self, old: str, new: str) -> None:
        (self._root / old).rename(self._root / new)

    def remove(self, path: str) -> None:
        target = self._root / path
        if target.is_dir():
            target.rmdir()
        else:
            target.unlink()
