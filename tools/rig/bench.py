"""A bundle on the emulated board, with a referee reading its console."""

import random
from pathlib import Path

import cpx_rig

from ..boards import boards
from ..build import bundle
from ..settings import Settings
from ..sim.referee import Foul, Referee

_STEP_MS = 10


class Bench:
    """`spare` bytes of heap and `depth` calls are used up before the toy starts."""

    def __init__(
        self, image: Path, settings: Settings, spare: int = 0, depth: int = 0, seed: int = 0
    ) -> None:
        files = bundle.build(boards()["cpx"], settings)
        for path in ("code.py", "toy/on_setup.py"):
            files[path] = b"_spare = bytearray(%d)\n" % spare + files[path]
        if depth:
            nest = b"def nest(n):\n nest(n - 1) if n else launch.main()\nnest(%d)" % (depth - 1)
            files["code.py"] = files["code.py"].replace(b"launch.main()", nest)
        self.board = cpx_rig.Board(image, files, seed=seed)
        self.hand = random.Random(seed)
        self.referee = Referee()
        self.lines: list[str] = []
        self.faults_expected = False
        self.last_erase_ms = 0.0
        self.listen()

    def listen(self) -> None:
        """Start the toy again with the console open, since what it prints before is lost."""
        self.board.reload()
        self._bytes_read = self._lines_read = 0
        self.referee.waiting = False

    def run(self, ms: float) -> None:
        board, end = self.board, self.board.now_ms + ms
        while board.now_ms < end:
            erases = board.nvm_erases
            board.run_ms(max(0.001, min(_STEP_MS, end - board.now_ms)))
            if board.nvm_erases != erases:
                self.last_erase_ms = board.now_ms
            if len(board.serial_bytes) != self._bytes_read:
                self._read()
        if board.faults:
            raise Foul("the chip hit a hard fault")

    def _read(self) -> None:
        lines = self.board.serial.split("\n")[:-1]
        for line in lines[self._lines_read :]:
            if ("Error" in line or line.startswith("fault")) and not self.faults_expected:
                raise Foul(line)
            self.referee.read(line)
            self.lines.append(line)
        self._bytes_read, self._lines_read = len(self.board.serial_bytes), len(lines)

    def settle(self) -> None:
        """Run until the toy waits for a move, starting a rematch if one is due."""
        for step in range(3000):
            if self.referee.waiting:
                return
            if self.referee.game.verb == "wins" and step % 50 == 0:
                self.board.press("B")
            self.run(_STEP_MS)
        raise Foul("the toy is dead: " + " / ".join(self.lines[-4:]))

    def move(self) -> None:
        """Wait for the toy, and press."""
        self.settle()
        self.run(self.hand.uniform(50, 150))
        self.referee.waiting = False
        self.board.press("B", 40)
        self.run(100)
