"""Where a path departs from Warnsdorff's rule."""

from collections.abc import Iterable
from typing import NamedTuple

from ..problem.board import Board, Square
from ..problem.shape import Shape
from .cells import CellMap


class Detour(NamedTuple):
    """A step that passed over a square of lower degree, against Warnsdorff's rule."""

    step: int
    taken: Square
    taken_degree: int
    better: Square
    better_degree: int


def first_detour(board: Board | Shape, path: Iterable[Square]) -> Detour | None:
    """Where a legal path first fails to take a square of least degree, if it ever does."""
    cell_map = CellMap(board)
    shape, jumps, width = cell_map.shape, sorted(cell_map.jumps), cell_map.width
    origin = cell_map.cell((0, 0))
    # 0 stands for visited or off the board: a square that can still be reached has an exit.
    exits = cell_map.table(lambda square: shape.degree(square, shape.holds), 0)
    least, best = 0, 0
    for step, (row, col) in enumerate(path, 1):
        here = origin + row * width + col
        if step > 1 and exits[here] > least:
            return Detour(step, (row, col), exits[here], cell_map.square(best), least)
        exits[here] = 0
        least = 9
        for jump in jumps:
            if left := exits[near := here + jump]:
                exits[near] = left = left - 1
                if left < least:
                    least, best = left, near
    return None
