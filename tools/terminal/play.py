"""`caterpillar play`: keys in, pictures out."""

import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from blessed import Terminal

from ..boards import Board
from ..settings import Settings
from ..sim.machine import Machine
from ..sim.player import QUICK, play_game
from .picture import draw

_LEAST = (64, 16)  # columns and rows
_FRAME_S = 1 / 30
_MOST_MS = 250  # after a stall, the toy goes on from where it was


def play(board: Board, settings: Settings) -> None:
    """Play with the keyboard or, without a terminal, print the record of a game played alone."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        with Machine(board, settings, grain=4) as machine, suppress(KeyboardInterrupt):
            _interact(Terminal(), machine)
    else:
        with Machine(board, settings, grain=QUICK) as machine:
            play_game(machine)
            print("\n".join(machine.console))


def _keys(machine: Machine) -> tuple[dict[str, Callable[[], None]], list[str]]:
    """What each key does, and the lines that say so."""
    body = machine.body
    actions: dict[str, Callable[[], None]] = {
        "KEY_TAB": machine.ask_for_setup,
        "p": lambda: machine.power_off() if machine.powered else machine.power_on(),
    }
    if len(body.movers(0)) == 1:
        actions[" "] = partial(machine.press, body.movers(0)[0])
    if body.switch:
        actions["m"] = machine.slide
    for button in body.buttons:
        name = button.key.replace("Arrow", "KEY_").upper() if button.key[1:] else button.key
        actions[name] = partial(machine.press, button.name)
    held = f" (takes {3 * len(body.setup)} s)" if body.setup else ""
    return actions, [body.hint, f"Tab: set-up{held}   p: power   Esc: quit"]


def _status(machine: Machine, width: int) -> str:
    """As many of the console's last lines as fit."""
    lines = machine.console if machine.powered else ["switched off"]
    while len(lines) > 1 and len(" | ".join(lines)) > width:
        del lines[0]
    return " | ".join(lines)


def _interact(term: Terminal, machine: Machine) -> None:
    actions, legend = _keys(machine)
    shown: list[str] = []
    size, then = (0, 0), time.monotonic()
    with term.fullscreen(), term.cbreak(), term.hidden_cursor():
        while True:
            key = term.inkey(_FRAME_S)
            if action := actions.get(key.name or "") or actions.get(key.lower()):
                action()
            elif key.name == "KEY_ESCAPE" or key == "q":
                return
            now = time.monotonic()
            machine.run(min(_MOST_MS, round(1000 * (now - then))))
            then = now

            del machine.tones[:-1]
            sounding = machine.tones and machine.now - machine.tones[0].ms < 150
            width, height = shutil.get_terminal_size()
            lines = [
                term.bold(f"Caterpillar on a {machine.board.name}") + (" ♪" if sounding else ""),
                *draw(term, machine, width, max(8, height - 4)),
                *(line[:width] for line in (_status(machine, width), *legend)),
            ]
            if width < _LEAST[0] or height < _LEAST[1]:
                lines = ["Enlarge the window.", "Esc: quit"]
            if size != (width, height):
                size, shown = (width, height), []
                print(term.clear, end="")
            for y, line in enumerate(lines[:height]):
                if shown[y : y + 1] != [line]:
                    print(term.move_yx(y, 0) + term.clear_eol + line, end="")
            sys.stdout.flush()
            shown = lines
