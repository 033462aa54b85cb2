"""Accounting for the lines that a reading leaves out: they may be remarks, but never data."""

import re

from ...solver.problem.board import Board
from ...solver.problem.errors import InputError
from ..notation import quoted
from .cleaning import line_at
from .judgement import Judgement
from .lists import NAME, PAIR
from .rows import cell_count, counts_along
from .tokens import Page

_REMARK = re.compile(r"[^\W\d]{3}|[0-9]\s?[.x×]\s?[0-9]|=|^\s*+[0-9]++\s*+(m?s)?\s*+$|^\s*+#\s")
_HALF_A_PAIR = re.compile(r"[^,;]++[,;][0-9]++\s*+|[0-9]++[,;][^\s,;][^,;]*+")
_SIZE = re.compile(
    r"(?i)(?<![\w.])(?:([0-9]{1,9}) ?(?:[x×]|by) ?|rows\W{1,3}([0-9]{1,9})\W{1,3}col\w*+\W{1,3}"
    r"|(?:size|n) ?[:=] ?)([0-9]{1,9})\b|\A\s*+(?:([0-9]{1,9}) )?([0-9]{1,9}) *+\n"
)
_ASKS_FOR_ONE = re.compile(
    r"(?im)(?:^[^\n$>%]*+[$>%]|^java|^python|size|\bn ?=).{0,80}\b1\b|\b1x1\b"
)


def skipped_lines(page: Page, judgement: Judgement) -> list[int]:
    """The titles and such around a tour. A line that may be a damaged part of it is an error."""
    reading, whole = judgement.reading, judgement.verdict.complete
    first, last, used = reading.lines[0], reading.lines[-1], bytearray(len(page.kinds))
    for line in reading.lines:
        used[line] = True
    skipped = [n for n, kinds in enumerate(page.kinds) if not used[n] and set(kinds) & set("nwfcl")]
    for line in skipped:
        kinds, text = page.kinds[line], page.lines[line].strip()
        is_break = first < line < last and not whole
        if reading.is_list:
            square = (
                NAME if "f" in page.kinds[first] and "n" not in page.kinds[first][-2:] else PAIR
            )
            is_odd = not _REMARK.search(text) or _HALF_A_PAIR.fullmatch(text)
            is_near = first - 1 <= line <= last + 1 and re.search("[0-9]", text)
            is_size = page.numbers_on(line) == list(judgement.board)
            if is_break or (is_near and is_odd and not is_size and len(square.findall(kinds)) < 3):
                noun = "coordinates" if square is PAIR else "chess names"
                raise InputError(f"line {line} is not a list of {noun}: {quoted(text)}")
        elif words := len(re.findall("[wfc]", kinds)):
            cells, width = cell_count(kinds), judgement.board.cols
            is_row = words <= 2 and cells > max(words, width - 3) and cells + words >= width
            is_label = counts_along(page.numbers_on(line)) or "w:" in kinds
            if is_break or (is_row and not is_label):
                word = re.search(r"(?<![^\s,;|])[^\s,;|]*?[^-\s,;|0-9.#()\[\]][^\s,;|]*", text)
                found = quoted(word[0] if word else text)
                raise InputError(f"line {line} has {found} where a step number should be")
    return skipped


def contrary_size(page: Page, judgement: Judgement) -> tuple[int, Board] | None:
    """A line that states some other size, and that size, unless the text also has the right one."""
    board, contrary = judgement.board, None
    for match in _SIZE.finditer(page.text):
        sides = [int(side) for side in match.groups() if side]
        nearby = page.text[match.start() : match.end() + 40].split("\n")[0]
        if set(board) <= set(map(int, re.findall("[0-9]+", nearby))) | set(sides):
            return None
        if sides in ([board.area], [board.rows], [board.cols]):
            return None
        is_data = match[5] and judgement.reading.lines[0] == line_at(page.text, match.start(5))
        if not contrary and min(sides) > (4 if match[5] else 2) and not is_data:
            contrary = line_at(page.text, match.end() - 1), Board(sides[0], sides[-1])
    return contrary


def require_more_than_a_number(page: Page, judgement: Judgement) -> None:
    if (
        judgement.board.area == 1
        and judgement.skipped_lines
        and not _ASKS_FOR_ONE.search(page.text)
    ):
        line = judgement.reading.lines[0]
        raise InputError(f"it holds no tour: if line {line} is a tour of 1x1, give that size")
