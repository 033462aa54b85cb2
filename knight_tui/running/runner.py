"""A scratch folder, and the way in which commands are run in it."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from .cleanup import with_cleanup
from .confinement import Confinement, ResourceLimits, bare_environment, sandboxed
from .processes import OUTPUT_LIMIT, Execution, Heartbeat, run_program

# A run is limited by its processor time. The clock only stops one that sleeps or waits for ever.
_CLOCK_SECONDS_FOR_EACH = 4
_CLOCK_SECONDS_MORE = 20

# Java's compiler and collector run on threads of their own, and the system counts those too.
_THREADS_AT_WORK = 4


class Runner:
    def __init__(self, folder: Path, confinement: Confinement, heartbeat: Heartbeat) -> None:
        self.folder = folder
        self.heartbeat = heartbeat
        self._confinement = confinement

    @contextmanager
    def run_dir(self) -> Iterator[Path]:
        """Make an empty folder for one run, and remove it afterwards."""
        folder = Path(mkdtemp(dir=self.folder))
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)  # what is left goes with the runner

    def run(
        self,
        command: Sequence[str],
        run_dir: Path,
        *,
        seconds: float,
        typed: str = "",
        readable: Sequence[Path] = (),
        output_limit: int = OUTPUT_LIMIT,
    ) -> Execution:
        """Run a command in `run_dir`. Several threads may call this at once.

        In a sandbox, the command can write only to `run_dir`, and read only that and `readable`.
        """
        environment = None
        limits = None
        if self._confinement is not Confinement.NONE:
            environment = bare_environment(run_dir)
            limits = ResourceLimits(processor_seconds=seconds * _THREADS_AT_WORK)
        if self._confinement is Confinement.SANDBOX:
            command = sandboxed(command, run_dir, readable)
        return run_program(
            command,
            seconds * _CLOCK_SECONDS_FOR_EACH + _CLOCK_SECONDS_MORE,
            typed=typed,
            output_limit=output_limit,
            folder=run_dir,
            environment=environment,
            limits=limits,
            heartbeat=self.heartbeat,
        )


@contextmanager
def scratch_folder() -> Iterator[Path]:
    def make() -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="knight-tui-", ignore_cleanup_errors=True)

    with with_cleanup(make, TemporaryDirectory.cleanup) as scratch:
        yield Path(scratch.name).resolve()


@contextmanager
def open_runner(confinement: Confinement, heartbeat: Heartbeat) -> Iterator[Runner]:
    with scratch_folder() as folder:
        yield Runner(folder, confinement, heartbeat)
