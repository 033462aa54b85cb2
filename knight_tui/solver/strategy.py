"""How to look for a tour, and the search that follows from it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from . import ties
from .board import SEARCH_LIMIT, Board, Square, require_area, require_board
from .choices import Ordering
from .closing import EndingOn
from .degrees import Degrees
from .errors import InputError
from .grid import Grid
from .orderings import Plain, Warnsdorff
from .pruning import Pruned
from .search import Search

ALGORITHMS = ("auto", "plain", "deluxe", "blocks")
TIE_RULES = ("course", "first", "centre", "lookahead", "random")


class Strategy(NamedTuple):
    """The command line's --algorithm, --ties, --seed, --prune and --closed."""

    algorithm: str = "auto"
    ties: str = "course"
    seed: int = 0
    prune: bool = False
    closed: bool = False


def require_strategy(strategy: Strategy) -> None:
    for name, known in ((strategy.algorithm, ALGORITHMS), (strategy.ties, TIE_RULES)):
        if name not in known:
            raise InputError(f"{name!r} is not one of {', '.join(known)}")


def new_search(
    board: Board,
    strategy: Strategy,
    start: Square = (0, 0),
    given: Sequence[Square] = (),
    last_squares: Iterable[Square] | None = None,
) -> Search:
    """A search that has taken no step yet. It keeps the `given` moves, which replace `start`."""
    start = given[0] if given else start
    require_board(board, start)
    require_area(board, SEARCH_LIMIT, "a search")
    require_strategy(strategy)
    grid = Grid(board)
    free = grid.all_free()
    ordering = new_ordering(grid, free, strategy)
    if strategy.prune:
        ordering = Pruned(ordering, grid, free)
    if strategy.closed:
        last_squares = board.neighbours(start)
    if last_squares is not None:
        ordering = EndingOn(ordering, map(grid.cell, last_squares))
    opening = [grid.cell(square) for square in given or [start]]
    return Search(grid, free, ordering, opening, kept=len(given))


def new_ordering(grid: Grid, free: list[bool], strategy: Strategy) -> Ordering:
    if strategy.algorithm == "plain":
        return Plain(grid)
    if strategy.ties == "course":
        return Warnsdorff(grid)
    degrees = Degrees(grid)
    rule: ties.TieRule
    match strategy.ties:
        case "centre":
            rule = ties.farthest_from_centre(grid)
        case "lookahead":
            rule = ties.lookahead(grid, free, degrees)
        case "random":
            rule = ties.by_chance(strategy.seed, degrees, grid)
        case _:
            rule = ties.first
    return ties.TieBroken(degrees, rule)
