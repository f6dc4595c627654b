"""Set-up: first the game, then the number of players."""

import save
import stage
from menu_view import draw

# A tune for each game, and then a note for each player. The view numbers them alike, 0 to 7.
_TUNES = ("8765.4", "1010.5", "0.1.2.3", "0257752", "5", "5.5", "5.5.5", "5.5.5.5")


def _ask(first: int, value: int) -> int:
    """One of 1 to 4, beginning with `value`, or 0 if nobody answers for 15 s."""
    while True:
        offer = first + value - 1
        print("set-up offers", f"players: {value}" if first else save.GAMES[value - 1])
        intent = stage.wait(offer, _TUNES[offer], 10)
        if not intent:
            return 0
        if isinstance(intent, int):  # each choice has two columns of keys; again confirms it
            value, before = (intent + 1) // 2, value
            if value != before:
                continue
        elif intent != "go":
            value = (value + (0 if intent == "next" else 2)) % 4 + 1
            continue
        stage.act("chosen", offer, 4, "579")
        return value


def _script() -> None:
    if (number := _ask(0, save.number)) and (players := _ask(4, save.players)):
        save.write(number, players)


def main() -> None:
    stage.perform(draw, _script)
