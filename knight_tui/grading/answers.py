"""Grading what a program printed: a tour, a sentence or a scan, in one run or in several."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ..formats.reading import Judgement, SeveralTours, clean_text, judge_text
from ..running.crashes import crash_in, has_a_trace
from ..solver.problem.board import Board
from ..solver.problem.errors import InputError
from ..solver.search.limits import Budget
from .claims import claim_in, grade_claim, grade_scan, scan_line_in
from .grades import Grade, Mark, gravest
from .sessions import Run, runs_in
from .tours import grade_tour

_WHOLE_NUMBER = re.compile(r"(?<![0-9.:])[0-9]++(?![.:%][0-9]|m[0-9])")
"""Such as 12, but no part of a time such as 0.25, 12:30 or 0m3s."""
_CODE = re.compile(r"[ \t]*+(?:import|def|class|public|static|return|#include|(?:for|if) ?\()\b")
"""The start of a line of a program, such as "import sys" or "for (int"."""

_FEWEST_LINES_OF_A_PROGRAM = 3
_FEWEST_NUMBERS_IN_A_TOUR = 12
"""The smallest tour worth the name is of 3x4. A report of times has fewer numbers."""


def grade_output(program: str, data: bytes, size: Board | None, budget: Budget) -> Grade:
    """The gravest of the grades of its answers. `size` counts where no pasted command gives one."""
    try:
        text = clean_text(data)
    except InputError as error:
        return unreadable(error)
    runs = list(runs_in(text))
    has_several_commands = len(runs) > 2  # the first run is whatever comes before any command
    grades = []
    for run in runs:
        # Between pasted commands there is other talk, such as a compiler's, which needs no grade.
        if len(runs) == 1 or run.arguments or _has_an_answer(run):
            grade = grade_run(program, run, size, budget)
            if has_several_commands:
                grade = grade._replace(reason=f"From line {run.first_line}: {grade.reason}")
            grades.append(grade)
    if not grades:
        return Grade(Mark.UNREADABLE, str(crash_in(text) or "It holds commands, but no answer."))
    return _summed_up(grades, "runs")


def grade_run(program: str, run: Run, size: Board | None, budget: Budget) -> Grade:
    text = "\n".join(run.lines)
    # Code may name an exception, and a traceback may quote code.
    if _is_source_code(run) and not has_a_trace(text):
        how = f"--grade {program} -- COMMAND"
        return Grade(Mark.UNREADABLE, f"It is a program, not its output. To run it, use {how}.")
    if crash := crash_in(text):
        return Grade(Mark.UNREADABLE, str(crash))
    scan = [found for found in map(scan_line_in, run.lines) if found]
    numbers = run.numbers
    if program == "scan":
        if not scan:
            return Grade(Mark.UNREADABLE, "It has no line of a scan, such as '5: (0, 0) : ...'.")
        sizes = range(numbers[0], numbers[1] + 1) if len(numbers) >= 2 else None
        return grade_scan(scan, sizes)
    if scan:
        return Grade(Mark.UNREADABLE, "It is a scan: use --grade scan.")

    asked = Board(numbers[0], numbers[0]) if numbers else size
    claims = [found for found in map(claim_in, run.lines) if found]
    grades = [grade_claim(claim, asked) for claim in claims]
    rest = ["" if claim_in(line) else line for line in run.lines]
    owes_a_tour = run.wants_the_tour and any(claim.has_tour for claim in claims)
    if not claims or _is_full_of_numbers(rest) or (owes_a_tour and _may_tour_1x1(rest, asked)):
        grades += _grade_tours(program, run._replace(lines=rest), asked, budget)
    elif owes_a_tour:
        grades.append(Grade(Mark.WRONG, "It says that there is a tour, but does not print it."))
    return _summed_up(grades, "answers")


def unreadable(error: InputError) -> Grade:
    words = str(error)
    return Grade(Mark.UNREADABLE, f"{words[0].upper()}{words[1:]}.")


def _grade_tours(program: str, run: Run, asked: Board | None, budget: Budget) -> Iterator[Grade]:
    try:
        for judgement in _tours_in(run, asked):
            if _fills_one_half(judgement):
                line = judgement.reading.lines[0]
                reason = f"Line {line} may have a tour beside an empty board: give the tour alone."
                yield Grade(Mark.UNREADABLE, reason)
            elif asked not in (None, judgement.board):
                yield Grade(Mark.WRONG, f"It shows {judgement.board}, but {asked} was asked for.")
            elif run.wants_the_tour is False and program == "deluxe":
                reason = "It prints the tour, but a second word asks for a sentence."
                yield Grade(Mark.WRONG, reason)
            else:
                yield grade_tour(program, judgement, budget)
    except InputError as error:
        yield unreadable(error)


def _fills_one_half(judgement: Judgement) -> bool:
    """A tour beside an empty board reads as half of a tour of one wide board."""
    reading = judgement.reading
    side = judgement.board.rows
    if judgement.verdict.fault or reading.is_list or not reading.lines:
        return False
    if judgement.board.cols != 2 * side or judgement.verdict.length != side * side:
        return False
    return max(reading.path.cols) < side or min(reading.path.cols) >= side


def _tours_in(run: Run, asked: Board | None) -> Iterator[Judgement]:
    """Blank lines stand in for what comes before, so that a complaint has the file's line."""
    lines = [""] * (run.first_line - 1) + run.lines
    begin = 0
    end = len(lines)
    while begin < len(lines):
        try:
            yield _read("\n" * begin + "\n".join(lines[begin:end]), asked)
        except SeveralTours as several:
            if several.side_by_side or not begin < several.line - 1 < end:
                raise
            end = several.line - 1
        else:
            begin = end
            end = len(lines)


def _read(text: str, asked: Board | None) -> Judgement:
    """A tour of another size is still a tour, so that it can be called wrong."""
    if asked:
        with suppress(InputError):
            return judge_text(text, asked)
    return judge_text(text)


def _has_an_answer(run: Run) -> bool:
    says_something = any(claim_in(line) or scan_line_in(line) for line in run.lines)
    return (says_something or _is_full_of_numbers(run.lines)) and not _is_source_code(run)


def _is_source_code(run: Run) -> bool:
    """Its table of moves could pass for a path, and its strings for answers."""
    lines_of_code = [line for line in run.lines if _CODE.match(line)]
    return len(lines_of_code) >= _FEWEST_LINES_OF_A_PROGRAM


def _is_full_of_numbers(lines: list[str]) -> bool:
    return len(_WHOLE_NUMBER.findall("\n".join(lines))) >= _FEWEST_NUMBERS_IN_A_TOUR


def _may_tour_1x1(lines: list[str], asked: Board | None) -> bool:
    """That tour is too short to be known by how many numbers it has."""
    return asked == Board(1, 1) and any(_WHOLE_NUMBER.search(line) for line in lines)


def _summed_up(grades: list[Grade], noun: str) -> Grade:
    grade = gravest(grades)
    if len(grades) > 1 and grade.mark is Mark.RIGHT:
        return grade._replace(reason=f"All {len(grades):,} {noun} are right.")
    return grade
