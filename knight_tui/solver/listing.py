"""Answers that come as a stream: every tour, or every step of a search."""

from collections.abc import Iterator
from typing import NamedTuple

from .problem.board import Square
from .problem.results import Outcome, Result
from .search.interface import Search
from .solving import (
    StartAfterStart,
    Task,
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
        taken_back = search.run(1).taken_back
        if taken_back:
            yield Event(backtrack=True, square=square(taken_back[0]), number=len(search.path) + 1)
        elif not search.exhausted:  # given moves are never taken back, so that was no step
            yield Event(backtrack=False, square=square(search.path[-1]), number=len(search.path))


def list_tours(task: Task) -> Iterator[Result]:
    """A FOUND result for each tour, then one that says why the list ends."""
    strategy = searching(task.strategy)._replace(prune=True)
    require_suitable(task.problem, strategy)
    return _tours(task._replace(strategy=strategy))


def _tours(task: Task) -> Iterator[Result]:
    problem = task.problem
    if reason := reason_at_a_glance(problem):
        yield Result(Outcome.IMPOSSIBLE, reason)
        return
    task.budget.restart()  # the caller may have taken its time before it asked for the first tour
    finds_each_cycle_twice = problem.closed and not problem.targets
    starts = StartAfterStart(task, wants_every_tour=True)
    for run in starts:
        second_cells: set[int] = set()
        while run.outcome in (None, Outcome.FOUND):
            run.advance()
            starts.report_progress()
            path = run.search.path
            # A cycle's other direction began with this one's last square, and came earlier.
            if run.outcome is Outcome.FOUND and path[-1] not in second_cells:
                if finds_each_cycle_twice:
                    second_cells.add(path[1])
                yield starts.result()
    yield starts.result()
