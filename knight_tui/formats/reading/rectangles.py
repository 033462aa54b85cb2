"""From a block of rows to the plain rectangle of cells that it shows, or else a refusal."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...solver import InputError
from ...solver.problem.words import plural
from ..notation import quoted
from .blocks import has_only_a_label, is_a_prompt, is_title, runs_of, share_one_numbering
from .columns import with_blanks
from .numbering import UNVISITED
from .readings import MOST_DIGITS, SHORTEST_SIDE, TOO_LONG, Ints, Known
from .rows import Row, counts_along, odd_row, usual_width
from .tables import could_be_in_table, usual_separator, with_empty_fields

_SPACED_SIZE = re.compile(r"\D++ [0-9]++ [ ] [x×] [ ] [0-9]    # Board 5 x 5", re.VERBOSE)


def rows_of_the_grid(rows: list[Row]) -> list[Row]:
    """Return every line that could be a row of a grid, and any line of words between them.

    This is the only place where lines are left out of a partial or faulty grid.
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
    These could not: `Tour 4 4` `java Tour 4 4` `a b c d`
    """
    cells, words = len(row.cells), len(row.words)
    if _SPACED_SIZE.match(row.text):
        cells -= 2  # the three cells of "5 x 5" are one thing
    if cells >= max(width - 1, SHORTEST_SIDE) or has_only_a_label(row):
        return True
    if not words or 2 * len(set(row.words)) >= cells + words:
        return False  # it is blank, or mostly words
    if len(set(row.words)) == 1 < words:  # an unknown mark, or a banner made of one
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
    """The rows, equally long and without their labels.

    Where only the lining up of columns made them so, it also gives the complaint that they are
    ragged. That is the likelier story if the grid turns out to be faulty.
    """
    height, width = known.size or (None, None)
    for edge in (0, -1):
        strips = [row.cells for row in (rows[::-1] if edge else rows)]
        if _is_labels(strips, height, f"line {rows[edge].line}", known):
            rows = rows[:-1] if edge else rows[1:]
    _require_only_cells(rows)
    rows = with_empty_fields(rows, known.size)
    odd = odd_row(rows)
    raggedness = _complaint_about(odd, rows) if odd else None
    filled = with_blanks(rows)
    if raggedness and not filled:
        raise raggedness
    rows = filled or rows
    for edge, side in ((0, "first"), (-1, "last")):
        if not counts_along([row.cells[edge] for row in rows]):
            continue  # this only saves time
        columns = list(zip(*(row.cells for row in rows), strict=True))
        where = f"the {side} column from line {rows[0].line}"
        if _is_labels(columns[::-1] if edge else columns, width, where, known):
            rows = [row._replace(cells=row.cells[:-1] if edge else row.cells[1:]) for row in rows]
    return rows, raggedness


def _is_labels(strips: Sequence[Ints], side: int | None, where: str, known: Known) -> bool:
    """Return whether the first of a grid's rows, or of its columns, is labels such as 1 2 3 4.

    `side` is how many of them the board has, if that is known. A tour has only one step 1, so a
    second 1 shows that these are labels. If nothing shows what they are, the grid is refused.
    """
    first, others = strips[0], strips[1:]
    if len(strips) <= (side or SHORTEST_SIDE) or not counts_along(first):
        return False
    if min(first) <= 1 and (known.as_puzzle or any(1 in strip for strip in others)):
        return True
    if len(first) <= SHORTEST_SIDE or counts_along(others[0]):
        return False  # a faulty tour may count along like this
    if side is None:
        raise InputError(f"{where} may be labels or squares: give the size")
    return True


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


def _complaint_about(odd: Row, rows: list[Row]) -> InputError:
    lengths = {len(row.text.rstrip()) for row in rows}
    largest = max(cell for row in rows for cell in row.cells)
    # Lines of one length hold no more squares than characters, so no step can be this large.
    if len(lengths) == 1 and largest > len(rows) * max(lengths):
        return InputError("its columns ran together: print a space between the numbers")
    numbers = plural(len(odd.cells), "number")
    return InputError(f"line {odd.line} has {numbers} and the others have {usual_width(rows)}")
