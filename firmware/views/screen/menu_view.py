"""Set-up on a screen: four lines to choose from, each with a picture. Also the fault sign."""

from art import COVER, DIE, FACES, HEART, POINTER
from canvas import begin, finish, put, write
from card_art import PICTURES
from cast import BLINKS, CHEERS, SMILES
from device import lamps
from emblems import emblem
from inks import HEAD_TINTS, TINTS, WHITE, block

_BAR = block(40, 5)  # drawn 4 times as large
_ICONS = (DIE, COVER, PICTURES[0], HEART)
_CHOICES = (
    ("Dice", "Roll all six colors first"),
    ("Covered", "Roll, then pick. A long game"),
    ("Cards", "Eat your way through the week"),
    ("Together", "One caterpillar, and all win"),
    ("1 player", "The toy plays too"),
    ("2 players", "Take turns with one toy"),
    ("3 players", "Take turns with one toy"),
    ("4 players", "Take turns with one toy"),
)


def _menu(verb: str, thing: int) -> None:
    first = thing // 4 * 4
    write("How many play?" if first else "Which game?", -1, 2, 0xFFE890)
    put(_BAR, 0, 14 + 22 * (thing - first), 0x287860, 4)  # soft, so quick steps are no flashes
    for row in range(4):
        y = 14 + 22 * row
        if first:
            for seat in range(row + 1):
                look = CHEERS if verb == "chosen" and first + row == thing else SMILES
                put(FACES[look], 142 - 14 * (row - seat), y + 2, HEAD_TINTS[seat])
        else:
            icon = _ICONS[row]
            put(icon, 140 - icon.width // 2, y + 10 - icon.height // 2, TINTS[0])
        write(_CHOICES[first + row][0], 14, y + 2, WHITE, 2)
    put(POINTER, 3, 19 + 22 * (thing - first))
    write(_CHOICES[thing][1], -1, 105, 0xFFE890)
    write("Arrows: choose     A or B: OK", -1, 118)


def _fault(verb: str) -> None:
    put(FACES[BLINKS], 59, 12, TINTS[2], 3)
    write("Oops!", -1, 68, WHITE, 2)
    write("Something went wrong.", -1, 92)
    write("One moment, please" if verb == "fault" else "Press A to go on", -1, 106)


def draw(game: None, seat: int, verb: str, thing: int, progress: int) -> None:
    if begin(verb):
        if thing < 0:
            _fault(verb)
        else:
            _menu(verb, thing)
        for i in range(5):  # steady in the menu, so that quick steps cannot make them flash
            lamps[i] = emblem(thing, i, 5, progress) if thing < 0 else emblem(0, i, 5, 0)
        finish()
