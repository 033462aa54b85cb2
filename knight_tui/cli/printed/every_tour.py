"""--print --all: every tour, streamed."""

import sys
import time

from ...formats import options
from ...formats.writing import tour_text
from ...solver.listing import list_tours
from ...solver.problem.results import Outcome, Progress
from ...solver.search.limits import Budget
from ...solver.solving import Task
from .. import status
from ..output import note_after_results, note_doubts, note_stats
from ..request import Request
from .progress import ProgressLine
from .tour import print_answer


def run(request: Request) -> int:
    note_doubts(request.judgement)
    # To the usual clock, waiting for a slow reader would look like being suspended.
    budget = Budget(request.limits, time.perf_counter)
    area = request.problem.shape.area
    count = 0
    with ProgressLine() as progress:

        def on_progress(now: Progress) -> None:
            if progress.due():
                progress.show(f"{count:,} tours, {now.moves:,} moves", now.depth / area)

        for result in list_tours(Task(request.problem, request.strategy, budget, on_progress)):
            if result.tour:
                gap = "\n" if count and request.format != "json" else ""
                progress.write(gap + "".join(tour_text(result, request.format)))
                sys.stdout.flush()  # the next may be a long time coming
                count += 1
    if not count:
        print_answer(request, result)
    elif result.outcome is Outcome.GAVE_UP:
        note_after_results(f"Gave up after {count:,} tours. {result.reason}")
    if options.STATS in request.flags:
        note_stats(result.moves, result.backtracks, budget.seconds)
    if count and result.outcome is Outcome.IMPOSSIBLE:
        return status.OK
    return status.OF_OUTCOME[result.outcome]
