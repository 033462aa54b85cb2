"""From the rows that a text seems to have to the rectangle of cells that it means."""

from .....solver import InputError
from .....solver.problem.words import plural
from ...readings import SHORTEST_SIDE, SMALLEST_TOUR
from ...tokens import BLANK, CELLS, SEPARATORS, UNVISITED, Kind, count_of
from .asides import drop_lists_in_prose, drop_other_tables, drop_short_asides
from .columns import with_blanks
from .decoration import drop_banners, drop_comments, drop_rules
from .draft import GridDraft
from .rows import GridRow, counts_along, odd_row, usual_width

_WIDTH_OF_A_TABLE_OF_STEPS = 3
"""Its columns are the step, the row and the column."""


def tidy(draft: GridDraft) -> None:
    for step in STEPS:
        step(draft)


def drop_column_labels(draft: GridDraft) -> None:
    """
    >>> draft = GridDraft.example("0 1 2 3", "1 4 7 10", "12 9 2 5", "3 6 11 8")
    >>> drop_column_labels(draft); print(draft)
    1 4 7 10 / 12 9 2 5 / 3 6 11 8
    """
    rows = draft.rows
    # Labels repeat the 1. So a full rectangle with a single 1 is all grid, even if it counts along.
    ones_and_gaps = sum(row.cells.count(1) + row.cells.count(UNVISITED) for row in rows)
    draft.may_have_labels = ones_and_gaps > 1 or odd_row(rows) is not None
    is_narrow = len(rows[0].cells) == _WIDTH_OF_A_TABLE_OF_STEPS
    is_a_table = is_narrow and counts_along([row.cells[0] for row in rows])
    if not draft.may_have_labels or is_a_table:
        return
    for edge in (0, -1):
        if len(rows) > SHORTEST_SIDE and counts_along(rows[edge].cells):
            del rows[edge]


def fill_empty_fields(draft: GridDraft) -> None:
    """A spreadsheet leaves a square's field empty, but it pads a whole tour with empty fields too.

    >>> draft = GridDraft.example("1,,", ",,2", ",,")
    >>> fill_empty_fields(draft); print(draft)
    1 _ _ / _ _ 2 / _ _ _
    """
    has_marks = any(UNVISITED in row.cells for row in draft.rows)
    if has_marks and not odd_row(draft.rows):
        return
    for separator in SEPARATORS:
        empty_rows = [row for row in draft.empty_rows if _has_empty_field(row, separator)]
        rows = sorted(draft.rows + empty_rows, key=lambda row: row.line.number)
        if not any(_has_empty_field(row, separator) for row in rows):
            continue
        counts = [_cells_in_each_field(row, separator) for row in rows]
        layouts = {row for row in counts if any(row)}
        is_padding = len(layouts) == 1 and sum(sum(row) for row in counts) >= SMALLEST_TOUR
        is_ragged = len({len(row) for row in counts}) > 1
        only_lines_up = is_ragged and separator in (Kind.TAB, Kind.BAR)
        has_crowded_field = any(max(row) > 1 for row in counts)
        if not (is_padding or only_lines_up or has_crowded_field):
            draft.rows = [_filled(row, each) for row, each in zip(rows, counts, strict=True)]
            return


def _has_empty_field(row: GridRow, separator: str) -> bool:
    """A separator at the end of a row does not show one, and nor does a bar at its start."""
    if separator != Kind.BAR and row.kinds.startswith(separator):
        return True
    return separator + separator in row.kinds


def _cells_in_each_field(row: GridRow, separator: str) -> tuple[int, ...]:
    inside = row.kinds.removeprefix(Kind.BAR).removesuffix(Kind.BAR)
    return tuple(count_of(CELLS, field) for field in inside.split(separator))


def _filled(row: GridRow, counts: tuple[int, ...]) -> GridRow:
    cells = iter(row.cells)
    return row._replace(cells=[next(cells) if count else BLANK for count in counts])


def fill_blanks(draft: GridDraft) -> None:
    """Rows may differ in length only if their columns line up, which shows where the blanks are.

    >>> draft = GridDraft.example("  1 .", ". . . .", "  . .")
    >>> fill_blanks(draft); print(draft)
    _ 1 . _ / . . . . / _ . . _
    """
    odd = odd_row(draft.rows)
    if odd:
        draft.raggedness = _complaint_about(odd, draft.rows)
    elif not draft.wants_blanks:
        return
    has_fields = any(BLANK in row.cells for row in draft.rows)
    filled = None if has_fields else with_blanks(draft.rows)
    if filled is None:
        raise InputError(draft.raggedness or "its columns do not line up")
    draft.rows = filled
    draft.wants_blanks = True


def _complaint_about(odd: GridRow, rows: list[GridRow]) -> str:
    lengths = {len(row.line.written.rstrip()) for row in rows}
    largest = max(max(row.cells) for row in rows)
    # Lines of one length hold no more squares than characters, so no step can be this large.
    if len(lengths) == 1 and largest > len(rows) * max(lengths):
        return "its columns ran together: print a space between the numbers"
    numbers = plural(len(odd.cells), "number")
    return f"line {odd.line.number} has {numbers} and the others have {usual_width(rows)}"


def drop_row_labels(draft: GridDraft) -> None:
    """
    >>> draft = GridDraft.example("3 | 1 4 7", "2 | 6 . 2", "1 | 3 8 5")
    >>> draft.may_have_labels = True
    >>> drop_row_labels(draft); print(draft)
    1 4 7 / 6 . 2 / 3 8 5
    """
    if not draft.may_have_labels:
        return
    for edge in (0, -1):
        is_wide_enough = len(draft.rows[0].cells) >= SHORTEST_SIDE
        if is_wide_enough and counts_along([row.cells[edge] for row in draft.rows]):
            for row in draft.rows:
                del row.cells[edge]


STEPS = (
    drop_rules,
    drop_comments,
    drop_banners,
    drop_lists_in_prose,
    drop_other_tables,
    drop_short_asides,
    drop_column_labels,
    fill_empty_fields,
    fill_blanks,
    drop_row_labels,
)
