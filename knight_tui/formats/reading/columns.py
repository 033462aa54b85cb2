"""Finding the blank squares of a grid by how its columns line up."""

from bisect import bisect_right
from collections import Counter
from itertools import pairwise

from .numbering import BLANK
from .readings import SHORTEST_SIDE
from .rows import Row, odd_row, written_cells

_Span = tuple[int, int]
"""Where something starts in its line, and where it ends."""

_LARGEST_DRAWING = 250_000
"""Nobody draws a larger shape with blanks, and to look for them in one would be slow."""
_FEWEST_STAGGERED_ROWS = 2
"""Among rows that are equally long, one that is out of line is more likely a slip."""


def with_blanks(rows: list[Row]) -> list[Row] | None:
    """The rows with BLANK wherever a column has nothing. None if the columns do not line up."""
    if not _may_be_a_drawing(rows):
        return None
    spans = [[cell.span() for cell in written_cells(row)] for row in rows]
    columns = _overlapping([span for row in spans for span in row])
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
                return None  # two cells of one row are in the same column
            cells[position] = cell
        filled.append(row._replace(cells=cells))
    return filled if odd_row(rows) or _is_staggered(filled) else None


def _may_be_a_drawing(rows: list[Row]) -> bool:
    """Whether spaces alone lay out the rows. A short row such as [1, 4] has lost a cell."""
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
    # A paste often loses the indent of its first line, so that line shows nothing.
    layouts = Counter(tuple(cell == BLANK for cell in row.cells) for row in rows[1:])
    return layouts.total() - max(layouts.values()) >= _FEWEST_STAGGERED_ROWS


def _overlapping(spans: list[_Span]) -> list[_Span]:
    """Spans that overlap or touch are one column.

    >>> _overlapping([(0, 2), (1, 2), (4, 5), (3, 5)])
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
    """Where each column is on the board. A gap of twice the usual is a column of blanks.

    >>> _positions_of([(0, 2), (3, 5), (9, 11)])
    [0, 1, 3]
    """
    if len(columns) < SHORTEST_SIDE:
        return None
    ends = [end for _, end in columns]
    starts = [start for start, _ in columns]
    for edges in (ends, starts):  # the cells may be aligned on the right or on the left
        steps = [right - left for left, right in pairwise(edges)]
        pitch = min(steps)
        if all(step % pitch == 0 for step in steps):
            return [(edge - edges[0]) // pitch for edge in edges]
    if max(steps) < 2 * pitch:  # the columns have different widths, but none is missing
        return list(range(len(columns)))
    return None
