"""Which rows belong together as one grid, and which are only titles, rules and banners."""

import re
from itertools import pairwise
from statistics import median_low

from ...solver import Board
from .numbering import UNVISITED
from .readings import SHORTEST_SIDE
from .rows import Row, counts_along, fields_of, steps_in, usual_width, written_cells

_LABEL = re.compile(
    r"[\s|│]*+ (?: row \s*+ [0-9] | [a-z] [\s|│:,;)] )    # Row 1 or A", re.X | re.I
)
_PROMPT = re.compile(
    r"""
      \s*+ (?: [$%>] | [^\W\d] \S*+ [ ]++ [^\W\d] )     # $ ./tour 5  or  java Horse 5
    | .*? (?: [^\W\d] | \) ) [ ]? [:?=(]                # Start: 0 0  or  Row (0-7)? 2
    """,
    re.VERBOSE,
)
_SPACED_DASHES = re.compile(
    r"""
      (?: [^-\w,.\#]*+ [-_]{2,}+ )++ [^-\w,.\#]*+      # -- -- --
    | (?= .*? [|│] [ ]? --- ) [-\s|│]++                 # |-|---|---|
    """,
    re.VERBOSE,
)


def has_only_a_label(row: Row) -> bool:
    """Whether its words are just "Row", or a letter at the start and perhaps at the end too."""
    return len(set(row.words)) == 1 and bool(_LABEL.match(row.text)) and "=" not in row.text


def is_a_prompt(row: Row) -> bool:
    return bool(_PROMPT.match(row.text))


def is_title(row: Row) -> bool:
    """Whether it has words, and too little of a row about it to be a damaged one."""
    if not any(word[0].isalnum() for word in row.words):
        return False  # a symbol that we do not know may mark a square
    if len(row.words) > 1 and len(set(row.words)) == 1:
        return False  # an unknown mark, as in 1 o o 4
    if has_only_a_label(row):
        return False
    return len(row.cells) <= len(row.words) or is_a_prompt(row) or counts_along(row.cells)


def without_banners(rows: list[Row], size: Board | None) -> tuple[list[Row], list[Row]]:
    """Empty the rows of dashes or of # that are no part of a board.

    The second list has those of them that are as wide as the grid, and so might be its rows.
    """
    unsure = [row for row in rows if _is_all_holes(row) or _SPACED_DASHES.fullmatch(row.text)]
    lines = {row.line for row in unsure}
    sure = [row for row in rows if row.cells and row.line not in lines and not is_title(row)]
    if not unsure or not sure:
        return rows, []
    width = usual_width(sure)
    full = [row for row in sure if len(row.cells) == width and not counts_along(row.cells)] or sure
    widest = max(len(row.cells) for row in sure)
    marks = {cell[0] for row in sure if min(row.cells) < 0 for cell in written_cells(row)}
    holed = sum(_is_all_holes(row) and len(row.cells) == width for row in unsure)
    lengths = {len(row.text.rstrip()) for row in full}

    def is_part_of_the_board(row: Row) -> bool:
        is_as_wide = len(row.cells) == width
        if _has_bars(row) and written_cells(row)[0][0] not in marks:
            return False
        if size and is_as_wide:
            is_a_rule = not marks and not _is_all_holes(row) and len(full) + holed == size.rows
            return len(full) < size.rows and not is_a_rule
        if written_cells(row)[0][0] in marks:
            return not _is_all_holes(row) or len(row.cells) <= widest
        if not _is_all_holes(row):
            return len(unsure) > len(sure) + 1  # too many to be the rules between the others
        is_inside = full[0].line < row.line < full[-1].line
        return is_as_wide and (is_inside or lengths == {len(row.text.rstrip())})

    banners = {row.line: row for row in unsure if not is_part_of_the_board(row)}
    doubtful = [row for row in banners.values() if len(row.cells) == width and not _has_bars(row)]
    rows = [Row(row.line, "", [], []) if row.line in banners else row for row in rows]
    return rows, [] if size else doubtful


def _has_bars(row: Row) -> bool:
    return "|" in row.text or "│" in row.text


def _is_all_holes(row: Row) -> bool:
    return set(row.text.replace(" ", "")) == {"#"}


def blocks_of(rows: list[Row], size: Board | None) -> list[list[Row]]:
    """The rows of each grid. A title that breaks into a grid stays in it, to be refused there."""
    runs = runs_of(rows)
    for across_titles in (False, True):  # how long a grid is shows only once its gaps are closed
        joined = runs[:1]
        for titles, run in runs[1:]:
            above = joined[-1][1]
            if bool(titles) == across_titles and _goes_on(above, run, bool(titles), size):
                above += titles + run
            else:
                joined.append((titles, run))
        runs = joined
    return [run for _, run in runs]


def runs_of(rows: list[Row]) -> list[tuple[list[Row], list[Row]]]:
    """Rows with no title and no unusual gap between them. Each run has the titles above it."""
    long = [row for row in rows if len(row.cells) >= SHORTEST_SIDE or not row.text]
    gaps = [below.line - above.line for above, below in pairwise(long)]
    usual_gap = max(median_low(gaps), 1) if len(gaps) > 1 else 1
    runs: list[tuple[list[Row], list[Row]]] = []
    titles: list[Row] = []
    last_line = 0
    is_broken = True
    for row in rows:
        is_broken = is_broken or row.line - last_line > usual_gap
        last_line = row.line
        if is_title(row):
            titles.append(row)
            is_broken = True
        elif row.cells or (row.text and len(fields_of(row)) > 1):
            if is_broken:
                runs.append((titles, []))
                titles = []
            runs[-1][1].append(row)
            is_broken = False
    return runs


def _goes_on(above: list[Row], below: list[Row], has_title: bool, size: Board | None) -> bool:
    """Whether two runs of rows are one grid."""
    upper_width, width = (max(len(fields_of(r)) for r in run) for run in (above[-2:], below[:2]))
    is_as_wide = upper_width == width
    shorter = min(above, below, key=len)
    if len(shorter) < SHORTEST_SIDE:
        if is_as_wide:
            return width >= SHORTEST_SIDE or not has_title
        return not has_title and shorter[0].cells.count(UNVISITED) > 1
    if has_title or not is_as_wide:
        return False
    above, below = (
        [row for row in run if not counts_along(row.cells)] or run for run in (above, below)
    )
    height = len(above) + len(below)
    if size and height <= size.rows:
        return True
    if steps_in(above) and steps_in(below):
        return share_one_numbering(above, below)
    # An empty board is as high as its tour. But two such halves may make one square board.
    return len(above) != len(below) or height == usual_width(below)


def share_one_numbering(above: list[Row], below: list[Row]) -> bool:
    """Return whether two runs of rows both have steps, and those may be the steps of one tour."""
    upper, lower = steps_in(above), steps_in(below)
    shared = upper & lower
    return bool(upper and lower) and 1 not in shared and len(shared) <= 1  # one repeat is a fault
