"""Grading output that was saved in files. One bad file never stops the rest."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..formats.decoding import decoding_problem
from ..formats.files import expand, is_clutter, read_bytes
from ..formats.program_output import scan_lines_in
from ..formats.reading import clean_text
from ..running.crashes import crash_in, has_a_trace
from ..solver.problem.board import Board
from ..solver.problem.errors import InputError
from ..solver.problem.results import Limits
from ..solver.search.limits import Budget
from ..watching.examination import Verdict
from ..watching.record.sources import Role
from ..watching.reports import as_a_sentence
from .checks.answers import crashed
from .checks.table import check_output
from .evidence.printout import Run, runs_in
from .results import CheckResult, gravest_result, unreadable

SECONDS = 10.0
"""The default time limit for the solver's work on one file, and for one run of a command."""

_CODE = re.compile(r"[ \t]*+(?:import|def|class|public|static|return|#include|(?:for|if) ?\()\b")
"""This matches the start of a line of code, such as "import sys" or "for (int"."""

_FEWEST_LINES_OF_A_PROGRAM = 3


class OutputFile(NamedTuple):
    """A file of saved output that is to be graded."""

    name: str
    trouble: str | None = None
    """Why the file cannot be opened, if we know that before trying."""


def files_in(paths: Sequence[str]) -> Iterator[OutputFile]:
    """Yield each file that these paths name, and each file within a folder that they name."""
    for path in paths:
        if path and os.path.isdir(expand(path)):
            yield from _in_folder(str(expand(path))) or [
                OutputFile(path, "the folder has no files")
            ]
        else:
            yield OutputFile(path)


def grade_file(role: Role, file: OutputFile, size: Board | None, seconds: float) -> CheckResult:
    """Grade the output in one file. A file that cannot be read gets a result too, and no error."""
    data = b""
    try:
        if file.trouble:
            raise InputError(file.trouble)
        data = read_bytes(file.name)
        result = grade_text(role, clean_text(data), size, Budget(Limits(seconds)))
    except InputError as error:
        result = unreadable(as_a_sentence(str(error)))
    except MemoryError:
        return unreadable("There is not enough memory to read it.")
    if result.verdict is Verdict.UNREADABLE and (problem := decoding_problem(data)):
        return result._replace(reason=f"{result.reason} Also, {problem}.")
    return result


def grade_text(role: Role, text: str, size: Board | None, budget: Budget) -> CheckResult:
    """Grade each run in a text, and return the gravest result.

    `size` is the board of any run whose command was not pasted with it.
    """
    runs = list(runs_in(text))
    has_several_commands = len(runs) > 2  # the first run is whatever comes before any command
    results = []
    for run in runs:
        # The output of other commands, such as javac, needs no grade.
        if len(runs) == 1 or run.arguments or _has_an_answer(role, run, budget):
            result = grade_run(role, run, size, budget)
            if has_several_commands:
                result = result._replace(reason=f"From line {run.first_line}: {result.reason}")
            results.append(result)
    if not results:
        return unreadable(str(crash_in(text) or "It holds commands, but no answer."))
    worst = gravest_result(results)
    if len(results) > 1 and worst.has_passed:
        return worst._replace(reason=f"All {len(results):,} runs are right.")
    return worst


def grade_run(role: Role, run: Run, size: Board | None, budget: Budget) -> CheckResult:
    """Grade one run's output, unless it is really source code, a crash, or the wrong program's."""
    printout = run.printout(role, size, budget)
    # The trace of a crash may quote lines of code, so output with a trace is not source code.
    if _is_source_code(run) and not has_a_trace(printout.text):
        how = f"--grade {role.name.lower()} -- COMMAND"
        return unreadable(f"It is a program, not its output. To run it, use {how}.")
    if crash := crash_in(printout.text):
        return crashed(crash)
    if role is not Role.SCAN and scan_lines_in(run.lines):
        return unreadable("It is a scan: use --grade scan.")
    return check_output(printout)


def _has_an_answer(role: Role, run: Run, budget: Budget) -> bool:
    """Say whether a run printed anything like a tour, a sentence about one, or a line of a scan."""
    printout = run.printout(role, None, budget)
    has_one = printout.claims or printout.scan_lines or printout.may_hold_a_tour
    return bool(has_one) and not _is_source_code(run)


def _is_source_code(run: Run) -> bool:
    """Say whether these lines are a program's source code, and not its output.

    We would otherwise read the program's table of moves as a path, and its strings as answers.
    """
    lines_of_code = [line for line in run.lines if _CODE.match(line)]
    return len(lines_of_code) >= _FEWEST_LINES_OF_A_PROGRAM


def _in_folder(folder: str) -> list[OutputFile]:
    """List a folder's files at any depth, by name. Clutter, such as Thumbs.db, is left out."""
    found = []

    def note(error: OSError) -> None:
        found.append(OutputFile(error.filename, f"cannot read the folder: {error.strerror}"))

    for parent, folders, files in os.walk(folder, onerror=note):
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        for name in files:
            if is_clutter(name):
                continue
            path = os.path.join(parent, name)
            if os.path.isfile(path):
                found.append(OutputFile(path))
            else:  # reading a pipe or a device might never end
                found.append(OutputFile(path, "it is not a regular file"))
    return sorted(found, key=lambda file: file.name)
