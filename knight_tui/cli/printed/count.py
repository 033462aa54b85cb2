"""--count: the exact number of tours."""

import sys

from ...formats import options, sentences
from ...formats.writing import HOLE, json_line
from ...solver.counting.exact import count_exactly, count_from_each_square, why_zero
from ...solver.problem.board import Board, Square
from ...solver.search.limits import Budget, OutOfTime
from .. import status
from ..output import is_terminal, note, note_after_results, say
from ..request import Request
from .progress import ProgressLine

_DEAREST_BOARD = Board(7, 7)
_COST = "Counting 7x7 takes about two minutes and 1.5 GB of memory."
_COST_OF_A_PART = "Counting on 7x7 can take a few minutes and a few GB of memory."

_NIGHT_BLUE = (24, 32, 72)
_AMBER = (255, 190, 60)
_HEAT_THAT_NEEDS_BLACK_INK = 0.55


def run(request: Request) -> int:
    problem = request.problem
    budget = Budget(request.limits)
    count = None
    by_start = None
    reason: str | None = why_zero(problem)
    if not reason:
        _note_cost(request)
    with ProgressLine() as progress:

        def on_share(done: int, total: int) -> None:
            budget.require_time()
            progress.show(f"Counting: {done:,} of {total:,} squares", done / total)

        try:
            if options.BY_START in request.flags:
                by_start = count_from_each_square(problem, on_share)
                count = _total(by_start, problem.closed)
            else:
                count = count_exactly(problem, on_share)
        except OutOfTime as late:
            reason = str(late)

    if request.format == "json":
        exact = None if count is None else True
        line = json_line(problem.shape, count=count, exact=exact, interval=None, by_start=by_start)
        sys.stdout.write(line)
    elif count is None:
        say(sentences.GAVE_UP)
    else:
        if by_start:
            _print_grid(by_start, problem.holes)
        say(f"{count} {sentences.tours(problem.closed)}")
    if reason:
        note_after_results(reason)
    return status.GAVE_UP if count is None else status.OK


def _note_cost(request: Request) -> None:
    problem = request.problem
    if problem.board != _DEAREST_BOARD or options.BY_START in request.flags:  # which is refused
        return
    if problem.holes or problem.start:
        note(_COST_OF_A_PART)
    else:
        note(_COST)


def _total(by_start: list[list[int]], closed: bool) -> int:
    if closed:  # every closed tour passes through every square
        return max(max(row) for row in by_start)
    return sum(sum(row) for row in by_start)


def _print_grid(counts: list[list[int]], holes: frozenset[Square]) -> None:
    most = max(max(row) for row in counts)
    width = len(str(most))
    labels = [[f"{count:{width}}" for count in row] for row in counts]
    for row, col in holes:
        labels[row][col] = HOLE.rjust(width)
    if not is_terminal(sys.stdout):
        for row_of_labels in labels:
            say(" ".join(row_of_labels))
        return

    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True)
    for row_of_labels, row_of_counts in zip(labels, counts, strict=True):
        line = Text()
        for label, count in zip(row_of_labels, row_of_counts, strict=True):
            line.append(f" {label} ", _shade(count, most))
        console.print(line)


def _shade(count: int, most: int) -> str:
    """From night blue to amber. The square root keeps the lesser counts apart."""
    heat = (count / most) ** 0.5 if most else 0
    paper = "#"
    for cold, hot in zip(_NIGHT_BLUE, _AMBER, strict=True):  # red, green and blue in turn
        paper += f"{round(cold + (hot - cold) * heat):02x}"
    ink = "#000000" if heat > _HEAT_THAT_NEEDS_BLACK_INK else "#ffffff"
    return f"{ink} on {paper}"
