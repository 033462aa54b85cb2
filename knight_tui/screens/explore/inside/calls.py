"""The call stack: one call for each square of the path, with what became of its candidates."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ....solver.problem.board import Square
from ....solver.search.interface import Search

_MOST_CALLERS = 24


class Fate(StrEnum):
    FAILED = "failed"
    CURRENT = "current"
    WAITING = "waiting"


class Call(NamedTuple):
    """One recursive call: its square, and its candidates in the order that they are tried.

    If the call's move was given by a file or by hand, that move is its only candidate.
    """

    depth: int
    square: Square
    candidates: tuple[tuple[Square, Fate], ...]


class CallStack(NamedTuple):
    """The part of the call stack that the Recursion panel can show.

    `calls` holds the first call, then the nearest callers of the chosen call, and last the chosen
    call itself. `depth` is the depth of the whole stack.
    """

    depth: int = 0
    calls: tuple[Call, ...] = ()


def call_stack(search: Search, chosen_depth: int) -> CallStack:
    if not search.path:
        return CallStack()
    nearest = max(chosen_depth - _MOST_CALLERS, 1)
    later = {cell: depth for depth, cell in enumerate(search.path[nearest - 1 :], nearest)}
    depths = sorted({1, *range(nearest, chosen_depth + 1)})
    return CallStack(len(search.path), tuple(_call(search, depth, later) for depth in depths))


def _call(search: Search, depth: int, later: dict[int, int]) -> Call:
    """Describe the call at this depth, with the candidates that it had when it was made.

    `later` maps the cells further along the path to their depths. Those cells are visited now, but
    were free then. The first call does not need `later`, since every other square was free for it.
    """
    cell_map = search.cell_map
    here = search.path[depth - 1]
    current = search.path[depth] if depth < len(search.path) else None

    def was_free(cell: int) -> bool:
        if depth == 1:
            return search.shape.holds(cell_map.square(cell))
        return search.free[cell] or later.get(cell, 0) > depth

    def free_targets(moves: Iterable[int]) -> list[int]:
        targets = [here + cell_map.jumps[move] for move in moves]
        return [cell for cell in targets if was_free(cell)]

    if depth < len(search.opening.cells):
        fates = {search.opening.cells[depth]: Fate.WAITING}
    else:
        used, untried = search.moves_from(depth)
        fates = dict.fromkeys(free_targets(used), Fate.FAILED)
        fates |= dict.fromkeys(free_targets(untried), Fate.WAITING)
    if current is not None:
        fates[current] = Fate.CURRENT
    candidates = tuple((cell_map.square(cell), fate) for cell, fate in fates.items())
    return Call(depth, cell_map.square(here), candidates)
