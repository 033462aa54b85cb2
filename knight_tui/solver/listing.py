"""Answers that come as a stream: every tour, or every step of a search."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .problem.board import Square
from .problem.problem import Problem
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
    cycles = _CyclesListed(problem)
    starts = StartAfterStart(task, wants_every_tour=True)
    for run in starts:
        while run.outcome in (None, Outcome.FOUND):
            run.advance()
            starts.report_progress()
            if run.outcome is Outcome.FOUND and cycles.admit(run.search.path):
                yield starts.result()
    yield starts.result()


class _CyclesListed:
    """Keeps a closed tour from being listed twice, once for each way round.

    Walking a cycle backwards leaves two steps in their places: any one that we choose, which is
    the *pivot*, and the one opposite. If no other step is fixed, the search finds both ways round.
    """

    def __init__(self, problem: Problem) -> None:
        fixed = problem.fixed_steps
        self._pivot = min(fixed, default=1)
        opposite = self._pivot + problem.shape.area // 2
        self._finds_both_ways = problem.closed and fixed.keys() <= {self._pivot, opposite}
        self._ways_through_the_pivot: set[tuple[int, int]] = set()

    def admit(self, path: Sequence[int]) -> bool:
        """Say whether to list this tour. The first direction that is seen is the one listed."""
        if not self._finds_both_ways:
            return True
        index = self._pivot - 1
        before = path[index - 1]
        after = path[(index + 1) % len(path)]
        if (after, before) in self._ways_through_the_pivot:
            return False
        self._ways_through_the_pivot.add((before, after))
        return True
