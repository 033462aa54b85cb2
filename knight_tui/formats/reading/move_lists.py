"""Reading a list of squares: coordinates or chess names, numbered or not."""

import re
from array import array
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...solver.problem.board import Board
from ...solver.problem.errors import InputError
from ..notation import file_index, quoted
from .decoding import too_long_a_number
from .placing import chess_readings, coordinate_readings
from .readings import LONGEST_NUMBER, Readings, SquareList

_INT = r"-?[0-9]++"
_BRACKETED_PAIR = rf"[(\[{{]\s*+{_INT}(?:\s*+[,;]\s*+|\s++){_INT}\s*+[)\]}}]"
_BARE_PAIR = rf"{_INT}, ?{_INT}(?!,\s*+[-0-9._])"
_NAME = r"(?:[N♞♘]x?)?(?:[a-z]{1,5}|[A-Z]{1,5})[0-9]++(?![A-Za-z])"
_MOVE_NUMBER = r"(?i:(?:step|move|jump)\s*+#?([0-9]++)\s*+[.:)=]?|#?([0-9]++)\s*+[.:)](?![0-9]))"
_GAP = r"""(?:[\s,;"'|>=→⇒➜.]|-(?![0-9])|\bto\b)"""
_HEADING = r"(?:[A-Za-z][^:=]{0,60}+[:=](?=.{12}))?"


class ListKind(NamedTuple):
    noun: str
    square: re.Pattern[str]
    line: re.Pattern[str]


def _kind(noun: str, square: str, number: str, simplest: str) -> ListKind:
    moves = rf"(?:(?:{_GAP}|[\[({{](?=\s*+[^-0-9\s]))*+(?:{number}{_GAP}*+)?(?:{square}))++"
    line = rf"{simplest}|{_HEADING}?{moves}(?:{_GAP}|[\])}}])*+"
    return ListKind(noun, re.compile(square), re.compile(line))


PAIRS = _kind(
    "coordinates",
    f"{_BRACKETED_PAIR}|{_BARE_PAIR}",
    _MOVE_NUMBER,
    rf"[0-9]++,[0-9]++|[\s\"|]*+{_INT}[\s,;\"|]++{_INT}[\s,;\"|]*+",
)
NAMES = _kind(
    "chess names", rf"[(\[]?{_NAME}[)\]]?", rf"(?:{_MOVE_NUMBER}|[0-9]++)", "[a-z][0-9]++"
)

_LINES_AT_ONCE = 4096
_LONG_NUMBER = re.compile(rf"[0-9]{{{LONGEST_NUMBER + 1}}}")
_NAME_PARTS = re.compile(r"(?:[♞♘]x?|Nx?(?=[a-z]))?([A-Za-z]++)([0-9]++)")
_HALF_A_PAIR = re.compile(r"[^,;]++[,;][0-9]++\s*|[0-9]++[,;][^\s,;][^,;]*+")
_WORDY_OR_MEASURED = re.compile(r"[^\W\d]{3}|[0-9]\s?[.x×]\s?[0-9]|=|^\s*[0-9]+\s*(m?s)?\s*$")


def read_list(lines: list[str], kind: ListKind, size: Board | None) -> Readings:
    is_data = bytes(map(bool, map(kind.line.fullmatch, lines)))
    skipped = _skipped_lines(lines, is_data, kind)
    texts = _squares_only(lines, is_data, kind)
    path = _pairs(texts) if kind is PAIRS else _ranks_and_files(texts)

    def line_of(index: int) -> int:
        for number, line in enumerate(lines, 1):
            if is_data[number - 1]:
                index -= len(kind.square.findall(line)) or 1
                if index < 0:
                    break
        return number

    place = coordinate_readings if kind is PAIRS else chess_readings
    return Readings(place(path, size, line_of), skipped, size is None)


def _skipped_lines(lines: list[str], is_data: bytes, kind: ListKind) -> list[int]:
    """The titles and such around the list. A line that may be a damaged move is an error."""
    first, last = is_data.index(1), is_data.rindex(1)
    skipped, at = [], -1
    while (at := is_data.find(0, at + 1)) >= 0:
        line = lines[at]
        if not re.search(r"[^\W_]", line):
            continue
        beside = at in (first - 1, last + 1) and re.search("[0-9]", line)
        several = len(kind.square.findall(line[:1000])) > 2
        damaged = beside and (not _WORDY_OR_MEASURED.search(line) or _HALF_A_PAIR.fullmatch(line))
        if first < at < last or several or damaged:
            raise InputError(f"line {at + 1} is not a list of {kind.noun}: {quoted(line.strip())}")
        skipped.append(at + 1)
    return skipped


def _squares_only(lines: list[str], is_data: bytes, kind: ListKind) -> Iterator[str]:
    """The data lines in batches, without their headings and move numbers."""
    token = re.compile(rf"({kind.square.pattern})|{_MOVE_NUMBER}")
    last_number = None
    for first in range(0, len(lines), _LINES_AT_ONCE):
        batch = range(first, min(first + _LINES_AT_ONCE, len(lines)))
        text = "\n".join([lines[at] for at in batch if is_data[at]])
        if _LONG_NUMBER.search(text):
            at = next(at for at in batch if is_data[at] and _LONG_NUMBER.search(lines[at]))
            raise too_long_a_number(at + 1)
        if not re.search(r"[.:=#]|[A-Za-z]{4}|^\s*+[0-9]++\)", text, re.MULTILINE):
            yield text
            continue
        for at in (at for at in batch if is_data[at]):
            line = lines[at]
            heading = re.match(rf"(?!{_MOVE_NUMBER}){_HEADING}", line)
            found = token.findall(line, heading.end() if heading else 0)
            for number in (int(one or other) for square, one, other in found if not square):
                if last_number is not None and number != last_number + 1:
                    raise InputError(f"line {at + 1} has move {number} after move {last_number}")
                last_number = number
            yield " ".join(square for square, _, _ in found) or line


def _pairs(texts: Iterator[str]) -> SquareList:
    numbers = array("q")
    for text in texts:
        numbers.extend(map(int, re.findall(_INT, text)))
    return SquareList(numbers[::2], numbers[1::2])


def _ranks_and_files(texts: Iterator[str]) -> SquareList:
    index = lru_cache(1 << 14)(file_index)
    ranks, files = array("q"), array("q")
    only_knights = True
    for text in texts:
        for letters, rank in _NAME_PARTS.findall(text):
            ranks.append(int(rank))
            files.append(index(letters))
            if only_knights:
                only_knights = len(letters) == 2 and letters[0] in "nN"
    if only_knights:  # NA5 or na5: the N is the piece
        files = array("q", (file % 26 for file in files))
    return SquareList(ranks, files)
