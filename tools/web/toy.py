"""The simulated toy behind the page: orders and held buttons in, frames out."""

import dataclasses
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from ..boards import Board, boards
from ..problem import Problem
from ..settings import GAMES, Settings
from ..sim.chip import Tone
from ..sim.machine import Machine
from .camera import Camera
from .words import GAME_NAMES, in_words

_CONTACT_MS = 60  # a button stays down, and then up, for long enough not to be taken for bounce
_SAVED_PLAYERS = 7  # where in `nvm`; the record does not tell playing alone from two players


class Frame(NamedTuple):
    view: dict[str, Any]
    lines: list[str]
    tones: list[Tone]


class Toy:
    def __init__(self, board: Board, settings: Settings, seed: int | None, grain: int) -> None:
        self._settings, self._seed, self._grain = settings, seed, grain
        self._lines: list[str] = []
        self._options = {
            "board": [(key, each.name) for key, each in boards().items()],
            "game": [(game, GAME_NAMES.get(game, game)) for game in GAMES],
            "players": [(count, str(count)) for count in range(1, 5)],
        }
        self._start(board, settings.game or "dice", settings.players or 2)

    def step(
        self, ms: int, orders: Iterable[object], held: Collection[str], tapped: Collection[str]
    ) -> Frame:
        """Obey `orders`, and let `ms` pass. `tapped` buttons went down since the last step."""
        for order in orders:
            self._obey(order)
        self._move_buttons(held, tapped)
        machine = self._machine
        machine.run(ms)
        for line in machine.console:
            self._note(line)
        choice = {"board": machine.board.key, "game": self._game, "players": self._players}
        view = {"options": self._options, **self._camera.look(), "choice": choice}
        frame = Frame(view, self._lines, machine.tones[:])
        self._lines = []
        machine.console.clear()
        machine.tones.clear()
        return frame

    def close(self) -> None:
        self._machine.power_off()

    def _start(self, board: Board, game: str, players: int) -> None:
        settings = dataclasses.replace(self._settings, game=game, players=players)
        self._machine = Machine(board, settings, self._seed, self._grain)
        self._camera = Camera(self._machine)
        self._game, self._players = game, players
        self._down: set[str] = set()
        self._owed: set[str] = set()  # presses that have yet to be made
        self._still_until: dict[str, int] = {}

    def _obey(self, order: object) -> None:
        """An order that makes no sense is dropped."""
        machine = self._machine
        match order:
            case {"board": str(key), "game": str(game), "players": 1 | 2 | 3 | 4 as players} if (
                key in boards() and game in GAMES
            ):
                try:
                    self._start(boards()[key], game, int(players))
                    machine.power_off()
                except Problem as problem:
                    self._lines.append(str(problem))
            case {"power": True} if not machine.powered:
                machine.power_on()
                self._lines.append("The toy is on.")
            case {"power": False} if machine.powered:
                machine.power_off()
                self._lines.append("The toy is off.")
            case {"slide": True} if machine.body.switch:
                machine.slide()
            case {"setup": True} if machine.powered:
                machine.ask_for_setup()
                self._lines.append("Set-up is coming: first the game, then the players.")

    def _move_buttons(self, held: Collection[str], tapped: Collection[str]) -> None:
        machine = self._machine
        for name in (button.name for button in machine.body.buttons):
            if name in tapped:
                self._owed.add(name)
            if machine.now < self._still_until.get(name, 0):
                continue
            if name in self._down and (name in self._owed or name not in held):
                self._down.remove(name)
            elif name not in self._down and name in self._owed:
                self._down.add(name)
                self._owed.remove(name)
            else:
                continue
            machine.hold(name, name in self._down)
            self._still_until[name] = machine.now + max(_CONTACT_MS, 3 * self._grain)

    def _note(self, line: str) -> None:
        match line.split():
            case ["game" | "resume", game, _]:  # which set-up on the toy may have changed
                self._game, self._players = game, self._machine.chip.nvm[_SAVED_PLAYERS]
        self._lines.append(in_words(line, self._game, self._players))
