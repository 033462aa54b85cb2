"""Finding whole tours among the rows of a text, whatever words and numbers are around them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import accumulate, takewhile

from ...solver import Board
from .numbering import HOLE, from_cells
from .readings import SHORTEST_SIDE, SMALLEST_SHAPED_TOUR, Found, Judgement, Known
from .rows import Row, counts_along, fields_of
from .verdicts import whole_tour

_MOST_LABELS = 2
_STRAY_ROWS = 2
"""So many lines of large numbers, just as wide as the grid, are looked past above it."""

_Trim = Callable[[list[int]], tuple[int, int]]
_TRIMS: tuple[_Trim, ...] = (
    lambda cells: (0, len(cells)),
    lambda cells: (0, cells.index(HOLE) if HOLE in cells else len(cells)),  # a comment: # 3
    lambda cells: (1, len(cells)),  # a label on the left
    lambda cells: (0, len(cells) - 1),  # a label or a total on the right
    lambda cells: (1, len(cells) - 1),
)
"""Where the squares may start and stop among the cells of a row."""


def whole_grids(rows: list[Row], blocks: list[list[Row]], known: Known) -> list[Found]:
    """Each rectangle that is numbered in full, is legal, and is not part of a larger grid."""
    # For each row of a block: that block's rows that have squares, and its own place among them.
    places: dict[int, tuple[list[Row], int]] = {}
    for block in blocks:
        written = [row for row in block if row.cells.count(HOLE) < len(row.cells)]
        places.update({id(row): (written, at) for at, row in enumerate(written)})
    most = sum(len(row.cells) for row in rows)
    found: list[Found] = []
    for trim in _TRIMS:
        used = {line for each in found for line in each.lines}
        by_width = defaultdict(list)
        for row in rows:
            start, stop = trim(row.cells)
            if stop - start >= SHORTEST_SIDE and row.line not in used:
                by_width[stop - start].append(row)
        for width, alike in by_width.items():
            squares = [row.cells[slice(*trim(row.cells))] for row in alike]
            done = 0
            for top, bottom, last_step in _numbered_in_full(squares):
                grid = alike[top:bottom]
                around = _rows_around(grid, places)
                strips = [(_squares_of(row, last_step), width) for row in around]
                strips += [(cells, len(grid)) for cells in _trimmed_off(grid, trim)]
                goes_on = any(_has_more_squares(*strip, last_step, most) for strip in strips)
                if goes_on or top < done:
                    continue
                lines = [row.line for row in grid]
                if judgement := _proven(squares[top:bottom], lines, known):
                    found.append(Found("grid", lines, judgement))
                    done = bottom
    return found


def _numbered_in_full(rows: list[list[int]]) -> Iterator[tuple[int, int, int]]:
    """The runs of rows that have each number from 0 or 1 once: start, stop and largest number.

    A window slides down the rows, and loses its top row whenever a number repeats.
    """
    numbers = [[cell for cell in row if cell != HOLE] for row in rows]
    counts = [0, *accumulate(map(len, numbers))]
    sums = [0, *accumulate(map(sum, numbers))]
    seen: set[int] = set()
    start = 0
    for stop, row in enumerate(numbers, 1):
        if min(row, default=0) < 0 or len(set(row)) < len(row):
            seen.clear()
            start = stop
            continue
        while not seen.isdisjoint(row):
            seen.difference_update(numbers[start])
            start += 1
        seen.update(row)
        if stop < len(rows) and not numbers[stop]:
            continue  # a row of holes is still to come
        for top in range(start, min(start + _STRAY_ROWS + 1, stop)):
            count = counts[stop] - counts[top]
            # Different numbers add up to so little only if none is left out.
            for last in (count, count - 1):
                if (
                    count >= SMALLEST_SHAPED_TOUR
                    and sums[stop] - sums[top] == last * (last + 1) // 2
                ):
                    yield top, stop, last


def _rows_around(grid: list[Row], places: dict[int, tuple[list[Row], int]]) -> Iterator[Row]:
    """The rows just above and below a grid in its block, unless they are an empty board's."""
    written = [row for row in grid if id(row) in places] or grid
    for edge, step in ((written[0], -1), (written[-1], 1)):
        block, at = places.get(id(edge), ([edge], 0))
        further = range(at + step, at + step * (len(grid) + 2), step)
        beyond = [block[each] for each in further if 0 <= each < len(block)]
        empty = list(takewhile(lambda row: max(row.cells) <= 0, beyond))
        if beyond and len(empty) != len(grid):
            yield beyond[0]


def _squares_of(row: Row, last_step: int) -> list[int]:
    """Return a row's cells. Beside later steps, its empty fields count as unvisited squares."""
    return fields_of(row) if min(row.cells) > last_step and not row.words else row.cells


def _trimmed_off(grid: list[Row], trim: _Trim) -> tuple[list[int], list[int]]:
    """The cells to the left of a grid's squares, and those to the right."""
    left: list[int] = []
    right: list[int] = []
    for row in grid:
        start, stop = trim(row.cells)
        left += row.cells[:start]
        right += row.cells[stop:]
    return left, right


def _has_more_squares(cells: list[int], side: int, last_step: int, most: int) -> bool:
    """Whether a row or column beside a tour is mostly later steps or unvisited squares."""
    if len(cells) > side + _MOST_LABELS and max(cells) < 0:
        return False  # a banner, such as * * * *
    if len(cells) == side and min(cells) == 0 < max(cells) <= last_step:
        return False  # a size and a start, such as 4 0 0
    squares = [cell for cell in cells if HOLE != cell <= 0 or last_step < cell <= most]
    return 2 * len(squares) > max(side, len(cells)) - cells.count(HOLE) and not counts_along(cells)


def _proven(rows: list[list[int]], lines: list[int], known: Known) -> Judgement | None:
    board = Board(len(rows), len(rows[0]))
    return whole_tour(from_cells, board, [cell for row in rows for cell in row], lines, known)
