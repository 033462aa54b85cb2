"""A program in a process group of its own, which on Linux and macOS holds its children too."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from math import ceil
from typing import Any

from .confinement import ResourceLimits

assert sys.platform != "win32"


# This shell script kills the group when its input, a pipe from us, ends: even if we are killed.
_GUARDIAN = 'read group || exit; read nothing; kill -s KILL -- "-$group"'


class ProcessGroup:
    """`options` are those of subprocess.Popen."""

    def __init__(
        self, command: Sequence[str], limits: ResourceLimits | None, **options: Any
    ) -> None:
        if limits:
            command = _limited(command, limits)
        self._guardian = subprocess.Popen(
            ["/bin/sh", "-c", _GUARDIAN],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert self._guardian.stdin is not None
        try:
            self.process: subprocess.Popen[bytes] = subprocess.Popen(
                command, start_new_session=True, **options
            )
        except OSError:
            self._dismiss_the_guardian()
            raise
        self._guardian.stdin.write(b"%d\n" % self.process.pid)

    def stop(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # it has ended, with no child left
            os.killpg(self.process.pid, signal.SIGKILL)
        self._dismiss_the_guardian()
        self.process.wait()

    def _dismiss_the_guardian(self) -> None:
        with self._guardian:
            self._guardian.kill()


def _limited(command: Sequence[str], limits: ResourceLimits) -> list[str]:
    flags = {
        "-t": ceil(limits.processor_seconds),
        "-d": limits.memory // 1024,
        "-f": limits.largest_file // 512,
        "-c": 0,
    }
    # A system may refuse a limit, as macOS does the one on memory.
    settings = "".join(f"ulimit {flag} {value} 2>/dev/null; " for flag, value in flags.items())
    # The command's words are arguments of the shell, which never reads them as code.
    return ["/bin/sh", "-c", settings + 'exec "$@"', "sh", *command]
