"""Follows a game record by the rules, to tell whether a toy played fairly."""

import copy

from caterpillar.cards import DECK, Cards, name
from caterpillar.dice import COLORS, Dice

_NUMBERS = {color: number for number, color in enumerate(COLORS)}
_NUMBERS |= {name(card): card for card in range(len(DECK))}


class Foul(AssertionError):
    """The record shows what the rules do not allow."""


class Referee:
    """`game` is how the game stands, and `kept` the state that a power cut goes back to."""

    def __init__(self) -> None:
        self.game: Dice | Cards = Dice()
        self.kept = b""
        self.waiting = False  # for a press
        self.wins = 0
        self._fresh = False

    def read(self, line: str) -> None:
        """Follow one line of the console. Lines that are no part of the record are skipped."""
        match line.split():
            case ["game", kind, seats]:
                self.game = Cards(int(seats)) if kind == "cards" else Dice(kind, int(seats))
                self.kept, self.waiting, self._fresh = b"", False, True
            case ["resume", kind, seats]:
                if not self.kept or (kind, int(seats)) != (self.game.name, self.game.seats):
                    raise Foul(f"{line!r}: no such game was left unfinished")
                self.game.state[:] = self.kept
                self.game.update()
                self.waiting = False
            case [seat, verb, *thing] if seat.isdecimal():
                self._follow(line, int(seat) - 1, verb, _NUMBERS[thing[0]] if thing else 0)

    def _follow(self, line: str, seat: int, verb: str, thing: int) -> None:
        game = self.game
        if self._fresh:  # the first to act is the starter
            game.start(seat)
        self._fresh, self.waiting = False, verb == "ready"
        if seat != game.seat or (verb != game.verb and not self.waiting):
            raise Foul(f"{line!r}: it is time for '{game.seat + 1} {game.verb}'")
        if verb == "wins":
            self.wins += 1
        elif verb != "ready":
            if thing not in game.options:
                raise Foul(f"{line!r}: that is not possible now")
            game.play(thing)
            turn_over = verb == "flips" or (verb != "gets" and game.seat != seat)
            if verb == "adds" or (game.name == "cards" and (turn_over or game.verb == "wins")):
                self.kept = bytes(game.state)

    def next_states(self) -> set[bytes]:
        """Where the next event may lead. The toy saves it just before it prints it."""
        states = set()
        for option in set(self.game.options):
            game = self.game
            ahead = Cards(game.seats) if isinstance(game, Cards) else copy.deepcopy(game)
            ahead.state[:] = game.state
            ahead.update()
            ahead.play(option)
            states.add(bytes(ahead.state))
        return states
