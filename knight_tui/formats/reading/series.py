"""One long series of numbers. Nothing shows what they mean, so only a whole tour is believed."""

from math import isqrt

from ...solver import Board, InputError
from .numbering import from_cells
from .placing import from_pairs, without_size
from .readings import (
    SHORTEST_SIDE,
    SMALLEST_TOUR,
    Found,
    Ints,
    Judgement,
    Known,
    Reading,
    SquareList,
)
from .rows import Row, counts_along, odd_row
from .verdicts import whole_tour


def series_in(rows: list[Row], grids: list[Found], known: Known) -> list[Found]:
    """The tour that all the rows make, or else each one on a line that the whole `grids` leave."""
    used = {line for grid in grids for line in grid.lines}
    long = [row for row in rows if len(row.cells) >= SMALLEST_TOUR and row.line not in used]
    rows = [row for row in rows if not row.words or len(row.cells) >= SMALLEST_TOUR]
    rows = [row for row in rows if max(row.cells, default=-1) >= 0]
    if not grids and (found := _as_one_series(rows, known)):
        return [found]
    if grids and isinstance(grids[0].outcome, Judgement):  # it may be the grid's tour once more
        known = known._replace(size=grids[0].outcome.board)
    whole, unread = [], []
    for row in long:
        if max(row.cells) <= len(row.cells) and (found := _as_one_series([row], known)):
            whole.append(found)
        elif _looks_like_a_tour(row.cells):
            unread.append(Found("series", [row.line]))
    # Two are two, even if one is faulty or needs a size. One alone is judged as a grid's row.
    return whole + unread if grids or whole or len(unread) > 1 else []


def _looks_like_a_tour(cells: Ints) -> bool:
    """Whether it has the first steps and few repeats, and is no row of labels."""
    steps = [cell for cell in cells if cell > 0]
    has_few_repeats = 4 * len(set(steps)) > 3 * len(steps)
    return {1, 2, 3} <= set(steps) and has_few_repeats and not counts_along(cells[1:-1])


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
        judgement = whole_tour(from_pairs, *without_size(cells, lines[::2]), known)
    if not judgement:
        return None
    if is_a_grid:
        error = InputError(
            f"the numbers from line {lines[0]} are no tour as a {shown} grid, but are one as "
            "a single series: if that is meant, put them on one line"
        )
        return Found("series", lines, error)
    return Found("series", lines, judgement)


def _from_square_numbers(board: Board, cells: Ints, lines: Ints, known: Known) -> list[Reading]:
    first = 0 if 0 in cells else 1
    rows = [(cell - first) // board.cols for cell in cells]
    cols = [(cell - first) % board.cols for cell in cells]
    doubt = f"Took the numbers to be squares, counted row by row from {first}"
    return [Reading(known.shape(board), SquareList(rows, cols), lines, doubts=(doubt,))]
