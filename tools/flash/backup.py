"""Saves the owner's files to this computer."""

import itertools
import os
import re
import shutil
import tempfile
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..problem import Problem
from .drive import DAMAGED, Drive, fingerprint

FOLDER = Path("caterpillar-backups")

_MOST_FOLDERS, _MOST_FILES, _MOST_BYTES = 8, 16, 24 * 1024
_NOT_PRECIOUS = re.compile(r"^\.|\.mpy$|^boot_out\.txt$|^toy-damaged-|^System Volume Inf")


@contextmanager
def just_in_case(drive: Drive, skip: Collection[str]) -> Iterator[None]:
    """Hold copies of the owner's other files, and keep them only if the writing breaks off.

    A power cut in a write can garble the whole drive, and not only the file being written.
    """
    paths = _small_files(drive, {path.lower() for path in skip})
    folder = back_up(drive, paths) if paths else None
    try:
        yield
    except BaseException:
        if folder:
            print(f"In case the drive was damaged, copies of your other files are in {folder}")
        raise
    if folder:
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):  # it stays if it holds other backups
            FOLDER.rmdir()


def _small_files(drive: Drive, skip: set[str]) -> list[str]:
    """As many as can be read in a few seconds. Compiled libraries can be downloaded again."""
    folders, sizes = [""], {}
    for folder in itertools.islice(folders, _MOST_FOLDERS):  # which grows as we go
        listing = drive.listing(folder)
        if DAMAGED in listing.values():
            continue
        for name, size in listing.items():
            path = f"{folder}/{name}".lstrip("/")
            if path.lower() in skip or _NOT_PRECIOUS.search(name):
                continue
            if size is None:
                folders.append(path)
            elif size:
                sizes[path] = size
    paths = sorted(sizes, key=sizes.__getitem__)[:_MOST_FILES]
    totals = itertools.accumulate(sizes[path] for path in paths)
    return [path for path, total in zip(paths, totals, strict=True) if total <= _MOST_BYTES]


def back_up(drive: Drive, paths: list[str]) -> Path:
    """Copy `paths` into a new folder, which is returned, and check the copies."""
    contents = {path: drive.read(path) for path in paths}
    try:
        FOLDER.mkdir(exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d-%H%M-"), dir=FOLDER))
        for path, content in contents.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        copies = {path: fingerprint((folder / path).read_bytes()) for path in paths}
    except OSError as error:
        raise Problem(
            f"Cannot save your files from the board to {FOLDER.absolute()}: {error.strerror}. "
            "Run this in a folder that you can write to. Nothing was changed."
        ) from None
    for path, copy in copies.items():
        if copy != drive.fingerprint(path):
            raise Problem(
                f"The copy of your {path} differs from the one on the board. Try another "
                "cable, and run this again. Nothing was changed."
            )
    return folder.absolute()
