"""Arranging rows into a rectangle of cells, or refusing them at the line that does not fit."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from ...solver import Board, InputError
from ...solver.problem.words import plural
from ..notation import quoted
from .grid_rows import (
    SEPARATORS,
    Row,
    field_rows,
    fields_of,
    has_only_a_label,
    is_a_prompt,
    is_consecutive,
    is_title,
    odd_row,
    runs_of,
    separator_of,
    share_one_numbering,
    split_fields,
    usual_width,
    written_cells,
)
from .model import Known
from .numbers import (
    BLANK,
    CROSS,
    HOLE,
    MOST_DIGITS,
    SHORTEST_SIDE,
    SMALLEST_TOUR,
    TOO_LONG,
    UNVISITED,
    Ints,
)
from .text import Line

_SPACED_SIZE = re.compile(r"\D++ [0-9]++ [ ] [x×] [ ] [0-9]    # Board 5 x 5", re.VERBOSE)
_LETTER = re.compile(r"[^\W\d_xX]")
_TWO_SEPARATORS = re.compile(f"[{SEPARATORS}│┃║].*[{SEPARATORS}│┃║]")
_EMPTY_FIELD = re.compile(r"(?: ^ | [,;] ) [ ]*+ [,;]    # ,4  or  1,,7", re.VERBOSE)
_ROWS_SAMPLED = 25
_FIELDS_OF_A_STEP = 3  # A table of steps has a step number, a row and a column on each line.
# Here w is a field of words and _ is an empty field: `My tour,,,` is w___, and `,a,b,c` is _www.
_TITLE_OR_HEADINGS = re.compile("w+ _* | _ ww+ _?", re.VERBOSE)
_Span = tuple[int, int]  # A cell or a column starts and ends at these positions in its line.
_LARGEST_DRAWING = 250_000  # Nobody leaves blanks in a larger grid, and a search would be slow.
_FEWEST_STAGGERED_ROWS = 2  # A single row that is out of line is more likely a typing mistake.
_FIRST_STEPS = {1, 2, 3}


def rows_of_the_grid(rows: list[Row]) -> list[Row]:
    """Return the lines that could be rows of a grid, without the titles above and below them.

    A line of words between two rows is kept, so that the grid is later refused at that line.
    """
    with_cells = [row for row in rows if row.cells and not is_title(row)]
    certain = [row for row in with_cells if not row.words] or with_cells
    if not certain:
        return []
    table = usual_separator(certain)
    width = usual_width(certain)

    def could_be_a_row(row: Row) -> bool:
        if row.cells and not row.words:
            return True
        return could_be_in_table(row, *table) if table else _could_be_a_row(row, width)

    kept = {at for at, row in enumerate(rows) if could_be_a_row(row)}
    if not kept:
        return []
    return [rows[at] for at in range(min(kept), max(kept) + 1) if at in kept or rows[at].words]


def _could_be_a_row(row: Row, width: int) -> bool:
    """Return whether a line with words could be a row of a grid that is laid out with spaces.

    With a width of 4, these could: `Board: 1 . . 4` `1 . end 4` `o o o o` `A 1 .`
    These could not: `Tour 4` `java Tour 4 4` `a b c d`
    """
    cells, words = len(row.cells), len(row.words)
    if _SPACED_SIZE.match(row.text):
        cells -= 2  # A size such as "5 x 5" counts as one cell, and not as three.
    if cells >= max(width - 1, SHORTEST_SIDE) or has_only_a_label(row):
        return True
    if not words or 2 * len(set(row.words)) >= cells + words:
        return False  # The line is blank, or is mostly words.
    if len(set(row.words)) == 1 < words:  # A repeated word may mark squares, as in `1 o o 4`.
        return cells > 0 or words == width
    is_long = cells >= SHORTEST_SIDE or cells + words >= width
    return (is_long or UNVISITED in row.cells) and not is_a_prompt(row)


def require_one_board(rows: list[Row]) -> None:
    """Refuse rows that a gap divides into two boards, such as an empty board and then a tour."""
    for (_, above), (_, below) in pairwise(runs_of(rows)):
        are_boards = min(len(above), len(below)) >= SHORTEST_SIDE
        if are_boards and not share_one_numbering(above, below):
            raise InputError(
                f"line {below[0].line} may begin a second board: remove one of them, "
                "or give the size if they are one board"
            )


def rectangle_of(rows: list[Row], known: Known) -> tuple[list[Row], InputError | None]:
    """Return the rows of a grid, equally long and without labels, or raise InputError.

    Rows of unequal length are filled with blanks if their columns line up. The second value is
    then an error about their lengths, for the caller to raise if the filled grid has a fault.
    """
    height, width = known.size or (None, None)
    for edge in (0, -1):
        strips = [row.cells for row in (rows[::-1] if edge else rows)]
        if _is_labels(strips, height, f"line {rows[edge].line}", known):
            rows = rows[:-1] if edge else rows[1:]
    _require_only_cells(rows)
    rows = with_empty_fields(rows, known.size)
    odd = odd_row(rows)
    length_error = _uneven_rows_error(odd, rows) if odd else None
    filled = with_blanks(rows)
    if length_error and not filled:
        raise length_error
    rows = filled or rows
    for edge, side in ((0, "first"), (-1, "last")):
        if not is_consecutive([row.cells[edge] for row in rows]):
            continue  # This test saves building the columns of a large grid.
        columns = list(zip(*(row.cells for row in rows), strict=True))
        where = f"the {side} column from line {rows[0].line}"
        if _is_labels(columns[::-1] if edge else columns, width, where, known):
            rows = [row._replace(cells=row.cells[:-1] if edge else row.cells[1:]) for row in rows]
    return rows, length_error


def _is_labels(strips: Sequence[Ints], side: int | None, where: str, known: Known) -> bool:
    """Return whether the first of a grid's rows, or of its columns, is labels such as 1 2 3 4.

    `strips` are all the rows, or all the columns, and `side` is how many the size asks for, if any.
    A tour has step 1 only once, so a 1 in another strip shows that the first strip is labels.
    """
    first, others = strips[0], strips[1:]
    if len(strips) <= (side or SHORTEST_SIDE) or not is_consecutive(first):
        return False
    if min(first) <= 1 and (known.as_puzzle or any(1 in strip for strip in others)):
        return True
    if len(first) <= SHORTEST_SIDE or is_consecutive(others[0]):
        return False  # A faulty tour can have such numbers side by side.
    if side is None:
        raise InputError(f"{where} may be labels or squares: give the size")
    return True


def _require_only_cells(rows: list[Row]) -> None:
    """Refuse a row that has a word other than its label, or a number that is too long."""
    is_labelled = all(has_only_a_label(row) and fields_of(row) for row in rows)
    for row in rows:
        if row.words and not is_labelled:
            word = quoted(row.words[0])
            raise InputError(f"line {row.line} has {word} where a step number should be")
        if TOO_LONG in row.cells:
            raise InputError(
                f"line {row.line} has a number of more than {MOST_DIGITS} digits, "
                "or columns that ran together"
            )


def _uneven_rows_error(odd: Row, rows: list[Row]) -> InputError:
    """Return the error for a grid in which the row `odd` has another length than the rest."""
    lengths = {len(row.text.rstrip()) for row in rows}
    largest = max(cell for row in rows for cell in row.cells)
    # A step larger than the count of characters must be two numbers with no space between them.
    if len(lengths) == 1 and largest > len(rows) * max(lengths):
        return InputError("its columns ran together: print a space between the numbers")
    numbers = plural(len(odd.cells), "number")
    return InputError(f"line {odd.line} has {numbers} and the others have {usual_width(rows)}")


def lines_of_sparse_tables(lines: list[Line]) -> set[int]:
    """Return the numbers of the lines of each table whose empty fields differ from row to row.

    Such a table is a grid, even where a line such as ",,10,13" looks like a pair of coordinates.
    """
    found: set[int] = set()
    lines = [line for line in lines if _TWO_SEPARATORS.search(line.text)]
    lines = [line for line in lines if not _LETTER.search(line.text)]
    for separator in SEPARATORS:
        tables: dict[int, dict[int, tuple[bool, ...]]] = defaultdict(dict)
        for number, text in lines:
            if len(fields := split_fields(text, separator)) > 2:
                tables[len(fields)][number] = tuple(bool(field.strip()) for field in fields)
        for table in tables.values():
            layouts = set(table.values())
            filled = sorted(sum(layout) for layout in layouts)
            if len(layouts) > 1 and filled != [0, _FIELDS_OF_A_STEP]:
                found.update(table)
    return found


def usual_separator(rows: list[Row]) -> tuple[str, int] | None:
    """Return the separator and the number of fields that most rows have, if they are a table."""
    kinds: Counter[tuple[str, int] | None] = Counter()
    for row in rows[:_ROWS_SAMPLED]:
        separator = separator_of(row)
        kinds[(separator, len(split_fields(row.text, separator))) if separator else None] += 1
    return kinds.most_common(1)[0][0]


def could_be_in_table(row: Row, separator: str, width: int) -> bool:
    """Return whether a line with words, or with no cells, could be a row of a table.

    With commas and a width of 4, these could: `,,,` `end,4,,7` `,,S,` `A,,,`
    These could not: `Tour 1` `Tour 1,,,` `,a,b,c`
    """
    fields = field_rows(row, separator)
    if not row.words:  # A lone comma, or a few stray tabs, is not a row of a wider table.
        return len(fields) == width or (len(fields) > 2 and not row.text.isspace())
    layout = "".join(map(_kind_of_field, fields))
    if len(fields) < width:
        return layout.count("c") > layout.count("w")
    if separator == "|":
        layout = layout.removeprefix("_").removesuffix("_")
    is_one_mark_repeated = layout.count("w") > 1 and len(set(row.words)) == 1
    return has_only_a_label(row) or is_one_mark_repeated or not _TITLE_OR_HEADINGS.fullmatch(layout)


def _kind_of_field(field: Row) -> str:
    """Return w for words, c for a cell or _ for an empty field. An x may be a column's label."""
    if field.words or field.cells == [CROSS]:
        return "w"
    return "c" if field.cells else "_"


def with_empty_fields(rows: list[Row], size: Board | None) -> list[Row]:
    """Return the rows of a table with BLANK in each empty field. Other grids are unchanged.

    Empty fields are ignored only if they are in the same columns of every row, and the other
    fields show every square, as when each row of a grid ends in a comma: `1,.,7,`.
    """
    table = [fields_of(row) for row in rows]
    [(width, count)] = Counter(map(len, table)).most_common(1)
    written = [row for row in rows if row.cells]
    cells = [cell for row in written for cell in row.cells]
    layouts = {tuple(at for at, cell in enumerate(row) if cell != BLANK) for row in table} - {()}
    if count < len(table):
        # Without its empty fields, a sparse table may happen to make a narrower rectangle.
        is_drawn_with_tabs = separator_of(rows[0]) == "\t" and with_blanks(rows)
        would_shrink = len(layouts) > 1 and not (odd_row(rows) or is_drawn_with_tabs)
        if would_shrink or any(_EMPTY_FIELD.search(row.text) for row in rows):
            odd = next(at for at, fields in enumerate(table) if len(fields) != width)
            has = plural(len(table[odd]), "field")
            raise InputError(f"line {rows[odd].line} has {has} and the others have {width}")
        return rows
    has_bars = separator_of(rows[0]) == "|"
    if has_bars:
        table = _without_frame(table)
    if len(layouts) == 1 and size != (len(table), len(table[0])):
        marks_free_squares = UNVISITED in cells or cells.count(0) > 1
        if len(written) == len(rows) and (marks_free_squares or len(cells) >= SMALLEST_TOUR):
            return rows
        if marks_free_squares and has_bars:
            return written  # A line that has only bars is part of the frame.
        if marks_free_squares:
            raise InputError(
                f"line {next(row.line for row in rows if not row.cells)} has only empty fields, "
                "and the other rows mark each square: mark its squares too, or remove it"
            )
    return [row._replace(cells=fields) for row, fields in zip(rows, table, strict=True)]


def _without_frame(table: list[list[int]]) -> list[list[int]]:
    """Remove the empty fields that lie outside a frame of bars, as in `| 1 | 4 |` or `8 | 1 |`."""
    empty_on_the_left = {fields[0] == BLANK for fields in table}
    if len(table[0]) < 3 or len(empty_on_the_left) > 1 or any(row[-1] != BLANK for row in table):
        return table
    first = 1 if True in empty_on_the_left else 0
    return [fields[first:-1] for fields in table]


def with_blanks(rows: list[Row]) -> list[Row] | None:
    """Return the rows with BLANK where a column has no cell, or None if no blanks are found."""
    if not _may_be_a_drawing(rows):
        return None
    spans = [[cell.span() for cell in written_cells(row)] for row in rows]
    columns = _merged_spans([span for row in spans for span in row])
    positions = _positions_of(columns)
    if positions is None or len(rows) * positions[-1] > _LARGEST_DRAWING:
        return None
    starts = [start for start, _ in columns]
    filled = []
    for row, row_spans in zip(rows, spans, strict=True):
        cells = [BLANK for _ in range(positions[-1] + 1)]
        for cell, (start, _) in zip(row.cells, row_spans, strict=True):
            position = positions[bisect_right(starts, start) - 1]
            if cells[position] != BLANK:
                return None  # Two cells of one row are in the same column.
            cells[position] = cell
        filled.append(row._replace(cells=cells))
    return filled if odd_row(rows) or _is_staggered(filled) else None


def _may_be_a_drawing(rows: list[Row]) -> bool:
    """Return whether only spacing arranges the rows, so that a gap could be a blank square."""
    if len(rows) < SHORTEST_SIDE or sum(len(row.cells) for row in rows) > _LARGEST_DRAWING:
        return False
    uses_tabs = {"\t" in row.text for row in rows if len(row.cells) > 1}
    if len(uses_tabs) > 1 or not all(row.cells for row in rows):
        return False
    if any(BLANK in row.cells or "," in row.text or ";" in row.text for row in rows):
        return False
    if len({row.line for row in rows}) < len(rows):
        return False
    last = rows[-1]
    may_be_a_time = len(last.cells) < SHORTEST_SIDE and last.text[0].isdigit()
    return not may_be_a_time or odd_row(rows[:-1]) is not None


def _is_staggered(rows: list[Row]) -> bool:
    """Return whether two or more rows have their blanks in other columns than most rows do."""
    # The first row is not counted, since pasted text often loses the indent of its first line.
    layouts = Counter(tuple(cell == BLANK for cell in row.cells) for row in rows[1:])
    return layouts.total() - max(layouts.values()) >= _FEWEST_STAGGERED_ROWS


def _merged_spans(spans: list[_Span]) -> list[_Span]:
    """Merge the spans of cells that overlap or touch, and return the span of each column.

    >>> _merged_spans([(0, 2), (1, 2), (4, 5), (3, 5)])
    [(0, 2), (3, 5)]
    """
    columns: list[_Span] = []
    for start, end in sorted(set(spans)):
        if columns and start <= columns[-1][1]:
            columns[-1] = (columns[-1][0], max(columns[-1][1], end))
        else:
            columns.append((start, end))
    return columns


def _positions_of(columns: list[_Span]) -> list[int] | None:
    """Return each column's index on the board, or None. A double gap is a column of blanks.

    >>> _positions_of([(0, 2), (3, 5), (9, 11)])
    [0, 1, 3]
    """
    if len(columns) < SHORTEST_SIDE:
        return None
    ends = [end for _, end in columns]
    starts = [start for start, _ in columns]
    for edges in (ends, starts):  # The cells may be aligned on the right or on the left.
        steps = [right - left for left, right in pairwise(edges)]
        pitch = min(steps)
        if all(step % pitch == 0 for step in steps):
            return [(edge - edges[0]) // pitch for edge in edges]
    if max(steps) < 2 * pitch:  # The columns have different widths, but none is missing.
        return list(range(len(columns)))
    return None


def boards_in(rows: list[Row]) -> list[list[Row]]:
    """Split a rectangle into the boards that it holds, one above another or side by side."""
    cells = [row.cells for row in rows]
    if len(parts := _parts_of(cells)) > 1:
        return [rows[part] for part in parts]
    columns = [column for column in zip(*cells, strict=True) if set(column) != {BLANK}]
    if len(parts := _parts_of(columns)) > 1:
        return [
            [
                row._replace(cells=[each[at] for each in columns[part]])
                for at, row in enumerate(rows)
            ]
            for part in parts
        ]
    return [rows]


def _parts_of(strips: Sequence[Ints]) -> list[slice]:
    """Return the slice of the rows, or of the columns, that each tour takes up."""
    # The tours are equal parts that each have steps 1 to 3, or else each ends where it is full.
    count = sum(strip.count(2) for strip in strips)
    if count > 1 and len(strips) % count == 0 and len(strips) // count >= SHORTEST_SIDE:
        extent = len(strips) // count
        parts = [slice(start, start + extent) for start in range(0, len(strips), extent)]
        if all(_begins_a_tour(strips[part]) for part in parts):
            return parts
    parts = []
    start = largest = 0
    for stop, strip in enumerate(strips[:-SHORTEST_SIDE], 1):
        largest = max(largest, *strip)
        area = (stop - start) * len(strip)
        may_be_full = area >= SMALLEST_TOUR and area - largest in (0, 1)
        if may_be_full and _is_numbered_in_full(strips[start:stop]):
            parts.append(slice(start, stop))
            start, largest = stop, 0
    return [*parts, slice(start, None)] if _begins_a_tour(strips[start:]) else [slice(None)]


def _begins_a_tour(strips: Sequence[Ints]) -> bool:
    return {cell for strip in strips for cell in strip} >= _FIRST_STEPS


def _is_numbered_in_full(strips: Sequence[Ints]) -> bool:
    """Return whether the cells, apart from holes, have each number from 0 or 1 exactly once."""
    cells = sorted(cell for strip in strips for cell in strip if cell != HOLE)
    return cells[0] in (0, 1) and cells == list(range(cells[0], cells[0] + len(cells)))
