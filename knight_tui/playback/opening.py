"""From a Setup to the timeline that shows it."""

from array import array
from dataclasses import replace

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
            cells = array("I", CellMap(problem.board).cells(result.tour.places()))
            shown = replace(setup, strategy=strategy._replace(algorithm=result.algorithm))
            return shown, Timeline(new_search(problem, strategy, cells))
    return replace(setup, strategy=strategy), Timeline(new_search(problem, strategy))
