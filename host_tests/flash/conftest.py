"""Keeps these tests away from real ports, real drives and the real clock."""

from types import SimpleNamespace

import mpremote.transport_serial
import pytest
import serial
from serial.tools import list_ports

from caterpillar.tools.build import bundle
from caterpillar.tools.cli import main
from caterpillar.tools.flash import console, find, install, mounts
from flash.pretend import Board, Clock, Computer


def _small_bundle(board, settings, stamp=0):
    """Shaped like the real one, which takes longer to build and to send."""
    return {
        "toy/launch.mpy": settings.module(board, stamp).encode(),
        "toy/dice_scene.mpy": bytes(range(256)) * 5,
        "safemode.py": b"import brownout\n",
        "code.py": b"import launch\n",
    }


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(bundle, "build", _small_bundle)


@pytest.fixture
def board(tmp_path):
    return Board(tmp_path / "MY CIRCUITPY", Clock())


@pytest.fixture(autouse=True)
def computer(board, tmp_path, monkeypatch):
    computer = Computer(board)
    for folder in ("home", "by-id"):
        (tmp_path / folder).mkdir()
    escaped = str(board.root).replace("\\", r"\134").replace(" ", r"\040")
    (tmp_path / "mounts").write_text(f"proc /proc proc rw 0 0\n/dev/sdz1 {escaped} vfat rw 0 0\n")
    monkeypatch.chdir(tmp_path / "home")
    patch = monkeypatch.setattr
    patch(list_ports, "comports", computer.comports)
    patch(serial, "serial_for_url", computer.serial_for_url)
    patch("platform.system", lambda: computer.system)
    patch(mounts, "subprocess", SimpleNamespace(**vars(mounts.subprocess) | {"run": computer.run}))
    patch(mounts, "shutil", SimpleNamespace(which=lambda name: name in computer.programs))
    patch(mounts, "LINUX_MOUNTS", tmp_path / "mounts")
    patch(mounts, "LINUX_DISKS", tmp_path / "by-id")
    patch(mounts, "MAC_VOLUMES", tmp_path)
    patch(mounts, "WINDOWS_DRIVES", [tmp_path / "absent", board.root])
    for module in (console, find, install, mpremote.transport_serial):
        patch(module, "time", board.clock)
    return computer


@pytest.fixture
def caterpillar(capsys):
    """Runs the command, expects `status`, and returns all that it printed."""

    def run(*arguments, status=0):
        ended = main(list(map(str, arguments)))
        printed = "".join(capsys.readouterr())
        assert ended == status, printed
        return printed

    return run
