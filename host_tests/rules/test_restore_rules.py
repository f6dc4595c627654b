"""States that no game can reach, by example."""

import pytest

from caterpillar.cards import BUTTERFLY, DECK, LEAF, Cards
from rules.tabletop import BLUE, CARD, GAMES, RED, facts, new, play, position, restore, win_parts

SEAT, STARTER = 0, 1
STEP, DIE, BODY_0, BODY_1, BODY_2 = 2, 3, 4, 10, 16  # of a dice game
TOP, FREE, HAND_0, HAND_1, HAND_2, PILE, PLAYED, CALLED = 2, 3, 4, 21, 38, 72, 89, 106  # of cards
CAKE = CARD["cake"]


def refuses(game, state):
    before = facts(game)
    return not restore(game, state) and facts(game) == before


@pytest.mark.parametrize("name", GAMES)
def test_a_state_of_another_size_or_from_erased_flash_is_refused(name):
    game = new(name)
    state = bytes(game.state)
    for wrong in (b"", state[:-1], state + b"\0", b"\xff" * len(state)):
        assert refuses(game, wrong)


DICE_DAMAGE = {
    "an empty seat's turn": {SEAT: 2},
    "an empty seat started": {STARTER: 2},
    "a seventh color on the die": {DIE: 6},
    "a seventh color of part": {BODY_0: 7},
    "a part twice": {BODY_0 + 1: RED + 1},
    "a gap between parts": {BODY_0 + 2: BLUE + 1},
    "a part at an empty seat": {BODY_2: 1},
    "a pick in the basic game": {STEP: 1},
    "adding a part that is there": {STEP: 2, DIE: RED},
    "play after a win": {BODY_1 + color: color + 1 for color in range(6)},
    "two winners": {body + color: color + 1 for color in range(6) for body in (BODY_0, BODY_1)},
}


@pytest.mark.parametrize("damage", DICE_DAMAGE)
def test_an_impossible_dice_game_is_refused(damage):
    game = new("dice")
    win_parts(game, RED, BLUE)
    state = bytearray(game.state)
    for at, value in DICE_DAMAGE[damage].items():
        state[at] = value
    assert refuses(game, state)


CARD_DAMAGE = {  # added to the bytes
    "a card made": {PILE + LEAF: 1},
    "a card lost": {PILE + LEAF: -1},
    "two butterflies": {PILE + BUTTERFLY: -1, HAND_0 + BUTTERFLY: 1},
    "a butterfly under the top card": {PILE + BUTTERFLY: -1, PLAYED + BUTTERFLY: 1},
    "a card at an empty seat": {PILE + LEAF: -1, HAND_2 + LEAF: 1},
    "a top card that was never played": {TOP: 1},
    "a food called on a weekday": {CALLED + CAKE: 1},
    "a free choice without a leaf": {FREE: 1},
    "a win with cards in hand": {TOP: BUTTERFLY, PILE + BUTTERFLY: -1, PLAYED + BUTTERFLY: 1},
    "a lone butterfly out of turn": {PILE + BUTTERFLY: -1, HAND_1 + BUTTERFLY: 1},
    "a deal with a card played": {TOP: BUTTERFLY + 1},
}


@pytest.mark.parametrize("damage", CARD_DAMAGE)
def test_an_impossible_card_game_is_refused(damage):
    game = position("monday", "friday butterfly", theirs="")
    state = bytearray(game.state)
    for at, change in CARD_DAMAGE[damage].items():
        state[at] += change
    assert refuses(game, state)


def test_a_game_saved_with_another_deck_is_refused():
    assert refuses(Cards(deck=b"\5" + DECK[1:]), position("monday", "friday").state)


def test_a_free_choice_or_a_called_weekday_must_fit_the_top_card():
    for top, hand, at in (("monday", "tuesday", FREE), ("leaf", "", FREE), ("cake", "", CALLED)):
        game = position(top, hand)
        state = bytearray(game.state)
        state[at] = 1
        assert refuses(game, state)


@pytest.mark.parametrize(("at", "value"), [(TOP, 18), (FREE, 1), (SEAT, 1)])
def test_an_impossible_first_flip_is_refused(at, value):
    game = new("cards")
    play(game, "leaf " * 10)
    state = bytearray(game.state)
    state[at] = value
    assert refuses(game, state)
