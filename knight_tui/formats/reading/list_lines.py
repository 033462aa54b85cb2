"""Finding the squares that each line names, as coordinates or as chess names."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..notation import file_index
from .numbers import DIGITS, MOST_DIGITS, SHORTEST_SIDE, numbers_in
from .text import Line

COORDINATES = "coordinates"
NAMES = "chess names"
_NUMBER = rf"(?: (?<! [-0-9] ) - )? [0-9]{{1,{MOST_DIGITS}}}+ \b"  # In 6-3 the dash is no sign.
_SIDE = r"(?: \b (?: row | col | column | rank | [rcxy] (?= \s*+ [:=] ) ) -?+ \s*+ [:=]? \s*+ )"
_CELL = r"(?: -? [0-9]++ (?! \s*+ : ) | [-._?\#x]++ (?! [>\w] ) )"
_PAIR = re.compile(
    rf"""
      (?: \b [a-z]{{1,20}}+ (?= \( ) )?                 # sq(0, 2)
      [(\[{{] \s*+ {_SIDE}? ({_NUMBER}) \.?+ \s*+ [,;]? \s*+
                   {_SIDE}? ({_NUMBER}) \.?+ \s*+ [)\]}}]
    | \( ({_NUMBER}) [ ] \. [ ] ({_NUMBER}) \)          # (0 . 2)
    | {_SIDE} ({_NUMBER}) [\s,]++ {_SIDE} ({_NUMBER})   # row=0, col=2
    | ^ [\s|│,;>]*+ ({_NUMBER}) \s*+ [,;|│]? \s*+ ({_NUMBER}) [\s,;|│]*+ $      # alone: 0 2
    | (?<! [-\w._?\#] ) {_CELL} (?: \s*+ , \s*+ {_CELL} ){{2,}}+    # 0,2,5 is a row, and no pair
    | (?<! [\w.] ) ({_NUMBER}) \s*+ , \s*+ ({_NUMBER}) (?! \.[0-9] )            # 0,2
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NAME = re.compile(
    r"""
    (?<! [^\W\d_] )
    (?: [♞♘] x? | N x? (?= [a-z] ) )?       # the piece, as in Nf3
    ( [a-z]{1,5} | [A-Z]{1,5} ) ( [0-9]{1,9}+ )
    (?! [0-9] | [A-Za-z] (?! [0-9] ) )      # a1b3 is two names, but a1b is a word
    """,
    re.VERBOSE,
)
_A_SIZE = re.compile(
    r"\b [0-9]++ [xX] [0-9]++ | \b [0-9]++ m [0-9]++ \.    # or 0m3.5s", re.VERBOSE
)
_STEP = r"(?: step | move | jump )"
_HEADING = re.compile(
    rf"""
    [^\w\0]*+                                                   # No square comes before
    (?! {_STEP} \b | {_SIDE} ) [^\W\d] [^:=]{{0,80}}+ [:=]      # Path:
    """,
    re.VERBOSE | re.IGNORECASE,
)
_BETWEEN_SQUARES = re.compile(
    rf"(?: {_STEP} | \b to \b | [0-9]++ | [-\s,;:.|│&=>→⇒➜⟶()\[\]{{}}\#*_\\] )*+", re.X | re.I
)
_THREE_NUMBERS = re.compile(
    rf"""
    [\s|│]*+ {_STEP}? \s*+ ({_NUMBER}) [.:)]? [\s,;|│&]++       # 3: 0 2  or  3,0,2
    ({_NUMBER}) [\s,;|│&]++ ({_NUMBER}) [\s,;|│\\]*+
    """,
    re.VERBOSE | re.IGNORECASE,
)
# Most lines of a large file match one of these two quick patterns, and need no other.
_BARE_PAIR = re.compile(rf"({_NUMBER}) [ ,] ({_NUMBER})", re.VERBOSE)
_ROW_OF_NUMBERS = re.compile(r"(?: [ ]*+ [0-9]++ ){3,}+ [ ]*+ | [0-9]++ (?: , [0-9]++ ){2,}+", re.X)
_COMMENT = re.compile(r"\#++ (?! [a-zA-Z]? [0-9] | [a-z]*+ \( ) .*    # not #3, #a1 or #(", re.X)
_SIGN_OF_A_GRID = re.compile(
    r"""
      \# \s*+ [,;|\]})] | [,;|] \s*+ \# \s*+ $      # a hole: 1, 4, #
    | ^ (?= .* \# ) [-0-9\s.\#]*+ $                 # 1 4 # 7
    """,
    re.VERBOSE,
)
SQUARE = "\0"  # This replaces each square that has been read. Clean text never contains it.
_file_index = lru_cache(1 << 14)(file_index)


class ListLine(NamedTuple):
    """A line that names squares."""

    number: int
    notation: str
    values: tuple[int, ...]  # A square has two values: row and column, or rank and file.
    wording: str  # This is the line with SQUARE for each square, and without other numbers.
    is_plain: bool  # Apart from a heading, the line has only squares, numbers and punctuation.
    has_heading: bool  # The line begins with words such as "Path:".
    move_numbers: tuple[int, ...]
    heading_values: tuple[int, ...] = ()  # A heading may name squares: "From (0, 0):".


def list_lines_in(lines: list[Line]) -> list[ListLine]:
    """Return the lines that name squares, each with the squares that it names.

    >>> [line.values for line in list_lines_in([Line(1, "1. (0, 2)"), Line(2, "Then to b3")])]
    [(0, 2), (3, 1)]
    """
    steps = _table_of_steps(lines)
    found = (steps.get(line.number) or _list_line(line) for line in lines)
    return [line for line in found if line]


def _list_line(line: Line) -> ListLine | None:
    """Return the squares that a line names, or None. Coordinates are tried before names."""
    if _ROW_OF_NUMBERS.fullmatch(line.text):
        return None
    if pair := _BARE_PAIR.fullmatch(line.text):
        square = int(pair[1]), int(pair[2])
        return ListLine(line.number, COORDINATES, square, SQUARE, True, False, ())
    text = _COMMENT.sub("", line.text)
    values: list[int] = []

    def take_pair(match: re.Match[str]) -> str:
        if not match.lastindex:
            return "row"
        values.extend((int(match[match.lastindex - 1]), int(match[match.lastindex])))
        return f"({SQUARE})" if match[0][-1] in ")]}" else SQUARE

    def take_name(match: re.Match[str]) -> str:
        values.extend((int(match[2]), _file_index(match[1])))
        return SQUARE

    notation, rest = COORDINATES, _PAIR.sub(take_pair, text)
    if not values:
        notation, rest = NAMES, _NAME.sub(take_name, _A_SIZE.sub("size", text))
    if not values:
        return None
    wording, is_plain, move_numbers, heading = _around_squares(rest)
    is_plain = is_plain and not _SIGN_OF_A_GRID.search(line.text)
    skip = 2 * heading.count(SQUARE) if is_plain else 0
    listed, in_heading = tuple(values[skip:]), tuple(values[:skip])
    return ListLine(
        line.number, notation, listed, wording, is_plain, bool(heading), move_numbers, in_heading
    )


@lru_cache(1024)
def _around_squares(rest: str) -> tuple[str, bool, tuple[int, ...], str]:
    """Return the wording, is_plain, move numbers and heading of a line with squares replaced."""
    wording = " ".join(DIGITS.sub("", rest).split())
    heading = _HEADING.match(rest)
    body = rest[heading.end() :] if heading else rest
    gaps = body.split(SQUARE)
    is_plain = (
        len(gaps) > (2 if heading else 1)  # "Start: (0, 0)" is a remark, and not a list.
        and all(_BETWEEN_SQUARES.fullmatch(gap) and len(DIGITS.findall(gap)) <= 1 for gap in gaps)
        and not DIGITS.search(gaps[-1])
    )
    move_numbers = tuple(numbers_in(body)) if is_plain else ()
    return wording, is_plain, move_numbers, heading[0] if heading else ""


def _table_of_steps(lines: list[Line]) -> dict[int, ListLine]:
    """Return lines like `3,0,2` as a step and a square, if the steps count up line by line."""
    layouts: dict[frozenset[str], dict[int, tuple[int, ...]]] = defaultdict(dict)
    for line in lines:
        if match := _THREE_NUMBERS.fullmatch(line.text):
            layout = frozenset(line.text) - frozenset("0123456789 ")
            layouts[layout][line.number] = tuple(map(int, match.groups()))

    def rises(table: dict[int, tuple[int, ...]], step: int) -> int:
        return sum(below[step] == above[step] + 1 for above, below in pairwise(table.values()))

    choices = [(table, step) for table in layouts.values() for step in (0, 2)]
    table, step = max(choices, key=lambda choice: rises(*choice), default=({}, 0))
    square = slice(0, 2) if step else slice(1, 3)
    if len(table) < SHORTEST_SIDE or 3 * rises(table, step) < 2 * len(table):
        return {}
    return {
        line: ListLine(line, COORDINATES, numbers[square], "", True, False, (numbers[step],))
        for line, numbers in table.items()
    }
