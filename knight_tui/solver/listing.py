"""Answers that come as a stream: every tour, or every step of a search."""

from collections.abc import Iterator
from typing import NamedTuple

from .problem.board import Square
from .problem.results import Outcome, Progress, Result
from .search.interface import Search
from .search.limits import LimitedSearch
from .solving import (
    Task,
    from_each_start,
    last_reason,
    new_search,
    reason_at_a_glance,
    require_suitable,
    searching,
)


class Event(NamedTuple):
    """The knight is placed on `square` as step `number`, or is taken off it if `backtrack`."""

    backtrack: bool
    square: Square
    number: int


def events_of(search: Search) -> Iterator[Event]:
    """Run the search until it finds a tour or has tried everything."""
    square = search.cell_map.square
    while not (search.found or search.exhausted):
        if taken_back := search.run(1).taken_back:
            yield Event(True, square(taken_back[0]), len(search.path) + 1)
        elif not search.exhausted:  # given moves are never taken back, so that was no step
            yield Event(False, square(search.path[-1]), len(search.path))


def list_tours(task: Task) -> Iterator[Result]:
    """A FOUND result for each tour, then one that says why the list ends."""
    strategy = searching(task.strategy)._replace(prune=True)
    require_suitable(task.problem, strategy)
    return _tours(task._replace(strategy=strategy))


def _tours(task: Task) -> Iterator[Result]:
    problem, strategy, budget, on_progress = task
    if reason := reason_at_a_glance(problem):
        yield Result(Outcome.IMPOSSIBLE, reason)
        return
    budget.restart()  # the caller may have taken its time before it asked for the first tour
    moves = backtracks = 0
    for part in from_each_start(problem):
        search, second_cells = new_search(part, strategy), set[int]()
        run = LimitedSearch(search, budget)
        while run.outcome in (None, Outcome.FOUND):
            run.advance()
            totals = moves + search.moves, backtracks + search.backtracks
            if on_progress:
                on_progress(Progress(*totals, len(search.path)))
            # A cycle's other direction began with this one's last square, and came earlier.
            if run.outcome is Outcome.FOUND and search.path[-1] not in second_cells:
                if problem.closed and not problem.targets:
                    second_cells.add(search.path[1])
                yield Result(Outcome.FOUND, None, search.tour_so_far(), strategy.algorithm, *totals)
        moves, backtracks = totals
        budget.carry_over(search)
        if run.outcome is Outcome.GAVE_UP:
            break
    assert run.outcome is not None
    yield Result(
        run.outcome, last_reason(problem, run), None, strategy.algorithm, moves, backtracks
    )
