"""Before a grid is called faulty, or is solved as a puzzle: might it have been misread?

Each objection is a complaint that names its cause, or None.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise, product

from .....solver import Board
from ....notation import quoted
from ...readings import SHORTEST_SIDE, SMALLEST_TOUR, Ints, Judgement, SeveralTours, second_tour
from ...tokens import BLANK, DASHES, TOO_LONG, UNVISITED, Kind, has_any
from .draft import GridDraft, row_as_text
from .rows import GridRow

_MOST_STRAY_ROWS = 2
_MOST_STRAY_COLUMNS = 12
_CLEARLY_WIDER = 2
_FIRST_STEPS = {1, 2, 3}
_TABLE_OF_TWO_STEPS = Board(2, 3)
_FREE_MARKS = Kind.DOT + DASHES


def require_one_grid(rows: list[GridRow]) -> None:
    """Two grids with no gap between them, or side by side, make one rectangle."""
    cells = [row.cells for row in rows]
    if sum(row.count(2) for row in cells) < 2:
        return
    if height := _extent_of_first_grid(cells):
        raise second_tour(rows[height].line.number, "grid")
    columns: list[Ints] = list(zip(*cells, strict=True))
    grids = []
    while width := _extent_of_first_grid(columns):
        grids.append(columns[:width])
        columns = columns[width:]
    if grids:
        line = rows[0].line.number
        error = SeveralTours(f"line {line} has grids side by side: give one tour at a time")
        error.line = line
        error.side_by_side = [_as_text(grid) for grid in [*grids, columns]]
        raise error


def _extent_of_first_grid(strips: Sequence[Ints]) -> int | None:
    """How many of the strips, which are rows or columns, make a grid that another one follows."""
    count = 0
    largest = 0
    for extent, strip in enumerate(strips[:-SHORTEST_SIDE], 1):
        count += len(strip)
        largest = max(largest, *strip)
        may_be_whole = count >= SMALLEST_TOUR and largest in (count - 1, count)
        if may_be_whole and _is_numbered_in_full(strips[:extent]):
            if _looks_like_a_tour(strips[extent : 2 * extent + SHORTEST_SIDE]):
                return extent
            break
    # If the first is faulty or partial, the grids can only be told apart where they are alike.
    grids = sum(strip.count(2) for strip in strips)
    if grids < 2 or len(strips) % grids != 0 or len(strips) // grids < SHORTEST_SIDE:
        return None
    extent = len(strips) // grids
    parts = (strips[start : start + extent] for start in range(0, len(strips), extent))
    if all(_looks_like_a_tour(part) and set(_steps_in(part)) >= _FIRST_STEPS for part in parts):
        return extent
    return None


def _steps_in(strips: Sequence[Ints]) -> list[int]:
    return [cell for strip in strips for cell in strip if cell > 0]


def _looks_like_a_tour(strips: Sequence[Ints]) -> bool:
    """Unlike a table of degrees, a tour has many different numbers."""
    steps = _steps_in(strips)
    return len(steps) >= len(_FIRST_STEPS) and 2 * len(set(steps)) > len(steps)


def _is_numbered_in_full(strips: Sequence[Ints]) -> bool:
    cells = sorted(cell for strip in strips for cell in strip)
    return cells[0] in (0, 1) and cells == list(range(cells[0], cells[0] + len(cells)))


def _as_text(columns: Sequence[Ints]) -> str:
    filled = [column for column in columns if set(column) != {BLANK}]  # without the gap between
    return "\n".join(row_as_text(list(row)) for row in zip(*filled, strict=True))


def objection_to_a_fault(draft: GridDraft, judgement: Judgement) -> str | None:
    rows = draft.rows
    objection = (
        draft.raggedness
        or draft.question
        or draft.question_if_faulty
        or _objection_to_a_marked_start(rows)
    )
    if not objection and not draft.known.size:  # a size says that all of the rectangle is board
        objection = (
            _objection_to_the_edges(rows, judgement.board)
            or _objection_to_a_gap(rows)
            or _objection_to_two_steps(rows, judgement)
            or _objection_to_few_columns(rows, judgement)
        )
    return objection or _objection_to_a_filler(rows, judgement.board)


def _objection_to_two_steps(rows: list[GridRow], judgement: Judgement) -> str | None:
    """The lines 1,0,0 and 2,1,2 may each be a step, a row and a column."""
    if judgement.board != _TABLE_OF_TWO_STEPS:
        return None
    first_step, row, col = rows[0].cells
    second_step, next_row, next_col = rows[1].cells
    is_a_move = (next_row - row, next_col - col) in judgement.shape.moves
    if (first_step, second_step) not in ((0, 1), (1, 2)) or not is_a_move:
        return None
    return (
        f"line {rows[0].line.number} may begin a grid or a table of two steps: "
        f"remove the step numbers, or give the size {judgement.board}"
    )


def _objection_to_few_columns(rows: list[GridRow], judgement: Judgement) -> str | None:
    """In a grid that is mostly blank, several squares may have passed for one."""
    if judgement.reading.has_blanks and judgement.board.cols < SHORTEST_SIDE:
        line = next(row.line.number for row in rows if BLANK in row.cells)
        return f"line {line} has blanks that hide the columns: write . for each unvisited square"
    if judgement.board.cols == 1 and len(rows) > 1:
        return (
            f"line {rows[0].line.number} begins a single column: "
            "write . for each unvisited square, or give the size"
        )
    return None


def _objection_to_a_filler(rows: list[GridRow], board: Board) -> str | None:
    """A number that is no step, such as 99 or -2, may stand for an empty square or a hole."""
    strays = Counter(
        cell
        for row in rows
        for cell in row.cells
        if cell > board.area or -TOO_LONG < cell < UNVISITED
    )
    if len(strays) != 1 or strays.total() < 2:
        return None
    [number] = strays
    line = next(row.line.number for row in rows if number in row.cells)
    return (
        f"line {line} has {number}, which is no step but appears {strays.total():,} times: "
        "write . for an unvisited square, or # for a hole"
    )


def _objection_to_a_gap(rows: list[GridRow]) -> str | None:
    """A wide gap that runs from top to bottom may part the grid from something beside it."""
    if len(rows) < SHORTEST_SIDE or len(rows[0].cells) < 2 * SHORTEST_SIDE:
        return None
    gap = _widest_gap(rows[0])
    if gap is None or any(_widest_gap(row) != gap for row in rows):
        return None
    return (
        f"line {rows[0].line.number} has a wide gap, and may hold two grids: "
        "give one tour at a time, or give the size"
    )


def _widest_gap(row: GridRow) -> int | None:
    """How many cells come before it, if one gap is clearly wider than all the others."""
    ends = [token.end for token in row.line.cell_tokens()]
    steps = [right - left for left, right in pairwise(ends)]
    if len(steps) < 2:
        return None
    *_, second, widest = sorted(steps)
    cells_before = steps.index(widest) + 1
    has_room = SHORTEST_SIDE <= cells_before <= len(ends) - SHORTEST_SIDE  # unlike a row's label
    return cells_before if has_room and widest >= second + _CLEARLY_WIDER else None


def _objection_to_a_marked_start(rows: list[GridRow]) -> str | None:
    """A program may show where the knight began by a mark, and number the squares from 2."""
    marked = [row for row in rows if has_any(Kind.DOT + Kind.CROSS, row.kinds)]
    if len(marked) != 1:
        return None
    area = len(rows) * len(rows[0].cells)
    if sorted(_steps_in([row.cells for row in rows])) != list(range(2, area + 1)):
        return None
    line = marked[0].line.number
    return f"line {line} has a mark, and there is no step 1: if the mark is the start, write 1"


def _objection_to_the_edges(rows: list[GridRow], board: Board) -> str | None:
    """If a smaller rectangle is numbered in full, the rest may be labels, totals or an echo."""
    stray_rows = range(_MOST_STRAY_ROWS + 1)
    stray_columns = range(min(_MOST_STRAY_COLUMNS, board.cols) + 1)
    for top, bottom, left, right in product(stray_rows, stray_rows, stray_columns, stray_columns):
        inner = Board(board.rows - top - bottom, board.cols - left - right)
        if inner == board or min(inner) < SHORTEST_SIDE or inner.area < SMALLEST_TOUR:
            continue
        inner_rows = range(top, top + inner.rows)
        columns = slice(left, left + inner.cols)
        if any(_has_a_non_step(rows[at].cells[columns], inner.area) for at in inner_rows):
            continue
        if not _is_numbered_in_full([rows[at].cells[columns] for at in inner_rows]):
            continue
        if inner.cols == board.cols:
            stray = f"line {rows[0 if top else -1].line.number}"
        else:
            stray = f"the {'first' if left else 'last'} number of line {rows[top].line.number}"
        return (
            f"{stray} lies outside a full grid of {inner}: remove what is no square, "
            f"or give the size {board}"
        )
    return None


def _has_a_non_step(cells: Ints, area: int) -> bool:
    return max(cells) > area or min(cells) < 0


def objection_to_a_puzzle(draft: GridDraft, judgement: Judgement) -> str | None:
    """A puzzle that is misread by one square may wrongly have no tour."""
    if draft.question:
        return draft.question
    if draft.wants_blanks and judgement.reading.has_blanks:
        line = next(row.line.number for row in draft.rows if BLANK in row.cells)
        return f"line {line} has a blank square: write # if it is a hole, or . if it is free"
    marks = _marks_for_free_squares(draft.rows)
    if len(marks) > 1:
        one, other = islice(marks, 2)
        return (
            f"line {marks[other]} has {quoted(other)} as well as {quoted(one)} for an empty "
            "square: write # for a hole, and . for a free square"
        )
    return None


def _marks_for_free_squares(rows: list[GridRow]) -> dict[str, int]:
    """Each different mark, and the first line that has it."""
    marks: dict[str, int] = {}
    zero_is_a_mark = sum(row.cells.count(0) for row in rows) > 1
    for row in rows:
        if zero_is_a_mark and 0 in row.cells:
            marks.setdefault("0", row.line.number)
    lines = {row.line.number: row.line for row in rows if UNVISITED in row.cells}
    for number, line in lines.items():
        for token in line.cell_tokens():
            if token.kind in _FREE_MARKS:
                is_a_word = token.text.isalpha()  # . and .. are the same mark
                marks.setdefault(token.text if is_a_word else token.text[0], number)
            elif token.value == UNVISITED:
                marks.setdefault("-1", number)
    return dict(sorted(marks.items(), key=lambda mark: mark[1]))
