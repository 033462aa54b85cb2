"""--grade: a verdict on each file, or on each run of a program, and then the total."""

import csv
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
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
_STATUSES = {
    Mark.WRONG: status.NO_TOUR,
    Mark.UNREADABLE: status.BAD_INPUT,
    Mark.UNDECIDED: status.GAVE_UP,
}


class Row(NamedTuple):
    name: str  # of a file, or the arguments of a run
    grade: Grade
    seconds: float | None = None


def run(request: Request) -> int:
    program, is_a_run = request.flags[options.GRADE], request.command is not None
    width, rows = _runs(request) if is_a_run else _files(request)
    marks: Counter[Mark] = Counter()
    to_review = None
    for row in rows:
        _print_row(request, row, width, is_first=not marks)
        marks[row.grade.mark] += 1
        if row.grade.step is not None and not is_a_run and row.name != "-":
            to_review = to_review or row.name
    if request.format == "grid":
        counts = ", ".join(f"{marks[mark]} {mark}" for mark in reversed(Mark) if marks[mark])
        print(f"{plural(marks.total(), 'run' if is_a_run else 'file')}: {counts}")
    if to_review and is_terminal(sys.stderr):
        note_after_results(
            f"To see why: knight-tui --grade {program} --from {printable(to_review)}"
        )
    if marks.keys() == {Mark.SLOW}:
        return status.GAVE_UP
    return next((code for mark, code in _STATUSES.items() if marks[mark]), status.OK)


def _files(request: Request) -> tuple[int, Iterator[Row]]:
    program, seconds = request.flags[options.GRADE], request.limits.timeout or SECONDS
    if not request.paths:
        raise InputError("--grade needs files or folders, or -- and a command")
    if request.size and program == "scan":
        raise InputError("--size makes no sense with a scan, whose lines give their sizes")
    files = list(submissions_in(request.paths))
    rows = (Row(file.name, grade_file(program, file, request.size, seconds)) for file in files)
    return min(max(len(shown_name(file.name)) for file in files), _WIDEST_NAME), rows


def _runs(request: Request) -> tuple[int, Iterator[Row]]:
    program, seconds = request.flags[options.GRADE], request.limits.timeout or SECONDS
    command: Sequence[str] = request.command or ()
    if request.paths or request.size or not (command and command[0]):
        raise InputError("to run a program, give -- and then its command, with no files or --size")
    rows = (Row(*trial) for trial in try_program(program, command, seconds))
    return max(len("Arguments"), *map(len, ARGUMENTS[program])), rows


def _print_row(request: Request, row: Row, width: int, is_first: bool) -> None:
    name, grade, seconds = row
    record: dict[str, object] = {
        "name": name,
        "verdict": grade.mark,
        "reason": grade.reason,
        "step": grade.step,
        "seconds": seconds and round(seconds, 3),
    }
    if request.format == "json":
        print(json.dumps({"version": 1, "program": request.flags[options.GRADE], **record}))
    elif request.format == "csv":
        record["name"] = name if seconds is not None else _safe_in_a_spreadsheet(shown_name(name))
        table = csv.DictWriter(sys.stdout, record, lineterminator="\n")
        if is_first:
            table.writeheader()
        table.writerow(record)
    elif seconds is None:
        print(f"{shown_name(name):{width}}  {grade.mark:10}  {grade.reason}")
    else:
        if is_first:
            print(f"{'Arguments':{width}}  Seconds  Verdict")
        print(f"{name:{width}}  {seconds:7.2f}  {grade.mark:10}  {grade.reason}")
    sys.stdout.flush()


def _safe_in_a_spreadsheet(name: str) -> str:
    """=1+1 would be run, and 007 or 3-4 changed. With ./ before it, it is text and still a path."""
    is_plainly_text = re.match(r"[./]*[^\W\d].*[./\\]|\.*/|standard input$", name)
    return name if is_plainly_text else f"./{name}"
