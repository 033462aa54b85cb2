"""The steps of tidying that drop numbers which are no part of the grid: a size, a time, a table."""

from itertools import pairwise

from ...readings import SHORTEST_SIDE, SMALLEST_TOUR, second_tour
from ...tokens import MARKS, SEPARATORS, Kind, count_of, has_any
from .columns import with_blanks
from .draft import GridDraft
from .rows import GridRow, odd_row

_MOST_DEGREES = 8
"""A table of degrees has no more different numbers than this, and an empty board has fewer."""


def drop_lists_in_prose(draft: GridDraft) -> None:
    """Numbers in brackets after some words are no row of a grid that has no brackets.

    >>> draft = GridDraft.example("Choose from (5, 6, 7)", "1 4 7", "6 . 2", "3 8 5")
    >>> drop_lists_in_prose(draft); print(draft)
    1 4 7 / 6 . 2 / 3 8 5
    """

    def is_prose(row: GridRow) -> bool:
        return Kind.WORD in row.line.kinds and Kind.OPEN in row.kinds and Kind.CLOSE in row.kinds

    others = [row for row in draft.rows if not is_prose(row)]
    if len(_long(others)) >= SHORTEST_SIDE and not any(Kind.OPEN in r.kinds for r in _long(others)):
        draft.rows = others


def drop_other_tables(draft: GridDraft) -> None:
    """An empty board, or a table of degrees, may stand beside a whole tour. A second tour may not.

    >>> empty = ["0 0 0 0", "0 0 0 0", "0 0 0 0"]
    >>> draft = GridDraft.example(*empty, "", "1 4 7 10", "12 9 2 5", "3 6 11 8")
    >>> drop_other_tables(draft); print(draft)
    1 4 7 10 / 12 9 2 5 / 3 6 11 8
    """
    long = _long(draft.rows)
    blocks = _blocks_of(long)
    if len(blocks) < 2:
        return
    tours = [block for block in blocks if _begins_a_tour(_values_in(block))]
    if len(tours) > 1:
        raise second_tour(tours[1][0].line.number, "grid")
    *others, main = sorted(blocks, key=lambda block: len(_values_in(block)))
    is_full = len(_values_in(main)) >= sum(len(row.cells) for row in main) >= SMALLEST_TOUR
    are_equally_high = len(long) == len(main) * len(blocks)
    if is_full and are_equally_high and len(_values_in(others[-1])) <= _MOST_DEGREES:
        dropped = {row.line.number for row in long} - {row.line.number for row in main}
        draft.rows = [row for row in draft.rows if row.line.number not in dropped]
        return
    line = blocks[1][0].line.number
    draft.doubts.append(f"Took line {line} to go on with the grid above it")
    if draft.known.size:
        return
    question = f"line {line} may begin a second grid: if it does not, give the size"
    if _steps_join(blocks):
        draft.question_if_faulty = question
    else:
        draft.question = question


def _steps_join(blocks: list[list[GridRow]]) -> bool:
    """Whether no step appears twice, and the knight goes from each block into the next."""
    steps = [[cell for row in block for cell in row.cells if cell > 0] for block in blocks]
    every_step = [step for block in steps for step in block]
    if len(set(every_step)) < len(every_step):
        return False
    for above, below in pairwise(steps):
        before_and_after = {step - 1 for step in above} | {step + 1 for step in above}
        if before_and_after.isdisjoint(below):
            return False
    return True


def drop_short_asides(draft: GridDraft) -> None:
    """One or two numbers above the grid, or some way below it, are a size, a start or a time.

    >>> draft = GridDraft.example("3 3", "1 4 7", "6 . 2", "3 8 5", "", "12")
    >>> drop_short_asides(draft); print(draft)
    1 4 7 / 6 . 2 / 3 8 5
    """
    long = _long(draft.rows)
    if len(long) < SHORTEST_SIDE:
        return
    top = long[0].line.number
    bottom = long[-1].line.number
    longer_side = max(len(long), len(long[0].cells))
    row_on = {row.line.number: row for row in draft.rows}
    while top - 1 in row_on and _is_a_tip(row_on[top - 1], long):
        top -= 1
    while bottom + 1 in row_on and _is_a_tip(row_on[bottom + 1], long):
        bottom += 1
    above = row_on.get(top - 1)
    if above and max(above.cells[1:], default=0) > longer_side:
        top -= 1  # too large for a size or a start, so it may be a row that was cut short
    bottom += 1  # and so may anything just below
    draft.rows = [row for row in draft.rows if top <= row.line.number <= bottom]


def _is_a_tip(row: GridRow, long: list[GridRow]) -> bool:
    """Whether a short row is the narrow end of a shaped board."""
    steps = {cell for cell in row.cells if cell > 0}
    area = (len(long) + 2) * max(len(each.cells) for each in long)
    if not row.cells or steps & _values_in(long) or max(row.cells) > area:
        return False
    # Neighbouring line numbers, since with_blanks wants its rows evenly spaced.
    together = [
        each._replace(line=each.line._replace(number=number))
        for number, each in enumerate([row, *long])
    ]
    filled = with_blanks(together)
    if filled is None:
        return False
    if has_any(MARKS, row.kinds):
        marks = {token.text for each in long for token in each.line.cell_tokens()}
        return all(t.kind is Kind.NUMBER or t.text in marks for t in row.line.cell_tokens())
    is_indented = filled[0].cells[0] != row.cells[0]
    return is_indented or odd_row(long) is not None


def _long(rows: list[GridRow]) -> list[GridRow]:
    """The rows that have three cells or more, counting the empty fields of ,,3."""
    return [
        row
        for row in rows
        if len(row.cells) >= SHORTEST_SIDE or count_of(SEPARATORS, row.kinds) >= SHORTEST_SIDE - 1
    ]


def _blocks_of(rows: list[GridRow]) -> list[list[GridRow]]:
    """Runs of three rows or more, with a wider gap than usual between one run and the next."""
    if len(rows) < SHORTEST_SIDE:
        return []
    gaps = [below.line.number - above.line.number for above, below in pairwise(rows)]
    usual_gap = max(sorted(gaps)[len(gaps) // 2], 1)
    blocks = [[rows[0]]]
    for row, gap in zip(rows[1:], gaps, strict=True):
        if gap > usual_gap:
            blocks.append([])
        blocks[-1].append(row)
    return [block for block in blocks if len(block) >= SHORTEST_SIDE]


def _begins_a_tour(values: set[int]) -> bool:
    """A damaged tour may have lost its 2, but a table of degrees has no 1."""
    return 1 in values and (2 in values or 3 in values)


def _values_in(rows: list[GridRow]) -> set[int]:
    return {cell for row in rows for cell in row.cells}
