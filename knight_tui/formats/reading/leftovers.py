"""Accounting for the lines that a reading leaves out: they may be remarks, but never data."""

import re

from ...solver import Board, InputError
from ..notation import quoted
from .grids import counts_along
from .lists import NAME, PAIR
from .readings import Judgement
from .tokens import TextPage

_REMARK = re.compile(r"[^\W\d]{3}|[0-9] ?[.x×] ?[0-9]|:[0-9]{2}:|[=#]|^[0-9]++ *+(m?s)?$|^\D*+$")
_HALF_A_PAIR = re.compile(r"[^,;]++[,;][0-9]++|[0-9]++[,;][^\s,;][^,;]*+")
_NOT_A_CELL = re.compile(r"(?<![^\s,;|])(?:[-0-9.#()\[\]]*+[^\s,;|]++|[0-9]++\.0*+[0-9]++)")
_N, _SIDE = "([0-9]{1,9})", r"(?:\w{0,6}size|n)\"? ?[:=] ?\[?"
_SIDES = rf"{_N} ?(?:[x×]|by) ?|(?:rows|height)\W{{1,3}}{_N}\W{{1,3}}(?:col\w*+|width)\W{{1,3}}"
_SIZE = re.compile(rf"(?i)(?<![\w.])(?:{_SIDES}|{_SIDE}){_N}\b|^(?:{_N}[ ,])?{_N}$")


def skipped_lines(page: TextPage, judgement: Judgement) -> list[int]:
    """The titles and such around a tour. A line that may be a damaged part of it is an error."""
    reading, board, is_part = judgement.reading, judgement.board, not judgement.verdict.complete
    first, last, used = reading.lines[0], reading.lines[-1], set(reading.lines)
    skipped = [n for n, k in enumerate(page.kinds) if n not in used and re.search("[nwfcl]", k)]
    square = NAME if re.search("f[^nf]*+$", page.kinds[first]) else PAIR
    before_start = reading.shape.targets(reading.path[0]) if reading.path and square is PAIR else []
    for line in skipped:
        kinds, text = page.kinds[line], page.lines[line].strip()
        numbers = [n for kind, n in zip(kinds, page.values_on(line), strict=True) if kind == "n"]
        is_break = first < line < last and is_part
        if reading.is_list:
            is_odd = len(numbers) < 3 and (not _REMARK.search(text) or _HALF_A_PAIR.fullmatch(text))
            is_near = first - 1 <= line <= last + 1 and numbers != list(board)
            is_odd = is_odd or (is_part and line < first and tuple(numbers[-2:]) in before_start)
            if is_break or (is_near and is_odd) or len(square.findall(kinds)) > 2:
                noun = "chess names" if square is NAME else "coordinates"
                raise InputError(f"line {line} is not a list of {noun}: {quoted(text)}")
        elif re.search("[wfc]", kinds):
            cells = len(numbers) + len(re.findall("[.h]", kinds))
            words = len(found := _NOT_A_CELL.findall(text))
            is_row = (
                words <= 2 and cells > max(words, board.cols - 3) and cells + words >= board.cols
            )
            is_title = counts_along(numbers) or ("w:" in kinds and cells < board.cols)
            if is_break or (is_row and not is_title):
                word = quoted(found[0] if found else text)
                raise InputError(f"line {line} has {word} where a step number should be")
    return skipped


def contrary_size(page: TextPage, judgement: Judgement) -> tuple[int, Board] | None:
    """A line that states some other size, and that size, unless the right one is stated too."""
    board, contrary, used = judgement.board, None, set(judgement.reading.lines)
    for line in (n for n, kinds in enumerate(page.kinds) if "w" in kinds or (n and n not in used)):
        if (match := _SIZE.search(text := page.lines[line].strip())) and (
            line == 1 or not match[5]
        ):
            sides = [int(side) for side in match.groups() if side]
            nearby = set(map(int, re.findall("[0-9]+", text[match.start() : match.end() + 40])))
            if set(board) <= nearby or sides in ([board.area], [board.rows], [board.cols]):
                return None
            if not contrary and min(sides) > (4 if match[5] else 2):
                contrary = line, Board(sides[0], sides[-1])
    return contrary
