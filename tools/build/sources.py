"""Finds the source of each module that a board's programs import."""

import ast
import importlib.metadata
from collections.abc import Iterable, Iterator
from pathlib import Path

import caterpillar

from ..boards import FIRMWARE, Board

# The modules with a `main`, which the scripts or `launch` import by name.
PROGRAMS = ("launch", "dice_scene", "cards_scene", "menu", "fault", "brownout", "checkup")
# These run as they are, so they stay source. The keys are paths on CIRCUITPY.
SCRIPTS = {
    "safemode.py": FIRMWARE / "safemode.py",
    "toy/on_fault.py": FIRMWARE / "on_fault.py",
    "toy/on_setup.py": FIRMWARE / "on_setup.py",
    "code.py": FIRMWARE / "code.py",
}
# Adafruit's libraries that a board may need, and the distributions that they come in.
LIBRARIES = {
    "neopixel": "adafruit-circuitpython-neopixel",
    "adafruit_display_text": "adafruit-circuitpython-display-text",
}


def folders(board: Board) -> list[Path]:
    """Where the board's modules are. On CIRCUITPY they all lie in one folder."""
    parts = ("", "scenes", "controls", "views", f"views/{board.views}")
    return [FIRMWARE / part for part in parts]


def locate(name: str, board: Board) -> Path | None:
    """The file of one of our modules or of a library, or None for a built-in module."""
    top, *rest = name.split(".")
    if name == "device":
        return board.file
    if top == "caterpillar":
        roots = [Path(caterpillar.__file__).parent]
    elif top in LIBRARIES:
        roots = [Path(str(importlib.metadata.distribution(LIBRARIES[top]).locate_file(top)))]
    else:
        roots = [folder / top for folder in folders(board)]
    for root in roots:
        base = root.joinpath(*rest)
        for path in (base.with_suffix(".py"), base / "__init__.py"):
            if path.is_file() and path not in SCRIPTS.values():
                return path
    return None


def stem(name: str, board: Board) -> str:
    """A module's path in the folder that holds them all, without its ending."""
    path = locate(name, board)
    return name.replace(".", "/") + ("/__init__" if path and path.stem == "__init__" else "")


def is_typing_block(node: ast.AST) -> bool:
    """Whether this is an `if False:`, which holds imports for the type checker."""
    return isinstance(node, ast.If) and isinstance(node.test, ast.Constant) and not node.test.value


def origin(node: ast.ImportFrom, module: str) -> str:
    """The full name of what `module` imports from. Only the rules import relatively."""
    if not node.level:
        return node.module or ""
    return ".".join(filter(None, [module.split(".")[0], node.module]))


def imports(node: ast.AST, module: str) -> Iterator[str]:
    """What a module cannot run without. An import in a `try` is taken as optional."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield origin(node, module)
    elif not (is_typing_block(node) or isinstance(node, ast.Try)):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, module)


def gather(board: Board, settings: str, programs: Iterable[str] = PROGRAMS) -> dict[str, str]:
    """The text of `programs` and of all that they import, given the text of `settings`."""
    texts = {"settings": settings}
    waiting = list(programs)
    while waiting:
        name = waiting.pop()
        if name not in texts and name not in board.frozen and (path := locate(name, board)):
            texts[name] = path.read_text(encoding="utf-8")
            waiting += [*imports(ast.parse(texts[name]), name), name.split(".")[0]]
    return texts
