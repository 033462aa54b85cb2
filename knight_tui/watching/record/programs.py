"""What a built program offers, whatever its language: it can be run, and leaves a log."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...running.crashes import CodeLine
from ...running.processes import Execution
from ...running.runner import Runner
from ...solver.problem.errors import InputError
from .sources import Role, Source
from .trials import MOST_OUTPUT, Trial, launches_for

_CANNOT_WRITE = 74  # the exit status that the recorders use for this
_NO_ROOM_FOR_JAVA = (
    b"Error occurred during initialization of",
    b"insufficient memory for the Java Runtime Environment",
)
_ROOM_TO_SPARE = 64_000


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
    log: bytes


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
                run = LoggedRun(trial, arguments, execution, log.read())
            _require_a_sound_machine(run, run_dir)
        return run


def _require_a_sound_machine(run: LoggedRun, run_dir: Path) -> None:
    """Raise CannotRunHere if the machine may have spoilt the run."""
    status, output = run.execution.status, run.execution.output
    if status and any(words in output for words in _NO_ROOM_FOR_JAVA):
        raise CannotRunHere("Java could not start on this machine, which may be short of memory")
    if status == _CANNOT_WRITE and b"\nstop " not in run.log:
        raise CannotRunHere("the record of its calls could not be written. Is the disk full?")
    try:  # Java's println hides such an error, so the program may have lost what it printed
        (run_dir / "spare").write_bytes(bytes(_ROOM_TO_SPARE))
    except OSError as error:
        raise CannotRunHere(f"the temporary folder cannot be written: {error.strerror}") from None
