"""What --watch is asked to follow, and the one call that follows it."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import NamedTuple

from ..formats.files import expand
from ..formats.notation import parse_size, printable
from ..running.confinement import Confinement
from ..running.cores import usable_cores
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
            return _watch_a_command(subject, on_stage, heartbeat)
        sources = [subject.source] if subject.source else program_at(subject.file)
        return _watch_a_file(subject, sources, on_stage, heartbeat, on_first_steps)
    except (CannotFollow, InputError) as error:
        return report_of_an_error(error, sources)
    except OSError as error:
        return report_of_an_error(CannotRunHere(f"this machine said: {error.strerror}"), sources)


def _watch_a_command(subject: Subject, on_stage: StageListener, heartbeat: Heartbeat) -> Report:
    """Judge a command that prints its steps, by the rule that its program would get as a file."""
    words = [re.split(r"[/\\]", word)[-1] for word in subject.command]
    roles = (Source(word, "").role for word in words if word != "deluxe")  # that is an option's
    role = next((role for role in roles if role in (Role.PLAIN, Role.DELUXE)), Role.OTHER)
    observed = TracedCommand(subject.command, on_stage, heartbeat).observe(subject.board, role)
    return report_of(examine(observed, _rule_for(subject, " ".join(words), role), heartbeat), ())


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
    names = f"{program.sources[0].name} {program.sources[0].copy_name}"
    rule = _rule_for(subject, names, program.role, program.uses_the_courses_queue)
    blocked_use = "" if subject.is_unconfined else str(program.outside_use or "")
    investigator = Investigator(program, rule, on_stage, blocked_use, usable_cores())

    def show_the_first_steps(first: Recording) -> None:
        assert on_first_steps is not None
        observed = replace(examination.observed, further=[first])
        unjudged = replace(examination, observed=observed, faults={})
        on_first_steps(report_of(unjudged, program.sources))

    try:
        examination = investigator.examine(build)
        if subject.board:
            listener = show_the_first_steps if on_first_steps else None
            examination = investigator.examine_on(subject.board.rows, listener)
    except CannotFollow as error:
        output = investigator.untimed[0].output if investigator.untimed else ""
        return report_of_an_error(error, program.sources)._replace(output=output)
    return report_of(examination, program.sources)


def _rule_for(subject: Subject, name: str, role: Role, uses_the_queue: bool = False) -> Rule:
    """Choose the rule by --algorithm, or else by the program's name and its use of IndexMinPQ.

    The exercise's programs stop at their first tour. Any other may go on, to count or list tours.

    >>> rule = _rule_for(Subject(), "warnsdorff.py", Role.OTHER)
    >>> rule.order.name, rule.may_go_on
    ('DEGREE', True)
    """
    words, order = subject.algorithm or name.lower(), Order.ANY
    if "plain" in words:
        order = Order.FIXED
    elif "deluxe" in words or "warnsd" in words or uses_the_queue:
        order = Order.DEGREE
    may_go_on = role is Role.OTHER and not uses_the_queue
    return Rule(order, may_go_on, allows_pruning=subject.may_prune)
