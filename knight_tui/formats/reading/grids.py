"""Grids of step numbers, and the other things that rows of numbers may turn out to be."""

import re
from array import array
from collections.abc import Iterator, Sequence
from math import isqrt

from ...solver.problem.board import Board
from ...solver.problem.errors import InputError
from ..notation import plural
from . import rows as finding
from .lists import read_pairs, too_long_a_number
from .numbering import from_cells
from .readings import Known, Reading, SquareList, second_tour
from .rows import Row, rows_on, usual_width
from .tokens import HOLE, LARGEST, Page


def read_grid(page: Page, lines: Sequence[int], known: Known) -> list[Reading]:
    every_row = list(rows_on(page, lines))
    if not any(row.cells for row in every_row):
        raise InputError("it holds no grid of step numbers and no list of squares")
    rows, doubts = _without_rules([row for row in every_row if row.cells], known.size)
    rows = finding.only_grid(rows)
    # Labels repeat the number 1, or leave a corner empty.
    has_labels = sum(row.cells.count(1) for row in rows) > 1 or _odd_row(rows) or known.as_puzzle
    rows = finding.without_column_labels(rows) if has_labels else rows
    rows = finding.with_empty_fields(rows, [row for row in every_row if not row.cells])
    _require_rectangle(page, rows)
    rows = finding.without_row_labels(rows) if has_labels else rows
    if sum(len(block) > 2 for block in finding.blocks_of(rows)) > 1:
        doubts += ("Took the rows on both sides of a gap to be one grid",)

    board, lines = Board(len(rows), len(rows[0].cells)), [row.line for row in rows]
    cells = array("q", (cell for row in rows for cell in row.cells))
    has_marks = any(re.search("[-~.hx]", row.kinds) for row in rows) or -1 in cells
    if board.cols == 2 < board.rows and not has_marks and board != known.size:
        return read_pairs(cells, array("q", lines), known)  # a table of step, row and column
    if board.rows == 1 and known.size and known.size.area == board.area:
        board = known.size
    elif min(board) == 1 < board.area and not has_marks and board != known.size:
        single = "is a single row" if board.rows == 1 else "begins a single column"
        raise InputError(f"line {lines[0]} {single} of numbers, and no tour: give the board's size")
    half = board.area // max(cells.count(1), 1)
    if (
        12 <= half == len(set(cells[:half])) >= max(cells)
        and half % board.cols == 0 < half % board.area
    ):
        raise second_tour(lines[half // board.cols], "grid")
    readings = from_cells(board, cells, lines, known)
    return [reading._replace(doubts=reading.doubts + doubts) for reading in readings]


def guess_grid(page: Page, known: Known) -> Iterator[list[Reading]]:
    """Rows with comments of numbers, columns that ran together, or one long series of numbers."""
    rows = [row for row in rows_on(page, range(len(page.kinds))) if "n" in row.kinds]
    if not rows:
        return
    if any(HOLE in row.cells for row in rows):
        plain = Page(re.sub(r"(?<!\S)#\s(?!.*[.#]).*", "", page.text))
        yield read_grid(plain, range(len(plain.kinds)), known)
    lines = [row.line for row in rows]
    texts = [page.lines[line].rstrip() for line in lines] if _ran_together(page, rows) else []
    for width in range(2, 8) if texts else ():
        fields = [text[at : at + width] for text in texts for at in range(0, len(text), width)]
        if len(texts[0]) % width == 0 and all(field.lstrip().isdigit() for field in fields):
            board = Board(len(texts), len(texts[0]) // width)
            yield from_cells(board, list(map(int, fields)), lines, known)
    cells = array("q", (cell for row in rows for cell in row.cells))
    shown = Board(len(rows), len(rows[0].cells))
    if min(shown) > 2 and not _odd_row(rows) and known.size in (None, shown):
        return  # it is laid out as a board, so it is a grid
    board = known.size or Board(isqrt(len(cells)), isqrt(len(cells)))
    if board.area == len(cells):
        yield from_cells(board, cells, lines, known)
    if len(cells) - board.area in (0, 1):
        first = int(0 not in cells)
        path = SquareList(*zip(*(divmod(cell - first, board.cols) for cell in cells), strict=True))
        doubt = f"Took the numbers to be squares, counted row by row from {first}"
        yield [Reading(known.shape(board), path, lines, doubts=(doubt,))]
    if len(cells) % 2 == 0:
        yield read_pairs(
            cells, array("q", [row.line for row in rows for _ in row.cells][::2]), known
        )


def _without_rules(rows: list[Row], size: Board | None) -> tuple[list[Row], tuple[str, ...]]:
    """Dashes make a rule, unless rows with numbers, or the size, show that they are squares."""
    sure = [row for row in rows if re.search("[n.x]", row.kinds) and "=" not in row.kinds] or rows
    width, marks = usual_width(sure), {kind for row in sure for kind in row.kinds}
    rows = [
        row
        for row in rows
        if "n" in row.kinds or not re.search("=|:[-.~]|[-.~]:", row.kinds)
        if re.search("[nx]", row.kinds)
        or len(row.cells) == width
        or not re.search("[-~h]", row.kinds)
    ] or rows
    dashed = {row.line: row for row in rows if set(row.kinds) & set("-~") - marks}
    if size == (len(rows), width) or not dashed:
        return rows, ()
    is_frame = rows[0].line in dashed and rows[-1].line in dashed
    unsure = [line for line, row in dashed.items() if "|" not in row.kinds and not is_frame]
    doubt = "Took line {} to be a rule. If it is a row of unvisited squares, give the board's size"
    return [row for row in rows if row.line not in dashed], tuple(map(doubt.format, unsure[:1]))


def _odd_row(rows: list[Row]) -> Row | None:
    width = usual_width(rows)
    return next((row for row in rows if len(row.cells) != width), None)


def _ran_together(page: Page, rows: list[Row]) -> bool:
    """Whether lines of one length have a number that is too large for so many rows."""
    lengths = {len(page.lines[row.line].rstrip()) for row in rows}
    if len(lengths) > 1 or not 2 < len(rows) == len({row.line for row in rows}):
        return False
    return max(max(row.cells) for row in rows) > len(rows) * max(lengths)


def _require_rectangle(page: Page, rows: list[Row]) -> None:
    odd = _odd_row(rows)
    if odd and _ran_together(page, rows):
        raise InputError(f"its columns ran together, as on line {odd.line}: print wider columns")
    for row in rows:
        if LARGEST in row.cells:
            raise too_long_a_number(row.line)
    if odd:
        numbers = plural(len(odd.cells), "number")
        raise InputError(f"line {odd.line} has {numbers} and the others have {usual_width(rows)}")
