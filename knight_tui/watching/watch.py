"""What --watch is asked to follow, and the one call that follows it."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple

from ..formats.files import expand
from ..formats.notation import parse_size, printable
from ..running.confinement import Confinement
from ..running.processes import Heartbeat
from ..running.runner import open_runner
from ..solver.problem.board import Board
from ..solver.problem.errors import InputError
from .analysis.findings import Order, Rule
from .examination import examine
from .investigator import Builder, Investigator
from .record.companions import program_at
from .record.java_program import JavaProgram
from .record.jdk import find_jdk
from .record.programs import CannotFollow, CannotRunHere, Program
from .record.python_program import PythonProgram
from .record.recording import Recording
from .record.safety import safety_for
from .record.sources import Role, Source
from .record.trials import LARGEST_SIZE
from .reports import Report, report_of, report_of_an_error
from .survey import StageListener
from .traced_command import TracedCommand

FirstSteps = Callable[[Report], object]
"""A function that gets a report with the start of a long recording, while the rest is made."""

_LIKE_A_SIZE = re.compile(r"[-+0-9xX×]+")


class Subject(NamedTuple):
    """The program to watch, with the user's options. It is a file, a command, or a given source."""

    file: str = ""
    command: Sequence[str] = ()
    board: Board | None = None
    algorithm: str | None = None  # if None, the program is held to the order that it claims
    classpath: str = ""
    is_unconfined: bool = False
    source: Source | None = None
    may_prune: bool = True  # a lesson's rule is simpler: every free move must be tried

    @property
    def name(self) -> str:
        if self.source:
            return self.source.name
        whole = self.file or self.command[0]
        return printable(whole.replace("\\", "/").rpartition("/")[2])


def subject_from(
    words: list[str],
    command: list[str] | None,
    algorithm: str | None,
    classpath: str,
    is_unconfined: bool,
) -> Subject:
    """Make a subject from the words after --watch, or raise InputError if they could never work."""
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
    elif classpath or is_unconfined:
        raise InputError(f"{'--classpath' if classpath else '--unconfined'} goes with a Java file")
    return Subject(
        file=files[0] if files else "",
        command=command or (),
        board=board,
        algorithm=algorithm,
        classpath=classpath,
        is_unconfined=is_unconfined,
    )


def watch(
    subject: Subject,
    on_stage: StageListener,
    heartbeat: Heartbeat,
    on_first_steps: FirstSteps | None = None,
) -> Report:
    """Run and judge the subject. A program that cannot be built or followed gets a report too."""
    sources: Sequence[Source] = ()
    try:
        if subject.command:
            order = _order_claimed(subject.algorithm, " ".join(subject.command))
            observed = TracedCommand(subject.command, on_stage, heartbeat).observe(subject.board)
            rule = Rule(order, may_go_on=order is not Order.DEGREE)
            return report_of(examine(observed, rule, heartbeat), sources)
        sources = [subject.source] if subject.source else program_at(subject.file)
        return _watch_a_file(subject, sources, on_stage, heartbeat, on_first_steps)
    except (CannotFollow, InputError) as error:
        return report_of_an_error(error, sources)
    except OSError as error:
        return report_of_an_error(CannotRunHere(f"this machine said: {error.strerror}"), sources)


def _watch_a_file(
    subject: Subject,
    sources: Sequence[Source],
    on_stage: StageListener,
    heartbeat: Heartbeat,
    on_first_steps: FirstSteps | None,
) -> Report:
    """Build the program in a temporary folder, judge it, and then remove the folder."""
    main = sources[0]
    jdk = find_jdk(subject.classpath) if main.is_java else None
    safety = safety_for(jdk, subject.is_unconfined) if jdk else None
    with ExitStack() as runners:

        def build(copies: Sequence[Source]) -> Program:
            on_stage(f"Building a copy of {subject.name}")
            confinement = safety.confinement if safety else Confinement.NONE
            runner = runners.enter_context(open_runner(confinement, heartbeat))
            program: Program
            if jdk and safety:
                program = JavaProgram(copies, main.role, runner, jdk, safety)
            else:
                home = expand(subject.file).resolve().parent if subject.file else None
                program = PythonProgram(copies, main.role, runner, home)
            program.build()
            return program

        report = _report_on(subject, build(sources), build, on_stage, on_first_steps)
    return report._replace(safety=safety.words if safety else "")


def _report_on(
    subject: Subject,
    program: Program,
    build: Builder,
    on_stage: StageListener,
    on_first_steps: FirstSteps | None,
) -> Report:
    """Examine a built program, on our own boards and then on any that the user asked for."""
    main, has_a_queue = program.sources[0], program.uses_the_courses_queue
    order = _order_claimed(subject.algorithm, f"{main.name} {main.copy_name}", has_a_queue)
    may_go_on = program.role is Role.OTHER and not has_a_queue
    rule = Rule(order, may_go_on, allows_pruning=subject.may_prune)
    blocked_use = "" if subject.is_unconfined else str(program.outside_use or "")
    investigator = Investigator(program, rule, on_stage, blocked_use)

    def show_the_first_steps(first: Recording) -> None:
        assert on_first_steps is not None
        on_first_steps(report_of(replace(examination, shown=first, faults={}), program.sources))

    try:
        examination = investigator.examine(build)
        if subject.board:
            listener = show_the_first_steps if on_first_steps else None
            examination = investigator.examine_on(subject.board.rows, listener)
    except CannotFollow as error:
        output = investigator.untimed[0].output if investigator.untimed else ""
        return report_of_an_error(error, program.sources)._replace(output=output)
    return report_of(examination, program.sources)


def _order_claimed(algorithm: str | None, name: str, uses_the_courses_queue: bool = False) -> Order:
    """Return the order that --algorithm asks for, or else that the program's name or code claims.

    >>> _order_claimed(None, "warnsdorff.py").name, _order_claimed(None, "tour.py").name
    ('DEGREE', 'ANY')
    """
    words = algorithm or name.lower()
    if "plain" in words:
        return Order.FIXED
    if "deluxe" in words or "warnsd" in words or uses_the_courses_queue:
        return Order.DEGREE
    return Order.ANY
