"""Exact lengths and winning chances, from the real rules walked as a Markov chain."""

from collections import Counter
from fractions import Fraction

import pytest

from caterpillar.dice import Dice
from rules.tabletop import restore


def one_turn(game, state, odds=Fraction(1)):
    """Every state in which the turn may end, with its odds. `game` is in each as it is yielded."""
    assert restore(game, state)
    options = game.options
    for color, ways in Counter(options).items():
        assert restore(game, state)
        game.play(color)
        chance = odds * Fraction(ways, len(options))
        if game.verb in ("rolls", "wins"):
            yield bytes(game.state), chance
        else:
            yield from one_turn(game, bytes(game.state), chance)


def shape(game):
    """Who owns what, whichever colors those are and in whichever order they came."""
    return tuple(sorted(tuple(color in body for body in game.bodies) for color in range(6)))


def exact(name):
    """The mean number of turns for two players, and the starter's chance to win."""
    game = Dice(name)
    chain, won = {}, {}
    todo = [((0, shape(game)), bytes(game.state))]
    while todo:
        node, state = todo.pop()
        if node not in chain:
            chain[node] = Counter()
            for after, odds in one_turn(game, state):
                following = (game.seat, shape(game))
                chain[node][following] += odds
                if game.verb == "wins":
                    won[following] = game.seat == 0
                else:
                    todo.append((following, after))

    def expect(value, per_turn):
        # Parts are never lost, so go from the fullest shapes back. The only loop is both missing.
        for parts in sorted({node[1] for node in chain}, key=lambda s: -sum(map(sum, s))):
            miss, gain = [], []
            for seat in (0, 1):
                outcomes = chain[seat, parts].copy()
                miss.append(outcomes.pop((1 - seat, parts), 0))
                gain.append(per_turn + sum(odds * value[to] for to, odds in outcomes.items()))
            for seat in (0, 1):
                total = gain[seat] + miss[seat] * gain[1 - seat]
                value[seat, parts] = total / (1 - miss[0] * miss[1])
        return value[0, shape(Dice(name))]

    for seat, parts in list(chain):  # a seat that never meets a shape has no bearing on it
        chain.setdefault((1 - seat, parts), Counter())
    return expect(dict.fromkeys(won, 0), 1), expect(dict(won), 0)


@pytest.mark.parametrize(
    ("name", "turns", "starter_wins"),
    [("dice", "22.306", "52.83%"), ("covered", "86.142", "50.56%")],
)
def test_two_players_meet_the_exact_figures(name, turns, starter_wins):
    mean, share = exact(name)
    assert (f"{float(mean):.3f}", f"{float(share):.2%}") == (turns, starter_wins)


def test_together_takes_exactly_14_7_rolls():
    assert exact("together")[0] == Fraction("14.7")
