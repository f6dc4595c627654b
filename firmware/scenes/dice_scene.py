"""The script of a turn in the dice games."""

import save
import stage
import table
from caterpillar.dice import COLORS
from dice_start import game, opening
from dice_view import draw
from stage import act


def _step() -> None:
    """Play the next event: a roll, a pick, or a part being added."""
    seat, verb, color = game.seat, game.verb, game.die
    if verb != "adds":
        table.ready()
        color = stage.chance(game.options)
        if verb == "rolls":
            act("tumbles", color, 8, "8765.4.3")
        else:
            act("rummages", color, 4, "1010")
    game.play(color)
    if verb == "adds":
        save.keep(game.state)
    print(seat + 1, verb, COLORS[color])
    if verb == "adds":
        act(verb, color, 8, "0123.5", color)
    else:
        act(verb, color, 4, "0", color)
        if game.seat != seat:
            act("has" if verb == "rolls" else "misses", color, 5, "2.0", color)


def main() -> None:
    stage.perform(draw, table.play, game, opening, _step)
