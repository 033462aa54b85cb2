r"""The pieces that a line is made of. Spaces and quotation marks only keep them apart.

>>> [token.kind.name for token in tokens_in("Step 3: (0, 2)")]
['LABEL', 'NUMBER', 'COLON', 'OPEN', 'NUMBER', 'COMMA', 'NUMBER', 'CLOSE']

Each Kind is also a string of one character, so the kinds of a whole line make a string. A notation
describes its lines by a pattern over that string, in which it calls each kind by name.

>>> kinds = "".join(token.kind for token in tokens_in("(0, 2)"))
>>> pair = f"{Kind.OPEN} {Kind.NUMBER} {Kind.COMMA} {Kind.NUMBER} {Kind.CLOSE}"
>>> bool(re.fullmatch(pair, kinds, re.VERBOSE))
True
"""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache, lru_cache
from string import ascii_letters
from typing import Any, NamedTuple

from ..notation import file_index

MOST_DIGITS = 18
TOO_LONG: int = 10**MOST_DIGITS
"""The value of any number with more digits than that."""

# The values of the cells of a grid that hold no step number.
UNVISITED = -1
HOLE = -TOO_LONG - 1
CROSS = -TOO_LONG - 2
BLANK = -TOO_LONG - 3

FILES = 1 << 24
"""The value of a chess name is rank * FILES + file."""
_MOST_DIGITS_IN_A_RANK = 10


class Kind(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> str:
        return ascii_letters[count]  # any character will do

    NUMBER = auto()
    COMMA = auto()
    SEMICOLON = auto()
    OPEN = auto()
    CLOSE = auto()
    TAB = auto()
    BAR = auto()
    ARROW = auto()
    RULE = auto()
    COLON = auto()
    LONG_DASH = auto()
    TWO_DASHES = auto()
    DOT = auto()
    HASH = auto()
    LABEL = auto()
    CROSS = auto()
    NAME = auto()
    LETTER = auto()
    WORD = auto()
    SQUARE = auto()  # never a token: it stands for the tokens that make one square of a list


# Groups of kinds. In a pattern, [{CELLS}] is any one of the group.
DASHES = Kind.TWO_DASHES + Kind.LONG_DASH  # a ruled line, or else an unvisited square
MARKS = DASHES + Kind.DOT + Kind.HASH + Kind.CROSS
CELLS = Kind.NUMBER + MARKS  # whatever can stand for a square of a grid
SEPARATORS = Kind.COMMA + Kind.SEMICOLON + Kind.BAR + Kind.TAB
WORDS = Kind.WORD + Kind.NAME + Kind.LETTER

# The first pattern that fits wins. In them, [^\W_] is a letter or a digit.
_PATTERNS = {
    Kind.NUMBER: r"""
        (?: (?<! [^\W_] ) -                     # a minus sign, but not the dash of 2-3,
            (?! [0-9]++ - (?! [-=>0-9] ) )      # nor that of -1-
        )?
        [0-9]++
        (?: \. 0*+ (?! [0-9] )                  # 12. and 12.0 are whole numbers,
          | (?! [^\W_] | \.                     # but 12th and 12.5 are words,
              | [-:] [0-9]{2} [-:] [0-9]{2} \b  # and so are 12:30:59 and 2024-01-31
            )
        )
    """,
    Kind.COMMA: ",",
    Kind.SEMICOLON: ";",
    Kind.OPEN: r"[(\[{]",
    Kind.CLOSE: r"[)\]}]",
    Kind.TAB: r"\t",
    Kind.BAR: "[|&│┃║]",
    Kind.ARROW: r"""
          [-=]{0,9}+ > | [→⇒➜⟶]                         # -> or =>
        | </? [a-z]{1,5} (?: [ ] [^<>\n]{0,200}+ )? >   # <td>, which also only parts two cells
        | \\hline                                       # the same in LaTeX
    """,
    Kind.RULE: r"""
          [-=]{0,20}+ \+ [-=+]*+    # +---+---+
        | [=~]{2,}+ | \*{3,}+       # ==== or ~~~~ or ****
        | [\u2500-\u259f]           # ─ and the other characters that draw boxes
    """,
    Kind.COLON: "[:=]",
    Kind.LONG_DASH: r"(?<! [^\W_] ) [-_]{3,}+   # --- or ______",
    Kind.TWO_DASHES: r"(?<! [^\W_] ) [-_]{2}    # -- or __",
    Kind.DOT: r"""
          (?<! [-\w.·•*?] ) [-._·•*?]++ (?! [0-9*] )    # an unvisited square: . - _ * or ?
        | [?·•]                                         # even where it touches a number
        | (?: null | None | nil ) \b
    """,
    Kind.HASH: r"(?<! \# ) \#++ (?! \w )        # a hole: # or ##, but not the sign in #3",
    Kind.LABEL: r"""
        (?i: (?: step | move | jump | rank | column ) (?! [a-z] )   # Step 3
           | (?: to | row | col ) \b                                # row 0
           | [rcxy] (?= ["']? [ ]? [:=] )                           # x=0
        )
        (?: ["']? [ ]? [:=] )?                                      # its colon, as in "row": 0
    """,
    Kind.CROSS: r"(?: [xX]{1,3} | × ) \b        # X or xx",
    Kind.NAME: r"""
        (?: [♞♘] x? | N x? (?= [a-z] ) )?       # the piece, as in Nf3
        (?P<file> [a-z]{1,5} | [A-Z]{1,5} )
        (?P<rank> [0-9]++ )
        (?! [A-Za-z] (?! [0-9] ) )              # a1b3 is two names, but a1b is a word
    """,
    Kind.LETTER: r"[A-Za-z] \b",
    Kind.WORD: r"""
          [^\W_]++ (?: [-.':\ufffd] [^\W_]++ )*+    # knight's, 5x5 or 0.25
        | [^-\s"'`\#*._\\\ufffd]                    # any other sign, such as $
    """,
}
_KIND_NAMED = {kind.name: kind for kind in Kind}
_VALUE_OF_MARK = {Kind.HASH: HOLE, Kind.CROSS: CROSS}
_file_index = lru_cache(1 << 14)(file_index)


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int  # its place in the line
    value: int  # it means something only for a cell or a chess name

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def tokens_in(line: str) -> Iterator[Token]:
    for match in _any_token().finditer(line):
        assert match.lastgroup is not None
        kind = _KIND_NAMED[match.lastgroup]
        yield Token(kind, match[0], match.start(), _value_of(kind, match))


def count_of(group: str, kinds: str) -> int:
    """How many of the kinds are in the group."""
    return sum(kinds.count(kind) for kind in group)


def has_any(group: str, kinds: str) -> bool:
    return any(kind in kinds for kind in group)


def has_only(group: str, kinds: str) -> bool:
    return not kinds.strip(group)


@cache  # compiled late, since our own formats need no tokens
def _any_token() -> re.Pattern[str]:
    groups = [f"(?P<{kind.name}> {pattern} \n)" for kind, pattern in _PATTERNS.items()]
    return re.compile(r"(?! [ ] ) (?:" + "|".join(groups) + ")", re.VERBOSE)


def _value_of(kind: Kind, match: re.Match[str]) -> int:
    if kind is Kind.NUMBER:
        digits = match[0].partition(".")[0]
        return int(digits) if len(digits) <= MOST_DIGITS else TOO_LONG
    if kind is Kind.NAME:
        if len(match["rank"]) > _MOST_DIGITS_IN_A_RANK:
            return TOO_LONG
        return int(match["rank"]) * FILES + _file_index(match["file"])
    return _VALUE_OF_MARK.get(kind, UNVISITED)
