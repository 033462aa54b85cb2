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


class ProcessGroup:
    """`options` are those of subprocess.Popen."""

    def __init__(
        self, command: Sequence[str], limits: ResourceLimits | None, **options: Any
    ) -> None:
        if limits:
            command = _limited(command, limits)
        self.process: subprocess.Popen[bytes] = subprocess.Popen(
            command, start_new_session=True, **options
        )

    def stop(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # it has ended, with no child left
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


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
