"""--count: the exact number of tours."""

import sys

from ...formats import options, sentences
from ...formats.writing import json_line
from ...solver.counting.exact import count_exactly, count_from_each_square
from ...solver.problem.existence import why_impossible
from ...solver.search.limits import Budget, OutOfTime
from .. import status
from ..output import is_terminal, note_after_results, say
from ..request import Request
from .progress import ProgressLine

_NIGHT_BLUE = (24, 32, 72)
_AMBER = (255, 190, 60)
_HEAT_THAT_NEEDS_BLACK_INK = 0.55


def run(request: Request) -> int:
    problem = request.problem
    budget = Budget(request.limits)
    count = None
    by_start = None
    reason: str | None = why_impossible(problem)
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
        line = json_line(problem.board, count=count, exact=exact, interval=None, by_start=by_start)
        sys.stdout.write(line)
    elif count is None:
        say(sentences.GAVE_UP)
    else:
        if by_start:
            _print_grid(by_start)
        say(f"{count} {sentences.tours(problem.closed)}")
    if reason:
        note_after_results(reason)
    return status.GAVE_UP if count is None else status.OK


def _total(by_start: list[list[int]], closed: bool) -> int:
    if closed:  # every closed tour passes through every square
        return by_start[0][0]
    return sum(sum(row) for row in by_start)


def _print_grid(counts: list[list[int]]) -> None:
    most = max(max(row) for row in counts)
    width = len(str(most))
    if not is_terminal(sys.stdout):
        for row in counts:
            say(" ".join(f"{count:{width}}" for count in row))
        return

    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True)
    for row in counts:
        line = Text()
        for count in row:
            line.append(f" {count:{width}} ", _shade(count, most))
        console.print(line)


def _shade(count: int, most: int) -> str:
    """From night blue to amber. The square root keeps the lesser counts apart."""
    heat = (count / most) ** 0.5 if most else 0
    paper = "#"
    for cold, hot in zip(_NIGHT_BLUE, _AMBER, strict=True):  # red, green and blue in turn
        paper += f"{round(cold + (hot - cold) * heat):02x}"
    ink = "#000000" if heat > _HEAT_THAT_NEEDS_BLACK_INK else "#ffffff"
    return f"{ink} on {paper}"
