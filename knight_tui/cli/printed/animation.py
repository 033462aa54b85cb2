"""--animate: the search that found a tour, as a moving picture."""

import sys
from collections.abc import Iterable

from ...formats import options
from ...formats.animation import MOST_STEPS, STEPS_A_SECOND, animated_svg
from ...formats.svg import LARGEST_NUMBERED
from ...solver.listing import Event, events_of
from ...solver.problem.board import Board
from ...solver.problem.errors import InputError
from ...solver.problem.results import Result
from ...solver.search.limits import Budget
from ...solver.solving import Task, find_tour, new_search, searching
from ..output import note_after_results
from ..request import Request


def require_room(board: Board) -> None:
    if max(board) > LARGEST_NUMBERED:
        raise InputError(f"{board} is past the limit of {LARGEST_NUMBERED} a side for --animate")


def write(request: Request, result: Result) -> None:
    problem = request.problem
    strategy = searching(request.strategy)
    if result.tour and result.moves is not None and problem.is_puzzle and not problem.start:
        problem = problem.replace(start=next(iter(result.tour)))  # leave out the starts that failed
        result = find_tour(Task(problem, strategy, Budget()))
    assert result.tour is not None
    events: Iterable[Event]
    if result.moves is None:  # no search found it, so it is played from start to end
        numbered = enumerate(result.tour, 1)
        events = (Event(backtrack=False, square=at, number=number) for number, at in numbered)
    else:
        events = events_of(new_search(problem, strategy))
    steps = len(result.tour) + 2 * (result.backtracks or 0)
    speed = request.flags.get(options.SPEED) or STEPS_A_SECOND
    sys.stdout.writelines(animated_svg(result.tour, events, steps, speed))
    if steps > MOST_STEPS:
        note_after_results(
            f"The picture plays the first {MOST_STEPS:,} of the {steps:,} steps, and then the tour."
        )
