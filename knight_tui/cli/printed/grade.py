"""--grade: a verdict on each file, or on each run of a program, and then the total."""

import csv
import json
import re
import sys
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...formats import options
from ...formats.files import shown_name
from ...formats.notation import printable
from ...grading.grades import SECONDS, Grade, Mark
from ...grading.programs import GradedRun, is_too_slow_to_tell, try_a_dead_end, try_program
from ...grading.sizes import arguments_for, parse_sizes
from ...grading.submissions import grade_file, submissions_in
from ...grading.untested import what_was_not_tested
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
    if request.command is None:
        code = _grade_files(request)
    else:
        code = _grade_command(request, request.command)
    for line in what_was_not_tested(request.flags[options.GRADE]):
        note_after_results(line)
    return code


def _grade_files(request: Request) -> int:
    program = request.flags[options.GRADE]
    seconds = request.limits.timeout or SECONDS
    if not request.paths:
        raise InputError("--grade needs files or folders, or -- and a command")
    if request.size and program == "scan":
        raise InputError("--size makes no sense with a saved scan, whose lines give their sizes")
    files = list(submissions_in(request.paths))
    width = min(max(len(shown_name(file.name)) for file in files), _WIDEST_NAME)
    marks: Counter[Mark] = Counter()
    to_review = None
    for file in files:
        grade = grade_file(program, file, request.size, seconds)
        _print_row(request, _Graded(file.name, grade), width, is_first=not marks)
        marks[grade.mark] += 1
        if grade.step is not None and file.name != "-" and to_review is None:
            to_review = file.name
    _print_total(request, marks, "file")
    if to_review and is_terminal(sys.stderr):
        command = f"knight-tui --grade {program} --from {printable(to_review)}"
        note_after_results(f"To see why: {command}")
    return _status_of(marks)


def _grade_command(request: Request, command: Sequence[str]) -> int:
    program = request.flags[options.GRADE]
    seconds = request.limits.timeout or SECONDS
    if request.paths or not command or not command[0]:
        raise InputError("to run a program, give -- and then its command, with no files")
    chosen = _chosen_sizes(request)
    all_arguments = arguments_for(program, chosen)
    width = max(len(text) for text in ["Arguments", *all_arguments])
    runs: list[GradedRun] = []

    def report(graded: GradedRun) -> None:
        row = _Graded(graded.arguments, graded.grade, graded.seconds)
        _print_row(request, row, width, is_first=not runs)
        runs.append(graded)

    for graded in try_program(program, command, all_arguments, seconds):
        report(graded)
    left_out = len(all_arguments) - len(runs)
    seems_right = all(graded.grade.mark in (Mark.RIGHT, Mark.SLOW) for graded in runs)
    if program == "deluxe" and chosen is None and seems_right and not left_out:
        caught = try_a_dead_end(command, seconds)
        if caught:
            report(caught)
    marks = Counter(graded.grade.mark for graded in runs)
    _print_total(request, marks, "run")
    if left_out:
        note_after_results(f"Left out {plural(left_out, 'run')}, since it kept failing in one way.")
    code = _status_of(marks)
    if code == status.OK and is_too_slow_to_tell(program, runs):
        note_after_results("Undecided: it was too slow to show that it is right.")
        return status.GAVE_UP
    return code


def _chosen_sizes(request: Request) -> list[range] | None:
    if options.SIZE not in request.flags:
        return None
    try:
        return parse_sizes(request.flags[options.SIZE])
    except InputError as error:
        raise InputError(f"{options.SIZE}: {error}") from None


def _status_of(marks: Counter[Mark]) -> int:
    for mark, code in _STATUSES.items():
        if marks[mark]:
            return code
    return status.OK


def _print_total(request: Request, marks: Counter[Mark], noun: str) -> None:
    if request.format == "grid":
        counts = ", ".join(f"{marks[mark]} {mark}" for mark in reversed(Mark) if marks[mark])
        print(f"{plural(marks.total(), noun)}: {counts}")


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
