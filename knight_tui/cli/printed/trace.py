"""--trace: each move and backtrack of a search, one to a line."""

import time

from ...formats import options
from ...solver.listing import events_of
from ...solver.search.interface import Search
from ...solver.search.limits import Budget, why_exhausted
from ...solver.solving import from_each_start, new_search, require_suitable
from .. import status
from ..output import note_after_results, note_doubts, note_stats, say
from ..request import Request


def run(request: Request) -> int:
    note_doubts(request.judgement)
    problem, strategy = request.problem, request.strategy
    require_suitable(problem, strategy)
    # To the usual clock, waiting for a slow reader would look like being suspended.
    budget = Budget(request.limits, time.monotonic)
    moves = backtracks = 0
    for part in from_each_start(problem) if problem.is_puzzle else [problem]:
        code = _trace(search := new_search(part, strategy), budget)
        moves, backtracks = moves + search.moves, backtracks + search.backtracks
        if code != status.NO_TOUR:
            break
        budget.carry_over(search)
    if options.STATS in request.flags:
        note_stats(moves, backtracks, budget.seconds)
    return code


def _trace(search: Search, budget: Budget) -> int:
    for is_backtrack, square, number in events_of(search):
        say(f"{'back' if is_backtrack else 'move'} {number} {square}")
        if not (search.found or search.exhausted) and (limit := budget.why_spent(search)):
            note_after_results(f"Gave up. {limit}")
            return status.GAVE_UP
    if search.exhausted:
        note_after_results(why_exhausted(search))
    return status.OK if search.found else status.NO_TOUR
