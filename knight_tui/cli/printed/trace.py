"""--trace: each move and backtrack of a search, one to a line."""

import time

from ...formats import options
from ...solver.listing import events_of
from ...solver.search.interface import Search
from ...solver.search.limits import Budget, why_exhausted
from ...solver.solving import StartAfterStart, Task, require_suitable
from .. import status
from ..output import note_after_results, note_doubts, note_stats, say
from ..request import Request


def run(request: Request) -> int:
    note_doubts(request.judgement)
    require_suitable(request.problem, request.strategy)
    # To the usual clock, waiting for a slow reader would look like being suspended.
    budget = Budget(request.limits, time.perf_counter)
    starts = StartAfterStart(Task(request.problem, request.strategy, budget))
    for each in starts:
        code = _trace(each.search, budget)
    if options.STATS in request.flags:
        note_stats(starts.progress.moves, starts.progress.backtracks, budget.seconds)
    return code


def _trace(search: Search, budget: Budget) -> int:
    for is_backtrack, square, number in events_of(search):
        say(f"{'back' if is_backtrack else 'move'} {number} {square}")
        if search.found or search.exhausted:
            break
        if limit := budget.why_spent(search):
            note_after_results(f"Gave up. {limit}")
            return status.GAVE_UP
    if search.exhausted:
        note_after_results(why_exhausted(search))
    return status.OK if search.found else status.NO_TOUR
