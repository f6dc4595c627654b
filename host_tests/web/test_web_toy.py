"""The toy behind the page, stepped by hand on its virtual clock."""

import contextlib

import pytest

from caterpillar.tools.boards import boards
from caterpillar.tools.settings import Settings
from caterpillar.tools.web.camera import glow
from caterpillar.tools.web.toy import Toy
from caterpillar.tools.web.words import in_words


def switched_on(board="cpx", **settings):
    return contextlib.closing(Toy(boards()[board], Settings(**settings), seed=1, grain=4))


def run(toy, ms, *orders):
    return toy.step(ms, orders, (), ())


def tap(toy, button):
    """A click that is over within one step, in steps far shorter than a real press."""
    frames = [toy.step(1, (), (), {button}), *(run(toy, 4) for _ in range(50)), run(toy, 4000)]
    return [line for frame in frames for line in frame.lines]


@pytest.mark.parametrize(
    ("board", "button"), [("cpx", "big"), ("pico", "B"), ("trellis", "row 1 key 3")]
)
def test_the_shortest_click_rolls(board, button):
    with switched_on(board) as toy:
        assert run(toy, 4000).lines[-1] == "Player 1, press a button."
        assert tap(toy, button)[0].startswith("Player 1 rolls ")


def test_a_button_stays_down_for_as_long_as_it_is_held():
    with switched_on() as toy:
        toy.step(100, (), {"A"}, {"A"})
        assert toy.step(5000, (), {"A"}, ()).view["down"] == ["A"]
        assert run(toy, 1).view["down"] == []


def test_the_game_goes_on_after_the_power_was_off():
    with switched_on(players=3) as toy:
        run(toy, 5000)
        tap(toy, "A")
        off = run(toy, 100, {"power": False}).view
        assert not off["powered"]
        assert not any(strength for _, strength in off["lights"])
        assert run(toy, 5000, {"power": True}).lines == [
            "The toy is on.",
            "The game goes on: Dice, for 3 players.",
            "Player 2, press a button.",
        ]


def test_the_page_follows_a_choice_made_in_set_up():
    with switched_on(players=4) as toy:
        run(toy, 6000)
        run(toy, 2000, {"setup": True})
        lines = [line for button in "ABAB" for line in tap(toy, button)]
        assert "A new game: Covered dice, for you and the toy." in lines
        assert run(toy, 1).view["choice"] == {"board": "cpx", "game": "covered", "players": 1}


def test_the_slide_switch_silences_the_toy():
    with switched_on() as loud, switched_on() as quiet:
        assert run(loud, 4000).tones
        assert not run(quiet, 4000, {"slide": True}).tones


def test_pixels_look_as_they_do_on_a_board():
    assert glow((44, 0, 0)) == ("#ff0000", 1)
    assert glow((44, 6, 0)) == ("#ff6700", 1)  # orange, and not nearly red
    assert glow((9, 0, 0)) == ("#ff0000", 0.49)  # dim, and not nearly dark
    assert glow((0, 0, 0)) == ("#000000", 0)


@pytest.mark.parametrize(
    ("line", "game", "players", "words"),
    [
        ("1 rolls red", "dice", 2, "Player 1 rolls red."),
        ("2 picks blue", "covered", 1, "The toy picks blue."),
        ("3 adds violet", "dice", 3, "Player 3 adds the violet part."),
        ("1 flips ice-cream", "cards", 2, "Player 1 turns up Saturday's ice cream."),
        ("2 plays tuesday", "cards", 2, "Player 2 plays Tuesday's pears."),
        ("2 draws leaf", "cards", 2, "Player 2 draws a leaf."),
        ("1 reshuffles", "cards", 2, "Player 1 mixes the played cards into the pile."),
        ("1 passes", "cards", 2, "Player 1 has nothing to draw, and passes."),
        ("2 wins", "together", 2, "Everybody wins! Here is the butterfly."),
        ("set-up offers covered", "dice", 2, "Set-up offers Covered dice."),
        ("set-up offers players: 1", "dice", 2, "Set-up offers 1 player."),
        ("fault: no such pin", "dice", 2, "fault: no such pin"),
    ],
)
def test_the_record_in_plain_words(line, game, players, words):
    assert in_words(line, game, players) == words
