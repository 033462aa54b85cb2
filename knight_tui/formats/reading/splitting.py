"""A verdict on each tour of a text that holds several."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...solver import InputError
from .leftovers import states_a_size
from .notations.own import looks_like_ours
from .readings import Judgement, SeveralTours

Judge = Callable[[str, int], Judgement]
"""Judges a text that holds one tour, given the number of the text's first line."""

_FIRST_LOOK = 16
"""So many lines are searched for a second tour at first, and then twice as many, and so on."""
_LINES_OF_A_TITLE = 3
_PARAGRAPH = re.compile(r"(?: [^\n]++ \n? )++    # lines, up to a blank one", re.VERBOSE)


class TourInFile(NamedTuple):
    line: int  # where it begins
    outcome: Judgement | InputError  # one that cannot be read does not stop the others


def judge_each(text: str, judge: Judge) -> Iterator[TourInFile]:
    if _is_our_own_list(text, judge):
        yield from _each_paragraph(text, judge)
        return
    lines = text.rstrip("\n").split("\n")
    begin = 0
    while begin < len(lines):
        end, outcome = _next_tour(lines, begin, judge)
        if isinstance(outcome, SeveralTours) and outcome.side_by_side:
            for grid in outcome.side_by_side:
                yield TourInFile(outcome.line, _outcome_of(grid, outcome.line, judge))
        else:
            yield TourInFile(_first_line_of(outcome, lines, begin), outcome)
        begin = end


def _is_our_own_list(text: str, judge: Judge) -> bool:
    """Whether this is as --print --all writes it: whole tours, with a blank line after each."""
    first = _PARAGRAPH.search(text)
    if first is None or not all(looks_like_ours(each[0]) for each in _PARAGRAPH.finditer(text)):
        return False
    outcome = _outcome_of(first[0], 1, judge)
    return isinstance(outcome, Judgement) and outcome.verdict.complete and outcome.board.area > 1


def _each_paragraph(text: str, judge: Judge) -> Iterator[TourInFile]:
    line = 1
    counted_to = 0
    for paragraph in _PARAGRAPH.finditer(text):
        line += text.count("\n", counted_to, paragraph.start())
        counted_to = paragraph.start()
        yield TourInFile(line, _outcome_of(paragraph[0], line, judge))


def _next_tour(lines: list[str], begin: int, judge: Judge) -> tuple[int, Judgement | InputError]:
    """Where the tour from lines[begin] ends, and its verdict.

    To read all the rest for each tour would take quadratic time. So it reads ever more lines until
    a second tour shows, and then cuts back until one is left.
    """

    def read_up_to(end: int) -> tuple[Judgement | InputError, int | None]:
        outcome = _outcome_of("\n".join(lines[begin:end]), begin + 1, judge)
        if isinstance(outcome, SeveralTours) and not outcome.side_by_side:
            second = outcome.line - 1
            if begin < second < end:
                return outcome, _with_its_title(lines, begin, second)
        return outcome, None

    end = min(begin + _FIRST_LOOK, len(lines))
    outcome, cut = read_up_to(end)
    while cut is None and end < len(lines):
        end = min(begin + 2 * (end - begin), len(lines))
        outcome, cut = read_up_to(end)
    while cut is not None:
        end = cut
        outcome, cut = read_up_to(end)
    return end, outcome


def _with_its_title(lines: list[str], begin: int, second: int) -> int:
    """A size just above the second tour speaks of that one, and not of the first."""
    highest = max(second - _LINES_OF_A_TITLE, begin + 1)
    for at in range(highest, second):
        is_last_words = not any(re.search("[0-9]", line) for line in lines[at + 1 : second])
        if states_a_size(lines[at]) and is_last_words:
            return at
    return second


def _outcome_of(text: str, first_line: int, judge: Judge) -> Judgement | InputError:
    try:
        return judge(text, first_line)
    except InputError as error:
        return error


def _first_line_of(outcome: Judgement | InputError, lines: list[str], begin: int) -> int:
    if isinstance(outcome, Judgement) and outcome.reading.lines:
        return outcome.reading.lines[0]
    written = (at for at in range(begin, len(lines)) if lines[at].strip())
    return next(written, begin) + 1
