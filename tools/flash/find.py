"""Finds the board's serial port by its USB identity, without opening any port."""

import os
import time
from dataclasses import dataclass

from serial.tools import list_ports

from ..boards import Board, boards
from ..problem import Problem
from . import mounts
from .identify import how_to_install, in_bootloader, runs_instead, unknown

_ADAFRUIT = "239A:"
_PICO_WITH = {"2E8A:0005": "MicroPython", "2E8A:000A": "another program"}


@dataclass(frozen=True)
class Port:
    """Only `device` is known of a port that is not on USB."""

    device: str
    usb: str = ""
    serial_number: str = ""
    product: str = ""

    @property
    def board(self) -> Board | None:
        return next((each for each in boards().values() if each.usb.upper() == self.usb), None)

    def again(self) -> "Port":
        """This port after a reset, which may have given it another name."""
        same = (port for port in _usb_ports() if port.serial_number == self.serial_number)
        return next(same, self) if self.serial_number else self


def _usb_ports() -> list[Port]:
    return [
        Port(p.device, f"{p.vid:04X}:{p.pid:04X}", p.serial_number or "", p.product or "")
        for p in sorted(list_ports.comports())
        if p.vid is not None and p.pid is not None
    ]


def _wait_for(device: str | None) -> list[Port]:
    """The USB ports, once the board is among them. After a reset it may take a few seconds."""
    for _ in range(24):
        ports = _usb_ports()
        if any(port.device == device if device else port.board for port in ports):
            break
        if device and os.path.exists(device):
            break
        time.sleep(0.25)
    return ports


def find(device: str | None) -> Port:
    """The port called `device`, or else that of the one board that is plugged in."""
    ports = _wait_for(device)
    if device:
        port = next((port for port in ports if port.device == device), Port(device))
        _refuse_without_circuitpython(port)
        return port

    found: dict[str, Port] = {}
    for port in ports:
        if port.board:  # a boot.py can give a board a second port, and the console comes first
            found.setdefault(port.serial_number or port.device, port)
    if len(found) == 1:
        return found.popitem()[1]
    if found:
        choices = "".join(f"\n  {p.device}  {p.board.name}" for p in found.values() if p.board)
        raise Problem(
            "Several boards are plugged in. Unplug the others, "
            f"or name one with PORT= or --port:{choices}"
        )

    for port in ports:
        _refuse_without_circuitpython(port)
    for mount in mounts.mounted():
        if info := mounts.read_note(mount, "INFO_UF2.TXT"):
            raise in_bootloader(boards().get("pico") if "RPI-RP2" in info else None)
    for port in ports:
        if port.usb.startswith(_ADAFRUIT):
            raise unknown(port.product or port.usb)
    raise Problem(
        "No board was found. Plug it in with a USB cable that carries data: many only charge. "
        f"If no drive called CIRCUITPY appears, it needs CircuitPython:{how_to_install(None)}"
    )


def _refuse_without_circuitpython(port: Port) -> None:
    if port.board:
        return
    if port.usb in _PICO_WITH:
        raise runs_instead(_PICO_WITH[port.usb], boards().get("pico"))
    for board in boards().values():
        if board.usb.upper().startswith(_ADAFRUIT):
            # Adafruit numbers a board's identities alike: 8019 with CircuitPython,
            # 8018 with an Arduino program, and 0018 or 0019 in its bootloader.
            product = int(board.usb[-4:], 16)
            if port.usb == f"{_ADAFRUIT}{product - 1:04X}":
                raise runs_instead("another program", board)
            if port.usb in (f"{_ADAFRUIT}{product - less:04X}" for less in (0x8000, 0x8001)):
                raise in_bootloader(board)
