"""Finding the grids of a text, and the verdict on each."""

from collections import Counter
from itertools import groupby

from ...solver import Board, InputError
from ..notation import quoted
from .blocks import blocks_of, without_banners
from .lines import Line
from .numbering import BLANK, CROSS, HOLE, UNVISITED, from_cells
from .readings import SHORTEST_SIDE, SMALLEST_TOUR, Found, Judgement, Known, Likeness, outcome_of
from .rectangles import rectangle_of
from .rows import Row, counts_along, rows_in, steps_in, written_cells
from .series import series_in
from .splitting import boards_in
from .verdicts import best_of
from .whole_grids import whole_grids

_MOST_DEGREES = 8
_MARKS = {UNVISITED: ".", BLANK: ".", HOLE: "#", CROSS: "X"}


def grids_in(lines: list[Line], known: Known) -> list[Found]:
    """The whole tours, and then each block of the rows that are left."""
    rows, dashes = without_banners(list(rows_in(lines)), known.size)
    blocks = blocks_of(rows, known.size)
    found = whole_grids(rows, blocks, known)
    found += series_in(rows, found, known)
    if found:
        used = {line for each in found for line in each.lines}
        runs = groupby(rows, key=lambda row: row.line in used)
        rest = [[r for r in run if not counts_along(r.cells)] for used, run in runs if not used]
        blocks = [block for run in rest for block in blocks_of(run, known.size)]
    for block in blocks:
        if any(row.cells for row in block):
            found += _grids_in_block(block, known)
    return [_with_doubt_about(dashes, each, known) for each in found] if dashes else found


def _grids_in_block(block: list[Row], known: Known) -> list[Found]:
    try:
        rows, raggedness = rectangle_of(block)
    except InputError as error:
        return [_found(block, error)]
    boards = [rows] if known.size == _board_of(rows) else boards_in(rows)
    found = []
    for board in boards:
        each = _found(board, outcome_of(_judged, board, raggedness, known))
        shares_its_lines = len(boards) > 1 and len(board) == len(rows)
        found.append(each._replace(text=_as_text(board)) if shares_its_lines else each)
    return found


def _found(rows: list[Row], outcome: Judgement | InputError) -> Found:
    lines = [row.line for row in rows]
    numbers = sum(len(row.cells) - row.cells.count(HOLE) for row in rows)
    return Found("grid", lines, outcome, _likeness(rows), numbers)


def _likeness(rows: list[Row]) -> Likeness:
    steps = steps_in(rows)
    is_small = len(rows) < SHORTEST_SIDE or max(len(row.cells) for row in rows) < SHORTEST_SIDE
    if is_small:
        return Likeness.SCRAP
    if len(steps) > _MOST_DEGREES or (1 in steps and not steps.isdisjoint({2, 3})):
        return Likeness.TOUR
    is_all_degrees = all(0 < cell <= _MOST_DEGREES for row in rows for cell in row.cells)
    return Likeness.EMPTY_BOARD if not steps or is_all_degrees else Likeness.BEGUN


def _board_of(rows: list[Row]) -> Board:
    return Board(len(rows), len(rows[0].cells))


def _judged(rows: list[Row], raggedness: InputError | None, known: Known) -> Judgement:
    board = _board_of(rows)
    cells = [cell for row in rows for cell in row.cells]
    lines = [row.line for row in rows]
    if board.rows == 1 and known.size and known.size.area == board.area:
        board = known.size
    try:
        judgement = best_of(from_cells(board, cells, lines, known))
    except InputError as error:
        raise raggedness if raggedness and not known.size else error from None
    if raggedness and judgement.verdict.fault:
        raise raggedness
    if not known.size and not judgement.verdict.complete:
        if min(board) == 1 and (judgement.verdict.fault or 0 in cells):
            raise InputError(
                f"line {lines[0]} begins a single row or column of numbers: give the size"
            )
        if board == (2, 3) and _may_be_two_steps(cells[:3], cells[3:], judgement):
            raise InputError(
                f"line {lines[0]} may begin a grid or a table of two steps: "
                "remove the step numbers, or give the size"
            )
    if not known.as_puzzle and not judgement.verdict.complete:
        _require_a_numbered_start(rows, judgement)
    if judgement.verdict.fault:
        steps = [cell for cell in cells if cell > 0]
        if len(steps) >= max(2 * len(set(steps)), SMALLEST_TOUR) and not known.size:
            raise InputError(
                f"most numbers in the table from line {lines[0]} repeat: give a grid with "
                "each step once and . for an unvisited square, or give its size"
            )
    elif known.as_puzzle and not judgement.verdict.complete:
        _require_one_mark(
            rows, has_lined_up_blanks=bool(raggedness) and judgement.reading.has_blanks
        )
    return judgement


def _may_be_two_steps(above: list[int], below: list[int], judgement: Judgement) -> bool:
    """Whether each row is a step number and a square, in either order, and they make a move."""
    if min(above + below) < 0:
        return False
    for step, row, col in ((0, 1, 2), (2, 0, 1)):
        jump = (below[row] - above[row], below[col] - above[col])
        if (above[step], below[step]) in ((0, 1), (1, 2)) and jump in judgement.shape.moves:
            return True
    return False


def _require_a_numbered_start(rows: list[Row], judgement: Judgement) -> None:
    """Refuse a grid whose start may be a mark, such as * or X, and not a number."""
    cells = [cell for row in rows for cell in row.cells]
    if not _may_lack_its_first_number(cells, judgement):
        return
    marked = [row for row in rows if UNVISITED in row.cells or CROSS in row.cells]
    marks = [
        (each[0], row.line)
        for row in marked
        for each in written_cells(row)
        if each.lastgroup in ("free", "cross")
    ]
    counts = Counter(mark for mark, _ in marks)
    for mark, line in marks:
        if counts[mark] == 1 and (1 not in cells or mark[0] in "*•xX×"):
            raise InputError(
                f"line {line} has {quoted(mark)}: if that is the start, write its step number, "
                "and if it is unvisited, write -1"
            )


def _may_lack_its_first_number(cells: list[int], judgement: Judgement) -> bool:
    if 1 not in cells:
        return 2 in cells and cells.count(0) != 1
    # The steps may count from 0, if the one square that is left is a move from step 1.
    if 0 in cells or judgement.verdict.length != judgement.shape.area - 1:
        return False
    path = list(judgement.legal_part())
    return not set(judgement.shape.neighbours(path[0])).issubset(path)


def _require_one_mark(rows: list[Row], has_lined_up_blanks: bool) -> None:
    """Refuse a puzzle whose holes are in doubt, since one hole more or less may leave no tour."""
    cure = "write # for a hole, and . for a free square"
    if has_lined_up_blanks:
        line = next(row.line for row in rows if BLANK in row.cells)
        raise InputError(f"line {line} has a blank square: {cure}")
    zero_is_a_mark = sum(row.cells.count(0) for row in rows) > 1
    first = None
    for row in rows:
        marks = ["0"] if zero_is_a_mark and 0 in row.cells else []
        if UNVISITED in row.cells:
            marks += [each[0] for each in written_cells(row) if each["free"] or each[0] == "-1"]
        for mark in marks:
            first = first or mark
            if set(mark) != set(first):  # . and .. are the same mark
                both = f"{quoted(mark)} as well as {quoted(first)}"
                raise InputError(f"line {row.line} has {both} for an empty square: {cure}")


def _with_doubt_about(dashes: int, found: Found, known: Known) -> Found:
    """Own up to the line of dashes that was taken for a rule."""
    if isinstance(found.outcome, InputError):
        return found
    verdict = found.outcome.verdict
    if verdict.fault or (known.as_puzzle and not verdict.complete):
        error = InputError(f"line {dashes} may be a rule or a row of squares: give the size")
        return found._replace(outcome=error)
    doubt = f"Took line {dashes} to be a rule. If it is a row of squares, give the size"
    return found._replace(outcome=found.outcome.with_doubts(doubt))


def _as_text(rows: list[Row]) -> str:
    return "\n".join(" ".join(_MARKS.get(cell, str(cell)) for cell in row.cells) for row in rows)
