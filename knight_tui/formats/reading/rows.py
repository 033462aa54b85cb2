"""Finding a grid's rows: without rules, asides, labels and padding, and with empty fields."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress, pairwise
from typing import NamedTuple

from .readings import second_tour
from .tokens import UNVISITED, Page

CELLS = frozenset("n.-~hx")
ROW = re.compile(
    r"(?:l?w[^(]{0,12}+(?:\(\))*+(?:w:)?(?=\()|w:(?=[^:]{12})|[|t]*+(?P<letter>c)(?!:?n$))?"
    r"(?P<body>[-~.nhx,;:|t()>=l]*+)(?:c\|?|(?<=\),)w:[wf]\))?"
)
_ROW_BREAK = re.compile(r"\)[,;]?\(")


class Row(NamedTuple):
    line: int
    kinds: str
    cells: list[int]


def rows_on(page: Page, lines: Sequence[int]) -> Iterator[Row]:
    """A line such as [[1, 2, 3], [4, 5, 6]] or [1 2 3; 4 5 6] gives several rows."""
    for line in lines:
        if not (match := ROW.fullmatch(page.kinds[line])):
            continue
        body, values = match["body"], page.values_on(line)[match.start("body") :]
        cells = list(compress(values, map(CELLS.__contains__, body)))
        parts = _ROW_BREAK.split(body)
        if len(parts) == 1 and re.search("n[,t]?[n.]", body):
            parts = body.split(";")
        if len(parts) == 1 or cell_count(parts[0]) < 3:
            yield Row(line, body, cells)
            continue
        start = 0
        for part in filter(cell_count, parts):
            yield Row(line, part, cells[start : (start := start + cell_count(part))])


def cell_count(kinds: str) -> int:
    return sum(map(kinds.count, CELLS))


def usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row.cells) for row in rows)
    return max(widths, key=lambda width: (widths[width], width > 2))


def blocks_of(rows: list[Row]) -> list[list[Row]]:
    """The rows, split wherever they are further apart than usual."""
    gaps = [below.line - above.line for above, below in pairwise(rows)]
    usual = max(sorted(gaps)[len(gaps) // 2], 1) if gaps else 1
    blocks = [rows[:1]]
    for gap, row in zip(gaps, rows[1:], strict=True):
        if gap > usual:
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def only_grid(rows: list[Row]) -> list[Row]:
    """Without any empty board or table of degrees beside a full grid, and without asides."""
    blocks = blocks_of(rows)
    steps = [{cell for row in block for cell in row.cells} for block in blocks]
    tours = [b for b, seen in zip(blocks, steps, strict=True) if len(b) > 2 and {1, 2} <= seen]
    if len(tours) > 1:
        raise second_tour(tours[1][0].line, "grid")
    main = blocks[steps.index(max(steps, key=len))]
    width, height = usual_width(main), len(main)
    if height < 3:
        return rows
    is_full = len(max(steps, key=len)) >= max(width * height, 12)
    rows = [
        row
        for block, seen in zip(blocks, steps, strict=True)
        if block is main or not (is_full and len(block) == height and len(seen) < 9)
        if block is main or usual_width(block) > min(2, width - 1) or len(block) > 3
        for row in block
    ]
    while width > 2 and len(rows[0].cells) < 3 and _is_aside(rows[0], width, height):
        rows = rows[1:]
    return rows


def _is_aside(row: Row, width: int, height: int) -> bool:
    """A size, a start or the number of a test, just above the grid."""
    return height > 3 and all(0 <= cell <= max(width, height) for cell in row.cells)


def counts_along(cells: Sequence[int]) -> bool:
    """Labels run 1, 2, 3. A tour's numbers cannot, since neighbours are not a move apart."""
    runs = (list(range(first, first + len(cells))) for first in (0, 1))
    return len(cells) > 2 and any(cells in (run, run[::-1]) for run in runs)


def without_column_labels(rows: list[Row]) -> list[Row]:
    for edge, rest in ((0, slice(1, None)), (-1, slice(-1))):
        if len(rows) > 3 and counts_along(rows[edge].cells):
            rows = rows[rest]
    return rows


def without_row_labels(rows: list[Row]) -> list[Row]:
    for edge, rest in ((0, slice(1, None)), (-1, slice(-1))):
        if len(rows[0].cells) > 2 and counts_along([row.cells[edge] for row in rows]):
            rows = [row._replace(cells=row.cells[rest]) for row in rows]
    return rows


def with_empty_fields(rows: list[Row], empty: list[Row]) -> list[Row]:
    """A spreadsheet leaves an unvisited square empty, but pads a whole tour with empties too."""
    for delimiter in ",;|t":
        gap = re.compile(r"\|\|" if delimiter == "|" else f"(?:^|{delimiter}){delimiter}")
        if not any(gap.search(row.kinds) or row.kinds[-1] == delimiter != "|" for row in rows):
            continue
        blank = [row for row in empty if gap.search(row.kinds)]
        if not (blank or any(gap.search(row.kinds) for row in rows)):
            continue
        fielded = [_by_fields(row, delimiter) for row in sorted(rows + blank)]
        filled = {tuple(map(UNVISITED.__ne__, row.cells)) for row in fielded if "n" in row.kinds}
        is_padding = len(filled) == 1 and sum(len(row.cells) for row in rows) >= 12
        is_lined_up = delimiter == "t" and len({len(row.cells) for row in fielded}) > 1
        is_marked = any(UNVISITED in row.cells for row in rows)
        if not (is_padding or is_lined_up or is_marked) and all(row.cells for row in fielded):
            return fielded
    return rows


def _by_fields(row: Row, delimiter: str) -> Row:
    """It has no cells if one of its fields holds two."""
    kinds = row.kinds.removeprefix("|").removesuffix("|")
    counts, cells = list(map(cell_count, kinds.split(delimiter))), iter(row.cells)
    fields = [next(cells) if count else UNVISITED for count in counts]
    return row._replace(cells=fields if max(counts) < 2 else [])
