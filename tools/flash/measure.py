"""Measures the real game on the board, at no cost to the game's own code.

The game sleeps away what is left of each frame. Here it gets a stand-in for `time`
whose `sleep` outlasts a frame, so that all it does between two sleeps is one frame's work.
"""

import re
from dataclasses import dataclass

from ..problem import Problem
from .console import BoardError, Console

_FRAMES = 50

# Each is sent on its own, because the board keeps a buffer as long as the longest.
_STEPS = (
    "import gc, sys, time\nsys.path.insert(0, '/toy')\ncount = start = 0",
    # `gc.mem_free` leaves out the room that the heap can still grow into, so fill it all.
    """
def fill():
 gc.collect()
 used, all = gc.mem_alloc(), None
 try:
  while True: all = all, bytearray(16)
 except MemoryError:
  return gc.mem_alloc() - used
""",
    f"""
def sleep(_):
 global count, start
 if count: print('frame', time.monotonic_ns() - start)
 count += 1
 if count > {_FRAMES}: raise SystemExit(fill())
 time.sleep(0.02)
 start = time.monotonic_ns()
""",
    """
class Time:
 def __getattr__(self, name):
  return sleep if name == 'sleep' else getattr(time, name)
sys.modules['time'] = Time()
""",
    """
try:
 import launch
 launch.main()
except SystemExit as end:
 print('heap', end)
""",
)


@dataclass(frozen=True)
class Figures:
    game: str
    free_heap: int
    frames_ms: list[float]


def measure(console: Console) -> Figures:
    """Run the toy's chosen game for its first frames, in which it greets the players."""
    lines: list[str] = []
    console.interrupt()
    try:
        for step in _STEPS:
            console.run(step, lines.append)
    except BoardError as error:
        lines.append(error.cause)
    said = "\n".join(lines)
    game = re.search(r"^(?:game|resume) (\w+) (\d)$", said, re.MULTILINE)
    heap = re.search(r"^heap (\d+)$", said, re.MULTILINE)
    if not (game and heap):
        trouble = "; ".join(line for line in lines if not line.startswith("frame "))
        raise Problem(f"The game did not run ({trouble}). Flash the toy again.")
    frames = [int(ns) / 1e6 for ns in re.findall(r"^frame (\d+)$", said, re.MULTILINE)]
    return Figures(f"{game[1]} with {game[2]} seats", int(heap[1]), frames)
