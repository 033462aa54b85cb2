"""From text to a verdict, by one rule.

1. Our own formats are read exactly.
2. A whole tour proves itself, wherever it is in the text and whatever is around it. Two are two.
3. Anything else, such as a fault, a partial tour or a puzzle, needs one plain rectangle or list.
4. The rest is refused.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from ...solver import Board, InputError, Square
from ...solver.problem.shape import Leaper
from ..decoding import mentioning_bad_bytes
from ..notation import quoted
from .documents import documents_in
from .grids import grids_in
from .lines import Line, lines_of
from .lists import lists_in, says_column_first
from .own import our_paragraphs, read_ours
from .readings import (
    SMALLEST_TOUR,
    Found,
    Judgement,
    Known,
    Likeness,
    SeveralTours,
    numbers_in,
    outcome_of,
)
from .sizes import contrary_size, says_1x1
from .text import clean_text

_NO_WORDS = re.compile(r"[\W\d]+")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")


class TourInFile(NamedTuple):
    line: int  # where it begins
    outcome: Judgement | InputError  # one that cannot be read does not stop the others


def judge(data: bytes, size: Board | None = None, **options: Any) -> Judgement:
    """The verdict on the one tour in the contents of a file."""
    with mentioning_bad_bytes(data):
        return judge_text(clean_text(data), size, **options)


def judge_text(
    text: str,
    size: Board | None = None,
    *,
    leaper: Leaper | None = None,
    holes: Iterable[Square] = (),
    as_puzzle: bool = False,
    first_line: int = 1,
) -> Judgement:
    """The verdict on the one tour in a text. `holes` add to its own, and a puzzle may have clues.

    >>> judge_text("a1 b3 c5", Board(5, 5)).summary()
    'Legal so far: 3 of 25 squares, on 5x5 from (4, 0)'
    """
    body = text.lstrip("\n")
    known = Known(
        size=size,
        leaper=leaper,
        holes=frozenset(holes),
        as_puzzle=as_puzzle,
        column_first=says_column_first(body),
        first_line=first_line + len(text) - len(body),
    )
    if size:
        known.shape(size, source="the size given")  # refuses one that is too large
    if not body or body.isspace():
        raise InputError("it is empty")
    return read_ours(body, known) or _on_its_stated_board(body, known)


def judge_each(text: str, judge: Callable[[str, int], Judgement]) -> Iterator[TourInFile]:
    """The verdict on each tour in a text. `judge` takes a text and the number of its first line."""
    for first_line, paragraph in our_paragraphs(text) or [(1, text)]:
        outcome = outcome_of(judge, paragraph, first_line)
        if isinstance(outcome, SeveralTours):
            for line, part_line, part in outcome.parts:
                yield TourInFile(line, outcome_of(judge, part, part_line))
        elif isinstance(outcome, Judgement) and outcome.reading.lines:
            yield TourInFile(outcome.reading.lines[0], outcome)
        else:
            blank_lines = len(paragraph) - len(paragraph.lstrip("\n"))
            yield TourInFile(first_line + blank_lines, outcome)


def _on_its_stated_board(text: str, known: Known) -> Judgement:
    """The verdict, on the board that a title such as "8x8" gives. Else it says what it assumed."""
    judgement = _the_one_tour(text, known)
    if judgement.states_its_board:
        return judgement
    if stated := contrary_size(text, judgement, known.first_line):
        says = f"{stated.line} says"
        if not known.size:
            known = known._replace(size=stated.board, size_source=f"line {says}")
            judgement = _the_one_tour(text, known)
        return judgement.with_doubts(
            f"Line {says} {stated.board}. Took the board to be {known.size}"
        )
    if known.size:
        return judgement
    if judgement.reading.is_list and not judgement.verdict.complete:
        doubt = f"Took the board to be {judgement.board}, the smallest that fits: give its size"
        return judgement.with_doubts(doubt)
    if judgement.board.area == 1 and judgement.skipped_lines and not says_1x1(text):
        raise InputError("it holds no tour: if its one number is a tour of 1x1, give that size")
    return judgement


def _the_one_tour(text: str, known: Known) -> Judgement:
    documents, rest = documents_in(text, known, _on_its_stated_board)
    lines = lines_of(rest, known.first_line)
    everything = documents + _everything_in(lines, known)
    if not everything:
        raise _no_tour(text, known.first_line)
    tours = _without_repeats(_most_like_tours(everything))
    if len(tours) > 1:
        raise _several(tours, text, known.first_line)
    found = max(tours[0], key=_preference)
    if isinstance(found.outcome, InputError):
        raise found.outcome
    if found in documents:
        return found.outcome._replace(skipped_lines=(), states_its_board=True)
    used = set(found.lines)
    skipped = [n for n, line in lines if n not in used and _LETTER_OR_DIGIT.search(line)]
    if found.likeness is Likeness.SCRAP:
        others = sum(len(numbers_in(line)) for n, line in lines if n not in used)
        if others >= max(found.numbers, SMALLEST_TOUR):  # the tour is there, in no form of ours
            raise _no_tour(text, known.first_line)
    judgement = found.outcome._replace(skipped_lines=skipped)
    if found.notation == "grid" and judgement.verdict.fault and skipped:
        _require_no_lost_row(lines, used)
    for other in everything:
        is_skipped_board = other.likeness is Likeness.EMPTY_BOARD and other is not found
        touches = not used.isdisjoint({other.lines[0] - 1, other.lines[-1] + 1})
        if is_skipped_board and (touches or not judgement.verdict.complete) and not known.size:
            return judgement.with_doubts(
                f"Skipped the board that begins on line {other.lines[0]}. "
                "If it is part of this one, give the size"
            )
    return judgement


def _require_no_lost_row(lines: list[Line], used: set[int]) -> None:
    """Refuse a faulty grid if a line next to it has steps that the grid lacks."""
    steps = {each for n, text in lines if n in used for each in numbers_in(text)}
    largest = max(steps, default=0)
    for number, text in lines:
        if number not in used and not used.isdisjoint(range(number - 2, number + 3)):
            others = set(numbers_in(text)) - steps
            if sum(0 < each < largest for each in others) > 1:
                raise InputError(
                    f"line {number}, {quoted(text.strip())}, may be a row of the grid: "
                    "write it like the other rows, or remove it"
                )


def _everything_in(lines: list[Line], known: Known) -> list[Found]:
    """Every list and every grid. A line such as "0 2" is in a list, unless it is in a real grid."""
    lists, other_lines = lists_in(lines, known)
    grids = grids_in(other_lines, known)
    in_grids = {line for grid in grids if grid.likeness > Likeness.SCRAP for line in grid.lines}
    lists = [each for each in lists if not in_grids.issuperset(each.lines)]
    in_lists = {line for each in lists for line in each.lines}
    return lists + [grid for grid in grids if not in_lists.issuperset(grid.lines)]


def _most_like_tours(everything: list[Found]) -> list[Found]:
    """What is most like a tour, in the order of the text. Of scraps, only the largest count."""
    best = max(each.likeness for each in everything)
    tours = [each for each in everything if each.likeness is best]
    if best is Likeness.SCRAP:
        largest = max(each.numbers for each in tours)
        tours = [each for each in tours if each.numbers == largest]
    return sorted(tours, key=lambda each: each.lines[0])


def _without_repeats(everything: list[Found]) -> list[list[Found]]:
    """Group the ways in which each tour is shown, such as a grid and then its moves."""
    tours = [[everything[0]]]
    for found in everything[1:]:
        last = tours[-1]
        if all(found.notation != each.notation for each in last) and _is_same(last[0], found):
            last.append(found)
        else:
            tours.append([found])
    return tours


def _is_same(one: Found, other: Found) -> bool:
    """Whether they have one path. It may be written as (x, y), or with the rows counted upwards."""
    if isinstance(one.outcome, InputError) or isinstance(other.outcome, InputError):
        return False
    path = list(other.outcome.reading.path)
    swapped = [(col, row) for row, col in path]
    upside_down = [(one.outcome.board.rows - 1 - row, col) for row, col in path]
    return list(one.outcome.reading.path) in (path, swapped, upside_down)


def _preference(found: Found) -> tuple[bool, bool, bool]:
    """Rank the ways in which one tour is shown. A list shows its board only if it is whole."""
    if isinstance(found.outcome, InputError):
        return False, False, False
    verdict = found.outcome.verdict
    is_list = found.outcome.reading.is_list
    return verdict.fault is not None, found.notation == "document", is_list == verdict.complete


def _several(tours: list[list[Found]], text: str, first_line: int) -> SeveralTours:
    """The refusal, with the text of each tour. A title goes with the tour below it."""
    second = tours[1][0]
    noun = "grid" if second.notation == "grid" else "tour"
    side_by_side = second.lines[0] <= tours[0][-1].lines[-1]
    what = f"has {noun}s side by side" if side_by_side else f"begins a second {noun}"
    error = SeveralTours(f"line {second.lines[0]} {what}: give one tour at a time")
    error.line = second.lines[0]
    error.side_by_side = side_by_side
    error.parts = []
    lines = text.split("\n")
    begin = 0
    for tour, following in zip_longest(tours, tours[1:]):
        line = tour[0].lines[0]
        end = len(lines)
        if following:
            after = range(tour[-1].lines[-1] + 1 - first_line, following[0].lines[0] - first_line)
            end = next((at for at in after if not _NO_WORDS.fullmatch(lines[at])), after.stop)
        if tour[0].text:
            error.parts.append((line, line, tour[0].text))
        else:
            error.parts.append((line, first_line + begin, "\n".join(lines[begin:end])))
        begin = end
    return error


def _no_tour(text: str, first_line: int) -> InputError:
    lines = (Line(number, line.strip()) for number, line in enumerate(text.split("\n"), first_line))
    first = next(line for line in lines if line.text)
    return InputError(
        "it holds no grid of step numbers and no list of squares: "
        f"line {first.number} is {quoted(first.text)}"
    )
