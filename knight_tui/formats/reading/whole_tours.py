"""Finding the tours among the rows of a text, whatever words and numbers are around them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate, groupby, takewhile
from math import isqrt

from ...solver import Board, InputError
from .grid_layout import boards_in, rectangle_of
from .grid_rows import (
    Row,
    blocks_of,
    board_of,
    fields_of,
    is_consecutive,
    odd_row,
    steps_in,
    without_banners,
)
from .grids import from_cells
from .lists import from_pairs, without_size
from .model import Found, Judgement, Known, Reading, SquareList, whole_tour
from .numbers import (
    BLANK,
    CROSS,
    HOLE,
    SHORTEST_SIDE,
    SMALLEST_TOUR,
    SMALLEST_WITH_HOLES,
    UNVISITED,
    Ints,
)

_HIGHEST_DEGREE = 8
_MARKS = {UNVISITED: ".", BLANK: ".", HOLE: "#", CROSS: "X"}
_MOST_LABELS = 2
_STRAY_ROWS = 2  # This many lines of other numbers may stand above a grid, and be just as wide.
_Trim = Callable[[list[int]], tuple[int, int]]
# Each of these gives the start and stop of a row's squares, for one way of labelling rows.
_TRIMS: tuple[_Trim, ...] = (
    lambda cells: (0, len(cells)),
    lambda cells: (0, cells.index(HOLE) if HOLE in cells else len(cells)),  # a comment: # 3
    lambda cells: (1, len(cells)),  # a label on the left
    lambda cells: (0, len(cells) - 1),  # a label or a total on the right
    lambda cells: (1, len(cells) - 1),
)


def grids_in(rows: list[Row], known: Known) -> list[Found]:
    """Return each whole tour among the rows, and each other grid that looks like a tour."""
    rows, banners = without_banners(rows, known.size)
    blocks = blocks_of(rows, known.size)
    found = whole_grids(rows, blocks, known)
    found += series_in(rows, found, known)
    if found:
        used = {line for each in found for line in each.lines}
        runs = groupby(rows, key=lambda row: row.line in used)
        rest = [[r for r in run if not is_consecutive(r.cells)] for used, run in runs if not used]
        blocks = [block for run in rest for block in blocks_of(run, known.size)]
    blocks = [block for block in blocks if _is_a_board(block)]
    if len(found) == 1 and not known.size:
        found = [_with_doubts(found[0], banners, blocks)]
    return found + [tour for block in blocks for tour in _tours_in_block(block, known)]


def _is_a_board(rows: list[Row]) -> bool:
    return len(rows) >= SHORTEST_SIDE and max(len(row.cells) for row in rows) >= SHORTEST_SIDE


def _with_doubts(tour: Found, banners: list[Row], boards: list[list[Row]]) -> Found:
    """Warn of any line of dashes, or any board touching a whole tour, that was skipped."""
    if not isinstance(tour.outcome, Judgement):
        return tour
    first, last = tour.lines[0], tour.lines[-1]
    dashes = [row.line for row in banners if UNVISITED in row.cells]
    doubts = []
    is_a_frame = dashes and dashes[0] < first and dashes[-1] > last
    if dashes and not is_a_frame:
        doubts.append(
            f"Took line {dashes[0]} to be a rule. If it is a row of squares, give the size"
        )
    doubts += [
        f"Skipped the board that begins on line {rows[0].line}. "
        "If it is part of this one, give the size"
        for rows in boards
        if rows[-1].line == first - 1 or rows[0].line == last + 1
    ][:1]
    return tour._replace(outcome=tour.outcome.with_doubts(*doubts))


def _tours_in_block(block: list[Row], known: Known) -> list[Found]:
    """Return each grid in a block that has a tour's steps, unlike a table of degrees."""
    boards = [[row for row in block if not is_consecutive(row.cells)] or block]
    if sum(row.cells.count(2) for row in block) > 1:  # A second 2 may belong to a second tour.
        with suppress(InputError):
            rows, _ = rectangle_of(block, known)
            boards = [rows] if known.size == board_of(rows) else boards_in(rows)
    found = []
    for board in boards:
        steps = steps_in(board)
        if len(steps) > _HIGHEST_DEGREE or (1 in steps and not steps.isdisjoint({2, 3})):
            is_beside_another = len(boards) > 1 and boards[0][0].line == boards[1][0].line
            text = _as_text(board) if is_beside_another else ""
            found.append(Found("grid", [row.line for row in board], text=text))
    return found


def _as_text(rows: list[Row]) -> str:
    """Write a grid as text, so that one of two grids side by side can be judged alone."""
    return "\n".join(" ".join(_MARKS.get(cell, str(cell)) for cell in row.cells) for row in rows)


def whole_grids(rows: list[Row], blocks: list[list[Row]], known: Known) -> list[Found]:
    """Return each rectangle of cells that is a whole tour, and is not part of a larger grid."""
    # This maps a row to the rows of its block that are not all holes, and its index among them.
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
                if judgement := _judge_if_whole(squares[top:bottom], lines, known):
                    found.append(Found("grid", lines, judgement, is_proven=True))
                    done = bottom
    return found


def _numbered_in_full(rows: list[list[int]]) -> Iterator[tuple[int, int, int]]:
    """Yield (start, stop, last step) for each run of rows with every step exactly once.

    The search moves down the rows, and forgets the top row whenever a number is seen again.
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
            continue  # The next row is all holes, and belongs to the same run.
        for top in range(start, min(start + _STRAY_ROWS + 1, stop)):
            count = counts[stop] - counts[top]
            # Distinct numbers have the sum of 1 to `last` only if none of those is missing.
            for last in (count, count - 1):
                if (
                    count >= SMALLEST_WITH_HOLES
                    and sums[stop] - sums[top] == last * (last + 1) // 2
                ):
                    yield top, stop, last


def _rows_around(grid: list[Row], places: dict[int, tuple[list[Row], int]]) -> Iterator[Row]:
    """Yield the rows just above and below a grid, unless they belong to an empty board."""
    written = [row for row in grid if id(row) in places] or grid
    for edge, step in ((written[0], -1), (written[-1], 1)):
        block, at = places.get(id(edge), ([edge], 0))
        further = range(at + step, at + step * (len(grid) + 2), step)
        beyond = [block[each] for each in further if 0 <= each < len(block)]
        empty = list(takewhile(lambda row: max(row.cells) <= 0, beyond))
        if beyond and len(empty) != len(grid):
            yield beyond[0]


def _squares_of(row: Row, last_step: int) -> list[int]:
    """Return a row's cells. If all are steps after `last_step`, include its empty fields."""
    return fields_of(row) if min(row.cells) > last_step and not row.words else row.cells


def _trimmed_off(grid: list[Row], trim: _Trim) -> tuple[list[int], list[int]]:
    """Return the cells that `trim` removes from the left of a grid, and those on the right."""
    left: list[int] = []
    right: list[int] = []
    for row in grid:
        start, stop = trim(row.cells)
        left += row.cells[:start]
        right += row.cells[stop:]
    return left, right


def _has_more_squares(cells: list[int], side: int, last_step: int, most: int) -> bool:
    """Return whether a row or column next to a whole tour looks like more of its board."""
    # After step 12, `13 . . 15` does, and the labels `1 2 3 4` do not. No step is above `most`.
    if len(cells) > side + _MOST_LABELS and max(cells) < 0:
        return False  # The cells are a banner, such as * * * *.
    if len(cells) == side and min(cells) == 0 < max(cells) <= last_step:
        return False  # The cells are a size and a start, such as 4 0 0.
    squares = [cell for cell in cells if HOLE != cell <= 0 or last_step < cell <= most]
    return 2 * len(squares) > max(side, len(cells)) - cells.count(HOLE) and not is_consecutive(
        cells
    )


def _judge_if_whole(rows: list[list[int]], lines: list[int], known: Known) -> Judgement | None:
    board = Board(len(rows), len(rows[0]))
    return whole_tour(from_cells, board, [cell for row in rows for cell in row], lines, known)


def series_in(rows: list[Row], grids: list[Found], known: Known) -> list[Found]:
    """Return the tours written as one long series of numbers, on one line or over many lines.

    A series is a grid's numbers row by row, or the squares' numbers in the order of the tour.
    """
    used = {line for grid in grids for line in grid.lines}
    long = [row for row in rows if len(row.cells) >= SMALLEST_TOUR and row.line not in used]
    rows = [row for row in rows if not row.words or len(row.cells) >= SMALLEST_TOUR]
    rows = [row for row in rows if max(row.cells, default=-1) >= 0]
    if not grids and (found := _as_one_series(rows, known)):
        return [found]
    if grids and isinstance(grids[0].outcome, Judgement):  # A series may repeat the grid's tour.
        known = known._replace(size=grids[0].outcome.board)
    whole, unread = [], []
    for row in long:
        if max(row.cells) <= len(row.cells) and (found := _as_one_series([row], known)):
            whole.append(found)
        elif _looks_like_a_tour(row.cells):
            unread.append(Found("series", [row.line]))
    # A series that is not whole matters only as a second tour. Alone, it is judged as a grid.
    return whole + unread if grids or whole or len(unread) > 1 else []


def _looks_like_a_tour(cells: Ints) -> bool:
    """Return whether a series has steps 1, 2 and 3 and few repeats, and is not 1 2 3 4 5."""
    steps = [cell for cell in cells if cell > 0]
    has_few_repeats = 4 * len(set(steps)) > 3 * len(steps)
    return {1, 2, 3} <= set(steps) and has_few_repeats and not is_consecutive(cells[1:-1])


def _as_one_series(rows: list[Row], known: Known) -> Found | None:
    """Return the whole tour that the cells make when joined into one series, or None."""
    # The series may be a grid row by row, the index of each square in turn, or rows and columns.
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
        return Found("series", lines, error, is_proven=True)
    return Found("series", lines, judgement, is_proven=True)


def _from_square_numbers(board: Board, cells: Ints, lines: Ints, known: Known) -> list[Reading]:
    """Read each number as a square's index, row by row. On 5x5, from 0, 7 is square (1, 2)."""
    first = 0 if 0 in cells else 1
    rows = [(cell - first) // board.cols for cell in cells]
    cols = [(cell - first) % board.cols for cell in cells]
    doubt = f"Took the numbers to be squares, counted row by row from {first}"
    return [Reading(known.shape(board), SquareList(rows, cols), lines, doubts=(doubt,))]
