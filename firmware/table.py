"""What every game shares: the opening, turns, the record, saving, the win and the rematch."""

import save
import stage
from stage import act

if False:  # for the type checker; costs no heap
    from collections.abc import Callable
    from typing import Any

_last = -1  # the seat that was last asked to press


def call() -> str:
    """The present seat's own tune."""
    return "0033525247.79765"[4 * stage.seat : 4 * stage.seat + 4]


def toys_turn() -> bool:
    """Whether the toy itself plays the present seat."""
    return save.players == stage.seat == 1


def ready(thing: int = -1) -> "str | int":
    """Wait for the present player's press, with `thing` on offer, and return its intent."""
    global _last
    if toys_turn():
        act("rests", thing, 6)
        return "go"
    if _last != stage.seat:  # the last child gets 3 s, with the greeting, to stop pressing
        _last = stage.seat
        for _ in range(18):
            if stage.hammered():
                act("rests", -1, 1)
    print(stage.seat + 1, "ready")
    return stage.wait(thing, call())


def play(game: "Any", opening: str, step: "Callable[[], None]") -> None:
    """Play `game` and its rematches, one `step` at a time. `opening` starts the record."""
    global _last
    stage.game = game
    while True:
        _last = -1
        print(opening, game.name, game.seats)
        for stage.seat in range(game.seats):
            act("greets", 0, 7, call())
        while game.verb != "wins":
            if stage.seat != game.seat:
                stage.seat = game.seat
                act("greets", 0, 4, call())
            step()
        print(game.seat + 1, "wins")
        act("wins", 0, 32, "0235.35.7.5.78.7532357.8.9.5")
        for stage.seat in range(game.seats):
            act("dances", 0, 10, call() * 2)
        stage.seat = game.seat
        stage.wait(-1)
        game.start((game.starter + 1) % game.seats)
        opening = "game"
