"""From a Setup to the timeline that shows it."""

from array import array
from dataclasses import replace

from ..solver.blocks import construct
from ..solver.existence import why_no_tour
from ..solver.search import Search
from ..solver.solving import solve
from ..solver.strategy import new_search
from .setup import Setup, searching
from .timeline import Timeline


def resolved(setup: Setup) -> Setup:
    """The setup, with the algorithm that will really be shown."""
    strategy = setup.strategy
    if strategy.algorithm in ("plain", "deluxe"):
        return setup
    if why_no_tour(setup.board, setup.start, strategy.closed):
        algorithm = "deluxe"  # there is nothing to build, but a search can still be watched
    elif strategy.algorithm == "auto":
        algorithm = solve(setup.board, strategy, start=setup.start).algorithm or "deluxe"
    else:
        algorithm = "blocks"
    return replace(setup, strategy=strategy._replace(algorithm=algorithm))


def new_timeline(setup: Setup) -> Timeline:
    """A constructed tour is played as a search whose every move is given."""

    def begin() -> Search:
        return new_search(setup.board, searching(setup.strategy), setup.start, setup.given)

    timeline = Timeline(begin)
    if setup.strategy.algorithm == "blocks":
        search = timeline.search
        places = construct(setup.board, setup.start).places()
        search.opening = array("I", search.grid.cells(places))
        search.kept = setup.board.area
    return timeline
