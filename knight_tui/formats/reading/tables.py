"""Finding the grid among a file's rows: without its titles, labels and padding.

Anything between the grid's rows, or that looks like a damaged row, is an error and never skipped.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple, cast

from ...solver.problem.errors import InputError
from ..notation import file_name, plural, quoted
from .rows import UNVISITED, Row, by_fields, has_empty_field, split_rows

_SMALLEST_TOUR = 12
"""Squares in the smallest board with a tour, apart from 1x1."""


class Table(NamedTuple):
    cells: list[list[int]]
    lines: list[int]
    skipped_lines: list[int]


def find_table(lines: list[str]) -> Table:
    rows = _without_letter_labels(list(split_rows(lines)))
    data = _without_dashed_rules([row for row in rows if row.cells and not row.words])
    if not any(row.numbers for row in data):
        first = next((row for row in rows if row.cells), None)
        example = f": line {first.line} is {quoted(first.text.strip())}" if first else ""
        raise InputError(f"it holds no grid of step numbers and no list of squares{example}")
    prose = [row for row in rows if row.words]
    data, asides = _without_asides(data, prose)
    _require_one_tour(data)
    _require_no_damage(data, prose)
    labelled = _has_repeats(data) or len({len(row.cells) for row in data}) > 1
    if labelled:
        data = _without_column_labels(data)
    data = _with_empty_fields(data, rows)
    _require_rectangle(data)
    cells = cast(list[list[int]], [row.cells for row in data])
    if labelled:
        cells = _without_row_labels(cells)
    skipped = sorted({row.line for row in prose + asides})
    return Table(cells, [row.line for row in data], skipped)


def _counts_along(cells: list[int] | list[int | str]) -> bool:
    """Labels run 1, 2, 3. A tour's numbers cannot, since neighbours are no knight's move apart."""
    count = len(cells)
    runs = (list(range(first, first + count)) for first in (0, 1))
    return count > 2 and any(cells in (run, run[::-1]) for run in runs)


def _without_letter_labels(rows: list[Row]) -> list[Row]:
    """Drops "a b c" above or below the grid, and "A", "B", "C" down its sides."""

    def is_header(row: Row) -> bool:
        cells = ["x" if cell == UNVISITED else str(cell).lower() for cell in row.cells]
        if row.words == 1 and _counts_along(row.cells[1:]):  # a corner such as r/c
            return True
        return row.words > 1 and cells == [file_name(col) for col in range(len(cells))]

    def unlabelled(row: Row) -> Row:
        cells: list[int | str] = [cell for cell in row.cells if not isinstance(cell, str)]
        return row._replace(cells=cells, words=0)

    rows = [row for row in rows if not (row.words and is_header(row))]
    lettered = [
        row
        for row in rows
        if len(row.cells) > 3
        and re.fullmatch("[A-Za-z]", str(row.cells[0]))
        and row.words == 1 + (row.cells[-1] == row.cells[0])
    ]
    letters = [str(row.cells[0]).lower() for row in lettered]
    if len(letters) > 2 and sorted(letters) == list(map(file_name, range(len(letters)))):
        lines = {row.line for row in lettered}
        return [unlabelled(row) if row.line in lines else row for row in rows]
    return rows


def _without_dashed_rules(data: list[Row]) -> list[Row]:
    """A row like "-- -- --" is a rule, unless rows with numbers mark unvisited squares so."""
    dashes = re.compile(r"[-=_]{2}")
    if any(row.numbers and dashes.search(row.text) for row in data):
        return data
    return [row for row in data if row.numbers or not dashes.search(row.text)]


def _without_asides(data: list[Row], prose: list[Row]) -> tuple[list[Row], list[Row]]:
    """Sets aside a first line that gives the size, and short answers to a program's prompts."""
    long = [row for row in data if len(row.cells) > 2]
    if len(long) < 3:
        return data, []
    top, bottom, height, width = long[0].line, long[-1].line, len(long), len(long[-1].cells)
    fence_above = max((row.line for row in prose if row.line < top), default=0)
    fence_below = min((row.line for row in prose if row.line > bottom), default=None)

    def is_aside(row: Row) -> bool:
        if len(row.cells) > 2:
            return False
        if row.line < top:
            return row.line < fence_above or row.cells in ([height, width], [width])
        return fence_below is not None and row.line > fence_below

    return [row for row in data if not is_aside(row)], list(filter(is_aside, data))


def _require_one_tour(data: list[Row]) -> None:
    groups = [[data[0]]]
    for above, row in pairwise(data):
        if row.line > above.line + 1:
            groups.append([])
        groups[-1].append(row)
    starts = [rows[0].line for rows in groups if len(rows) > 2 and any(1 in r.cells for r in rows)]
    if len(starts) > 1:
        raise InputError(f"line {starts[1]} begins a second grid: give one tour at a time")


def _require_no_damage(data: list[Row], prose: list[Row]) -> None:
    width = len(data[len(data) // 2].cells)
    for row in prose:
        values = len(row.cells) - row.words
        row_like = row.words <= 2 and values > max(row.words, width - 3) and len(row.cells) >= width
        if row_like or data[0].line <= row.line <= data[-1].line:
            word = next(cell for cell in row.cells if isinstance(cell, str))
            raise InputError(f"line {row.line} has {quoted(word)} where a step number should be")


def _has_repeats(data: list[Row]) -> bool:
    """Labels always repeat the step number 1."""
    return sum(row.cells.count(1) for row in data) > 1


def _without_column_labels(data: list[Row]) -> list[Row]:
    if len(data) > 3 and _counts_along(data[0].cells):
        data = data[1:]
    if len(data) > 3 and _counts_along(data[-1].cells):
        data = data[:-1]
    return data


def _without_row_labels(cells: list[list[int]]) -> list[list[int]]:
    if len(cells[0]) > 1 and _counts_along([row[0] for row in cells]):
        cells = [row[1:] for row in cells]
        if len(cells[0]) > 3 and _counts_along([row[-1] for row in cells]):
            cells = [row[:-1] for row in cells]
    return cells


def _with_empty_fields(data: list[Row], rows: list[Row]) -> list[Row]:
    """A spreadsheet leaves an unvisited square empty, but pads a whole tour with empties too."""
    for delimiter in ",;|\t":
        if not any(has_empty_field(row, delimiter) for row in data):
            continue
        blank = [row for row in rows if not row.cells and has_empty_field(row, delimiter)]
        fielded = [by_fields(row, delimiter) for row in sorted(data + blank)]
        columns = {
            tuple(at for at, cell in enumerate(row.cells) if cell != UNVISITED)
            for row in fielded
            if row.numbers
        }
        only_padding = len(columns) == 1 and sum(row.numbers for row in data) >= _SMALLEST_TOUR
        if delimiter == "\t" and len({len(row.cells) for row in fielded}) > 1:
            continue  # tabs used for lining up
        marked = any(UNVISITED in row.cells for row in data)
        if not (only_padding or marked or any(row.words for row in fielded)):
            return fielded
    return data


def _require_rectangle(data: list[Row]) -> None:
    width = Counter(len(row.cells) for row in data).most_common(1)[0][0]
    for row in data:
        if len(row.cells) != width:
            numbers = plural(len(row.cells), "number")
            raise InputError(f"line {row.line} has {numbers} and the others have {width}")
