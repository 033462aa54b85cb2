"""Running a command: with no shell, for a limited time, and stopping its children with it."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from ..formats.notation import quoted
from ..solver.problem.errors import InputError
from .cleanup import with_cleanup
from .confinement import ResourceLimits

if sys.platform == "win32":
    from .windows_job import Job as Family
else:
    from .process_group import ProcessGroup as Family

OUTPUT_LIMIT = 1_000_000
_BETWEEN_LOOKS = 0.005

Heartbeat = Callable[[], object]
"""Called many times a second during long work. It may raise, to stop that work."""


class Execution(NamedTuple):
    """`status` is None if the program had to be stopped. statuses.py says what a number means."""

    output: bytes
    errors: bytes
    status: int | None
    seconds: float
    flooded: bool = False


def run_program(
    command: Sequence[str],
    seconds: float,
    *,
    typed: str = "",
    output_limit: int = OUTPUT_LIMIT,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
    limits: ResourceLimits | None = None,
    heartbeat: Heartbeat | None = None,
) -> Execution:
    """Run a command to its end, or to a limit. `typed` is its standard input."""
    # Files rather than pipes: nothing waits on a child of the program that keeps them open.
    with TemporaryFile() as keyboard, TemporaryFile() as output, TemporaryFile() as errors:
        keyboard.write(typed.encode())
        keyboard.seek(0)

        def start() -> Family:
            try:
                return Family(
                    command,
                    limits,
                    stdin=keyboard,
                    stdout=output,
                    stderr=errors,
                    cwd=folder,
                    env=environment,
                )
            except OSError as error:
                why = _why_it_cannot_run(command[0], error)
                raise InputError(f"cannot run {quoted(command[0])}: {why}") from None

        def is_flooded() -> bool:
            return max(_size(output), _size(errors)) > output_limit

        began = time.perf_counter()
        with with_cleanup(start, Family.stop) as family:
            process = family.process
            status = process.poll()
            while status is None and time.perf_counter() - began < seconds and not is_flooded():
                if heartbeat:
                    heartbeat()
                time.sleep(_BETWEEN_LOOKS)
                status = process.poll()
            taken = time.perf_counter() - began
        return Execution(
            output=_beginning(output, output_limit),
            errors=_beginning(errors, output_limit),
            status=status,
            seconds=taken,
            flooded=is_flooded(),
        )


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _beginning(file: IO[bytes], limit: int) -> bytes:
    file.seek(0)
    return file.read(min(_size(file), limit))


def _why_it_cannot_run(name: str, error: OSError) -> str:
    if " " in name and shutil.which(name.split()[0]):
        return "give the command as separate words, with no quotes round them"
    if isinstance(error, FileNotFoundError) and not os.path.exists(name):
        return "there is no such command. Check its spelling, and that it is installed"
    if error.errno in (errno.ENOENT, errno.EACCES, errno.EPERM, errno.ENOEXEC):
        return "put java, python or ./ before it, and check that it may be run"
    return str(error.strerror)
