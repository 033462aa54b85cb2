"""Finding the blank squares of a grid by how its columns line up."""

from bisect import bisect_right
from itertools import pairwise

from ...readings import BOARD_LIMIT, SHORTEST_SIDE
from ...tokens import BLANK, CELLS, Kind, has_only
from .rows import GridRow, odd_row, usual_width

_Span = tuple[int, int]
"""Where something starts in its line, and where it ends."""

_IN_A_DRAWING = CELLS + Kind.TAB + Kind.BAR + Kind.RULE + Kind.COLON


def with_blanks(rows: list[GridRow]) -> list[GridRow] | None:
    """The rows with BLANK wherever a column has nothing. None if the columns do not line up."""
    if not _may_be_a_drawing(rows):
        return None
    spans = [_spans_of(row) for row in rows]
    columns = _overlapping([span for row in spans for span in row])
    positions = _positions_of(columns)
    if positions is None or len(rows) * positions[-1] > BOARD_LIMIT:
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
    return filled


def _may_be_a_drawing(rows: list[GridRow]) -> bool:
    gaps = {below.line.number - above.line.number for above, below in pairwise(rows)}
    if len(rows) < SHORTEST_SIDE or len(gaps) > 1 or 0 in gaps:
        return False
    # A letter at the start of only some rows is no label, and must not pass for a blank.
    if len({Kind.LETTER in row.line.kinds for row in rows}) > 1:
        return False
    if not all(_is_drawn(row) for row in rows):
        return False
    return _belongs(rows[0], rows[1:]) and _belongs(rows[-1], rows[:-1])


def _is_drawn(row: GridRow) -> bool:
    """A short row of a list, such as [1, 4], has lost a cell. But [1][ ][4] is a drawing."""
    kinds = row.line.kinds
    if kinds.count(Kind.OPEN) >= max(len(row.cells), SHORTEST_SIDE):
        return has_only(_IN_A_DRAWING + Kind.OPEN + Kind.CLOSE, kinds)
    return has_only(_IN_A_DRAWING + Kind.LETTER, kinds)


def _belongs(edge: GridRow, others: list[GridRow]) -> bool:
    """Whether the first or last row is drawn like the others, and is not a rule or a time."""
    if len(edge.cells) == usual_width(others):
        return True
    if max(edge.cells) <= 0:
        in_others = {token.text for row in others for token in row.line.cell_tokens()}
        return all(token.text in in_others for token in edge.line.cell_tokens())
    is_only_numbers = min(edge.cells) >= 0 and len(edge.cells) < SHORTEST_SIDE
    is_indented = _spans_of(edge)[0][0] >= min(_spans_of(row)[0][1] for row in others)
    return not is_only_numbers or is_indented or odd_row(others) is not None


def _spans_of(row: GridRow) -> list[_Span]:
    tokens = row.line.cell_tokens()[: len(row.cells)]  # any more are in a comment
    return [(token.start, token.end) for token in tokens]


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
