"""Ill-treats the toy on the emulated board, and prints the figures in docs/figures.md."""

import argparse
import dataclasses
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..settings import GAMES, Settings
from ..sim import meters
from ..sim.referee import Foul
from .bench import Bench

_WRITE_MS = 30  # an `nvm` write, and the step in which the bench notices it


def _hammer(bench: Bench, ms: float) -> None:
    """Plan random presses of all three buttons, each of which bounces both ways."""
    board, hand = bench.board, bench.hand
    pad = partial(board.set_pad, "A2")
    for close in (partial(board.set_button, "A"), partial(board.set_button, "B"), pad):
        at = board.now_ms
        while at < board.now_ms + ms:
            for down in (True, False):
                for level in (down, not down) * hand.randrange(4) + (down,):
                    at += hand.uniform(0.2, 1.5)
                    board.at(at, partial(close, level))
                at += hand.choice((30, 60, 120, 300, 2000)) * hand.uniform(0.5, 1.5)


def mash(image: Path, settings: Settings) -> str:
    bench = Bench(image, settings, spare=1536)
    _hammer(bench, 600_000)
    bench.run(600_000)
    films: dict[str, list[tuple[float, list[tuple[int, int, int]]]]] = {"NEOPIXEL": [], "A1": []}
    peak = 0.0
    for frame in bench.board.frames:
        films[frame.pin].append((frame.ms, frame.pixels))
        peak = max(peak, sum(meters.milliamps(film[-1][1]) for film in films.values() if film))
    flashes = max(map(meters.flashes_a_second, films.values()))
    return (
        f"10 minutes, {len(bench.lines)} legal lines, {bench.referee.wins} wins, "
        f"at most {flashes} flashes a second and {peak:.0f} mA"
    )


def _cut(bench: Bench) -> str:
    """Cut the power now. Returns what became of the game, once the toy plays again."""
    board, referee = bench.board, bench.referee
    writing = board.now_ms - bench.last_erase_ms < _WRITE_MS
    board.power_cut()
    saved = board.nvm[9 : 9 + board.nvm[8]]
    if saved in referee.next_states():
        referee.kept = saved
    game = referee.game
    game.state[:] = referee.kept or game.state
    game.update()
    unfinished = referee.kept and game.verb != "wins"
    board.run_ms(200)
    board.power_on()
    bench.listen()
    lines = len(bench.lines)
    while not (opening := [x for x in bench.lines[lines:] if x.startswith(("game ", "resume "))]):
        bench.run(100)
    bench.settle()
    if opening[0].startswith("resume"):
        return "resumed"
    if unfinished and not writing:
        raise Foul("a game was lost outside a write")
    return "lost inside a write" if unfinished else "new, as nothing was left to resume"


def cuts(image: Path, settings: Settings) -> str:
    bench, outcomes = Bench(image, settings), Counter[str]()
    for _ in range(200):
        for _ in range(bench.hand.randrange(1, 3)):
            bench.move()
        bench.run(bench.hand.uniform(0, 3000))
        outcomes[_cut(bench)] += 1
    return f"200 cuts at random: {dict(outcomes)}"


def torn(image: Path, settings: Settings) -> str:
    bench, outcomes = Bench(image, settings), Counter[str]()
    bench.settle()
    for _ in range(20):
        erases = bench.board.nvm_erases
        while bench.board.nvm_erases == erases:
            if bench.referee.waiting or bench.referee.game.verb == "wins":
                bench.referee.waiting = False
                bench.board.press("B", 40, bench.board.now_ms + 60)
                bench.run(59)
            bench.run(1)
        bench.run(bench.hand.uniform(0, 15))
        outcomes[_cut(bench)] += 1
    return f"20 cuts aimed at a write: {dict(outcomes)}"


def rematches(image: Path, settings: Settings) -> str:
    bench = Bench(image, settings, spare=1024)
    while bench.referee.wins < 10:
        bench.move()
    return f"10 games in a row with 1 KB taken away, {len(bench.lines)} legal lines"


def setups(image: Path, settings: Settings) -> str:
    bench = Bench(image, settings, spare=1024)
    board, game, players = bench.board, settings.game or "dice", settings.players or 2
    for change in range(20):
        bench.move()
        for left in (False, True):
            board.set_switch(left)
            bench.run(400)
        bench.referee.kept = bytes(bench.referee.game.state)
        bench.run(800)
        for button in "AB" + "A" * (change % 3) + "B":
            board.press(button)
            bench.run(900)
        game = GAMES[(GAMES.index(game) + 1) % 4]
        players = (players + change % 3 - 1) % 4 + 1
        bench.settle()
        if (bench.referee.game.name, bench.referee.game.seats) != (game, max(2, players)):
            raise Foul(f"set-up did not lead to {game} for {players}")
    return "20 changes of game with 1 KB taken away"


def _survives(image: Path, settings: Settings, spare: int, depth: int) -> bool:
    """Whether a mashed game gets to its win."""
    try:
        bench = Bench(image, settings, spare, depth)
        _hammer(bench, 20_000)
        bench.run(22_000)
        while not bench.referee.wins:
            bench.move()
    except Foul:
        return False
    return True


def margins(image: Path, settings: Settings) -> str:
    settings = dataclasses.replace(settings, players=4)
    spare = next(n for n in range(4096, -1, -128) if _survives(image, settings, n, 0))
    depth = next(n for n in range(8, -1, -1) if _survives(image, settings, 0, n))
    return f"four players finish with {spare} bytes of heap, or {depth} calls, taken away"


SCENARIOS: dict[str, Callable[[Path, Settings], str]] = {
    scenario.__name__: scenario for scenario in (mash, cuts, torn, rematches, setups, margins)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", type=Path, help="CircuitPython's UF2 file for the Express")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=list(SCENARIOS))
    options = parser.parse_args()
    for name in options.only:
        result = SCENARIOS[name](options.image, Settings(game=options.game, players=2))
        print(f"{options.game}, {name}: {result}", flush=True)


if __name__ == "__main__":
    main()
