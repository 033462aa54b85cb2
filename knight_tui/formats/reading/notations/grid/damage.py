"""Whether a line that a grid left out is a damaged row of it, or only a remark."""

import re

from ....notation import quoted
from ...lines import Line
from ...readings import Judgement
from ...tokens import CELLS, MARKS, WORDS, Kind, count_of, has_any, tokens_in
from ..notation import breaks_into
from .rows import counts_along

_FIELD = re.compile(r"[^\s,;|&│┃║]++    # whatever stands between two separators", re.VERBOSE)
_PROMPT = re.compile(r"\s*+ [$>%] [ ] (?: [^\W\d] | \./ )    # $ java  or  % ./tour", re.VERBOSE)
_OPENS_WITH_A_WORD = re.compile(
    r"""
    \s*+ [^\W\d]{2} [^\s,;|]*+ [ ]      # java or Start:
    (?P<second_word> [^\W\d] )?         # Horse
    """,
    re.VERBOSE,
)
_MOST_WORDS_IN_A_ROW = 2


def damage_in_row(line: Line, judgement: Judgement) -> str | None:
    if not has_any(WORDS, line.kinds):
        if _holds_missing_steps(line, judgement):
            return "may be a row of the grid, but it has too few numbers"
        return None
    words = [field for field in _FIELD.findall(line.text) if _is_a_word(field)]
    if (
        breaks_into(line, judgement)
        or _holds_missing_steps(line, judgement)
        or (_has_a_rows_width(line, words, judgement) and not _is_a_title(line, judgement))
    ):
        word = words[0] if words else line.written.strip()
        return f"has {quoted(word)} where a step number should be"
    return None


def _is_a_word(field: str) -> bool:
    return any(token.kind in WORDS + Kind.LABEL for token in tokens_in(field))


def _has_a_rows_width(line: Line, words: list[str], judgement: Judgement) -> bool:
    cells = count_of(CELLS, line.kinds)
    if len(words) > _MOST_WORDS_IN_A_ROW or cells <= len(words):
        return False
    is_shaped = judgement.reading.has_blanks or bool(judgement.shape.holes)
    if is_shaped and all(len(word) == 1 for word in words) and _adjoins(line, judgement):
        return True  # such a board has rows of any width
    return cells + len(words) >= judgement.board.cols


def _is_a_title(line: Line, judgement: Judgement) -> bool:
    numbers = line.numbers()
    if counts_along(numbers):
        return True  # the labels of the columns, after a corner such as r/c
    is_short = count_of(CELLS, line.kinds) < judgement.board.cols
    is_long = count_of(CELLS, line.kinds) > judgement.board.cols
    if is_long and not numbers and judgement.verdict.complete and not judgement.shape.holes:
        return True  # a banner, such as * * * * A * * * *
    if is_short and Kind.WORD + Kind.COLON in line.kinds:
        return True
    if line.kinds[0] == Kind.WORD and Kind.OPEN in line.kinds:
        return is_short or Kind.COLON in line.kinds  # such as "First square (1-6, 1-6): 2 2"
    if _PROMPT.match(line.text):
        return True
    opening = _OPENS_WITH_A_WORD.match(line.text)
    if not opening or has_any(MARKS, line.kinds):
        return False
    if opening["second_word"]:
        return True  # a command or a sentence
    # A further row of a whole tour could only hold larger numbers than the tour has.
    return judgement.verdict.complete and min(numbers) <= judgement.shape.area


def _holds_missing_steps(line: Line, judgement: Judgement) -> bool:
    """Whether the grid is faulty for want of numbers, and this line next to it has them."""
    if not judgement.verdict.fault or not _adjoins(line, judgement):
        return False
    numbers = line.numbers()
    missing = judgement.reading.missing_steps
    found = [number for number in numbers if number in missing]
    fewest = 2 if has_any(WORDS, line.kinds) else 1  # a title may have any one number by chance
    return len(set(found)) >= fewest and 2 * len(found) > len(numbers)


def _adjoins(line: Line, judgement: Judgement) -> bool:
    """There may be a ruled line between it and the grid."""
    lines = judgement.reading.lines
    return lines[0] - 2 <= line.number <= lines[-1] + 2
