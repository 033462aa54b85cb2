"""Accounting for the lines that a reading leaves out. They may be remarks, but never data."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...solver import Board, InputError
from .lines import Line
from .notations.notation import Notation
from .readings import SHORTEST_SIDE, SMALLEST_TOUR, Judgement
from .tokens import WORDS, Kind, has_any

_SIDE = "[0-9]{1,9}"
_SIZE_IN_WORDS = re.compile(
    rf"""
    (?<! [\w.] )
    (?: ({_SIDE}) [ ]? (?: [x×] | by ) [ ]?                     # 5x6 or 5 by 6
      | (?: rows | height ) \W{{1,3}} ({_SIDE}) \W{{1,3}}       # rows: 5, cols: 6
        (?: col\w*+ | width ) \W{{1,3}}
      | (?: \w{{0,6}} size | n ) "? [ ]? [:=] [ ]? \[?          # N = 8 or "size": 8
    )
    ({_SIDE}) \b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_BARE_SIZE = re.compile(rf"(?: ({_SIDE}) [ ,] )? ({_SIDE})    # 8  or  5 6", re.VERBOSE)
_SMALLEST_BARE_SIDE = 5
"""A smaller number alone on the first line is more likely a count of tours, or a start."""
_NEARBY = 40
"""So many characters after a size may still belong to it, as the 7 does in "size": [5, 7]."""
_COLUMN_FIRST = re.compile(
    r"""
    ^ [ |"]* (?: \w+ \W{1,3} )?         # perhaps another heading, such as step
    col (?: umn )? \W{1,3} row \b       # col,row
    [^\d\n]* $
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_HEADINGS_END_BY = 1000
_SAYS_1X1 = re.compile(
    r"""
      (?: [$>%] | java | python | size | \b n [ ]? = ) .{0,80} \b 1 \b      # $ java Tour 1
    | \b 1x1 \b
    """,
    re.VERBOSE | re.IGNORECASE,
)


class StatedSize(NamedTuple):
    line: int
    board: Board


def remarks_around(judgement: Judgement, page: list[Line], notation: Notation) -> list[Line]:
    """The titles and such around a tour. A line that may be a damaged part of it is an error."""
    used = set(judgement.reading.lines)
    meaningful = WORDS + Kind.NUMBER + Kind.LABEL
    rest = [line for line in page if line.number not in used and has_any(meaningful, line.kinds)]
    for line in rest:
        if damage := notation.damage_in(line, judgement):
            raise InputError(f"line {line.number} {damage}")
    return rest


def is_same_tour(one: Judgement, other: Judgement) -> bool:
    """The other may be written as (x, y), or with its rows counted from the bottom."""
    if len(one.reading.path) != len(other.reading.path):
        return False
    path = list(other.reading.path)
    swapped = [(col, row) for row, col in path]
    upside_down = [(one.board.rows - 1 - row, col) for row, col in path]
    return list(one.reading.path) in (path, swapped, upside_down)


def start_of_a_table(lines: Sequence[Line]) -> int | None:
    """Where the lines begin to show so many different numbers that they may be a damaged tour."""
    rows = [
        line
        for line in lines
        if Kind.WORD not in line.kinds and line.kinds.count(Kind.NUMBER) >= SHORTEST_SIDE
    ]
    different = {value for row in rows for value in row.values}
    if len(rows) >= SHORTEST_SIDE and len(different) > SMALLEST_TOUR:
        return rows[0].number
    return None


def contrary_size(judgement: Judgement, page: list[Line]) -> StatedSize | None:
    """The first line that states some other size, unless the right one is stated too."""
    used = set(judgement.reading.lines)
    contrary = None
    for line in page:
        if line.number in used and Kind.WORD not in line.kinds:
            continue
        text = line.written.strip()
        match = _SIZE_IN_WORDS.search(text)
        smallest = SHORTEST_SIDE
        if not match and line.number == 1:
            match = _BARE_SIZE.fullmatch(text)
            smallest = _SMALLEST_BARE_SIDE
        if not match:
            continue
        sides = [int(side) for side in match.groups() if side]
        if _agrees(judgement.board, sides, text[match.start() : match.end() + _NEARBY]):
            return None
        if contrary is None and min(sides) >= smallest:
            contrary = StatedSize(line.number, Board(sides[0], sides[-1]))
    return contrary


def states_a_size(line: str) -> bool:
    return bool(_SIZE_IN_WORDS.search(line))


def says_column_first(text: str) -> bool:
    return bool(_COLUMN_FIRST.search(text[:_HEADINGS_END_BY]))


def says_1x1(text: str) -> bool:
    return bool(_SAYS_1X1.search(text))


def has_a_wider_frame(text: str) -> bool:
    """Whether it has more upright lines than one square needs around it."""
    return len(re.findall("[|│║]", text)) > len("||")


def _agrees(board: Board, sides: list[int], nearby_text: str) -> bool:
    """One number may be either side, or the area."""
    nearby = {int(number) for number in re.findall("[0-9]+", nearby_text)}
    return set(board) <= nearby or sides in ([board.area], [board.rows], [board.cols])
