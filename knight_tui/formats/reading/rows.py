"""Splitting lines into the cells of a grid, whatever separates or frames them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .decoding import too_long_a_number
from .readings import LONGEST_NUMBER

UNVISITED = -1

_BOX = "\u2500-\u259f"
_FRAME = rf"""\[\](){{}}"'`:>\\{_BOX}"""
_SEPARATORS = re.compile(rf"[,;|&{_FRAME}]")
_UPRIGHTS = re.compile("[│┃║]")
_RULE = re.compile(
    rf"[\s|:+]*+(?:[-=_*~#]{{3}}|[-=]++\+|[\u2500\u2501\u2550])[-=_*~#|:+\s{_BOX}]*+"
)
_MARK = re.compile(r"[-._·•*]{1,9}|-0*1\.?0*|[xX]|null|None")
_NUMBER = re.compile(r"(-?[0-9]+)(?:\.0*)?")
_PLAIN = re.compile(r"[0-9\s,;]++")
_SPACED = re.compile(r"[0-9 ]++")
_LEAD_IN = re.compile(r"\s*+(?:[A-Za-z][^\[{]{0,60}+(?=[\[{]\s*+[\[{]?\s*+[-0-9])|(?i:row|rank)\b)")
_ROW_BREAK = re.compile(r"[\])}]\s*+[,;]?\s*+[\[({]")


class Row(NamedTuple):
    """A cell is a number, UNVISITED, or the word that stood in its place."""

    line: int
    text: str
    cells: list[int | str]
    words: int

    @property
    def numbers(self) -> int:
        return len(self.cells) - self.words - self.cells.count(UNVISITED)


def split_rows(lines: list[str]) -> Iterator[Row]:
    """Every line but the ruled ones. A line such as [[1, 2, 3], [4, 5, 6]] gives several rows."""
    for number, line in enumerate(lines, 1):
        if _SPACED.fullmatch(line):  # the usual line of a large grid, which needs none of the rest
            yield _row(number, line, line.split())
            continue
        if _RULE.fullmatch(line):
            continue
        if lead_in := _LEAD_IN.match(line):
            line = line[lead_in.end() :]
        parts = _ROW_BREAK.split(line)
        if len(parts) == 1 and ";" in line and re.search("[0-9][ ,]+[-0-9]", line):
            parts = line.split(";")
        if len(parts) > 1 and len(_words(parts[0])) < 3:
            parts = [line]
        for part in parts:
            if len(parts) == 1 or _words(part):
                yield _row(number, part, _words(part))


def by_fields(row: Row, delimiter: str) -> Row:
    """The row again, with an empty field standing for an unvisited square."""
    text = _UPRIGHTS.sub("|", row.text)
    if delimiter == "|":
        text = text.strip().removeprefix("|").removesuffix("|")
    fields = [" ".join(_words(field)) or "." for field in text.split(delimiter)]
    return _row(row.line, row.text, fields)


def has_empty_field(row: Row, delimiter: str) -> bool:
    """An empty field that is more than a delimiter left at the end of the line."""
    text = _UPRIGHTS.sub("|", row.text)
    start = "" if delimiter == "|" else "^|"
    mark = re.escape(delimiter)
    return delimiter in text and bool(re.search(rf'(?:{start}{mark})[ "]*+{mark}', text))


def _words(text: str) -> list[str]:
    return _SEPARATORS.sub(" ", text).split()


def _row(line: int, text: str, words: list[str]) -> Row:
    if _PLAIN.fullmatch(text) and "." not in words and len(max(words, key=len, default="")) < 10:
        try:
            return Row(line, text, list(map(int, words)), 0)
        except ValueError:
            pass  # a field such as "1 2": it is a word
    cells = [_cell(word, line) for word in words]
    return Row(line, text, cells, sum(isinstance(cell, str) for cell in cells))


def _cell(word: str, line: int) -> int | str:
    if _MARK.fullmatch(word):
        return UNVISITED
    if match := _NUMBER.fullmatch(word):
        if len(match[1]) > LONGEST_NUMBER + 2:
            raise too_long_a_number(line)
        return int(match[1])
    return word
