"""Tables: lines that have the same number of commas, semicolons, tabs or bars."""

import re
from collections import Counter, defaultdict

from ...solver import Board, InputError
from ...solver.problem.words import plural
from .blocks import has_only_a_label
from .lines import Line
from .numbering import BLANK, CROSS, UNVISITED
from .readings import SMALLEST_TOUR
from .rows import SEPARATORS, Row, field_rows, fields_of, separator_of, split_fields

_LETTER = re.compile(r"[^\W\d_xX]")
_TWO_SEPARATORS = re.compile(f"[{SEPARATORS}│┃║].*[{SEPARATORS}│┃║]")
_EMPTY_FIELD = re.compile(r"(?: ^ | [,;] ) [ ]*+ [,;]    # ,4  or  1,,7", re.VERBOSE)
_ROWS_SAMPLED = 25
_FIELDS_OF_A_STEP = 3
"""A table of steps has a step number, a row and a column on each line."""
_TITLE_OR_HEADINGS = re.compile("w+ _* | _ ww+ _?", re.VERBOSE)
"""Here w is a field of words and _ is an empty one. `My tour,,,` is w___, and `,a,b,c` is _www."""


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
    if not row.words:  # a lone comma is left over from a nested list, and stray tabs are blank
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
    """Return the rows of a table with BLANK for each empty field. Other rows are left as they are.

    A column of empty fields is only padding if every row is written out, as in `1,.,7,`.
    """
    table = [fields_of(row) for row in rows]
    [(width, count)] = Counter(map(len, table)).most_common(1)
    if count < len(table):
        if any(_EMPTY_FIELD.search(row.text) for row in rows):
            odd = next(at for at, fields in enumerate(table) if len(fields) != width)
            has = plural(len(table[odd]), "field")
            raise InputError(f"line {rows[odd].line} has {has} and the others have {width}")
        return rows
    has_bars = separator_of(rows[0]) == "|"
    if has_bars:
        table = _without_frame(table)
    written = [row for row in rows if row.cells]
    cells = [cell for row in written for cell in row.cells]
    layouts = {tuple(cell == BLANK for cell in fields) for fields in table if max(fields) > BLANK}
    if len(layouts) == 1 and size != (len(table), len(table[0])):
        marks_free_squares = UNVISITED in cells or cells.count(0) > 1
        if len(written) == len(rows) and (marks_free_squares or len(cells) >= SMALLEST_TOUR):
            return rows
        if marks_free_squares and has_bars:
            return written  # a line of nothing but bars is part of the frame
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
