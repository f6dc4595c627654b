"""What flashing needs from CIRCUITPY, whichever way it is reached. Paths are like "toy/x.mpy"."""

from collections.abc import Iterable, Iterator
from typing import Protocol

CHUNK = 512  # bytes handled at once: a sector of the drive, and little enough for any heap
DAMAGED = -1  # as a size
PRIME = 2**64 - 59


class Drive(Protocol):
    def listing(self, folder: str) -> dict[str, int | None]:
        """The size of each file in `folder` by its name, and None for each folder."""

    def space(self) -> tuple[int, int]:
        """The free bytes, and the unit in which files take them."""

    def fingerprint(self, path: str) -> int: ...

    def read(self, path: str) -> bytes: ...

    def write(self, path: str, pieces: Iterable[bytes]) -> None: ...

    def make_folder(self, path: str) -> None: ...

    def rename(self, old: str, new: str) -> None: ...

    def remove(self, path: str) -> None:
        """Remove a file, or an empty folder."""


def chunks(content: bytes) -> Iterator[bytes]:
    return (content[at : at + CHUNK] for at in range(0, len(content), CHUNK))


def fingerprint(content: bytes) -> int:
    """The content as one long number, behind a 1 so that zeros count, modulo a prime.

    A Circuit Playground Express has no `hashlib`, and a checksum written in Python
    would take it seconds. Long numbers it can divide at the speed of C.
    """
    return int.from_bytes(b"\x01" + content, "big") % PRIME
