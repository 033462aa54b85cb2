"""Each line as a row of a grid: its cells, and the words that stand among them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .lines import Line
from .numbering import BLANK, CROSS, HOLE, UNVISITED
from .readings import MOST_DIGITS, SHORTEST_SIDE, TOO_LONG, Ints

# The first pattern that fits wins, and what fits none only parts the cells. [^\W_] is a letter or
# a digit, and \u2500-\u259f draw boxes.
_TOKEN = re.compile(
    r"""
    (?! [ ] )
    (?: (?P<number>
            (?: (?<! [^\W_] ) - (?! [0-9]++ - ) )?      # a minus sign, but not in 2-3 or -1-
            [0-9]++
            (?! [^\W_] | \.[0-9] | (?: [-:] [0-9]{2} ){2} \b )    # not 12th, 0.25 or 12:30:59
        )
      | (?P<free>
            (?<! [-\w.·•*?] ) (?! \*\*\* ) [-._·•*?]++ (?! [0-9>] )     # . or --, but no banner
          | (?: null | None | nil ) \b
        )
      | (?P<hole> (?<! \# ) \#++ (?! \w ) )
      | (?P<cross> [xX]{1,3} \b | × )
      | (?P<word>
            [^\W_]++ (?: [-.:/] [^\W_]++ )*+
          | [^-\s,;:|&=>+~\\()\[\]{}.·•*?_\#→⇒➜⟶\u2500-\u259f]
        )
    )
    """,
    re.VERBOSE,
)
_VALUE_OF_MARK = {"free": UNVISITED, "hole": HOLE, "cross": CROSS}
_ONLY_NUMBERS = re.compile(rf"(?: [ ,]*+ [0-9]{{1,{MOST_DIGITS}}}+ \b )++ [ ,]*+", re.VERBOSE)
_RULE = re.compile(
    r"""
      \s*+ (?: [-_]{5,}+ | [*\#?]{3,}+ ) \s*+ $                         # ----- or #####
    | (?= [\W_]*+ $ ) .*? (?: [+=~:─━═] | \*\*\* )                      # +--+--+ or |:-:|:-:|
    """,
    re.VERBOSE,
)
_PIECE_OF_A_RULE = re.compile(r"(?<! - ) (?: -?+ \+ -- | --++ \+ ) [-+]*+    # +----+", re.VERBOSE)
_NAME_OF_THE_BOARD = re.compile(
    r"""
      ^ (?: (?! [:=] ) [\W\d] ){0,60}+          # Numbers alone are squares, but with
      (?: [^\W\d] | [:=] )                      # a letter or a colon they are a name:
      .{0,60}? (?= [\[({] \s*+ [\[({] )         # board = [[
    | ^ \s*+ - (?= [ ] \[ )                     # - [1, 4, 7]
    | dtype = \w++
    """,
    re.VERBOSE,
)
_BETWEEN_BRACKETS = re.compile(r"[\])}] [\s,;]*+ [\[({]    # [1, 4, 7], [6, 9, 2]", re.VERBOSE)
_CELLS_THEN_SEMICOLON = re.compile(r"[^\s;] [ ,\t]++ [-0-9._\#]++ [ ]*+ ;    # 1 4 7; 6 9 2", re.X)
_BAR = re.compile("[│┃║]")
_AFTER_THE_LAST_BRACKET = re.compile(r"(?<= [\])}] ) [\s,;]++ $    # the comma of [1, 4, 7],", re.X)
SEPARATORS = ",;|\t&"


class Row(NamedTuple):
    line: int
    text: str
    cells: list[int]
    words: list[str]


def rows_in(lines: list[Line]) -> Iterator[Row]:
    """A row for each line. A ruled line has no cells, and a nested list has several rows.

    >>> [row.cells for row in rows_in([Line(1, "board = [[1, 4, 7], [6, 9, 2]]")])]
    [[1, 4, 7], [6, 9, 2]]
    """
    for number, text in lines:
        if _RULE.match(text):
            yield Row(number, "", [], [])
            continue
        if "+" in text:  # the dashes of a damaged rule are no unvisited squares
            text = _PIECE_OF_A_RULE.sub(lambda piece: " " * len(piece[0]), text)
        text = _NAME_OF_THE_BOARD.sub(lambda name: " " * len(name[0]), text)
        parts = _BETWEEN_BRACKETS.split(text)
        if len(parts) == 1 and ";" in text and _CELLS_THEN_SEMICOLON.search(text):
            parts = text.split(";")
        if len(parts) == 1 or len(fields_of(_row(number, parts[0]))) < SHORTEST_SIDE:
            yield _row(number, text)  # [ 1][ 4][ 7] is one row
        else:
            yield from (row for row in (_row(number, part) for part in parts) if fields_of(row))


def _row(line: int, text: str) -> Row:
    if _ONLY_NUMBERS.fullmatch(text):  # most large grids are like this, and need no tokens
        return Row(line, text, list(map(int, text.replace(",", " ").split())), [])
    row = Row(line, text, [], [])
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "word":
            row.words.append(token[0])
        elif token.lastgroup in _VALUE_OF_MARK:
            row.cells.append(_VALUE_OF_MARK[token.lastgroup])
        else:
            row.cells.append(int(token[0]) if len(token[0]) <= MOST_DIGITS else TOO_LONG)
    return row


def written_cells(row: Row) -> list[re.Match[str]]:
    """Each cell as it is written, at the place where a terminal shows it."""
    return [token for token in _TOKEN.finditer(row.text.expandtabs()) if token.lastgroup != "word"]


def split_fields(text: str, separator: str) -> list[str]:
    """Cut a line at a separator. Every kind of upright bar counts as "|"."""
    return _AFTER_THE_LAST_BRACKET.sub("", _BAR.sub("|", text)).split(separator)


def separator_of(row: Row) -> str | None:
    """Return the separator that cuts a row into fields of at most one cell, or None."""
    for separator in SEPARATORS:
        fields = split_fields(row.text, separator)
        if len(fields) > 1 and all(len(_row(row.line, field).cells) <= 1 for field in fields):
            return separator
    return None


def field_rows(row: Row, separator: str) -> list[Row]:
    """Return the cells and words of each field of a row."""
    return [_row(row.line, field) for field in split_fields(row.text, separator)]


def fields_of(row: Row) -> list[int]:
    """Return the cells of a row, with BLANK for each empty field. A field of words is left out.

    >>> fields_of(_row(1, "A,,4,")) == [BLANK, 4, BLANK]
    True
    """
    separator = separator_of(row)
    if separator is None:
        return row.cells
    fields = [field for field in field_rows(row, separator) if field.cells or not field.words]
    return [field.cells[0] if field.cells else BLANK for field in fields]


def steps_in(rows: list[Row]) -> set[int]:
    return {cell for row in rows for cell in row.cells if cell > 0}


def usual_width(rows: list[Row]) -> int:
    [(width, _)] = Counter(len(row.cells) for row in rows).most_common(1)
    return width


def odd_row(rows: list[Row]) -> Row | None:
    """The first row that is longer or shorter than most."""
    width = usual_width(rows)
    return next((row for row in rows if len(row.cells) != width), None)


def counts_along(cells: Ints) -> bool:
    """Whether they run 1, 2, 3 or 3, 2, 1, as labels do. Neighbouring steps never can."""
    if len(cells) < SHORTEST_SIDE or min(cells) < 0 or abs(cells[1] - cells[0]) != 1:
        return False
    return len({after - before for before, after in pairwise(cells)}) == 1
