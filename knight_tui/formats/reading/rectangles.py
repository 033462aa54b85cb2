"""From a block of rows to the plain rectangle of cells that it shows, or else a refusal."""

from collections import Counter

from ...solver import InputError
from ...solver.problem.words import plural
from ..notation import quoted
from .blocks import has_only_a_label
from .columns import with_blanks
from .numbering import BLANK, UNVISITED
from .readings import MOST_DIGITS, SHORTEST_SIDE, SMALLEST_TOUR, TOO_LONG
from .rows import Row, counts_along, fields_of, odd_row, usual_width

_MOST_NUMBERS_IN_A_SIZE = 2


def rectangle_of(block: list[Row]) -> tuple[list[Row], InputError | None]:
    """The rows, equally long and without their labels.

    Where only the lining up of columns made them so, it also gives the complaint that they are
    ragged. That is the likelier story if the grid turns out to be faulty.
    """
    rows = _without_titles(block)
    # Labels repeat the 1. So a full rectangle with a single 1 is all grid, even if it counts along.
    ones_and_gaps = sum(row.cells.count(1) + row.cells.count(UNVISITED) for row in rows)
    may_have_labels = ones_and_gaps > 1 or odd_row([r for r in rows if r.cells] or rows) is not None
    for edge in (0, -1):
        if may_have_labels and len(rows) > SHORTEST_SIDE and counts_along(rows[edge].cells):
            del rows[edge]
    _require_only_cells(rows)
    rows = _with_empty_fields(rows)
    odd = odd_row(rows)
    raggedness = _complaint_about(odd, rows) if odd else None
    filled = with_blanks(rows)
    if raggedness and not filled:
        raise raggedness
    rows = filled or rows
    for edge in (0, -1):
        is_wide = len(rows[0].cells) > SHORTEST_SIDE
        if may_have_labels and is_wide and counts_along([row.cells[edge] for row in rows]):
            rows = [row._replace(cells=row.cells[:-1] if edge else row.cells[1:]) for row in rows]
    return rows, raggedness


def _without_titles(block: list[Row]) -> list[Row]:
    """Drop a line at either end that is too unlike a row, such as "5 7" or "Tour 5 7"."""
    widths = Counter(len(row.cells) + len(row.words) for row in block if row.cells)
    [(width, _)] = widths.most_common(1)

    def is_remark(row: Row) -> bool:
        fits = width <= len(row.cells) + len(row.words) <= width + 1
        return bool(row.words) and not (fits or UNVISITED in row.cells or has_only_a_label(row))

    def is_size_or_start(row: Row) -> bool:
        is_short = 0 < len(row.cells) <= _MOST_NUMBERS_IN_A_SIZE < width
        is_in_range = all(0 <= cell <= max(width, len(block)) for cell in row.cells[1:])
        return is_short and is_in_range and row.text[0].isdigit() and fields_of(row) == row.cells

    def is_a_time(above: Row, row: Row) -> bool:
        is_apart = row.line > above.line + 1 or not above.cells
        return is_apart and is_size_or_start(row)

    top, bottom = 0, len(block) - 1
    while top < bottom and (is_remark(block[top]) or is_size_or_start(block[top])):
        top += 1
    while top < bottom and (is_remark(block[bottom]) or is_a_time(*block[bottom - 1 : bottom + 1])):
        bottom -= 1
    return block[top : bottom + 1]


def _require_only_cells(rows: list[Row]) -> None:
    is_labelled = all(has_only_a_label(row) for row in rows)
    for row in rows:
        if row.words and not is_labelled:
            word = quoted(row.words[0])
            raise InputError(f"line {row.line} has {word} where a step number should be")
        if TOO_LONG in row.cells:
            raise InputError(
                f"line {row.line} has a number of more than {MOST_DIGITS} digits, "
                "or columns that ran together"
            )


def _with_empty_fields(rows: list[Row]) -> list[Row]:
    """Take an empty field for a square, unless a spreadsheet has only padded the grid with them."""
    written = [row for row in rows if row.cells]
    if not written:
        return rows
    cells = [cell for row in written for cell in row.cells]
    if UNVISITED in cells and not odd_row(written):
        return written
    is_framed = all(row.text.lstrip().startswith(tuple("|│┃║")) for row in rows)
    fields = [fields_of(row, is_framed) for row in rows]
    layouts = {tuple(cell == BLANK for cell in row) for row in fields if set(row) != {BLANK}}
    is_padded = len(layouts) == 1 and len(cells) >= SMALLEST_TOUR
    if is_padded or len({len(row) for row in fields}) > 1:
        return written
    return [row._replace(cells=cells) for row, cells in zip(rows, fields, strict=True)]


def _complaint_about(odd: Row, rows: list[Row]) -> InputError:
    lengths = {len(row.text.rstrip()) for row in rows}
    largest = max(max(row.cells) for row in rows)
    # Lines of one length hold no more squares than characters, so no step can be this large.
    if len(lengths) == 1 and largest > len(rows) * max(lengths):
        return InputError("its columns ran together: print a space between the numbers")
    numbers = plural(len(odd.cells), "number")
    return InputError(f"line {odd.line} has {numbers} and the others have {usual_width(rows)}")
