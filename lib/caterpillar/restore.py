"""Puts a saved `state` back into a game, unless no game could have reached it.

This is apart from the rules so that a small board can forget it after start-up.
"""

from . import const

if False:  # for the type checker; costs no heap
    from collections.abc import Callable
    from typing import Any

    from .cards import Cards
    from .dice import Dice

_LEAF = const(15)
_BUTTERFLY = const(16)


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
    step, parts = game.state[2], b""
    for seat in range(1 if game.name == "together" else game.seats):
        body = game.bodies[seat]
        if len(set(body)) < len(body) or (len(body) == 6 and body != game.bodies[game.seat]):
            return False
        parts += bytes([color + 1 for color in body] + [0] * (6 - len(body)))
    return (
        game.state[4:] == parts + bytes(24 - len(parts))  # no gap, and no part for an empty seat
        and max(parts) <= 6
        and (game.name == "together" or [len(body) for body in game.bodies].count(6) < 2)
        and (game.verb == "wins" or max([len(body) for body in game.bodies]) < 6)
        and game.die < 6
        and step in ((0, 1, 2) if game.name == "covered" else (0, 2))
        and not (step and game.die in game.bodies[game.seat])
    )


def _cards(game: "Cards") -> bool:
    top, free = game.top, game.state[3]
    for card in range(_BUTTERFLY + 1):
        count = game.pile[card] + game.played[card]
        for hand in game.hands:
            count += hand[card]
        called = game.called[card]
        if count != game.deck[card] or called > (5 <= card < _LEAF and 5 <= top < _LEAF):
            return False
        if 5 <= card == top < _LEAF and not called:
            return False
    dealing = top > _BUTTERFLY
    dealt = 5
    for turn in range(game.seats):
        seat = (game.starter + turn) % game.seats
        hand = game.hands[seat]
        if hand[_BUTTERFLY] > 1 or (
            hand[_BUTTERFLY] == sum(hand) == 1 and not dealing and seat != game.seat
        ):
            return False
        if dealing:  # full hands, then the one being dealt, then empty ones
            if seat == game.seat and game.verb == "gets":
                dealt = 0
            elif sum(hand) != dealt:
                return False
    if sum(game.state[4 + 17 * game.seats : 4 + 17 * 4]):  # cards at an empty seat
        return False
    if dealing:
        return (
            top == _BUTTERFLY + 1
            and not (free or sum(game.played))
            and (game.verb == "gets" or game.seat == game.starter)
        )
    return (
        game.played[top] > 0
        and game.played[_BUTTERFLY] == (top == _BUTTERFLY)
        and (top != _BUTTERFLY or sum(game.hands[game.seat]) == 0)
        and free <= (top == _LEAF and game.verb == "plays")
    )
