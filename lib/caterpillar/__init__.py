"""The rules of the caterpillar games, with no hardware, clock, printing or chance.

`caterpillar.dice.Dice` and `caterpillar.cards.Cards` work alike. A game says
who acts (`seat`), what happens next (`verb`) and how it may turn out
(`options`). You pick one of the options, and `play` it:

    game = Dice("covered", seats=3)
    while game.verb != "wins":
        game.play(random.choice(game.options))

An option is listed as often as it is likely, so a uniform pick is a fair one.
"""


def const(value: int) -> int:
    """Mark a constant. MicroPython's compiler folds these away; CPython calls this."""
    return value
