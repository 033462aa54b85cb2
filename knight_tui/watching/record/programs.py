"""What a built program offers, whatever its language: it can be run, and leaves a log."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import NamedTuple

from ...running.crashes import CodeLine
from ...running.processes import Execution
from ...running.runner import Runner
from ...solver.problem.errors import InputError
from .sources import Role, Source
from .trials import MOST_OUTPUT, Launch, Trial, launches_for

_CANNOT_WRITE = 74  # the exit status that the recorders use for this
_NO_ROOM_FOR_JAVA = (
    b"Error occurred during initialization of",
    b"insufficient memory for the Java Runtime Environment",
)
_ROOM_TO_SPARE = 64_000
_SECONDS_BETWEEN_HEARTBEATS = 0.02


class CompileError(NamedTuple):
    line: CodeLine | None
    message: str

    def __str__(self) -> str:
        return f"{self.line}: {self.message}" if self.line else self.message


class CannotBuild(InputError):
    """The program has an error, or does not start."""

    def __init__(
        self,
        words: str,
        line: CodeLine | None = None,
        errors: Sequence[CompileError] = (),
        compiler: str = "",
    ) -> None:
        """`compiler` names the compiler that gave the errors, such as "Java 17"."""
        super().__init__(words)
        self.line = line
        self.errors = errors
        self.compiler = compiler


class CannotRunHere(InputError):
    """Something on this machine is missing or has failed, through no fault of the student's."""


class CannotFollow(Exception):
    """The program's steps cannot be followed. The message says why."""

    def __init__(self, why: str, line: CodeLine | None = None) -> None:
        super().__init__(why)
        self.line = line


class OutsideUse(NamedTuple):
    """A method or a field that a Java program uses, and that is not on our list of safe ones."""

    line: CodeLine
    member: str

    def __str__(self) -> str:
        return f"On {self.line} it uses {self.member}, which a search should not need."


class LoggedRun(NamedTuple):
    """One finished run, with the log of its calls still unread."""

    trial: Trial
    arguments: Sequence[str]
    execution: Execution
    log: Sequence[bytes]
    """The whole lines of the log."""

    @property
    def stop(self) -> str:
        """The reason that the log gives for the end of the run, such as "calls", or else ""."""
        line = next((line for line in reversed(self.log) if line.startswith(b"stop ")), b"")
        return line.removeprefix(b"stop ").partition(b" ")[0].decode(errors="replace")

    def calls_and_returns(self) -> Iterator[list[str]]:
        """Yield the words of each line of the log that records a call or a return."""
        lines = (line for line in self.log if line.startswith((b"call ", b"return ")))
        return (line.decode(errors="replace").split() for line in lines)


class Program(ABC):
    """A copy of a student's program that logs its recursive calls when it runs."""

    def __init__(self, sources: Sequence[Source], role: Role, runner: Runner) -> None:
        """The first of the sources is the one that is run."""
        self.sources = sources
        self.role = role
        self.runner = runner
        self.launch = launches_for(role)[0]
        self.recursive_methods: list[str] = []
        self.outside_uses: list[OutsideUse] = []

    @property
    def outside_use(self) -> OutsideUse | None:
        return next(iter(self.outside_uses), None)

    @property
    def uses_the_courses_queue(self) -> bool:
        return False

    @property
    def may_have_a_timer(self) -> bool:
        """Whether the program may have a clock or a timer that we cannot simulate."""
        return False

    @property
    def may_tell_the_time(self) -> bool:
        """Whether the program's code has any kind of clock or timer."""
        return True

    @abstractmethod
    def build(self) -> None:
        """Make the copy that logs its calls, or raise CannotBuild if the program has an error."""

    @abstractmethod
    def command(self, trial: Trial, log: Path) -> list[str]:
        """Return the command that runs the copy, without the program's own arguments."""

    def readable(self) -> list[Path]:
        """List the folders that a run in a sandbox needs."""
        return []

    def advice_on(self, error: str) -> str:
        """Say what may be behind an error that keeps the program from starting."""
        return ""

    def run(self, trial: Trial) -> LoggedRun:
        """Run the copy once, in an empty folder of its own."""
        arguments = self.launch.arguments_for(trial.size)
        if trial.first_size:
            arguments = [str(trial.first_size), str(trial.size)]
        if trial.second_word:
            arguments.append(trial.second_word)
        with self.runner.run_dir() as run_dir:
            # We open the log first, so that the program cannot put another file in its place.
            log_path = run_dir / "calls.log"
            with log_path.open("w+b") as log:
                execution = self.runner.run(
                    [*self.command(trial, log_path), *arguments],
                    run_dir,
                    seconds=trial.seconds,
                    typed=self.launch.input_for(trial.size),
                    readable=self.readable(),
                    output_limit=MOST_OUTPUT,
                )
                # A stuck search repeats a few lines a million times, so equal lines share memory.
                kept: dict[bytes, bytes] = {}
                lines = [kept.setdefault(line, line) for line in log]
            if lines and not lines[-1].endswith(b"\n"):
                lines.pop()  # the program was stopped while it wrote this line
            run = LoggedRun(trial, arguments, execution, lines)
            _require_a_sound_machine(run, run_dir)
        return run


class RunsAhead:
    """Makes runs of a program on other cores, before they are asked for.

    A run is the same whenever it is made, so this changes nothing but the time that we wait.
    """

    def __init__(self, program: Program, at_once: int) -> None:
        self._program = program
        # A real timer would ring sooner in the search if the run had to share a core.
        self._at_once = 1 if program.may_have_a_timer else at_once
        self._pool: ThreadPoolExecutor | None = None
        self._started: dict[tuple[Launch, Trial], Future[LoggedRun]] = {}

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """Let `start` begin runs within this block. At its end, stop those that nobody needed."""
        with ThreadPoolExecutor(self._at_once) as self._pool:
            try:
                yield
            finally:
                pool, self._pool = self._pool, None
                self._started.clear()
                pool.shutdown(cancel_futures=True)

    def start(self, trials: Iterable[Trial]) -> None:
        """Start these runs, if there is a core to spare."""
        # The copy keeps the present launch, and stops its runs when they are no longer wanted.
        program = copy(self._program)
        program.runner = copy(program.runner)
        program.runner.heartbeat = self._stop_if_unwanted
        for trial in trials:
            if self._pool and self._at_once > 1 and (program.launch, trial) not in self._started:
                self._started[program.launch, trial] = self._pool.submit(program.run, trial)

    def run(self, trial: Trial) -> LoggedRun:
        """Wait for this run if it has been started, or else make it now."""
        started = self._started.pop((self._program.launch, trial), None)
        if started is None:
            return self._program.run(trial)
        while not wait([started], _SECONDS_BETWEEN_HEARTBEATS).done:
            self._program.runner.heartbeat()
        return started.result()

    def _stop_if_unwanted(self) -> None:
        if self._pool is None:
            raise CancelledError


def _require_a_sound_machine(run: LoggedRun, run_dir: Path) -> None:
    """Raise CannotRunHere if the machine may have spoilt the run."""
    status, output = run.execution.status, run.execution.output
    if status and any(words in output for words in _NO_ROOM_FOR_JAVA):
        raise CannotRunHere("Java could not start on this machine, which may be short of memory")
    if status == _CANNOT_WRITE and not run.stop:
        raise CannotRunHere("the record of its calls could not be written. Is the disk full?")
    try:  # Java's println hides such an error, so the program may have lost what it printed
        (run_dir / "spare").write_bytes(bytes(_ROOM_TO_SPARE))
    except OSError as error:
        raise CannotRunHere(f"the temporary folder cannot be written: {error.strerror}") from None
