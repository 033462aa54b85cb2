"""Lists of squares: coordinates or chess names, with move numbers or without."""

import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from ...solver.problem.board import Board
from ...solver.problem.errors import InputError
from .placing import from_coordinates, from_names, span
from .readings import Known, Reading, SquareList
from .tokens import LARGEST, Page

PAIR = re.compile(
    r"\(l?nt*+[,;.]?t*+l?n\)|(?<![n.],)n,l?n(?!,[n.])|^[|tl]*+n[,;|]?t*+l?n(?=[,;|t]*+$)"
)
NAME = re.compile("f")
_HEADING = re.compile(r"(?:l?w|c)[^:]{0,30}+:")
_MOVES = re.compile(r"(?:[-~.,;:|t>l()]*+(?:n[-.,;:|t>l()]*+)?S)++[-~.,;|t>()]*+")


def is_list(square: re.Pattern[str], kinds: str) -> bool:
    """Whether a line is a series of such squares. One square after a heading is only a remark."""
    start, moves = _moves_in(kinds)
    series, count = square.subn("S", moves)
    return count > bool(start) and bool(_MOVES.fullmatch(series))


def read_list(
    square: re.Pattern[str], page: Page, lines: Sequence[int], known: Known, strict: bool = True
) -> list[Reading]:
    @cache
    def layout(kinds: str) -> tuple[Sequence[int], list[int]]:
        """Which tokens of a line are parts of its squares, and which are move numbers."""
        start, moves = _moves_in(kinds) if strict else (0, kinds)
        marked = square.sub(lambda match: re.sub("[nf]", "S", match[0]), moves)
        parts = array("q", (at for at, kind in enumerate(marked, start) if kind == "S"))
        return parts, [at for at, kind in enumerate(marked, start) if kind == "n" and strict]

    values, line_of = array("q"), array("q")
    last_number = None
    for line in lines:
        on_line = page.values_on(line)
        parts, numbers = layout(page.kinds[line])
        values.extend(map(on_line.__getitem__, parts))
        line_of.extend([line] * len(parts))
        for number in map(on_line.__getitem__, numbers):
            if last_number not in (None, number - 1) and number > 1:
                raise InputError(f"line {line} has move {number} after move {last_number}")
            last_number = number
    if LARGEST in values:
        raise too_long_a_number(line_of[values.index(LARGEST)])
    if square is PAIR:
        return read_pairs(values, line_of[::2], known)
    if _is_chain(values):
        values, line_of = values[:1] + values[1::2], line_of[:1] + line_of[1::2]
    return from_names(values, line_of, known)


def read_pairs(numbers: "array[int]", lines: "array[int]", known: Known) -> list[Reading]:
    rows, cols = numbers[::2], numbers[1::2]
    head = Board(rows[0], cols[0])
    if (
        len(rows) > 12
        and head.area == len(rows) - 1
        and head == span(SquareList(rows[1:], cols[1:]))
    ):
        rows, cols, lines = rows[1:], cols[1:], lines[1:]  # the first line gave the size
    if _is_chain(rows) and _is_chain(cols):
        rows, cols, lines = (side[:1] + side[1::2] for side in (rows, cols, lines))
    return from_coordinates(SquareList(rows, cols), lines, known)


def guess_list(page: Page, known: Known) -> Iterator[list[Reading]]:
    """Squares amid words: all of them, or those on the commonest kind of line."""
    for square in (PAIR, NAME):
        patterns = Counter(filter(square.search, page.kinds))
        if any("w" in kinds for kinds in patterns):
            for chosen in (patterns, dict(patterns.most_common(1))):
                lines = [line for line, kinds in enumerate(page.kinds) if kinds in chosen]
                yield read_list(square, page, lines, known, strict=False)


def too_long_a_number(line: int) -> InputError:
    return InputError(f"line {line} has a number of more than 18 digits")


def _moves_in(kinds: str) -> tuple[int, str]:
    """Where a line's moves begin, after any heading, and their kinds, up to any comment."""
    start = heading.end() if (heading := _HEADING.match(kinds)) else 0
    return start, kinds[start:].partition("h")[0]


def _is_chain(values: Sequence[int]) -> bool:
    """Moves written as from and to, as in "a1-b3 b3-c5", name most squares twice."""
    return len(values) > 3 and len(values) % 2 == 0 and values[1:-1:2] == values[2::2]
