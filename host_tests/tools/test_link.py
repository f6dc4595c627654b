"""The linker changes how much heap a program takes, and nothing else."""

import pytest

from caterpillar.tools.boards import boards
from caterpillar.tools.build import bundle
from caterpillar.tools.build.link import link
from caterpillar.tools.problem import Problem
from caterpillar.tools.settings import GAMES, Settings


@pytest.mark.parametrize("game", GAMES)
def test_the_linked_toy_shows_sounds_prints_and_saves_the_same(toy, game):
    def story(texts):
        each = toy(game=game, players=1, texts=texts)
        film = each.film()
        each.move().move().enter_setup().tap("A", "B")
        each.settle().interrupt(OSError())
        each.referee.waiting = False
        each.settle().power_on(safe_mode=True)
        each.referee.waiting = False
        each.finish().run(15_000)
        return film, each.tones, each.console, each.chip.nvm

    assert story(bundle.modules(boards()["cpx"], Settings(game=game, players=1))) == story(None)


def linked_main(**texts):
    namespace = {}
    exec(link("program", texts)["program"], namespace)
    return namespace["main"]


def test_modules_keep_their_own_globals_and_locals_hide_them():
    main = linked_main(
        counter="n = 10\ndef bump(by=1):\n    global n\n    n += by\n",
        program=(
            "import counter\nn = [1]\n"
            "def double(n):\n    return [n * 2 for n in n]\n"
            "def main():\n    counter.bump(by=5)\n    counter.n += 1\n"
            "    return counter.n, n, double([4])\n"
        ),
    )
    assert main() == (16, [1], [8])


def test_constants_are_put_in_place_and_unused_code_is_left_out():
    texts = {
        "parts": "from micropython import const\nSIX = const(6)\ndef unused(): return 'spare'",
        "program": "from parts import SIX\ndef main(): return SIX",
    }
    source = link("program", texts)["program"]
    assert "return 6" in source and "spare" not in source and "micropython" not in source


@pytest.mark.parametrize(
    ("program", "remedy"),
    [
        ("def main():\n    import counter", "import to the top"),
        ("import counter\ndef main(): return counter", "only as counter.name"),
        ("from counter import n, bump\ndef main(): return n", "import its module"),
    ],
)
def test_what_it_cannot_link_faithfully_is_refused(program, remedy):
    with pytest.raises(Problem, match=remedy):
        linked_main(counter="n = 0\ndef bump():\n    global n\n    n += 1", program=program)
