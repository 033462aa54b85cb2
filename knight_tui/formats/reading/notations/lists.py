"""What lists of squares share, whether pairs.py or names.py says how one square is written."""

import re
from array import array
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ....solver import InputError
from ...notation import quoted
from ..lines import Line
from ..readings import Ints, Judgement, Known, Reading
from ..tokens import DASHES, SEPARATORS, Kind
from ..verdicts import best_of
from .list_doubts import scrutinised
from .notation import Notation, breaks_into

_HEADING = re.compile(
    rf"""
    (?: {Kind.LABEL}? {Kind.WORD} | {Kind.LETTER} )     # Path:  or  My tour of 5x5 =
    [^{Kind.COLON}]{{0,30}}+ {Kind.COLON}
    """,
    re.VERBOSE,
)
_PUNCTUATION = DASHES + SEPARATORS + Kind.DOT + Kind.ARROW + Kind.OPEN + Kind.CLOSE
_GAP = f"[{_PUNCTUATION}{Kind.COLON}{Kind.LABEL}]*+"
_SERIES = re.compile(
    rf"""
    (?: {_GAP}
        (?: {Kind.NUMBER} {_GAP} )?     # perhaps a move number: 3. or Step 3:
        {Kind.SQUARE}
    )++
    [{_PUNCTUATION}]*+
    """,
    re.VERBOSE,
)
_REMARK = re.compile(
    r"""
      [^\W\d]{3}                        # a word
    | [0-9] [ ]? [.x×] [ ]? [0-9]       # 0.25 or 5x5
    | : [0-9]{2} :                      # 12:30:59
    | [=\#]
    | ^ [0-9]++ [ ]*+ (?: m?s )? $      # 12 or 12 ms
    | ^ \D*+ $                          # no digit at all
    """,
    re.VERBOSE,
)
_HALF_A_PAIR = re.compile(
    r"""
      [^,;]++ [,;] [0-9]++              # NaN,1
    | [0-9]++ [,;] [^\s,;] [^,;]*+      # 4,about 2
    """,
    re.VERBOSE,
)
_MOST_SQUARES_IN_A_REMARK = 2
_MOST_NUMBERS_IN_A_SQUARE = 2
_KINDS_REMEMBERED = 1024


class _Layout(NamedTuple):
    """Which tokens of a line are what. Lines with the same kinds of token share one."""

    is_series: bool  # it has squares, and besides them only move numbers and punctuation
    in_squares: Ints
    move_numbers: Ints


class ListNotation(Notation):
    noun: str
    """What the list is of, for a complaint."""
    square: re.Pattern[str]
    """The kinds of token that make one square."""

    def place(self, values: Ints, lines: Ints, known: Known) -> list[Reading]:
        """`values` are those of the numbers or names in the squares, and each has its line."""
        raise NotImplementedError

    def claims(self, line: Line) -> bool:
        return _layout(self.square, line.kinds, True).is_series

    def read(self, lines: list[Line], known: Known) -> Judgement:
        self._require_moves_in_order(lines)
        judgement = self.read_squares(lines, known, skips_headings=True)
        return scrutinised(judgement, lines)

    def read_squares(self, lines: list[Line], known: Known, skips_headings: bool) -> Judgement:
        """The verdict on the squares of these lines, whatever else the lines have."""
        values = array("q")
        line_of_each = array("i")
        for line in lines:
            for at in _layout(self.square, line.kinds, skips_headings).in_squares:
                values.append(line.values[at])
                line_of_each.append(line.number)
        return best_of(self.place(values, line_of_each, known))

    def damage_in(self, line: Line, judgement: Judgement) -> str | None:
        if line.kinds[0] == Kind.HASH:
            return None  # a list has no holes, so it is a comment
        has_many_squares = len(self.square.findall(line.kinds)) > _MOST_SQUARES_IN_A_REMARK
        if has_many_squares or breaks_into(line, judgement) or self._adjoins(line, judgement):
            return f"is not a list of {self.noun}: {quoted(line.written.strip())}"
        return None

    def may_be_the_start(self, line: Line, judgement: Judgement) -> bool:
        """Whether a line above the list may hold the square that the list goes on from."""
        return False

    def _adjoins(self, line: Line, judgement: Judgement) -> bool:
        """Whether the line is next to the list, and may be a square of it."""
        lines = judgement.reading.lines
        numbers = line.numbers()
        if not lines[0] - 1 <= line.number <= lines[-1] + 1 or numbers == list(judgement.board):
            return False
        if self.may_be_the_start(line, judgement):
            return True
        if len(numbers) > _MOST_NUMBERS_IN_A_SQUARE:
            return False
        text = line.written.strip()
        return not _REMARK.search(text) or bool(_HALF_A_PAIR.fullmatch(text))

    def _require_moves_in_order(self, lines: list[Line]) -> None:
        last = None
        for line in lines:
            for at in _layout(self.square, line.kinds, True).move_numbers:
                number = line.values[at]
                begins_again = number <= 1
                if last is not None and number != last + 1 and not begins_again:
                    raise InputError(f"line {line.number} has move {number} after move {last}")
                last = number


def is_chain(values: Ints) -> bool:
    """Whether moves are written as from and to, as in "a1-b3 b3-c5", which names b3 twice."""
    is_two_or_more_moves = len(values) >= 4 and len(values) % 2 == 0
    return is_two_or_more_moves and values[1:-1:2] == values[2::2]


def unchained(values: Ints) -> Ints:
    """The first square, and then where each move goes to.

    >>> list(unchained([10, 20, 20, 30, 30, 40]))
    [10, 20, 30, 40]
    """
    return array("q", [values[0], *values[1::2]])


@lru_cache(_KINDS_REMEMBERED)
def _layout(square: re.Pattern[str], kinds: str, skips_heading: bool) -> _Layout:
    heading = _HEADING.match(kinds) if skips_heading else None
    start = heading.end() if heading else 0
    moves = kinds[start:].partition(Kind.HASH)[0]  # a list has no holes, so that is a comment
    series = square.sub(Kind.SQUARE, moves)
    is_remark = heading is not None and series == Kind.SQUARE and kinds[0] != Kind.LABEL
    in_squares = array("i")
    move_numbers = array("i")
    done = 0
    for match in square.finditer(moves):
        move_numbers.extend(start + at for at in _values_between(moves, done, match.start()))
        in_squares.extend(start + at for at in _values_between(moves, *match.span()))
        done = match.end()
    return _Layout(
        is_series=bool(_SERIES.fullmatch(series)) and not is_remark,  # Start: (0, 0) is a remark
        in_squares=in_squares,
        move_numbers=move_numbers,
    )


def _values_between(kinds: str, start: int, stop: int) -> Iterator[int]:
    return (at for at in range(start, stop) if kinds[at] in (Kind.NUMBER, Kind.NAME))
