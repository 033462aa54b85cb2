"""Finding the grids of a text, and the verdict on each."""

from contextlib import suppress
from itertools import groupby

from ...solver import Board, InputError
from ..notation import quoted
from .blocks import blocks_of, without_banners
from .numbering import BLANK, CROSS, HOLE, UNVISITED, from_cells
from .readings import SHORTEST_SIDE, SMALLEST_TOUR, Found, Judgement, Known
from .rectangles import rectangle_of, require_one_board, rows_of_the_grid
from .rows import Row, counts_along, steps_in, written_cells
from .series import series_in
from .splitting import boards_in
from .verdicts import best_of
from .whole_grids import whole_grids

_MOST_DEGREES = 8
_MARKS = {UNVISITED: ".", BLANK: ".", HOLE: "#", CROSS: "X"}


def grids_in(rows: list[Row], known: Known) -> list[Found]:
    """Return each whole tour among the rows, and each other grid that looks like a tour."""
    rows, banners = without_banners(rows, known.size)
    blocks = blocks_of(rows, known.size)
    found = whole_grids(rows, blocks, known)
    found += series_in(rows, found, known)
    if found:
        used = {line for each in found for line in each.lines}
        runs = groupby(rows, key=lambda row: row.line in used)
        rest = [[r for r in run if not counts_along(r.cells)] for used, run in runs if not used]
        blocks = [block for run in rest for block in blocks_of(run, known.size)]
    blocks = [block for block in blocks if _is_a_board(block)]
    if len(found) == 1 and not known.size:
        found = [_with_doubts(found[0], banners, blocks)]
    return found + [tour for block in blocks for tour in _tours_in_block(block, known)]


def _is_a_board(rows: list[Row]) -> bool:
    return len(rows) >= SHORTEST_SIDE and max(len(row.cells) for row in rows) >= SHORTEST_SIDE


def _with_doubts(tour: Found, banners: list[Row], boards: list[list[Row]]) -> Found:
    """Add a doubt to a whole tour for any dashes or empty board that may belong to it."""
    if not isinstance(tour.outcome, Judgement):
        return tour
    first, last = tour.lines[0], tour.lines[-1]
    dashes = [row.line for row in banners if UNVISITED in row.cells]
    doubts = []
    if dashes and not (dashes[0] < first and dashes[-1] > last):  # two such lines are a frame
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
    """Return where a block has grids with a tour's steps. An empty board or degrees have none."""
    boards = [[row for row in block if not counts_along(row.cells)] or block]
    if sum(row.cells.count(2) for row in block) > 1:  # there may be two tours, or labels
        with suppress(InputError):
            rows, _ = rectangle_of(block, known)
            boards = [rows] if known.size == _board_of(rows) else boards_in(rows)
    found = []
    for board in boards:
        steps = steps_in(board)
        if len(steps) > _MOST_DEGREES or (1 in steps and not steps.isdisjoint({2, 3})):
            is_beside_another = len(boards) > 1 and boards[0][0].line == boards[1][0].line
            text = _as_text(board) if is_beside_another else ""
            found.append(Found("grid", [row.line for row in board], text=text))
    return found


def judge_one_grid(rows: list[Row], known: Known) -> Judgement | None:
    """Judge the one grid that these rows must make. Return None if no line could be a row."""
    rows, banners = without_banners(rows, known.size)
    grid = rows_of_the_grid(rows)
    if not grid:
        return None
    if banners:
        raise InputError(f"line {banners[0].line} may be a rule or a row of squares: give the size")
    rectangle, raggedness = rectangle_of(grid, known)
    if not known.size:
        lines = {row.line for row in rectangle}
        require_one_board([row for row in rows if row.line in lines or not row.text])
    return _judged(rectangle, raggedness, known)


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


def _as_text(rows: list[Row]) -> str:
    return "\n".join(" ".join(_MARKS.get(cell, str(cell)) for cell in row.cells) for row in rows)
