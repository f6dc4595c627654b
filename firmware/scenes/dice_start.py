"""Starts the board, and the dice game that was chosen, from its save if there is one."""

import device  # noqa: F401  (first, because it lights up)
import save
import speaker  # noqa: F401  (here, so that the scene, which loads last, needs less room)
from caterpillar.dice import Dice
from caterpillar.restore import restore_dice

game = Dice(save.GAMES[save.number - 1], max(2, save.players))
opening = save.resume(game, restore_dice)
