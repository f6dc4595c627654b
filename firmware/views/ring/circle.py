"""What all games look like on a Circuit Playground's ring and its strip.

It is one function, because each function would cost the Express some of its heap.
"""

from device import ring, strip
from lights import dim, head, swell
from settings import PALETTE

if False:  # for the type checker; costs no heap
    from collections.abc import Callable
    from typing import Any


def paint(
    game: "Any",
    seat: int,
    verb: str,
    thing: int,
    progress: int,
    part: "Callable[[Any, int, int], int]",
    effect: "Callable[..., None]",
) -> None:
    """Draw one frame. `part` colors a caterpillar's pixels, and `effect` draws the game's acts."""
    if verb == "pressed":
        ring[9] = 0x404040
        ring.show()
        return
    if verb == "ready" and game.verb != "wins":
        # A write makes the next one wait 4 ms, which delays the answer to a press. So ring
        # and strip take turns, and the next picture is worked out during that wait.
        (ring if progress & 3 else strip).show()
        effect(ring, game, seat, verb, thing, progress)
        strip[7 * seat] = dim(head(seat), swell(progress))
        return

    ring.fill(0)
    if verb == "sleeps":
        pass
    elif verb == "greets":  # the ring glows in the player's color as their caterpillar crawls in
        ring.fill(dim(head(seat), 24 - progress // 11))
        behind = max(0, 9 - progress // 20)
        for i in range(min(7, 10 - behind)):
            if color := part(game, seat, i):
                ring[behind + i] = color
    elif verb == "dances":
        for i in range(7):
            ring[(i - progress * 10 // 256) % 10] = part(game, seat, i)
    elif game.verb == "wins" and verb in ("wins", "ready", "rests"):
        # A butterfly: its body runs from top to bottom, and a wing beats on either side.
        beat = progress * 4 if verb == "wins" else progress
        for i in range(5):
            color = dim(PALETTE[(i + beat // 256) % 6], swell(beat)) if i % 4 else head(seat)
            ring[i] = ring[9 - i] = color
    else:
        effect(ring, game, seat, verb, thing, progress)
    ring.show()

    dancing = verb == "dances" or verb == "wins"
    if verb == "sleeps":
        strip.fill(0)
    elif dancing or not progress:
        for other in range(game.seats):
            for i in range(7):
                level = 64 if other == seat else 32
                if verb == "dances" or (dancing and other == seat):
                    level = swell(progress * 2 + i * 36)
                strip[7 * other + i] = dim(part(game, other, i), level)
    strip.show()
