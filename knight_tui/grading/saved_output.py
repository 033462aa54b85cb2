"""Grading output that was saved in files. One bad file never stops the rest."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..formats.files import expand, is_clutter, read_bytes
from ..formats.program_output import scan_lines_in
from ..formats.reading import clean_text
from ..running.crashes import crash_in, has_a_trace
from ..solver.problem.board import Board
from ..solver.problem.errors import InputError
from ..solver.problem.results import Limits
from ..solver.search.limits import Budget
from ..watching.record.sources import Role
from ..watching.reports import as_a_sentence
from .checks.answers import crashed
from .checks.table import check_output
from .evidence.sessions import Run, runs_in
from .results import CheckResult, gravest_result, unreadable

SECONDS = 10.0
"""For the solver's work on one file, or for one run of a command, unless --timeout says."""

_CODE = re.compile(r"[ \t]*+(?:import|def|class|public|static|return|#include|(?:for|if) ?\()\b")
"""The start of a line of a program, such as "import sys" or "for (int"."""

_FEWEST_LINES_OF_A_PROGRAM = 3


class OutputFile(NamedTuple):
    name: str
    trouble: str | None = None  # why it cannot be opened, if that is known already


def files_in(paths: Sequence[str]) -> Iterator[OutputFile]:
    for path in paths:
        if path and os.path.isdir(expand(path)):
            yield from _in_folder(str(expand(path))) or [
                OutputFile(path, "the folder has no files")
            ]
        else:
            yield OutputFile(path)


def grade_file(role: Role, file: OutputFile, size: Board | None, seconds: float) -> CheckResult:
    try:
        if file.trouble:
            raise InputError(file.trouble)
        text = clean_text(read_bytes(file.name))
        return grade_text(role, text, size, Budget(Limits(seconds)))
    except InputError as error:
        return unreadable(as_a_sentence(str(error)))
    except MemoryError:
        return unreadable("There is not enough memory to read it.")


def grade_text(role: Role, text: str, size: Board | None, budget: Budget) -> CheckResult:
    """Give the gravest result of its runs. `size` counts where no pasted command gives one."""
    runs = list(runs_in(text))
    has_several_commands = len(runs) > 2  # the first run is whatever comes before any command
    results = []
    for run in runs:
        # Between pasted commands there is other talk, such as a compiler's, which needs no grade.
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
    printout = run.printout(role, size, budget)
    # Code may name an exception, and a traceback may quote code.
    if _is_source_code(run) and not has_a_trace(printout.text):
        how = f"--grade {role.name.lower()} -- COMMAND"
        return unreadable(f"It is a program, not its output. To run it, use {how}.")
    if crash := crash_in(printout.text):
        return crashed(crash)
    if role is not Role.SCAN and scan_lines_in(run.lines):
        return unreadable("It is a scan: use --grade scan.")
    return check_output(printout)


def _has_an_answer(role: Role, run: Run, budget: Budget) -> bool:
    printout = run.printout(role, None, budget)
    has_one = printout.claims or printout.scan_lines or printout.may_hold_a_tour
    return bool(has_one) and not _is_source_code(run)


def _is_source_code(run: Run) -> bool:
    """Notice a program, whose table of moves could pass for a path, and its strings for answers."""
    lines_of_code = [line for line in run.lines if _CODE.match(line)]
    return len(lines_of_code) >= _FEWEST_LINES_OF_A_PROGRAM


def _in_folder(folder: str) -> list[OutputFile]:
    """List the files at any depth, by name. Clutter, such as Thumbs.db, is left out."""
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
            else:  # a pipe or a device might never end
                found.append(OutputFile(path, "it is not a regular file"))
    return sorted(found, key=lambda file: file.name)
