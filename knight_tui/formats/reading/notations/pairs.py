"""A list of coordinates, such as (0, 0) -> (1, 2) -> (2, 0)."""

import re

from ..lines import Line
from ..placing import from_coordinates
from ..readings import SMALLEST_TOUR, Ints, Judgement, Known, Reading, SquareList
from ..tokens import SEPARATORS, Kind
from .lists import ListNotation, is_chain, unchained

_CELL = f"[{Kind.NUMBER}{Kind.DOT}{Kind.TWO_DASHES}]"
_PAIR = re.compile(
    rf"""
    # In brackets: (0, 2) or [0 2] or (0 . 2) or (x=0, y=2)
    {Kind.OPEN}
        {Kind.LABEL}? {Kind.NUMBER} {Kind.TAB}*+
        [{Kind.COMMA}{Kind.SEMICOLON}{Kind.DOT}]? {Kind.TAB}*+
        {Kind.LABEL}? {Kind.NUMBER}
    {Kind.CLOSE}

    # Bare: 0,2 or row=0, col=2. It is not part of a longer row, such as 0,2,5.
    | (?<! {_CELL} {Kind.COMMA} )
        {Kind.NUMBER} {Kind.COMMA} {Kind.LABEL}? {Kind.NUMBER}
      (?! {Kind.COMMA} {_CELL} (?! {Kind.COLON} ) )

    # Alone on its line: 0 2 or | 0 | 2 |
    | ^ [{Kind.BAR}{Kind.TAB}{Kind.LABEL}]*+
        {Kind.NUMBER} [{Kind.COMMA}{Kind.SEMICOLON}{Kind.BAR}]? {Kind.TAB}*+
        {Kind.LABEL}? {Kind.NUMBER}
      (?= [{SEPARATORS}]*+ $ )
    """,
    re.VERBOSE,
)


class Pairs(ListNotation):
    noun = "coordinates"
    square = _PAIR

    def place(self, values: Ints, lines: Ints, known: Known) -> list[Reading]:
        return from_pairs(values, lines[::2], known)

    def may_be_the_start(self, line: Line, judgement: Judgement) -> bool:
        reading = judgement.reading
        if judgement.verdict.complete or line.number > reading.lines[0]:
            return False
        return tuple(line.numbers()[-2:]) in reading.shape.targets(reading.path[0])


def from_pairs(numbers: Ints, lines: Ints, known: Known) -> list[Reading]:
    """Each two numbers are a square, and `lines` has the line of each square."""
    path = SquareList(numbers[0::2], numbers[1::2])
    if known.column_first:
        path = SquareList(path.cols, path.rows)
    if _begins_with_its_size(path):
        path = path.part(1, len(path))
        lines = lines[1:]
    if is_chain(path.rows) and is_chain(path.cols):
        path = SquareList(unchained(path.rows), unchained(path.cols))
        lines = unchained(lines)
    return from_coordinates(path, lines, known)


def _begins_with_its_size(path: SquareList) -> bool:
    rows, cols = path[0]
    is_the_largest = path[0] == (max(path.rows), max(path.cols)) and path[0] != path[-1]
    return is_the_largest and len(path) - 1 == rows * cols >= SMALLEST_TOUR
