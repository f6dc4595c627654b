"""`caterpillar play` in a terminal."""

import os
import re
import subprocess
import sys

import pytest
from blessed import Terminal

from caterpillar.tools.terminal.picture import draw
from playroom import BOARDS


@pytest.fixture
def term(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    term = Terminal("xterm-256color", force_styling=True)
    term.number_of_colors = 1 << 24
    return term


@pytest.mark.parametrize("board", BOARDS)
def test_each_board_fits_a_small_terminal_in_color(toy, term, board):
    toy = toy(board)
    lines = draw(term, toy.move_until(lambda: 0 in toy.game.bodies[0]), 80, 20)
    assert len(lines) <= 20 and max(map(term.length, lines)) <= 80
    colors = re.findall(r"[34]8;2;(\d+);(\d+);(\d+)m", "".join(lines))
    assert any(int(red) > 2 * max(int(green), int(blue), 40) for red, green, blue in colors)


def test_with_256_colors_each_is_taken_from_the_color_cube(toy, term):
    term.number_of_colors = 256
    assert "\x1b[38;5;231m█" in "".join(draw(term, toy().settle(), 80, 20))  # the white head
    screen = "".join(draw(term, toy("pybadge").settle(), 80, 20))
    colors = set(map(int, re.findall(r"[34]8;5;(\d+)m", screen)))
    assert len(colors) > 5 and colors <= set(range(16, 232))


def test_the_ring_and_the_strip_have_all_their_pixels(toy, term):
    toy = toy()
    toy.power_off()
    counts = [line.count("·") for line in draw(term, toy, 80, 20) if "·" in line]
    assert counts == [2, 2, 2, 2, 2, 30]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_space_rolls_and_q_quits(tmp_path):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "caterpillar.tools", "play"]
    environment = os.environ | {"TERM": "xterm-256color"}
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, cwd=tmp_path, env=environment
    ) as play:
        os.close(theirs)
        shown = b""
        for awaited, key in ((b"1 ready", b" "), (b"1 rolls", b"q")):
            while awaited not in shown:
                shown += os.read(ours, 65536)
            os.write(ours, key)
        while b"\x1b[?1049l" not in shown:  # the terminal is given back as it was
            shown += os.read(ours, 65536)
    os.close(ours)
    assert play.returncode == 0
