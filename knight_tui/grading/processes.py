"""Running a student's program: with no shell, for a limited time, and leaving nothing behind."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from ..formats.notation import quoted
from ..solver.problem.errors import InputError

OUTPUT_LIMIT = 1_000_000
_BETWEEN_LOOKS = 0.002


class Execution(NamedTuple):
    """`status` is None if the program had to be stopped, and negative if a signal ended it."""

    output: bytes
    errors: bytes
    status: int | None
    seconds: float

    @property
    def flooded(self) -> bool:
        return max(len(self.output), len(self.errors)) > OUTPUT_LIMIT


def run_program(command: Sequence[str], seconds: float) -> Execution:
    # Files rather than pipes: nothing waits on a child of the program that keeps them open.
    with TemporaryFile() as output, TemporaryFile() as errors:
        began = time.monotonic()
        process = _start(command, output, errors)
        try:
            status = process.poll()
            while status is None and time.monotonic() - began < seconds:
                if _is_too_full(output) or _is_too_full(errors):
                    break
                time.sleep(_BETWEEN_LOOKS)
                status = process.poll()
            taken = time.monotonic() - began
        finally:
            _stop_with_its_children(process)
        output.seek(0)
        errors.seek(0)
        return Execution(
            output=output.read(OUTPUT_LIMIT + 1),
            errors=errors.read(OUTPUT_LIMIT + 1),
            status=status,
            seconds=taken,
        )


def _is_too_full(file: IO[bytes]) -> bool:
    return os.fstat(file.fileno()).st_size > OUTPUT_LIMIT


def _start(command: Sequence[str], output: IO[bytes], errors: IO[bytes]) -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=errors, start_new_session=True
        )
    except OSError as error:
        why = error.strerror
        if " " in command[0] and shutil.which(command[0].split()[0]):
            why = "give the command as separate words, with no quotes round them"
        elif isinstance(error, FileNotFoundError) and not os.path.exists(command[0]):
            why = "there is no such command. Check its spelling, and that it is installed"
        elif isinstance(error, FileNotFoundError | PermissionError):
            why = "put java, python or ./ before it, and check that it may be run"
        raise InputError(f"cannot run {quoted(command[0])}: {why}") from None


def _stop_with_its_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # it has ended, with no child left
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
