"""--grade on output alone: a verdict on each file, or on each run of a command, and the total."""

import sys
from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from ...formats import options
from ...formats.files import shown_name
from ...formats.notation import printable
from ...grading.checks.table import beyond_output
from ...grading.commands import GradedRun, try_a_dead_end, try_command
from ...grading.results import CheckResult
from ...grading.saved_output import SECONDS, files_in, grade_file
from ...grading.sizes import arguments_for, parse_sizes
from ...solver.problem.errors import InputError
from ...solver.problem.words import plural
from ...watching.examination import Verdict, gravest
from ...watching.record.sources import Role
from .. import status
from ..output import is_terminal, note_after_results
from ..request import Request
from .coloured import Line, coloured, print_lines
from .records import as_text, print_csv, print_json

_WIDEST_NAME = 40


def run(request: Request) -> int:
    program = request.flags[options.GRADE]
    role = Role[program.upper()]
    if request.command is None:
        verdict = gravest(_grade_files(request, role))
    else:
        verdict = gravest([*_grade_command(request, role, request.command), Verdict.UNDECIDED])
        if verdict is Verdict.UNDECIDED:
            note_after_results("Undecided: a wrong program could have printed the same.")
    note_after_results("Not tested, since output alone cannot show it:")
    for check in beyond_output(role):
        note_after_results(f"  {check.requirement}")
    if role is Role.PLAIN:
        note_after_results("To follow its search: knight-tui --watch FILE --algorithm plain")
    else:
        note_after_results("To follow its search: knight-tui --watch FILE")
        note_after_results(f"To check every requirement: knight-tui --grade {program} FILE.java")
    return status.OF_VERDICT[verdict]


def _grade_files(request: Request, role: Role) -> list[Verdict]:
    if not request.paths:
        raise InputError("--grade needs files or folders, or -- and a command")
    if request.size and role is Role.SCAN:
        raise InputError("--size makes no sense with a saved scan, whose lines give their sizes")
    files = list(files_in(request.paths))
    width = min(max(len(shown_name(file.name)) for file in files), _WIDEST_NAME)
    verdicts: list[Verdict] = []
    to_review = None
    for file in files:
        result = grade_file(role, file, request.size, request.limits.timeout or SECONDS)
        if request.format == "grid":
            _print_row(f"{shown_name(file.name):{width}}", result)
        else:
            is_a_path = request.format == "csv" and file.name != "-"
            name = as_text(file.name, guard="./") if is_a_path else file.name
            _print_record(request, name, result, seconds=None, is_first=not verdicts)
        sys.stdout.flush()
        verdicts.append(result.verdict)
        if result.step is not None and file.name != "-" and to_review is None:
            to_review = file.name
    _print_total(request, verdicts, "file")
    if to_review and is_terminal(sys.stderr):
        command = f"knight-tui --grade {role.name.lower()} --from {printable(to_review)}"
        note_after_results(f"To see why: {command}")
    return verdicts


def _grade_command(request: Request, role: Role, command: Sequence[str]) -> list[Verdict]:
    seconds = request.limits.timeout or SECONDS
    if request.paths or not command or not command[0]:
        raise InputError("to run a program, give -- and then its command, with no files")
    chosen = _chosen_sizes(request)
    all_arguments = arguments_for(role, chosen)
    width = max(len(text) for text in ["Arguments", *all_arguments])
    verdicts: list[Verdict] = []

    def report(run: GradedRun) -> None:
        arguments, result, taken = run
        if request.format == "grid":
            if not verdicts:
                print(f"{'Arguments':{width}}  Seconds  Verdict")
            _print_row(f"{arguments:{width}}  {taken:7.2f}", result)
        else:
            _print_record(request, arguments, result, round(taken, 3), is_first=not verdicts)
        sys.stdout.flush()
        verdicts.append(result.verdict)

    for graded in try_command(role, command, all_arguments, seconds):
        report(graded)
    left_out = len(all_arguments) - len(verdicts)
    seems_right = gravest(verdicts) in (Verdict.RIGHT, Verdict.SLOW) and not left_out
    may_be_caught = role is Role.DELUXE and chosen is None and seems_right
    if may_be_caught and (caught := try_a_dead_end(command, seconds)):
        report(caught)
    _print_total(request, verdicts, "run")
    if left_out:
        note_after_results(f"Left out {plural(left_out, 'run')}, since it kept failing in one way.")
    return verdicts


def _chosen_sizes(request: Request) -> list[range] | None:
    if options.SIZE not in request.flags:
        return None
    try:
        return parse_sizes(request.flags[options.SIZE])
    except InputError as error:
        raise InputError(f"{options.SIZE}: {error}") from None


def _print_row(first_columns: str, result: CheckResult) -> None:
    verdict = coloured(f"{result.verdict:10}", result.verdict)
    head = Text.assemble(first_columns, "  ", verdict, "  ")
    print_lines([Line(head, result.words)], sys.stdout)


def _print_total(request: Request, verdicts: list[Verdict], noun: str) -> None:
    if request.format == "grid":
        counts = Counter(verdicts)
        parts = [f"{counts[each]} {each}" for each in reversed(Verdict) if counts[each]]
        print(f"{plural(len(verdicts), noun)}: {', '.join(parts)}")


def _print_record(
    request: Request, name: str, result: CheckResult, seconds: float | None, is_first: bool
) -> None:
    record = {
        "name": name,
        "verdict": result.verdict,
        "reason": result.words,
        "step": result.step,
        "seconds": seconds,
    }
    if request.format == "json":
        print_json(request.flags[options.GRADE], record)
    else:
        print_csv(record, is_first)
