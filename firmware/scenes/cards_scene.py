"""The script of a turn in the card game."""

import save
import stage
import table
from cards_start import game, opening
from cards_view import SHOWS_FOODS, draw
from caterpillar.cards import BUTTERFLY, LEAF, SATURDAY, day, distance, name
from stage import act


def _choose(intent: "str | int") -> int:
    """The card that the player picks, after a first press with the first one on offer."""
    offers: list[int] = []
    for card in game.options:  # where foods look alike, the toy picks among them
        if SHOWS_FOODS or not offers or day(card) != day(offers[-1]):
            offers.append(card)
    at = 0
    while True:
        if isinstance(intent, int) and intent:  # a key for each day
            for card in offers:
                if day(card) == intent - 1:
                    return card
            intent = stage.wait(offers[at], table.call())
        elif intent in ("next", "back") and len(offers) > 1:
            at = (at + (1 if intent == "next" else -1)) % len(offers)
            intent = stage.wait(offers[at], str(day(offers[at])), 2)
        else:
            return offers[at]


def _step() -> None:
    """Play the next event: a card dealt, flipped, played or drawn, a reshuffle or a pass."""
    seat, verb, card = game.seat, game.verb, game.options[0]
    if verb == "draws":
        table.ready()
    elif verb == "plays" and card != BUTTERFLY:
        if table.toys_turn():
            card = game.advice()
            table.ready(card)
        else:
            card = _choose(table.ready(card))
    if verb != "plays":
        card = stage.chance(game.options)
    game.play(card)
    turn_over = game.seat != seat and verb != "gets"
    if turn_over or verb == "flips" or game.verb == "wins":
        save.keep(game.state)

    if verb in ("reshuffles", "passes"):
        print(seat + 1, verb)
        act(verb, 0, 8, "31" if verb == "passes" else "02468642")
    else:
        print(seat + 1, verb, name(card))
        act(verb, card, 3 if verb == "gets" else 6, "0", day(card))
    if verb == "plays" and card < SATURDAY:
        act("munches", card, 3 * card + 3, "0.." * (card + 1), card)
    elif verb == "plays" and card < LEAF:
        act("munches", card, 5, "579975595757886668599955797868"[3 * card - 15 : 3 * card - 12])
    if turn_over:
        act("nears", 0, 8, "0", max(0, 7 - distance(game.hands[seat])))


def main() -> None:
    stage.perform(draw, table.play, game, opening, _step)
