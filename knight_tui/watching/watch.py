"""What --watch is asked to follow, and the one call that follows it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..formats.notation import parse_size, printable
from ..running.confinement import Confinement
from ..running.processes import Heartbeat
from ..running.runner import Runner, open_runner
from ..solver.problem.board import Board
from ..solver.problem.errors import InputError
from .analysis.judging import without_pruning
from .commands import CommandInvestigator
from .examination import Investigator, StageListener
from .record.companions import program_at
from .record.java_program import JavaProgram, find_jdk
from .record.programs import CannotBuild, CannotFollow, Program
from .record.python_program import PythonProgram
from .record.sources import Role, Source
from .record.trials import LARGEST_SIZE
from .reports import Report, report_of, unbuilt, unfollowed

_LIKE_A_SIZE = re.compile(r"[-+0-9xX×]+")


class Subject(NamedTuple):
    """A file, a command, or a program whose source is given."""

    file: str = ""
    command: Sequence[str] = ()
    board: Board | None = None
    algorithm: str | None = None  # or else the file's name says which
    classpath: str = ""
    source: Source | None = None
    may_prune: bool = True  # a lesson's rule is simpler: every free move must be tried

    @property
    def name(self) -> str:
        if self.source:
            return self.source.name
        whole = self.file or self.command[0]
        return printable(whole.replace("\\", "/").rpartition("/")[2])


def subject_from(
    words: list[str], command: list[str] | None, algorithm: str | None, classpath: str
) -> Subject:
    """The words are a file and a size, in either order. What could never work is refused."""
    sizes = [word for word in words if _LIKE_A_SIZE.fullmatch(word)]
    files = [word for word in words if word not in sizes]
    if len(files) + (command is not None) != 1 or len(sizes) > 1 or not (files or command):
        raise InputError("use --watch FILE [SIZE], or --watch [SIZE] -- COMMAND")
    if algorithm not in (None, "plain", "deluxe"):
        raise InputError("--watch holds a program to --algorithm plain or deluxe")
    board = parse_size(sizes[0]) if sizes else None
    if board and max(board) > LARGEST_SIZE:
        raise InputError(f"{board} is past the limit of {LARGEST_SIZE} a side for --watch")
    if files and board and board.rows != board.cols:
        raise InputError(f"the exercise's programs take one number, N, and not {board}")
    if files and program_at(files[0])[0].is_java:
        find_jdk(classpath)
    elif classpath:
        raise InputError("--classpath goes with a Java file")
    return Subject(
        file=files[0] if files else "",
        command=command or (),
        board=board,
        algorithm=algorithm,
        classpath=classpath,
    )


def watch(subject: Subject, on_stage: StageListener, heartbeat: Heartbeat) -> Report:
    sources: Sequence[Source] = ()
    try:
        if subject.command:
            by_degree = subject.algorithm != "plain"
            investigator = CommandInvestigator(subject.command, by_degree, on_stage, heartbeat)
            return report_of(investigator.examine(subject.board), sources)
        sources = [subject.source] if subject.source else program_at(subject.file)
        by_degree = subject.algorithm != "plain"
        if subject.algorithm is None:
            by_degree = sources[0].role is not Role.PLAIN
        with open_runner(Confinement.NONE, heartbeat) as runner:
            on_stage(f"Building a copy of {subject.name}")
            program = _built(sources, runner, subject.classpath)
            size = subject.board.rows if subject.board else None
            examination = Investigator(program, by_degree, on_stage).examine(size)
        if examination.finding and not subject.may_prune:
            finding = without_pruning(examination.finding, by_degree, heartbeat)
            examination = examination._replace(finding=finding)
        return report_of(examination, sources)
    except CannotFollow as why:
        return unfollowed(str(why), sources)
    except CannotBuild as error:
        return unbuilt(str(error), error.line, sources)
    except InputError as error:
        return unbuilt(str(error), None, sources)


def _built(sources: Sequence[Source], runner: Runner, classpath: str) -> Program:
    program: Program
    if sources[0].is_java:
        program = JavaProgram(sources, sources[0].role, runner, find_jdk(classpath))
    else:
        program = PythonProgram(sources, sources[0].role, runner)
    program.build()
    return program
