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


def run(request: Request) -> int:
    problem, budget = request.problem, Budget(request.limits)
    board, closed = problem.board, problem.closed
    count = by_start = None
    reason: str | None = why_impossible(problem)
    with ProgressLine() as progress:

        def on_share(done: int, total: int) -> None:
            budget.require_time()
            progress.show(f"Counting: {done:,} of {total:,} squares", done / total)

        try:
            if options.BY_START in request.flags:
                by_start = count_from_each_square(problem, on_share)
                count = by_start[0][0] if closed else sum(map(sum, by_start))
            else:
                count = count_exactly(problem, on_share)
        except OutOfTime as late:
            reason = str(late)

    if request.format == "json":
        exact = None if count is None else True
        sys.stdout.write(
            json_line(board, count=count, exact=exact, interval=None, by_start=by_start)
        )
    else:
        if by_start:
            _print_grid(by_start)
        say(sentences.GAVE_UP if count is None else f"{count} {sentences.tours(closed)}")
    if reason:
        note_after_results(reason)
    return status.GAVE_UP if count is None else status.OK


def _print_grid(counts: list[list[int]]) -> None:
    most = max(map(max, counts))
    width = len(str(most))
    if not is_terminal(sys.stdout):
        for row in counts:
            say(" ".join(f"{count:{width}}" for count in row))
        return

    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True)
    for row in counts:
        console.print(Text.assemble(*((f" {n:{width}} ", _shade(n, most)) for n in row)))


def _shade(count: int, most: int) -> str:
    """From night blue to amber. The square root keeps the lesser counts apart."""
    heat = (count / most) ** 0.5 if most else 0
    red, green, blue = (
        round(cold + (hot - cold) * heat) for cold, hot in ((24, 255), (32, 190), (72, 60))
    )
    return f"{'#000000' if heat > 0.55 else '#ffffff'} on #{red:02x}{green:02x}{blue:02x}"
