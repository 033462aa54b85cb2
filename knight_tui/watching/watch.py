"""What --watch is asked to follow, and the one call that follows it."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..formats.files import expand
from ..formats.notation import parse_size, printable
from ..running.confinement import Confinement
from ..running.processes import Heartbeat
from ..running.runner import open_runner
from ..solver.problem.board import Board
from ..solver.problem.errors import InputError
from ..solver.problem.words import plural
from .analysis.findings import Aspect
from .analysis.replay import Symptom
from .analysis.rules import Rule, order_claimed
from .commands import CommandInvestigator
from .examination import Examination
from .investigator import Investigator
from .record.companions import program_at
from .record.java_program import JavaProgram
from .record.jdk import find_jdk
from .record.programs import CannotBuild, CannotFollow, CannotRunHere, OutsideUse, Program
from .record.python_program import PythonProgram
from .record.recording import Recording
from .record.safety import safety_for
from .record.sources import Source
from .record.trials import LARGEST_SIZE
from .reports import Report, as_a_sentence, report_of
from .resizing import with_another_size
from .survey import StageListener
from .verdicts import Verdict

FirstSteps = Callable[[Report], object]
"""Is given a report with the beginning of a long recording, while the rest is being made."""

_LIKE_A_SIZE = re.compile(r"[-+0-9xX×]+")


class Subject(NamedTuple):
    """A file, a command, or a program whose source is given."""

    file: str = ""
    command: Sequence[str] = ()
    board: Board | None = None
    algorithm: str | None = None  # or else it is held only to an order that it claims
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
    """Read a file and a size, in either order. What could never work is refused."""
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
    sources: Sequence[Source] = ()
    try:
        if subject.command:
            rule = Rule(order_claimed(subject.algorithm, " ".join(subject.command)))
            investigator = CommandInvestigator(subject.command, rule, on_stage, heartbeat)
            return report_of(investigator.examine(subject.board), sources)
        sources = [subject.source] if subject.source else program_at(subject.file)
        return _watch_a_file(subject, sources, on_stage, heartbeat, on_first_steps)
    except (CannotFollow, InputError) as error:
        return _report_of_an_error(error, sources)
    except OSError as error:
        return _report_of_an_error(CannotRunHere(f"this machine said: {error.strerror}"), sources)


def _watch_a_file(
    subject: Subject,
    sources: Sequence[Source],
    on_stage: StageListener,
    heartbeat: Heartbeat,
    on_first_steps: FirstSteps | None,
) -> Report:
    main = sources[0]
    jdk = find_jdk(subject.classpath) if main.is_java else None
    safety = safety_for(jdk, subject.is_unconfined) if jdk else None
    with ExitStack() as runners:

        def investigator_of(copies: Sequence[Source]) -> Investigator:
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
            names = f"{main.name} {main.copy_name}"
            order = order_claimed(subject.algorithm, names, program.uses_the_courses_queue)
            return Investigator(program, Rule(order, allows_pruning=subject.may_prune), on_stage)

        report = _report_on(subject, sources, investigator_of, on_first_steps)
    return report._replace(safety=safety.words if safety else "")


def _report_on(
    subject: Subject,
    sources: Sequence[Source],
    investigator_of: Callable[[Sequence[Source]], Investigator],
    on_first_steps: FirstSteps | None,
) -> Report:
    investigator = investigator_of(sources)
    outside_use = None if subject.is_unconfined else investigator.program.outside_use
    try:
        examination = investigator.examine()
        coordinates = investigator.survey.coordinates
        if coordinates and examination.has_a_fixed_board and not examination.is_in_doubt:
            examination = with_another_size(
                examination,
                sources,
                coordinates.border,
                lambda copies: investigator_of(copies).examine(),
            )
        if subject.board:
            listener = (
                partial(_pass_on, examination, sources, on_first_steps) if on_first_steps else None
            )
            investigator.show_on(subject.board.rows, examination, listener)
    except (CannotFollow, CannotBuild) as error:
        if isinstance(error, CannotBuild) and outside_use:
            error = CannotFollow(f"{outside_use} In the sandbox, {error}", error.line)
        output = investigator.untimed[0].output if investigator.untimed else ""
        return _report_of_an_error(error, sources)._replace(output=output)
    if outside_use:
        _allow_for_the_sandbox(examination, outside_use)
    return report_of(examination, sources)


def _pass_on(
    examination: Examination, sources: Sequence[Source], listener: FirstSteps, first: Recording
) -> None:
    listener(report_of(replace(examination, shown=first, faults={}), sources))


def _allow_for_the_sandbox(examination: Examination, use: OutsideUse) -> None:
    """Keep its wrong steps, but no crash, which the sandbox may have caused."""
    for aspect, finding in list(examination.faults.items()):
        if finding.misstep.symptom is Symptom.CRASH:
            del examination.faults[aspect]
    advice = f"{use} Take that out, or add --unconfined, which lets it reach your files."
    examination.untested = {Aspect.THE_REST: advice}


def _report_of_an_error(error: Exception, sources: Sequence[Source]) -> Report:
    words = as_a_sentence(str(error))
    if isinstance(error, CannotFollow):
        headline = "Undecided: its search cannot be followed."
        return Report(Verdict.UNDECIDED, headline, words, sources, line=error.line)
    if isinstance(error, CannotRunHere):
        return Report(Verdict.UNDECIDED, "Undecided: it cannot be run here.", words, sources)
    if not isinstance(error, CannotBuild):
        return Report(Verdict.UNBUILT, "It cannot be run.", words, sources)
    return Report(
        verdict=Verdict.UNBUILT,
        headline=f"It does not compile: {plural(len(error.errors), 'error')}."
        if error.errors
        else "It cannot be run.",
        seen=words,
        sources=sources,
        line=error.line,
        blames_the_line=True,
        errors=error.errors,
    )
