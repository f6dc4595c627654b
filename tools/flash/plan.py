"""Works out what a flash must save, remove and write. It changes nothing itself."""

import itertools
import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from ..boards import Board
from ..problem import Problem
from .drive import CHUNK, DAMAGED, Drive, fingerprint
from .manifest import MANIFEST, Manifest

_TOP_NAMES = ("toy", "code.py", "code.txt", "safemode.py")
_LOCKING = re.compile(rb"^[^#\n]*\b(remount|disable_usb_drive)\b", re.MULTILINE)


@dataclass(frozen=True)
class Plan:
    """The steps, in the order in which they are taken."""

    save: list[str]  # the owner's files among those to remove
    set_aside: str  # a new name for our folder, if that is damaged
    remove: dict[str, int | None]  # with their sizes, and each folder after what it holds
    folders: list[str]
    write: dict[str, bytes]
    ours: list[str]  # all the toy's files, whether to be written or not

    def __bool__(self) -> bool:
        return bool(self.remove or self.write)

    def check_space(self, drive: Drive) -> None:
        free, unit = drive.space()
        sizes = [*map(len, self.write.values()), *(2 * unit for _ in self.folders)]
        needed = sum(-(-size // unit) for size in sizes)
        freed = sum(-(-(size or 0) // unit) for size in self.remove.values())
        if (short := (needed - freed) * unit - free) > 0:
            raise Problem(
                f"CIRCUITPY is full: the toy needs {-(-short // 1024)} KB more. Move some files "
                "off it, empty the trash, and run this again. Nothing was changed."
            )


class Survey:
    """What lies on the drive, where it matters to the toy.

    The drive ignores letter case, so a `key` is a path in lower case.
    """

    def __init__(self, drive: Drive, board: Board) -> None:
        self._drive = drive
        # A file of one of these names is imported in place of the board's own module.
        self._built_in = ["array", *board.frozen]
        self._sizes: dict[str, int | None] = {}
        self._set_aside = ""
        self._look_in("")
        # CircuitPython erases a folder's entries to change one, so a power cut can garble them.
        ours = {path: size for path, size in self._sizes.items() if _top(path) == "toy"}
        if DAMAGED in ours.values():
            self._sizes = {path: size for path, size in self._sizes.items() if path not in ours}
            names = (f"toy-damaged-{number}" for number in itertools.count(1))
            self._set_aside = next(name for name in names if name not in self._sizes)
        note = [path for path, size in self._sizes.items() if size and path.lower() == MANIFEST]
        self.manifest = Manifest.parse(drive.read(note[0]) if note else b"")

    def plan(self, files: dict[str, bytes]) -> Plan:
        """How to make the drive hold `files`, and nothing that gets in their way."""
        wanted = {path.lower(): content for path, content in files.items()}
        listed = {path.lower(): value for path, value in self.manifest.files.items()}
        folders = sorted({str(up) for path in files for up in PurePosixPath(path).parents[:-1]})
        in_the_way = self._in_the_way(set(wanted), folders)
        kept, save, remove = set(), [], []
        for path, size in self._sizes.items():
            key = path.lower()
            if size is None and key in in_the_way:
                remove.append(path)
            elif size is None:
                kept.add(key)
            elif key in wanted or key in listed or key in in_the_way:
                found, content = self._drive.fingerprint(path), wanted.get(key)
                ours = found == listed.get(key) or (key == MANIFEST and bool(listed))
                if content is not None and found == fingerprint(content):
                    kept.add(key)
                elif ours or _cut_off(content, size, found):
                    remove.append(path)
                elif key in wanted or key in in_the_way:
                    save.append(path)
                    remove.append(path)
        # The old manifest goes last, so that it vouches for our old files until they are gone.
        remove.sort(key=lambda path: path.lower() == MANIFEST)
        return Plan(
            save,
            self._set_aside,
            {path: self._sizes[path] for path in remove},
            [folder for folder in folders if folder.lower() not in kept],
            {path: content for path, content in files.items() if path.lower() not in kept},
            list(files),
        )

    def _look_in(self, folder: str) -> None:
        """Note what `folder` holds. Of the owner's folders, only those that could be in the way."""
        listing = self._drive.listing(folder)
        sound = not folder or DAMAGED not in listing.values()
        for name, size in listing.items():
            path = f"{folder}/{name}" if folder else name
            if size is None and sound and _top(path) in (*_TOP_NAMES, *self._built_in):
                self._look_in(path)
            self._sizes[path] = size

    def _in_the_way(self, wanted: set[str], folders: list[str]) -> set[str]:
        """What CircuitPython would run in place of our files, or what has taken their names."""
        rivals = {"code.txt"}
        for module in (key.removesuffix(".mpy") for key in wanted if key.endswith(".mpy")):
            rivals |= {module, f"{module}.py"}
        for name in self._built_in:
            rivals |= {f"{up}{name}{end}" for up in ("", "toy/") for end in ("", ".py", ".mpy")}
        for path, size in self._sizes.items():
            key = path.lower()
            if key in (wanted if size is None else folders) or (size and self._locks_drive(path)):
                rivals.add(key)
        inside = tuple(f"{rival}/" for rival in rivals)
        return rivals | {key for key in map(str.lower, self._sizes) if key.startswith(inside)}

    def _locks_drive(self, path: str) -> bool:
        """Whether this is a boot script that keeps the computer from writing to the drive."""
        if path.lower() not in ("boot.py", "boot.txt"):
            return False
        return bool(_LOCKING.search(self._drive.read(path)))


def _top(path: str) -> str:
    return path.lower().partition("/")[0]


def _cut_off(content: bytes | None, size: int, found: int) -> bool:
    """Whether a file is `content` as far as an interrupted flash got with it."""
    return content is not None and size % CHUNK == 0 and found == fingerprint(content[:size])
