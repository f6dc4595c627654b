"""Stored games, in the format of the game record. `caterpillar simulate --record` makes more."""

from pathlib import Path

import pytest

from caterpillar.dice import COLORS
from rules.tabletop import CARD, new

RECORDS = sorted(Path(__file__).with_name("playthroughs").glob("*.txt"))
THINGS = CARD | {color: number for number, color in enumerate(COLORS)}


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_stored_game_plays_as_it_did(path):
    (_, name, seats), *events = (line.split() for line in path.read_text().splitlines())
    game = new(name, int(seats))
    for seat, verb, *thing in events:
        assert int(seat) == game.seat + 1
        if verb not in ("ready", "wins"):
            assert verb == game.verb
            game.play(THINGS[thing[0]] if thing else 0)
    assert game.verb == "wins"
