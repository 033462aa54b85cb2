"""One long series of numbers. Nothing shows what they mean, so only a whole tour is believed."""

from math import isqrt

from ...solver import Board, InputError
from .numbering import from_cells
from .placing import from_pairs
from .readings import (
    SHORTEST_SIDE,
    SMALLEST_TOUR,
    Found,
    Ints,
    Known,
    Likeness,
    Reading,
    SquareList,
)
from .rows import Row, odd_row
from .verdicts import whole_tour


def whole_series(rows: list[Row], known: Known) -> list[Found]:
    """The tour that all the rows of numbers make, or else each one that is on a line by itself."""
    long = [row for row in rows if len(row.cells) >= max([SMALLEST_TOUR, *row.cells])]
    rows = [row for row in rows if not row.words or len(row.cells) >= SMALLEST_TOUR]
    if found := _as_one_series([row for row in rows if max(row.cells, default=-1) >= 0], known):
        return [found]
    return [found for row in long if (found := _as_one_series([row], known))]


def _as_one_series(rows: list[Row], known: Known) -> Found | None:
    """The tour that the cells make: as a grid row after row, as squares by number, or as pairs."""
    cells = [cell for row in rows for cell in row.cells]
    if len(cells) < SMALLEST_TOUR:
        return None
    lines = [row.line for row in rows for _ in row.cells]
    shown = Board(len(rows), len(rows[0].cells))
    is_a_grid = min(shown) >= SHORTEST_SIDE and not odd_row(rows) and known.size in (None, shown)
    side = isqrt(len(cells))
    board = known.size or Board(side, side)
    judgement = None
    if board.area == len(cells) and board != shown:
        judgement = whole_tour(from_cells, board, cells, lines, known)
    if not judgement and min(cells) >= 0:
        judgement = whole_tour(_from_square_numbers, board, cells, lines, known)
    if not judgement and min(cells) >= 0 and len(cells) % 2 == 0 and 2 * max(cells) < len(cells):
        judgement = whole_tour(from_pairs, cells, lines[::2], known)
    if not judgement:
        return None
    if is_a_grid:
        error = InputError(
            f"the numbers from line {lines[0]} are no tour as a {shown} grid, but are one as "
            "a single series: if that is meant, put them on one line"
        )
        return Found("series", lines, error, Likeness.TOUR)
    return Found("series", lines, judgement, Likeness.TOUR)


def _from_square_numbers(board: Board, cells: Ints, lines: Ints, known: Known) -> list[Reading]:
    first = 0 if 0 in cells else 1
    rows = [(cell - first) // board.cols for cell in cells]
    cols = [(cell - first) % board.cols for cell in cells]
    doubt = f"Took the numbers to be squares, counted row by row from {first}"
    return [Reading(known.shape(board), SquareList(rows, cols), lines, doubts=(doubt,))]
