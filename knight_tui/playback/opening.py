"""From a Setup to the timeline that shows it."""

from array import array
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from ..solver.problem.tour import Tour
from ..solver.search.cells import CellMap
from ..solver.search.limits import Budget
from ..solver.solving import Task, find_tour, is_search, new_search, searching
from .setup import Setup
from .timeline import Timeline


def open_timeline(setup: Setup) -> tuple[Setup, Timeline]:
    """The timeline, and the setup with the algorithm that it really shows.

    A tour that no search found is played as one from a file is: with every move given.
    """
    problem, strategy = setup.problem, searching(setup.strategy)
    if not is_search(setup.strategy.algorithm):
        result = find_tour(Task(problem, setup.strategy, Budget()))
        if result.tour and result.algorithm and not is_search(result.algorithm):
            cells = _CellsOnDemand(result.tour)
            shown = replace(setup, strategy=strategy._replace(algorithm=result.algorithm))
            return shown, Timeline(new_search(problem, strategy, cells))
    return replace(setup, strategy=strategy), Timeline(new_search(problem, strategy))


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
