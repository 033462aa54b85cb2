"""Every tour, one at a time, in the order that the search meets them."""

import time
from collections.abc import Iterator, Sequence
from functools import partial

from .board import Board, Square
from .existence import why_no_tour
from .limited import Clock, LimitedSearch
from .results import NO_LIMITS, Limits, Outcome, Progress, Result
from .solving import AUTO, Reporter, require_question, why_hopeless
from .strategy import Strategy, new_search
from .tour import tour_so_far


def all_tours(
    board: Board,
    strategy: Strategy = AUTO,
    *,
    start: Square | None = None,
    given: Sequence[Square] = (),
    limits: Limits = NO_LIMITS,
    report: Reporter | None = None,
    clock: Clock = time.monotonic,
) -> Iterator[Result]:
    """A FOUND result for each tour, then one that says why the list ends: IMPOSSIBLE or GAVE_UP.

    The search is deluxe unless the strategy says plain, and it always prunes. The counts are
    running totals. A closed tour comes once, whatever its start and direction.
    """
    algorithm = "plain" if strategy.algorithm == "plain" else "deluxe"
    strategy = strategy._replace(algorithm=algorithm, prune=True)
    first = require_question(board, strategy, start, given)
    if reason := why_hopeless(board, first, given, strategy.closed):
        yield Result(Outcome.IMPOSSIBLE, reason)
        return

    only_one_start = start is not None or given or strategy.closed
    starts = [first] if only_one_start else board.squares()
    began = clock()
    moves = backtracks = 0
    for square in starts:
        if why_no_tour(board, square):
            continue
        run = LimitedSearch(partial(new_search, board, strategy, square, given), limits, clock)
        run.charge(clock() - began - run.seconds, backtracks)
        search, second_cells = run.search, set[int]()
        while run.outcome in (None, Outcome.FOUND):
            run.advance()
            totals = moves + search.moves, backtracks + search.backtracks
            if report:
                report(Progress(*totals, len(search.path)))
            # A cycle's other direction began with this one's last square, and came earlier.
            if run.outcome is Outcome.FOUND and search.path[-1] not in second_cells:
                if strategy.closed:
                    second_cells.add(search.path[1])
                yield Result(Outcome.FOUND, None, tour_so_far(search), algorithm, *totals)
        moves, backtracks = totals
        if run.outcome is Outcome.GAVE_UP:
            break
    assert run.outcome is not None
    yield Result(run.outcome, run.reason, None, algorithm, moves, backtracks)
