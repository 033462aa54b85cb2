"""The table of algorithms, and finding one tour, or the reason that there is none.

To add an algorithm, write its function, or its ordering if it is a search, and give it a row in
ALGORITHMS. The command line, its help and the forms all read that table.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .problem.board import CONSTRUCTION_LIMIT, SEARCH_LIMIT, require_area
from .problem.errors import InputError
from .problem.existence import why_impossible
from .problem.problem import Problem
from .problem.results import Outcome, ProgressListener, Result
from .search.interface import Search
from .search.limits import Budget, LimitedSearch
from .search.strategy import (
    DELUXE,
    NewOrdering,
    Strategy,
    assemble_search,
    deluxe_order,
    plain_order,
)

AUTO_AREA = 62_500
AUTO_BACKTRACKS = 1_000


class Task(NamedTuple):
    """All that an algorithm is handed."""

    problem: Problem
    strategy: Strategy
    budget: Budget
    on_progress: ProgressListener | None = None


def _search(task: Task) -> Result:
    run = LimitedSearch(new_search(task.problem, task.strategy), task.budget)
    while run.outcome is None:
        run.advance()
        if task.on_progress:
            task.on_progress(run.progress)
    tour = run.search.tour_so_far() if run.outcome is Outcome.FOUND else None
    moves, backtracks, _ = run.progress
    return Result(run.outcome, run.reason, tour, task.strategy.algorithm, moves, backtracks)


def _build_from_blocks(task: Task) -> Result:
    from .blocks import construct  # imported late: most runs never need it

    tour = construct(task.problem.board, task.problem.first_square)
    return Result(Outcome.FOUND, None, tour, "blocks")


def _search_or_build(task: Task) -> Result:
    problem, strategy, budget, _ = task
    deluxe = task._replace(strategy=searching(strategy))
    if problem.given:
        return _search(deluxe)
    if problem.board.area <= AUTO_AREA:
        budget.allow_at_most(AUTO_BACKTRACKS)
        result = _search(deluxe)
        if result.outcome is Outcome.FOUND or budget.timed_out:
            return result
    return _build_from_blocks(task)


class Algorithm(NamedTuple):
    description: str  # for --help and the forms
    find: Callable[[Task], Result]
    heeds: tuple[str, ...]  # which of OPTIONS make a difference to it
    new_ordering: NewOrdering | None = None  # only a search has one, and can be watched


OPTIONS = ("ties", "prune", "max-backtracks", "given")

ALGORITHMS = {
    "auto": Algorithm("deluxe where that is quick, and else blocks", _search_or_build, OPTIONS),
    "plain": Algorithm(
        "tries the moves in a fixed order",
        _search,
        ("prune", "max-backtracks", "given"),
        plain_order,
    ),
    "deluxe": Algorithm("tries the lowest degree first", _search, OPTIONS, deluxe_order),
    "blocks": Algorithm("joins small tours together, with no search", _build_from_blocks, ()),
}


def find_tour(task: Task) -> Result:
    require_suitable(task.problem, task.strategy)
    if reason := why_impossible(task.problem):
        return Result(Outcome.IMPOSSIBLE, reason)
    return ALGORITHMS[task.strategy.algorithm].find(task)


def require_suitable(problem: Problem, strategy: Strategy) -> None:
    """Refuse a problem that is too large for the algorithm, or of a kind that it cannot take."""
    name = strategy.algorithm
    if is_search(name):
        require_area(problem.board, SEARCH_LIMIT, "a search")
    require_area(problem.board, CONSTRUCTION_LIMIT, "a tour")
    if problem.given and "given" not in ALGORITHMS[name].heeds:
        raise InputError(f"{name} cannot continue given moves: use {' or '.join(searches())}")


def is_search(algorithm: str) -> bool:
    return ALGORITHMS[algorithm].new_ordering is not None


def searches() -> list[str]:
    return list(filter(is_search, ALGORITHMS))


def searching(strategy: Strategy) -> Strategy:
    """The strategy, with deluxe in place of an algorithm that is not a search."""
    name = strategy.algorithm
    return strategy._replace(algorithm=name if is_search(name) else DELUXE.algorithm)


def new_search(problem: Problem, strategy: Strategy, given_cells: Sequence[int] = ()) -> Search:
    """A search that has taken no step yet."""
    new_ordering = ALGORITHMS[strategy.algorithm].new_ordering
    if new_ordering is None:
        raise InputError(f"{strategy.algorithm} is not a search: use {' or '.join(searches())}")
    return assemble_search(problem, strategy, new_ordering, given_cells=given_cells)
