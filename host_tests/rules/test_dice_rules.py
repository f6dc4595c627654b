"""The dice games, by example."""

import random
from collections import Counter

import pytest

from caterpillar.dice import Dice
from rules.tabletop import BLUE, GAMES, GREEN, ORANGE, RED, VIOLET, YELLOW, moves, new, win_parts


def test_the_die_has_each_color_once():
    assert list(Dice().options) == [RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET]


def test_a_color_that_you_lack_is_added_and_the_turn_passes():
    game = Dice()
    game.play(BLUE)
    assert (game.seat, game.verb, list(game.options)) == (0, "adds", [BLUE])
    game.play(BLUE)
    assert (game.seat, game.verb, game.bodies) == (1, "rolls", [[BLUE], []])


@pytest.mark.parametrize("name", ["dice", "covered"])
def test_a_color_that_you_have_only_passes_the_turn(name):
    game = Dice(name)
    win_parts(game, BLUE, RED)
    game.play(BLUE)
    assert (game.seat, game.verb, game.bodies) == (1, "rolls", [[BLUE], [RED]])


def test_turns_go_round_from_the_starter():
    game, seats = Dice("dice", 4, starter=2), []
    for _ in range(5):
        seats.append(game.seat)
        win_parts(game, RED)
    assert seats == [2, 3, 0, 1, 2]


@pytest.mark.parametrize("name", ["dice", "covered"])
def test_the_sixth_part_wins_at_once_and_parts_keep_the_order_won(name):
    game, order = Dice(name), [GREEN, RED, VIOLET, BLUE, ORANGE]
    for color in order:
        win_parts(game, color, color)
    win_parts(game, YELLOW)
    assert (game.seat, game.verb, game.options) == (0, "wins", b"")
    assert game.bodies == [[*order, YELLOW], order]


def test_covered_a_pick_that_matches_the_die_is_added():
    game = Dice("covered")
    for verb in ("rolls", "picks", "adds"):
        assert (game.seat, game.verb) == (0, verb)
        game.play(RED)
    assert game.bodies == [[RED], []]


def test_covered_a_wrong_pick_goes_back_even_if_you_lack_it():
    game = Dice("covered")
    game.play(RED)
    game.play(GREEN)
    assert (game.seat, game.verb, game.bodies) == (1, "rolls", [[], []])
    game.play(RED)
    assert game.options.count(GREEN) == 2


def test_ruling_a_covered_pick_is_uniform_over_the_parts_still_in_the_middle():
    game = Dice("covered", 3)
    win_parts(game, RED, RED, RED, BLUE, BLUE, GREEN)
    game.play(VIOLET)
    assert Counter(game.options) == {ORANGE: 3, YELLOW: 3, GREEN: 2, BLUE: 1, VIOLET: 3}


def test_ruling_together_the_players_fill_one_caterpillar_in_turn():
    game = Dice("together", 3)
    win_parts(game, RED, RED, BLUE, GREEN)
    assert (game.seat, game.bodies) == (1, [[RED, BLUE, GREEN]] * 3)
    win_parts(game, ORANGE, YELLOW, VIOLET)
    assert game.verb == "wins"
    assert [len(body) for body in game.bodies] == [6, 6, 6]


@pytest.mark.parametrize("name", GAMES)
def test_ruling_a_rematch_is_started_by_the_seat_after_the_last_starter(name):
    """The rules remember the starter, whoever wins, and `start` leaves nothing of the old game."""
    game = new(name, 3)
    for starter, following in ((0, 1), (1, 2), (2, 0)):
        assert game.seat == starter
        assert {game.starter for _ in moves(game, random.Random(starter))} == {starter}
        game.start((game.starter + 1) % game.seats)
        assert game.state == new(name, 3, following).state


@pytest.mark.parametrize("arguments", [("cards",), ("dice", 1), ("dice", 5), ("dice", 2, 2)])
def test_an_impossible_table_is_refused(arguments):
    with pytest.raises(ValueError, match="seat"):
        Dice(*arguments)
