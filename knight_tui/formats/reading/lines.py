"""From text to lines of tokens."""

import re
import sys
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from ...solver import InputError
from .preparing import prepared
from .text import line_at
from .tokens import CELLS, MOST_DIGITS, UNVISITED, Kind, Token, tokens_in

_DEEP_NESTING = re.compile(r"[\[({] (?: \s*+ [\[({] ){8}    # [[[[[[[[[", re.VERBOSE)
_SIMPLE_LINE = re.compile(
    rf"(?: [ \t,()]++ | [0-9]{{1,{MOST_DIGITS}}}+ (?! [0-9] ) )*+    # 1 16 27  or  (0, 2)",
    re.VERBOSE,
)
_DIGITS = re.compile("[0-9]+")
_SIGNS = {",": Kind.COMMA, "(": Kind.OPEN, ")": Kind.CLOSE, "\t": Kind.TAB}
_SIGNS_TO_KINDS = str.maketrans({**_SIGNS, " ": ""})
_SIGNS_TO_VALUES = str.maketrans(dict.fromkeys(_SIGNS, f" {UNVISITED} "))


class Line(NamedTuple):
    """Token objects would fill the memory, so a line keeps only their kinds and values."""

    number: int  # counted from 1
    written: str  # as the file has it
    text: str  # as preparing.py left it
    kinds: str  # a Kind for each token
    values: Sequence[int]  # a value for each token

    def numbers(self) -> list[int]:
        tokens = zip(self.kinds, self.values, strict=True)
        return [value for kind, value in tokens if kind == Kind.NUMBER]

    def cell_tokens(self) -> list[Token]:
        """The tokens that may be squares of a grid, at the places where a terminal shows them."""
        return [token for token in tokens_in(self.text.expandtabs()) if token.kind in CELLS]


def lines_of(text: str, first_line: int = 1) -> list[Line]:
    r"""Every line that is not blank.

    >>> [(line.number, line.numbers()) for line in lines_of("Size 3\n\n1 . 7")]
    [(1, [3]), (3, [1, 7])]
    """
    if match := _DEEP_NESTING.search(text):
        number = line_at(text, match.start(), first_line)
        raise InputError(f"line {number} has brackets nested too deeply")
    as_written = text.split("\n")
    changed = prepared(text)
    as_prepared = as_written if changed == text else changed.split("\n")
    lines = []
    for number, (written, line) in enumerate(zip(as_written, as_prepared, strict=True), first_line):
        if written or line:
            kinds, values = _kinds_and_values(line)
            lines.append(Line(number, written, line, sys.intern(kinds), values))
    return lines


def _kinds_and_values(line: str) -> tuple[str, Sequence[int]]:
    if _SIMPLE_LINE.fullmatch(line):  # most large files are like this, and need no tokens
        kinds = _DIGITS.sub(Kind.NUMBER, line).translate(_SIGNS_TO_KINDS)
        return kinds, array("q", map(int, line.translate(_SIGNS_TO_VALUES).split()))
    each_kind = []
    values = array("q")
    for token in tokens_in(line):
        each_kind.append(token.kind)
        values.append(token.value)
    return "".join(each_kind), values
