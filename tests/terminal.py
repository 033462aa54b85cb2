"""The real program in a real pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import struct
import sys
import termios
import time
from contextlib import ExitStack

from tests.processes import PATIENCE, running

ESCAPE = re.compile(r"\x1b\[[0-9;?<>=]*[ $]?[A-Za-z]")

_TAKE_CONTROL = "import fcntl, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0)"
_RUN = "import runpy; runpy.run_module('knight_tui', run_name='__main__')"


class Terminal:
    def __init__(self, line, size=(80, 24), env=None, stderr=None, controlling=False, prelude=""):
        """A `controlling` terminal sends SIGHUP when it is closed. The `prelude` runs first."""
        if controlling:
            prelude = f"{_TAKE_CONTROL}\n{prelude}"
        launch = ["-c", f"{prelude}\n{_RUN}"] if prelude else ["-m", "knight_tui"]
        self.master, self.slave = pty.openpty()
        self._cleanup = ExitStack()
        self._cleanup.callback(os.close, self.slave)
        self._cleanup.callback(self.close)
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.modes_before = termios.tcgetattr(self.slave)
        self.began = time.perf_counter()
        self.raw = b""
        left_out = ("COLUMNS", "LINES", "NO_COLOR", "TEXTUAL_COLOR_SYSTEM")
        inherited = {k: v for k, v in os.environ.items() if k not in left_out}
        process = running(
            [sys.executable, *launch, *line.split()],
            stdin=self.slave,
            stdout=self.slave,
            stderr=stderr or self.slave,
            env=inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | (env or {}),
        )
        self.process = self._cleanup.enter_context(process)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def close(self):
        """As when its window is closed."""
        if self.master is not None:
            os.close(self.master)
            self.master = None

    @property
    def text(self):
        """What has been written since the last key, without its escape codes."""
        return ESCAPE.sub("", self.raw.decode(errors="replace"))

    @property
    def restored(self):
        return termios.tcgetattr(self.slave) == self.modes_before

    def press(self, keys):
        deadline = time.perf_counter() + PATIENCE
        while self._read(0):
            assert time.perf_counter() < deadline, "its output never paused"
        self.raw = b""
        self.pressed = time.perf_counter()
        os.write(self.master, keys.encode())

    def wait_for(self, text, timeout=PATIENCE):
        """The moment that this text, all in one style, was written."""
        deadline, searched = time.perf_counter() + timeout, 0
        while self.raw.find(text.encode(), searched) < 0:
            assert time.perf_counter() < deadline, f"no {text!r} in {self.text[-500:]!r}"
            searched = max(len(self.raw) - 200, 0)
            self._read(0.05)
        return time.perf_counter()

    def watch(self, seconds):
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0:
            self._read(left)

    def wait_for_exit(self, timeout=PATIENCE):
        deadline = time.perf_counter() + timeout
        while self.process.poll() is None:
            assert time.perf_counter() < deadline, "it did not exit"
            self._read(0.005)
        # Only now is it certain that its last words have been written.
        while self._read(0):
            assert time.perf_counter() < deadline, "something is still writing"
        return self.process.returncode

    def stop_output(self):
        """As Ctrl+S does. Whatever writes to the terminal must now wait."""
        termios.tcflow(self.slave, termios.TCOOFF)

    def _read(self, timeout):
        if ready := select.select([self.master], [], [], timeout)[0]:
            self.raw += os.read(self.master, 1 << 16)
        return bool(ready)
