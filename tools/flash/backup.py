"""Saves the owner's files to this computer."""

import os
import tempfile
import time
from pathlib import Path

from ..problem import Problem
from .drive import Drive, fingerprint

FOLDER = Path("caterpillar-backups")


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
