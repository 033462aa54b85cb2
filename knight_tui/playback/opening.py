"""From a Setup to the timeline that shows it."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from ..solver.problem.board import PUZZLE_LIMIT
from ..solver.problem.results import Result
from ..solver.problem.tour import Tour
from ..solver.search.cells import CellMap
from ..solver.search.limits import Budget
from ..solver.solving import Task, find_tour, is_search, new_search, searching
from .setup import Setup
from .timeline import Timeline


def takes_solving(setup: Setup) -> bool:
    """Whether an answer must be worked out, perhaps at length, before anything can be shown."""
    problem = setup.problem
    algorithm = setup.strategy.algorithm
    if is_search(algorithm) or problem.board.area > PUZZLE_LIMIT or setup.fault:
        return False
    if len(problem.given) >= problem.shape.area:
        return False
    return bool(problem.given) or problem.is_puzzle or algorithm == "cycles"


def open_timeline(setup: Setup, result: Result | None = None) -> tuple[Setup, Timeline]:
    """The timeline, and the setup with the algorithm and the start that it really shows.

    A tour that no search found is played as one from a file is: with every move given. If the setup
    takes solving, `result` is the answer, and until there is one this shows a search.
    """
    problem = setup.problem
    strategy = searching(setup.strategy)
    if not (is_search(setup.strategy.algorithm) or problem.given or takes_solving(setup)):
        result = find_tour(Task(problem, setup.strategy, Budget()))
    if result and result.tour and result.algorithm and not is_search(result.algorithm):
        problem = problem.replace(start=next(iter(result.tour)))
        built = strategy._replace(algorithm=result.algorithm)
        search = new_search(problem, strategy, _CellsOnDemand(result.tour))
        return replace(setup, problem=problem, strategy=built), Timeline(search)
    if problem.is_puzzle and not problem.start:
        problem = problem.replace(start=problem.first_square)
    search = new_search(problem, strategy)
    return replace(setup, problem=problem, strategy=strategy), Timeline(search)


class _CellsOnDemand(Sequence[int]):
    """A tour's cells, walked only as far as they are asked for. Millions would take seconds."""

    def __init__(self, tour: Tour) -> None:
        self._length = len(tour)
        self._known = array("I")
        self._rest = CellMap(tour.shape).cells(tour.places())

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, at: Any) -> Any:
        wanted = range(self._length)[at]
        end = wanted + 1 if isinstance(wanted, int) else wanted.stop
        self._known.extend(islice(self._rest, max(end - len(self._known), 0)))
        return self._known[at]
