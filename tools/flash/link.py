"""Opens a serial port with `mpremote`, or says why that cannot be done."""

import errno
import platform
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from ..problem import Problem

PATIENCE_S = 20


def open_link(device: str) -> Any:
    try:
        link = SerialTransport(device, timeout=PATIENCE_S)
    except TransportError:
        raise _why_not(device) from None
    link.is_pty = False  # or reading from one would ignore our time limits
    link.serial.write_timeout = PATIENCE_S
    return link


def _why_not(device: str) -> Problem:
    """`mpremote` does not say why it cannot open a port, so try it ourselves."""
    code = None
    try:
        serial.serial_for_url(device, exclusive=True).close()
    except OSError as error:
        code = error.errno
        if platform.system() == "Windows":  # which denies access to a port that is in use
            code = errno.EBUSY if "PermissionError" in str(error) else errno.ENOENT
    if code in (errno.EACCES, errno.EPERM):
        return Problem(
            f"You have no permission to use {device}. On Linux, type the line below (on Arch, "
            "with uucp for dialout), log out and in, and run this again.\n"
            "  sudo usermod -aG dialout $USER"
        )
    if code in (errno.EBUSY, errno.EAGAIN):
        return Problem(
            f"Another program is using {device}. Close Mu, Thonny or any other editor or "
            "serial monitor, and run this again."
        )
    return Problem(
        f"There is no serial port called {device}. Check that the board is plugged in, "
        "or leave out PORT= and --port to have it found."
    )
