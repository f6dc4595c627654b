"""A pretend computer, and a pretend board that really runs the code it is sent.

The real `mpremote` talks to it. Only pyserial, the clock and eject commands are replaced.
"""

import builtins
import errno
from types import SimpleNamespace

import serial
from serial.tools.list_ports_common import ListPortInfo

UID = "4C5428EF400C6D1204F34A8BC8D92804"
BANNER = b"raw REPL; CTRL-B to exit\r\n>"
UNIT = 1024


class Clock:
    now = 0.0

    def monotonic(self):
        return self.now

    time = monotonic

    def monotonic_ns(self):
        return round(self.now * 1e9)

    def sleep(self, seconds):
        self.now += seconds


class Board:
    """A CircuitPython board, in a German build, whose drive is the folder `root`."""

    def __init__(self, root, clock):
        self.root, self.clock = root, clock
        self.python, self.version, self.id = "circuitpython", "9.0.5", "circuitplayground_express"
        self.device, self.usb, self.device_after_reset = "/dev/pretend0", "239A:8019", None
        self.capacity = 2000 * UNIT
        self.nvm = bytearray(256)
        self.mounted, self.writable_by_python, self.safe_mode = True, False, False
        self.says = "game dice 2"  # when our code.py runs
        self.modules = {}  # more that it can import, each given as a function that makes it
        self.answers, self.garbles, self.refusal = True, None, None
        self.commands_left = float("inf")  # until the cable is pulled
        self.commands = self.resets = 0
        self.written = []
        self.mode, self.connected = "program", True
        self._line, self.output, self._scope, self._loaded = b"", b"", {}, {}
        root.mkdir()
        self.boot()

    def boot(self):
        self.put(
            {
                "boot_out.txt": f"Adafruit CircuitPython {self.version} on 2024-05-22; A Board\r\n"
                f"Board ID:{self.id}\r\nUID:{UID}\r\n".encode()
            }
        )

    def put(self, files):
        for path, content in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_bytes(content)

    def files(self):
        paths = (path for path in self.root.rglob("*") if path.is_file())
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths}

    def reset(self):
        self.resets += 1
        self.mounted, self.writable_by_python, self.safe_mode = True, False, False
        self.mode, self.connected, self.commands_left = "program", False, float("inf")
        self.device = self.device_after_reset or self.device

    @property
    def playing(self):
        return self.mode == "program" and not (self.safe_mode or self.writable_by_python)

    # The console

    def type(self, keys):
        for key in keys if self.answers else b"":
            if self.mode == "program":
                self.mode = "prompt" if key == 3 else "program"
            elif key == 1:
                assert self._line != b"\x05A", "raw-paste mode can hard-fault CircuitPython"
                self.mode, self._line = "raw", b""
                self.output += BANNER
            elif key == 2:
                self.mode = "prompt"
                self.output += b"\r\nAdafruit CircuitPython\r\n>>> "
            elif key == 3:
                self._line = b""
            elif key == 4 and self.mode == "raw":
                code, self._line = self._line, b""
                self._execute(code)
            elif key == 4:
                self.mode = "program"
                self.output += b"\r\nWeicher Neustart\r\nAusgabe von code.py:\r\n"
                if b"launch" in self.files().get("code.py", b"") and not self.safe_mode:
                    self.output += b"\x1b]0;code.py | 9.0.5\x1b\\" + self.says.encode() + b"\r\n"
            else:
                self._line += bytes([key])

    def _execute(self, code):
        self.output += b"OK"
        if not code:
            self._loaded, self._scope = {}, {"__builtins__": self.builtins()}
            self.output += b"\r\nWeicher Neustart\r\n" + BANNER
        elif self.commands_left <= 0:
            self.connected = False
        else:
            self.commands, self.commands_left = self.commands + 1, self.commands_left - 1
            exec(code, self._scope)  # an exception that the code lets out fails the test
            self.output += b"\x04\x04>"

    # Its Python

    def builtins(self):
        def say(*values):
            self.output += " ".join(map(str, values)).encode() + b"\r\n"

        def allocate(size):
            self.heap_used += size
            if self.heap_used >= 15_000:
                raise MemoryError

        self.heap_used = 11_800
        own = {"__import__": self.load, "open": self._open, "print": say, "bytearray": allocate}
        return vars(builtins) | own

    def load(self, name, *_):
        if name not in self._loaded:
            if name in self.modules:
                self._loaded[name] = self.modules[name]()
            elif name in ("time", "launch"):
                self._loaded[name] = self.clock if name == "time" else self._launch()
            else:
                self._loaded[name] = SimpleNamespace(**getattr(self, f"_{name}")())
        return self._loaded[name]

    def _launch(self):
        time, say = self.load("time"), self._scope["__builtins__"]["print"]

        def main():
            say(self.says)
            while not self.says.startswith("fault"):
                self.clock.sleep(0.007)  # a frame's work
                time.sleep(0.001)

        return SimpleNamespace(main=main)

    def _changing(self, path):
        if not self.writable_by_python:
            raise OSError(errno.EROFS)
        return self.root / path

    def _open(self, path, mode):
        if mode == "rb":
            return (self.root / path).open(mode)
        target = self._changing(path)
        target.write_bytes(b"")
        self.written.append(path)

        def write(piece):
            with target.open("ab") as file:
                file.write(piece[::-1] if path == self.garbles else piece)

        return SimpleNamespace(write=write, close=lambda: None)

    def _os(self):
        def stat(path):
            if path.endswith("garbled"):  # as a power cut leaves an entry
                raise OSError(errno.EINVAL)
            return (self.root / path.lstrip("/")).stat()

        def statvfs(_):
            used = sum(-(-len(content) // UNIT) for content in self.files().values())
            return UNIT, UNIT, self.capacity // UNIT, self.capacity // UNIT - used

        return {
            "uname": lambda: SimpleNamespace(release=self.version),
            "listdir": lambda path: sorted(each.name for each in (self.root / path).iterdir()),
            "stat": stat,
            "rename": lambda old, new: self._changing(old).rename(self.root / new),
            "statvfs": statvfs,
            "mkdir": lambda path: self._changing(path).mkdir(),
            "rmdir": lambda path: self._changing(path).rmdir(),
            "remove": lambda path: self._changing(path).unlink(),
        }

    def _storage(self):
        def remount(_, readonly):
            if self.mounted:
                raise RuntimeError("Kann '/' nicht neu einbinden")
            self.writable_by_python = not readonly

        return {
            "remount": remount,
            "getmount": lambda _: SimpleNamespace(readonly=not self.writable_by_python),
        }

    def _sys(self):
        implementation = SimpleNamespace(name=self.python)
        return {"implementation": implementation, "path": [], "modules": self._loaded}

    def _board(self):
        return {"board_id": self.id} if self.id else {}

    def _gc(self):
        return {"collect": lambda: None, "mem_alloc": lambda: self.heap_used}

    def _microcontroller(self):
        cpu = SimpleNamespace(uid=bytes.fromhex(UID))
        return {"cpu": cpu, "nvm": self.nvm, "reset": self.reset}

    def _supervisor(self):
        return {
            "set_next_code_file": lambda _: None,
            "ticks_ms": lambda: int(self.clock.now * 1000),
            "runtime": SimpleNamespace(safe_mode_reason=self.safe_mode),
            "SafeModeReason": SimpleNamespace(NONE=False),
        }


class Cable:
    """What pyserial gives for an open port."""

    def __init__(self, board):
        self._board = board
        board.connected, board.output = True, b""

    def isOpen(self):
        return True

    def inWaiting(self):
        if not self._board.connected:
            raise OSError(errno.EIO, "Input/output error")
        return len(self._board.output)

    def read(self, size):
        data, self._board.output = self._board.output[:size], self._board.output[size:]
        return data

    def write(self, keys):
        self.inWaiting()
        self._board.type(keys)

    def close(self):
        pass


class Computer:
    """Has `board` plugged in, and other USB devices in `others`, as (device, usb, serial)."""

    def __init__(self, board):
        self.board, self.plugged, self.others = board, True, []
        self.system, self.programs = "Linux", {"gio", "eject", "diskutil", "powershell"}
        self.broken = set()  # programs that run, but do not eject
        self.on_eject = {}  # files whose writing it has held back
        self.opened, self.ran = set(), []

    def comports(self):
        ours = [(self.board.device, self.board.usb, UID)] if self.plugged else []
        for device, usb, number in ours + self.others:
            port = ListPortInfo(device, skip_link_detection=True)
            if usb:
                port.vid, port.pid = (int(half, 16) for half in usb.split(":"))
                port.serial_number = number
            yield port

    def serial_for_url(self, device, **_):
        self.opened.add(device)
        if self.board.refusal:
            raise self.board.refusal
        if not self.plugged or device != self.board.device:
            raise serial.SerialException(errno.ENOENT, "could not open port")
        return Cable(self.board)

    def run(self, command, **_):
        self.ran.append(command)
        if command[0] not in self.broken:
            self.board.put(self.on_eject)
            self.board.mounted = False
