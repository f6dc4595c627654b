"""The card game, by example. `test_ruling_...` fills a gap in the rulebook."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from caterpillar.cards import BUTTERFLY, DECK, LEAF, Cards, day, distance, name
from rules.tabletop import CARD, deck, moves, offer, play, position

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday"]
COMMON_FOODS = ["cake", "ice-cream", "pickle", "cheese", "salami", "lollipop"]
RARE_FOODS = ["pie", "sausage", "cupcake", "watermelon"]


def held(row):
    return Counter({name(card): count for card, count in enumerate(row) if count})


def test_cards_have_their_names_and_days():
    assert list(CARD) == [*WEEKDAYS, *COMMON_FOODS, *RARE_FOODS, "leaf", "butterfly"]
    assert [day(card) for card in CARD.values()] == [0, 1, 2, 3, 4, *[5] * 10, 6, 7]


def test_each_gets_five_cards_then_the_starter_flips_and_takes_the_first_turn():
    game, steps = Cards(3, starter=1), []
    for _ in range(16):
        steps.append((game.seat, game.verb))
        game.play(game.options[0])
    assert steps == [(1, "gets")] * 5 + [(2, "gets")] * 5 + [(0, "gets")] * 5 + [(1, "flips")]
    assert (game.seat, [sum(hand) for hand in game.hands]) == (1, [5, 5, 5])


def test_a_second_butterfly_is_neither_dealt_nor_drawn():
    game = Cards()
    play(game, "butterfly")
    assert BUTTERFLY not in game.options
    assert BUTTERFLY not in position("monday", "friday butterfly").options


def test_every_card_in_the_pile_is_as_likely_to_be_drawn():
    game = position("monday", "friday")
    assert Counter(map(name, game.options)) == held(game.pile)


@pytest.mark.parametrize(("top", "fits"), list(pairwise([*WEEKDAYS, "cake pie"])))
def test_only_the_next_day_fits(top, fits):
    game = position(top, " ".join([*WEEKDAYS, "cake pie leaf butterfly"]))
    assert offer(game) == f"0 plays {fits}"


def test_ruling_how_the_36_foods_divide():
    foods = Counter(WEEKDAYS * 4 + COMMON_FOODS * 2 + RARE_FOODS)
    assert foods.total() == 36
    assert held(DECK) == foods + Counter(leaf=10, butterfly=4)
    corrected = deck(monday=7, cake=6, leaf=3, butterfly=2)
    assert bytes(Cards(deck=corrected).pile) == corrected


def test_ruling_what_follows_saturday_is_monday_or_another_saturday_food():
    assert offer(position("cake", "monday tuesday friday cake pie")) == "0 plays monday pie"


def test_ruling_a_saturday_food_stays_used_for_the_unbroken_run():
    game = position("cake", "pie cake monday leaf", "pickle monday")
    play(game, "pie pickle")
    assert offer(game) == "0 plays monday"


def test_ruling_a_saturday_food_is_free_again_once_the_run_is_broken():
    game = position("cake", "monday cake friday", "leaf pie friday")
    play(game, "monday leaf pie")
    assert offer(game) == "0 plays cake"


def test_ruling_a_saturday_food_stays_used_across_a_reshuffle():
    game = position("cake", "pie tuesday", "friday butterfly", pile="")
    play(game, "pie")
    assert offer(game) == "1 reshuffles"
    game.play(0)
    play(game, "cake")
    assert (game.seat, game.hands[1][CARD["cake"]]) == (0, 1)


def test_ruling_a_butterfly_as_the_first_card_is_mixed_back():
    game = Cards()
    while game.verb == "gets":
        game.play(game.options[0])
    assert (game.verb, game.pile[BUTTERFLY]) == ("flips", 4)
    assert Counter(map(name, game.options)) == held(game.pile[:BUTTERFLY])


def test_ruling_any_food_fits_on_a_leaf_that_lies_on_top_when_a_turn_begins():
    assert offer(position("leaf", "tuesday friday pie leaf")) == "0 plays tuesday friday pie"


def test_a_leaf_as_the_first_card_is_no_leaf_of_the_starters():
    game = Cards()
    play(game, "monday monday monday monday leaf friday friday friday friday cake leaf")
    assert offer(game) == "0 plays monday"


def test_ruling_no_holding_back_a_fitting_food_or_else_a_leaf():
    assert offer(position("monday", "tuesday friday leaf")) == "0 plays tuesday"
    assert offer(position("monday", "friday leaf")) == "0 plays leaf"


def test_ruling_one_card_a_turn_plus_whatever_follows_a_leaf():
    game = position("monday", "tuesday wednesday", "leaf monday tuesday")
    play(game, "tuesday")
    assert offer(game) == "1 plays leaf"
    play(game, "leaf monday")
    assert game.seat == 0


def test_ruling_any_food_or_another_leaf_may_follow_a_leaf():
    game = position("monday", "leaf leaf monday pie butterfly")
    play(game, "leaf")
    assert offer(game) == "0 plays monday pie leaf"
    play(game, "leaf")
    assert offer(game) == "0 plays monday pie"


def test_ruling_with_nothing_to_follow_a_leaf_the_turn_ends():
    game = position("monday", "leaf", "friday leaf")
    play(game, "leaf")
    assert offer(game) == "1 plays friday"


@pytest.mark.parametrize(
    ("drawn", "then"),
    [("tuesday", "0 plays tuesday"), ("leaf", "0 plays leaf"), ("wednesday", "1 draws")],
)
def test_ruling_a_drawn_card_that_fits_or_is_a_leaf_is_played_in_the_same_turn(drawn, then):
    game = position("monday", "friday")
    assert offer(game) == "0 draws"
    play(game, drawn)
    assert offer(game) == then


@pytest.mark.parametrize(
    ("hand", "last"),
    [("tuesday butterfly", "tuesday"), ("leaf butterfly", "leaf"), ("", "butterfly")],
)
def test_ruling_the_butterfly_goes_down_as_soon_as_it_is_the_only_card(hand, last):
    game = position("monday", hand)
    play(game, last)
    assert offer(game) == "0 plays butterfly"
    play(game, "butterfly")
    assert offer(game) == "0 wins"


def test_ruling_an_empty_hand_without_a_butterfly_draws_on_each_turn():
    game = position("monday", "tuesday", "wednesday friday monday")
    play(game, "tuesday wednesday")
    assert offer(game) == "0 draws"
    play(game, "thursday thursday friday")
    assert (offer(game), sum(game.hands[0])) == ("0 draws", 0)


def test_ruling_with_nothing_to_take_the_played_cards_but_the_top_are_mixed_in():
    game = position("monday", "friday butterfly", pile="")
    played = held(game.played)
    assert (offer(game), held(game.pile)) == ("0 reshuffles", {"butterfly": 3})
    game.play(0)
    assert (offer(game), held(game.played)) == ("0 draws", {"monday": 1})
    assert held(game.pile) == played - Counter(monday=1) + Counter(butterfly=3)


def test_ruling_with_still_nothing_to_take_the_player_passes():
    game = position("monday", "friday butterfly", pile="", rest="theirs")
    assert offer(game) == "0 passes"
    game.play(0)
    assert offer(game) == "1 plays tuesday"


def test_a_pile_of_butterflies_serves_whoever_has_none():
    game = position("monday", "friday", pile="")
    assert (offer(game), set(game.options)) == ("0 draws", {BUTTERFLY})


@pytest.mark.parametrize(("hand", "far"), [("", 1), ("pie butterfly", 1), ("pie leaf", 3)])
def test_distance_counts_the_other_cards_plus_one_for_lacking_the_butterfly(hand, far):
    assert distance(position("monday", hand).hands[0]) == far


def test_advice_is_a_food_that_the_next_player_cannot_follow():
    assert position("leaf", "monday thursday", "tuesday").advice() == CARD["thursday"]
    assert position("leaf", "monday thursday", "friday").advice() == CARD["monday"]


def test_advice_chains_leaves_unless_each_can_take_a_food_with_it():
    few, many = position("monday", "leaf leaf pie"), position("monday", "leaf leaf pie cake friday")
    few.play(LEAF)
    many.play(LEAF)
    assert few.advice() == LEAF != many.advice()


@pytest.mark.parametrize(
    "arguments",
    [
        {"seats": 1},
        {"seats": 5},
        {"starter": 2},
        {"deck": DECK[:-1]},
        {"deck": deck(monday=30, butterfly=4)},
        {"deck": deck(monday=30, leaf=4)},
        {"deck": deck(monday=9, leaf=1, butterfly=9)},
    ],
)
def test_an_impossible_table_is_refused(arguments):
    with pytest.raises(ValueError, match="seat"):
        Cards(**arguments)


@pytest.mark.parametrize("counts", [{"leaf": 255}, {"leaf": 1, "butterfly": 255, "monday": 20}])
def test_a_lopsided_deck_plays_to_the_end(counts):
    game = Cards(4, 0, deck(**{"butterfly": 1} | counts))
    assert [game.verb for _ in moves(game, random.Random(1))][-1] == "wins"
