"""Which lines are rows of a grid, and what their cells are."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ...lines import Line
from ...readings import SHORTEST_SIDE, SMALLEST_TOUR, Ints
from ...tokens import CELLS, SEPARATORS, Kind, count_of, has_any

_THREE_PAIRS = rf"""
    (?: [^{Kind.OPEN}]*+
        {Kind.OPEN}++ {Kind.NUMBER} {Kind.COMMA} {Kind.NUMBER} {Kind.CLOSE}
    ){{3}}
"""
_NAME_OF_THE_BOARD = rf"""
    (?: {Kind.LABEL}? {Kind.WORD} | {Kind.LETTER} {Kind.COLON} )    # board =
    [^{Kind.NUMBER}{Kind.NAME}{Kind.DOT}{Kind.CROSS}{Kind.HASH}]{{0,9}}?
    (?= {Kind.OPEN} {Kind.OPEN}                                     # before [[
      | {Kind.OPEN} (?: [{CELLS}] [{SEPARATORS}]*+ ){{3}}           # or [1, 16, 27
        [^{Kind.COLON}]*+ $                                         # with no colon, as prompts have
      | (?: {Kind.NUMBER} [{Kind.COMMA}{Kind.ARROW}]? ){{{SMALLEST_TOUR}}}  # or a long series
    )
"""
_LETTER_OF_THE_ROW = rf"""
    [{Kind.BAR}{Kind.TAB}]*+ (?P<letter> {Kind.LETTER} )            # | A |
    (?! {Kind.COLON}? {Kind.NUMBER} $ )                             # but not N = 8
"""
_NUMPY_TYPE = rf"""
    (?<= {Kind.NUMBER} {Kind.CLOSE} {Kind.CLOSE} {Kind.COMMA} )
    {Kind.WORD} {Kind.COLON} [{Kind.WORD}{Kind.NAME}] {Kind.CLOSE}  # dtype=int32)
"""
_FRAME = Kind.OPEN + Kind.CLOSE + Kind.COLON + Kind.ARROW + Kind.RULE + Kind.LABEL
_ROW = re.compile(
    rf"""
    (?! {_THREE_PAIRS} )                                # (0, 0), (1, 2), (2, 0) is a list
    (?: {_NAME_OF_THE_BOARD} | {_LETTER_OF_THE_ROW} )?
    (?P<body> [{CELLS}{SEPARATORS}{_FRAME}]++ )
    (?(letter) {Kind.LETTER}? {Kind.BAR}?               # the row's letter may come again
             | (?: {_NUMPY_TYPE} )?
    )
    """,
    re.VERBOSE,
)
_NEIGHBOURING_CELLS = re.compile(
    rf"{Kind.NUMBER} [{Kind.COMMA}{Kind.TAB}]? [{Kind.NUMBER}{Kind.DOT}]    # 1 16  or  1,16",
    re.VERBOSE,
)
_BETWEEN_BRACKETS = re.compile(rf"{Kind.CLOSE} {Kind.COMMA}? {Kind.OPEN}    # ], [", re.VERBOSE)
_BETWEEN_BRACKETS_OR_SEMICOLON = re.compile(
    rf"""
      {Kind.CLOSE} [{Kind.COMMA}{Kind.SEMICOLON}]? {Kind.OPEN}      # [1, 4, 7], [6, 9, 2]
    | {Kind.SEMICOLON}                                              # [1 4 7; 6 9 2]
    """,
    re.VERBOSE,
)
_HOLE_IN_A_ROW = re.compile(
    rf"{Kind.HASH} [{Kind.HASH}{Kind.TWO_DASHES}{SEPARATORS}]    # '# #' or '#,', unlike '#####'",
    re.VERBOSE,
)


class GridRow(NamedTuple):
    line: Line
    kinds: str  # of its own part of the line
    cells: list[int]


def is_row(line: Line) -> bool:
    return _body_of(line.kinds) is not None


def shows_squares(kinds: str) -> bool:
    """Whether there is more than a ruled line could have."""
    if has_any(Kind.NUMBER + Kind.DOT + Kind.CROSS, kinds):
        return True
    return bool(_HOLE_IN_A_ROW.search(kinds))


def rows_on(lines: Iterable[Line]) -> Iterator[GridRow]:
    """One line may hold several rows.

    >>> from knight_tui.formats.reading.lines import lines_of
    >>> [row.cells for row in rows_on(lines_of("board = [[1, 4, 7], [6, 9, 2]]"))]
    [[1, 4, 7], [6, 9, 2]]
    """
    for line in lines:
        body = _body_of(line.kinds)
        if body is None:
            continue
        kinds = line.kinds[body]
        tokens = zip(kinds, line.values[body], strict=True)
        cells = (value for kind, value in tokens if kind in CELLS)
        for part in _split_into_rows(kinds):
            yield GridRow(line, part, list(islice(cells, count_of(CELLS, part))))


def usual_width(rows: list[GridRow]) -> int:
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    return width


def odd_row(rows: list[GridRow]) -> GridRow | None:
    """The first that is longer or shorter than most."""
    width = usual_width(rows)
    return next((row for row in rows if len(row.cells) != width), None)


def counts_along(cells: Ints) -> bool:
    """Labels run 1, 2, 3 or the other way. Steps cannot, since neighbours are not a move apart.

    >>> counts_along([3, 2, 1]), counts_along([0, 1, 2]), counts_along([1, 4, 7])
    (True, True, False)
    """
    if len(cells) < SHORTEST_SIDE:
        return False
    first = min(cells[0], cells[-1])
    if first not in (0, 1):
        return False
    upwards = list(range(first, first + len(cells)))
    return list(cells) in (upwards, upwards[::-1])


@lru_cache(1024)
def _body_of(kinds: str) -> slice | None:
    match = _ROW.fullmatch(kinds)
    return slice(*match.span("body")) if match else None


def _split_into_rows(kinds: str) -> list[str]:
    if _NEIGHBOURING_CELLS.search(kinds):
        parts = _BETWEEN_BRACKETS_OR_SEMICOLON.split(kinds)
    else:  # any semicolons are between cells
        parts = _BETWEEN_BRACKETS.split(kinds)
    if count_of(CELLS, parts[0]) < SHORTEST_SIDE:  # [ 1][ 4][ 7] is one row
        return [kinds]
    return [part for part in parts if has_any(CELLS, part)]
