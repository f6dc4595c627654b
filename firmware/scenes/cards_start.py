"""Starts the board and the card game, from its save if there is one."""

import device  # noqa: F401  (first, because it lights up)
import save
import speaker  # noqa: F401  (here, so that the scene, which loads last, needs less room)
from caterpillar.cards import Cards
from caterpillar.restore import restore_cards
from settings import DECK

game = Cards(max(2, save.players), 0, DECK)
opening = save.resume(game, restore_cards)
