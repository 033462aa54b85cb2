"""--grade: a verdict on each file, or on each run of a program, and then the total."""

import csv
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ...formats import options
from ...formats.files import shown_name
from ...formats.notation import printable
from ...grading.grades import SECONDS, Grade, Mark
from ...grading.programs import ARGUMENTS, try_program
from ...grading.submissions import grade_file, submissions_in
from ...solver.problem.errors import InputError
from ...solver.problem.words import plural
from .. import status
from ..output import is_terminal, note_after_results
from ..request import Request

_WIDEST_NAME = 40
_PLAINLY_A_PATH = re.compile(
    r"""
    [./]* [^\W\d] .* [./\\]  # a letter first, and then a dot or a slash: ana.txt, out/7
    | \.* /                  # or it begins as only a path does: /tmp/7, ../7
    """,
    re.VERBOSE,
)
_STATUSES = {
    Mark.WRONG: status.NO_TOUR,
    Mark.UNREADABLE: status.BAD_INPUT,
    Mark.UNDECIDED: status.GAVE_UP,
}


class _Graded(NamedTuple):
    name: str  # of a file, or the arguments of a run
    grade: Grade
    seconds: float | None = None  # that the run took. A file has none


def run(request: Request) -> int:
    program = request.flags[options.GRADE]
    is_a_run = request.command is not None
    width, rows = _runs(request) if is_a_run else _files(request)
    marks: Counter[Mark] = Counter()
    to_review = None
    for row in rows:
        _print_row(request, row, width, is_first=not marks)
        marks[row.grade.mark] += 1
        can_be_reviewed = row.grade.step is not None and not is_a_run and row.name != "-"
        if can_be_reviewed and to_review is None:
            to_review = row.name
    if request.format == "grid":
        counts = ", ".join(f"{marks[mark]} {mark}" for mark in reversed(Mark) if marks[mark])
        print(f"{plural(marks.total(), 'run' if is_a_run else 'file')}: {counts}")
    if to_review and is_terminal(sys.stderr):
        command = f"knight-tui --grade {program} --from {printable(to_review)}"
        note_after_results(f"To see why: {command}")
    return _status_of(marks)


def _status_of(marks: Counter[Mark]) -> int:
    if set(marks) == {Mark.SLOW}:  # no run gave an answer
        return status.GAVE_UP
    for mark, code in _STATUSES.items():
        if marks[mark]:
            return code
    return status.OK


def _files(request: Request) -> tuple[int, Iterator[_Graded]]:
    """The width of the names, and the rows. Each file is graded only when its row is asked for."""
    program = request.flags[options.GRADE]
    seconds = request.limits.timeout or SECONDS
    if not request.paths:
        raise InputError("--grade needs files or folders, or -- and a command")
    if request.size and program == "scan":
        raise InputError("--size makes no sense with a scan, whose lines give their sizes")
    files = list(submissions_in(request.paths))
    longest = max(len(shown_name(file.name)) for file in files)
    rows = (_Graded(file.name, grade_file(program, file, request.size, seconds)) for file in files)
    return min(longest, _WIDEST_NAME), rows


def _runs(request: Request) -> tuple[int, Iterator[_Graded]]:
    """The width of the arguments, and the rows. Each run is made only when its row is asked for."""
    program = request.flags[options.GRADE]
    seconds = request.limits.timeout or SECONDS
    command = request.command
    if request.paths or request.size or not command or not command[0]:
        raise InputError("to run a program, give -- and then its command, with no files or --size")
    trials = try_program(program, command, seconds)
    rows = (_Graded(trial.arguments, trial.grade, trial.seconds) for trial in trials)
    return max(len(text) for text in ["Arguments", *ARGUMENTS[program]]), rows


def _print_row(request: Request, row: _Graded, width: int, is_first: bool) -> None:
    name, grade, seconds = row
    record: dict[str, object] = {
        "name": name,
        "verdict": grade.mark,
        "reason": grade.reason,
        "step": grade.step,
        "seconds": None if seconds is None else round(seconds, 3),
    }
    is_a_file = seconds is None
    if request.format == "json":
        print(json.dumps({"version": 1, "program": request.flags[options.GRADE], **record}))
    elif request.format == "csv":
        if is_a_file:
            record["name"] = _safe_in_a_spreadsheet(name)
        table = csv.DictWriter(sys.stdout, record, lineterminator="\n")
        if is_first:
            table.writeheader()
        table.writerow(record)
    elif is_a_file:
        print(f"{shown_name(name):{width}}  {grade.mark:10}  {grade.reason}")
    else:
        if is_first:
            print(f"{'Arguments':{width}}  Seconds  Verdict")
        print(f"{name:{width}}  {seconds:7.2f}  {grade.mark:10}  {grade.reason}")
    sys.stdout.flush()


def _safe_in_a_spreadsheet(name: str) -> str:
    """=1+1 would be run, and 007 or 3-4 changed. With ./ before it, it is text and still a path."""
    shown = shown_name(name)
    if name == "-" or _PLAINLY_A_PATH.match(shown):
        return shown
    return f"./{shown}"
