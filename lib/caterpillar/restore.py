"""Puts a saved `state` back into a game, unless no game could have reached it.

This is apart from the rules so that a small board can forget it after start-up.
"""

from . import const

if False:  # for the type checker; costs no heap
    from collections.abc import Callable
    from typing import Any

    from .cards import Cards
    from .dice import Dice

# As in dice.py and cards.py. Importing them would load both games.
_STEP = const(2)
_PARTS = const(4)
_FREE = const(3)
_ROWS = const(4)
_SATURDAY = const(5)
_LEAF = const(15)
_BUTTERFLY = const(16)
_KINDS = const(17)


def restore_dice(game: "Dice", state: "bytes | bytearray") -> bool:
    """Continue `game` from `state` and return True, or leave it as it was and return False."""
    return _restore(game, state, _dice)


def restore_cards(game: "Cards", state: "bytes | bytearray") -> bool:
    """Continue `game` from `state` and return True, or leave it as it was and return False."""
    return _restore(game, state, _cards)


def _restore(
    game: "Dice | Cards", state: "bytes | bytearray", possible: "Callable[[Any], bool]"
) -> bool:
    if len(state) != len(game.state) or max(state[:2]) >= game.seats:
        return False
    before = bytes(game.state)
    game.state[:] = state
    game.update()
    if possible(game):
        return True
    game.state[:] = before
    game.update()
    return False


def _dice(game: "Dice") -> bool:
    step, parts = game.state[_STEP], b""
    for seat in range(1 if game.name == "together" else game.seats):
        body = game.bodies[seat]
        if len(set(body)) < len(body):
            return False
        parts += bytes([color + 1 for color in body] + [0] * (6 - len(body)))
    return (
        game.state[_PARTS:] == parts + bytes(4 * 6 - len(parts))  # no gap, nor an empty seat's part
        and max(parts) <= 6
        and (game.name == "together" or [len(body) for body in game.bodies].count(6) < 2)
        and (game.verb == "wins" or max([len(body) for body in game.bodies]) < 6)
        and game.die < 6
        and step in ((0, 1, 2) if game.name == "covered" else (0, 2))
        and not (step and game.die in game.bodies[game.seat])
    )


def _cards(game: "Cards") -> bool:
    top, free = game.top, game.state[_FREE]
    for card in range(_KINDS):
        count = game.pile[card] + game.played[card]
        for hand in game.hands:
            count += hand[card]
        in_run = _SATURDAY <= card < _LEAF and _SATURDAY <= top < _LEAF
        if count != game.deck[card] or not (in_run and card == top) <= game.called[card] <= in_run:
            return False
    dealing = top > _BUTTERFLY
    dealt = 5
    for turn in range(game.seats):
        seat = (game.starter + turn) % game.seats
        hand = game.hands[seat]
        if hand[_BUTTERFLY] > 1 or (hand[_BUTTERFLY] == sum(hand) == 1 and seat != game.seat):
            return False
        if dealing:  # full hands, then the one being dealt, then empty ones
            if seat == game.seat and game.verb == "gets":
                dealt = 0
            elif sum(hand) != dealt:
                return False
    if sum(game.state[_ROWS + _KINDS * game.seats : _ROWS + _KINDS * 4]):  # cards at an empty seat
        return False
    if dealing:
        return (
            top == _KINDS
            and not (free or sum(game.played))
            and (game.verb == "gets" or game.seat == game.starter)
        )
    return (
        game.played[top] > 0
        and game.played[_BUTTERFLY] == (top == _BUTTERFLY)
        and (top != _BUTTERFLY or sum(game.hands[game.seat]) == 0)
        and free <= (top == _LEAF and game.verb == "plays")
    )
