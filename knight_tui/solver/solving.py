"""Finding one tour, or the reason that there is none."""

import time
from collections.abc import Callable, Sequence

from .board import CONSTRUCTION_LIMIT, SEARCH_LIMIT, Board, Square, require_area, require_board
from .checking import check_path
from .errors import InputError
from .existence import why_no_tour
from .limited import Clock, LimitedSearch
from .results import NO_LIMITS, Limits, Outcome, Progress, Result
from .strategy import Strategy, new_search, require_strategy
from .tour import tour_so_far

AUTO = Strategy()
AUTO_AREA = 62_500
AUTO_BACKTRACKS = 1_000

Reporter = Callable[[Progress], None]


def solve(
    board: Board,
    strategy: Strategy = AUTO,
    *,
    start: Square | None = None,
    given: Sequence[Square] = (),
    limits: Limits = NO_LIMITS,
    report: Reporter | None = None,
    clock: Clock = time.monotonic,
) -> Result:
    """Find a tour from `start`, or one that continues the `given` moves.

    With neither it starts on (0, 0), which begins a tour on every board that has one.
    """
    start = require_question(board, strategy, start, given)
    if reason := why_hopeless(board, start, given, strategy.closed):
        return Result(Outcome.IMPOSSIBLE, reason)

    def search(algorithm: str, limits: Limits) -> tuple[Result, bool]:
        chosen = strategy._replace(algorithm=algorithm)
        run = LimitedSearch(lambda: new_search(board, chosen, start, given), limits, clock)
        return _finish(run, algorithm, report), run.timed_out

    if strategy.algorithm in ("plain", "deluxe"):
        return search(strategy.algorithm, limits)[0]
    if strategy.algorithm == "auto" and given:
        return search("deluxe", limits)[0]
    if strategy.algorithm == "auto" and board.area <= AUTO_AREA:
        budget = AUTO_BACKTRACKS
        if limits.max_backtracks is not None:
            budget = min(budget, limits.max_backtracks)
        result, timed_out = search("deluxe", Limits(limits.timeout, budget))
        if result.outcome is Outcome.FOUND or timed_out:
            return result

    from .blocks import construct  # imported late: most runs never need it

    return Result(Outcome.FOUND, None, construct(board, start), "blocks")


def require_question(
    board: Board, strategy: Strategy, start: Square | None, given: Sequence[Square]
) -> Square:
    """Refuse a question that is malformed or too large, and return where its tour starts."""
    require_board(board, start)
    require_strategy(strategy)
    if given or strategy.algorithm in ("plain", "deluxe"):
        require_area(board, SEARCH_LIMIT, "a search")
    require_area(board, CONSTRUCTION_LIMIT, "a tour")
    if not given:
        return start or (0, 0)
    if strategy.algorithm == "blocks":
        raise InputError("blocks cannot continue given moves: use plain or deluxe")
    if fault := check_path(board, given).fault:
        raise InputError(fault.message)
    if start not in (None, given[0]):
        raise InputError(f"the given moves start on {given[0]}, not {start}")
    return given[0]


def why_hopeless(board: Board, start: Square, given: Sequence[Square], closed: bool) -> str | None:
    """The reason to say no without a search, if there is one."""
    reason = why_no_tour(board, start, closed)
    if not reason and closed and len(given) == board.area and not check_path(board, given).closed:
        return "The given tour is whole, but it is not closed."
    return reason


def _finish(run: LimitedSearch, algorithm: str, report: Reporter | None) -> Result:
    search = run.search
    while run.outcome is None:
        run.advance()
        if report:
            report(Progress(search.moves, search.backtracks, len(search.path)))
    tour = tour_so_far(search) if run.outcome is Outcome.FOUND else None
    return Result(run.outcome, run.reason, tour, algorithm, search.moves, search.backtracks)
