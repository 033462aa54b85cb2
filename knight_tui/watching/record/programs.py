"""What a built program offers, whatever its language: it can be run, and leaves a log."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ...running.crashes import CodeLine
from ...running.processes import Execution
from ...running.runner import Runner
from ...solver.problem.errors import InputError
from .sources import Role, Source
from .trials import MOST_OUTPUT, Trial


class CannotBuild(InputError):
    def __init__(self, words: str, line: CodeLine | None = None, is_their_fault: bool = True):
        super().__init__(words)
        self.line = line
        self.is_their_fault = is_their_fault


class CannotFollow(Exception):
    """Its message says why. Such a program is never called right or wrong."""


class LoggedRun(NamedTuple):
    trial: Trial
    execution: Execution
    log: BinaryIO


class Program(ABC):
    def __init__(self, sources: Sequence[Source], role: Role, runner: Runner) -> None:
        """The first of the sources is the one that is run."""
        self.sources = sources
        self.role = role
        self.runner = runner

    @property
    def may_have_a_timer(self) -> bool:
        """Whether it may tell the time in a way that the simulated clock does not reach."""
        return False

    @abstractmethod
    def build(self) -> None:
        """It raises CannotBuild if the program has an error."""

    @abstractmethod
    def command(self, trial: Trial, log: Path) -> list[str]:
        """All but the program's own arguments."""

    @abstractmethod
    def readable(self) -> list[Path]:
        """The folders that a run needs."""

    def arguments(self, trial: Trial) -> list[str]:
        if self.role is Role.SCAN:
            return [str(trial.first_size or trial.size), str(trial.size)]
        if trial.second_word:
            return [str(trial.size), trial.second_word]
        return [str(trial.size)]

    @contextmanager
    def run(self, trial: Trial) -> Iterator[LoggedRun]:
        with self.runner.run_dir() as run_dir:
            # Opened first, so that the program cannot put another file in its place.
            log_path = run_dir / "calls.log"
            with log_path.open("w+b") as log:
                execution = self.runner.run(
                    [*self.command(trial, log_path), *self.arguments(trial)],
                    run_dir,
                    seconds=trial.seconds,
                    readable=self.readable(),
                    output_limit=MOST_OUTPUT,
                )
                yield LoggedRun(trial, execution, log)
