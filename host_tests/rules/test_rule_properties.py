"""What holds in every game, whatever is rolled, drawn or chosen."""

import random
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caterpillar.cards import BUTTERFLY, DECK, LEAF, Cards
from rules.tabletop import GAMES, deck, facts, moves, new, restore

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)
every_game = pytest.mark.parametrize("name", GAMES)
chances = st.integers(0, 2**32).map(random.Random)
tables = st.integers(2, 4).flatmap(lambda n: st.tuples(st.just(n), st.integers(0, n - 1)))
# A small deck runs out, which brings on reshuffles.
small_decks = st.lists(st.integers(1, 2), min_size=15, max_size=15).map(
    lambda foods: bytes([*foods, 6, 1 + sum(foods) % 5])  # six leaves, and 1 to 5 butterflies
)
decks = st.just(DECK) | small_decks


def assert_sound(game):
    if game.name != "cards":
        assert all(len(set(body)) == len(body) and set(body) <= {*range(6)} for body in game.bodies)
        assert (game.verb == "wins") == any(len(body) == 6 for body in game.bodies)
        return
    rows = [game.pile, game.played, *game.hands]
    assert bytes(map(sum, zip(*rows, strict=True))) == game.deck
    assert all(hand[BUTTERFLY] <= 1 for hand in game.hands)


@settings(seeded, max_examples=300)
@given(tables, decks, chances)
def test_no_card_is_made_or_lost(table, cards, chance):
    game = Cards(*table, cards)
    for _ in moves(game, chance):
        rows = [game.pile, game.played, *game.hands]
        assert bytes(map(sum, zip(*rows, strict=True))) == cards


@settings(seeded, max_examples=300)
@given(tables, decks, chances)
def test_nobody_holds_two_butterflies(table, cards, chance):
    game = Cards(*table, cards)
    for _ in moves(game, chance):
        assert max(hand[BUTTERFLY] for hand in game.hands) <= 1


@every_game
@seeded
@given(tables, chances)
def test_every_game_ends_with_a_true_winner(name, table, chance):
    game = new(name, *table)
    for _ in moves(game, chance):
        assert bool(game.options) == (game.verb != "wins")
    if name == "cards":
        assert (game.top, sum(game.hands[game.seat])) == (BUTTERFLY, 0)
    else:
        assert sorted(game.bodies[game.seat]) == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    "cards",
    [
        deck(monday=10, leaf=1, butterfly=1),
        deck(leaf=11, butterfly=1),
        deck(monday=2, cake=8, leaf=1, butterfly=3),
    ],
    ids=["mondays", "leaves", "cakes"],
)
def test_a_win_can_be_reached_from_every_state_of_a_tiny_deck(cards):
    game = Cards(2, 0, cards)
    todo, sources, wins = [bytes(game.state)], defaultdict(list), []
    while todo:
        state = todo.pop()
        assert restore(game, state)
        if game.verb == "wins":
            wins.append(state)
        for card in set(game.options):
            restore(game, state)
            game.play(card)
            after = bytes(game.state)
            if after not in sources:
                todo.append(after)
            sources[after].append(state)
    while wins:
        wins += sources.pop(wins.pop(), [])
    assert not sources


@every_game
@settings(seeded, max_examples=10)
@given(tables, chances)
def test_an_illegal_move_is_refused_and_changes_nothing(name, table, chance):
    game = new(name, *table)
    for _ in moves(game, chance):
        before = facts(game)
        for move in {-1, 256, *range(BUTTERFLY + 2)} - set(game.options):
            with pytest.raises(ValueError):
                game.play(move)
        assert facts(game) == before


@seeded
@given(tables, decks, chances)
def test_advice_is_always_legal_and_changes_nothing(table, cards, chance):
    game = Cards(*table, cards)
    for _ in moves(game, chance):
        if game.verb == "plays":
            before = facts(game)
            assert game.advice() in game.options
            assert facts(game) == before


@every_game
@settings(seeded, max_examples=25)
@given(tables, decks, chances)
def test_every_reachable_state_restores_exactly(name, table, cards, chance):
    game, other = (Cards(*table, cards) if name == "cards" else new(name, *table) for _ in "12")
    for _ in moves(game, chance):
        assert restore(other, bytes(game.state))
        assert facts(other) == facts(game)


def assert_refused_or_playable(game, state, chance):
    before = facts(game)
    if not restore(game, state):
        assert facts(game) == before
        return
    assert game.state == state
    for _ in moves(game, chance):
        assert_sound(game)


@every_game
@seeded
@given(tables, chances, st.data())
def test_arbitrary_bytes_are_refused_or_playable(name, table, chance, data):
    game = new(name, *table)
    size = len(game.state)
    seats = st.sampled_from([b"\0\0", b"\1\0", b"\3\2"])  # to get past the first check
    framed = st.tuples(seats, st.binary(min_size=size - 2, max_size=size - 2)).map(b"".join)
    assert_refused_or_playable(game, data.draw(framed | st.binary()), chance)


@every_game
@settings(seeded, max_examples=50)
@given(tables, chances)
def test_a_damaged_state_is_refused_or_playable(name, table, chance):
    game = new(name, *table)
    states = [bytes(game.state) for _ in moves(game, chance)]
    for _ in range(20):
        state = bytearray(chance.choice(states))
        at = chance.randrange(chance.choice([4, len(state)]))
        if name == "cards" and at >= 4 and state[at]:  # a card astray, so the count still holds
            state[at] -= 1
            state[4 + (at - 4) % 17 + 17 * chance.randrange(6)] += 1
        else:
            state[at] = chance.choice([0, 1, 2, 3, 6, 7, LEAF, BUTTERFLY, 17, 18, 255])
        assert_refused_or_playable(game, state, chance)
