"""Lists of squares: coordinates or chess names, with move numbers or without."""

import re
from array import array
from collections import Counter
from collections.abc import Iterator
from functools import cache

from ...solver import Board, InputError
from .readings import Ints, Known, Reading, SquareList
from .tokens import FILES, TextPage

NAME = re.compile("f")
_BRACKETED, _LONE = r"\(l?nt*+[,;.]?t*+l?n\)", r"^[|tl]*+n[,;|]?t*+l?n(?=[,;|t]*+$)"
PAIR = re.compile(rf"{_BRACKETED}|(?<![-n.],)n,l?n(?!,[-n.](?!:))|{_LONE}")
_HEADING = re.compile(r"(?:(?:l?w|c)[^:]{0,30}+:)?")
_MOVES = re.compile(r"(?:[-~.,;:|t>l()]*+(?:n[-.,;:|t>l()]*+)?S)++[-~.,;|t>()]*+")


def is_list(square: re.Pattern[str], kinds: str) -> bool:
    """Whether a line is a series of such squares. One square after a heading is only a remark."""
    series = square.sub("S", _HEADING.sub("", kinds, 1).partition("h")[0])
    return bool(_MOVES.fullmatch(series)) and not (series == "S" and kinds[0] in "wc")


def read_list(
    square: re.Pattern[str], page: TextPage, lines: Ints, known: Known, strict: bool = True
) -> list[Reading]:
    @cache
    def places(kinds: str, wanted: str) -> Ints:
        """Which tokens of a line are parts of its squares (S), or its move numbers (n)."""
        moves = _HEADING.sub("", kinds, 1) if strict else kinds
        marked = square.sub(lambda match: re.sub("[nf]", "S", match[0]), moves.partition("h")[0])
        found = re.finditer(wanted, " " * (len(kinds) - len(moves)) + marked)
        return array("q", map(re.Match.start, found))

    values, line_of, last_number = array("q"), array("q"), None
    for line in lines:
        value_at = page.values_on(line).__getitem__
        values.extend(map(value_at, places(page.kinds[line], "S")))
        line_of.extend([line] * (len(values) - len(line_of)))
        for number in map(value_at, places(page.kinds[line], "n") if strict else ()):
            if last_number not in (None, number - 1) and number > 1:
                raise InputError(f"line {line} has move {number} after move {last_number}")
            last_number = number
    if square is PAIR:
        return read_pairs(values, line_of[::2], known)
    return from_names(*_unchained(values, values, line_of)[1:], known)


def guess_list(page: TextPage, known: Known) -> Iterator[list[Reading]]:
    """Squares amid words: all of them, or those on the commonest kind of line."""
    for square in (PAIR, NAME):
        patterns = Counter(kinds for kinds in page.kinds if square.search(kinds.partition("h")[0]))
        for chosen in (patterns, dict(patterns.most_common(1))) if "w" in "".join(patterns) else ():
            lines = [line for line, kinds in enumerate(page.kinds) if kinds in chosen]
            yield read_list(square, page, lines, known, strict=False)


def read_pairs(numbers: Ints, lines: Ints, known: Known) -> list[Reading]:
    rows, cols = numbers[known.column_first :: 2], numbers[not known.column_first :: 2]
    is_largest = (rows[0], cols[0]) == (max(rows), max(cols)) != (rows[-1], cols[-1])
    if is_largest and len(rows) - 1 == rows[0] * cols[0] > 11:
        rows, cols, lines = rows[1:], cols[1:], lines[1:]  # the first pair gave the size
    return from_coordinates(*_unchained(rows, cols, lines), known)


def from_coordinates(rows: Ints, cols: Ints, lines: Ints, known: Known) -> list[Reading]:
    """From 0, and also from 1 or as (column, row) wherever those are plausible."""
    ways, size = {"counting from 0": (rows, cols)}, known.size
    if min(rows) > 0 and min(cols) > 0 and (size or not known.holes):
        ways["counting from 1"] = _less_one(rows), _less_one(cols)
    if size and not any(size.holds((max(down), max(across))) for down, across in ways.values()):
        for words, (across, down) in list(ways.items()):
            if size.holds((max(down), max(across))):
                ways[f"as (column, row), {words}"] = down, across
    return [_placed(*way, lines, known)._replace(assumption=words) for words, way in ways.items()]


def from_names(names: Ints, lines: Ints, known: Known) -> list[Reading]:
    """Ranks count up from the bottom. In na5 the n is the piece, unless the board has a file na."""
    ranks, files = (array("q", map(part, names)) for part in (FILES.__rfloordiv__, FILES.__rmod__))
    if min(files) // 26 == max(files) // 26 == 14 and not (known.size and known.size.cols > 364):
        files = array("q", (file % 26 for file in files))
    reading = _placed(_less_one(ranks), files, lines, known)
    rows = array("q", map(reading.shape.board.rows.__sub__, ranks))
    return [reading._replace(path=SquareList(rows, files))]


def _placed(rows: Ints, cols: Ints, lines: Ints, known: Known) -> Reading:
    board = known.size or Board(max(max(rows) + 1, 1), max(max(cols) + 1, 1))
    side = rows if board.rows > board.cols else cols
    shape = known.shape(board, source=f"line {lines[side.index(max(side))]}")
    return Reading(shape, SquareList(rows, cols), lines, is_list=True)


def _unchained(rows: Ints, cols: Ints, lines: Ints) -> tuple[Ints, Ints, Ints]:
    """Moves written as from and to, as in "a1-b3 b3-c5", name most squares twice."""
    if len(rows) > 3 and len(rows) % 2 == 0 and all(s[1:-1:2] == s[2::2] for s in (rows, cols)):
        rows, cols, lines = (array("q", [side[0], *side[1::2]]) for side in (rows, cols, lines))
    return rows, cols, lines


def _less_one(numbers: Ints) -> Ints:
    return array("q", map((-1).__add__, numbers))
