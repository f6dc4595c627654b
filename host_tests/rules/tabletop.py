"""Sets up positions and plays games, for the tests of the rules."""

from caterpillar.cards import BUTTERFLY, DECK, LEAF, SATURDAY, Cards, name
from caterpillar.dice import COLORS, Dice
from caterpillar.restore import restore_cards, restore_dice

GAMES = ("dice", "covered", "cards", "together")
CARD = {name(card): card for card in range(len(DECK))}
RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET = range(len(COLORS))


def new(game_name, seats=2, starter=0):
    return Cards(seats, starter) if game_name == "cards" else Dice(game_name, seats, starter)


def restore(game, state):
    return (restore_cards if game.name == "cards" else restore_dice)(game, state)


def facts(game):
    """Everything that a caller can read of `game`."""
    own = (game.top, [bytes(hand) for hand in game.hands]) if game.name == "cards" else game.bodies
    return repr((bytes(game.state), game.seat, game.starter, game.verb, game.options, own))


def moves(game, chance):
    """Play `game` to its end at random, pausing before every move and after the last."""
    for _ in range(10_000):
        yield
        if game.verb == "wins":
            return
        game.play(chance.choice(game.options))
    raise AssertionError("the game does not end")


def win_parts(game, *colors):
    """Let whoever's turn it is win each of `colors`, one a turn."""
    for color in colors:
        game.play(color)
        while game.verb in ("picks", "adds"):
            game.play(color)


def deck(**counts):
    return bytes(counts.get(card, 0) for card in CARD)


def position(top, mine, theirs="friday friday", pile=None, rest="played"):
    """A card game for two, with seat 0 to act.

    The cards that are not named make the pile. If that is given too, they are
    "played", or "theirs".
    """
    game = Cards()
    rows = {"mine": game.hands[0], "theirs": game.hands[1], "played": game.played}
    for row, names in zip(rows.values(), (mine, theirs, top), strict=True):
        for card in names.split():
            game.pile[CARD[card]] -= 1
            row[CARD[card]] += 1
    if pile is not None:
        for card in range(BUTTERFLY):
            moved = game.pile[card] - pile.split().count(name(card))
            game.pile[card] -= moved
            rows[rest][card] += moved
    game.state[2] = CARD[top]
    game.called[CARD[top]] = SATURDAY <= CARD[top] < LEAF
    assert restore_cards(game, bytes(game.state))
    return game


def play(game, names):
    for card in names.split():
        game.play(CARD[card])


def offer(game):
    """What may come next, such as "0 plays monday cake". Chance's cards are left out."""
    cards = [name(card) for card in game.options] if game.verb == "plays" else []
    return " ".join([str(game.seat), game.verb, *cards])
