"""How to look for a tour, and putting together the search that follows from it."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..problem.board import SEARCH_LIMIT, Square, require_area
from ..problem.problem import Problem
from . import c_loop
from .cells import CellMap
from .engine import LoopSearch
from .interface import Goal, Loop, Opening, Search
from .orderings import Ordering, Plain
from .ties import by_degree


class Strategy(NamedTuple):
    """The command line's --algorithm, --ties, --seed and --prune.

    `closed` is a short way to ask the public functions for a closed tour. They move it into the
    Problem, and no other code reads it.
    """

    algorithm: str = "auto"
    ties: str = "course"
    seed: int = 0
    prune: bool = False
    closed: bool = False


AUTO = Strategy("auto")
PLAIN = Strategy("plain")
DELUXE = Strategy("deluxe")
BLOCKS = Strategy("blocks")
CYCLES = Strategy("cycles")

NewOrdering = Callable[[CellMap, Sequence[bool], Strategy], Ordering]


def plain_order(cell_map: CellMap, free: Sequence[bool], strategy: Strategy) -> Ordering:
    return Plain(cell_map)


def deluxe_order(cell_map: CellMap, free: Sequence[bool], strategy: Strategy) -> Ordering:
    return by_degree(cell_map, free, strategy.ties, strategy.seed)


def assemble_search(
    problem: Problem,
    strategy: Strategy,
    new_ordering: NewOrdering,
    *,
    given_cells: Sequence[int] = (),
    last_squares: Iterable[Square] | None = None,
) -> Search:
    """A search that has taken no step yet. `given_cells` stand in for the problem's given moves."""
    require_area(problem.board, SEARCH_LIMIT, "a search")
    cell_map = CellMap(problem.shape)
    start = problem.first_square
    if problem.closed:
        last_squares = problem.shape.neighbours(start)
    goal = Goal(
        last_cells=None if last_squares is None else frozenset(map(cell_map.cell, last_squares)),
        clues={step: cell_map.cell(square) for step, square in problem.targets.items()},
    )
    given = given_cells or [cell_map.cell(square) for square in problem.given]
    opening = Opening(cells=given or [cell_map.cell(start)], given=bool(given))
    loop = _new_loop(cell_map, strategy, new_ordering, goal)
    return LoopSearch(cell_map, loop, opening, goal)


def _new_loop(cell_map: CellMap, strategy: Strategy, new_ordering: NewOrdering, goal: Goal) -> Loop:
    if new_ordering in (plain_order, deluxe_order):
        name = "plain" if new_ordering is plain_order else strategy.ties
        if c_loop.can_run(cell_map, name):
            return c_loop.CLoop(
                cell_map, ordering=name, seed=strategy.seed, prune=strategy.prune, goal=goal
            )

    # Imported late, so that a short run in C does not wait for them.
    from .loop import PythonLoop
    from .pruning import EndingOn, KeepingToClues, Pruned

    def guarded_ordering(free: Sequence[bool]) -> Ordering:
        ordering = new_ordering(cell_map, free, strategy)
        if strategy.prune:
            ordering = Pruned(ordering, cell_map, free)
        if goal.last_cells is not None:
            ordering = EndingOn(ordering, goal.last_cells)
        if goal.clues:
            ordering = KeepingToClues(ordering, cell_map, goal.clues)
        return ordering

    return PythonLoop(cell_map, guarded_ordering)
