"""Judging the tour in a text. The reader follows one rule, which has four parts.

1. A text in one of our own formats is read exactly.
2. A whole tour is accepted whatever text is around it, since no accident produces one.
3. A partial tour, a faulty tour or a puzzle must be the only grid or list in its text. Words,
   labels, ruled lines and blank lines are skipped. A possible row or square is never skipped.
4. Any other text is refused, at the line that does not fit. So is a text with two tours.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from ...solver import Board, InputError, Square
from ...solver.problem.shape import Leaper
from ..decoding import mentioning_bad_bytes
from ..notation import quoted
from .grid_layout import lines_of_sparse_tables
from .grid_rows import Row, is_title, rows_in
from .grids import judge_one_grid
from .json_svg import documents_in
from .list_lines import COORDINATES, NAMES, SQUARE, ListLine, list_lines_in
from .lists import judge_one_list, lines_that_are_no_rows, lists_in, says_column_first
from .model import Found, Judgement, Known, SeveralTours, outcome_of
from .numbers import SHORTEST_SIDE
from .own_formats import our_paragraphs, read_ours
from .text import Line, clean_text, lines_of
from .whole_tours import grids_in

_NO_WORDS = re.compile(r"[\W\d]+")
_INDENTED_PAIR = re.compile(r"(?: \s++ -? [0-9]++ ){2} \s*+", re.VERBOSE)
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_SIDE = "[0-9]{1,9}"
_SIZE_IN_WORDS = re.compile(
    rf"""
    (?<! [\w.] )
    (?: ({_SIDE}) [ ]? (?: [x×] | by ) [ ]?                     # 5x6 or 5 by 6
      | (?: rows | height ) \W{{1,3}} ({_SIDE}) \W{{1,3}}       # rows: 5, cols: 6
        (?: col\w*+ | width ) \W{{1,3}}
      | (?: \w{{0,6}} size | n ) "? [ ]? [:=] [ ]? \[?          # N = 8 or "size": 8
    )
    ({_SIDE}) \b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_A_LETTER = re.compile("[A-Za-z×]")
_BARE_SIZE = re.compile(rf"(?: ({_SIDE}) [ ,] )? ({_SIDE})    # 8  or  5 6", re.VERBOSE)
_SMALLEST_BARE_SIDE = 5  # A smaller number alone on line 1 is more likely a count than a size.
_NEARBY = 40  # A size's second number, like the 7 of "size": [5, 7], is within so many characters.
_SAYS_1X1 = re.compile(
    r"""
      (?: [$>%] | java | python | size | \b n [ ]? = ) .{0,80} \b 1 \b      # $ java Tour 1
    | \b 1x1 \b
    """,
    re.VERBOSE | re.IGNORECASE,
)


class TourInFile(NamedTuple):
    line: int  # The tour begins on this line.
    outcome: Judgement | InputError  # An unreadable tour has an error here.


def judge(data: bytes, size: Board | None = None, **options: Any) -> Judgement:
    """Return the verdict on the only tour in the bytes of a file. Options go to judge_text."""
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
    """Return the verdict on the only tour in a text, or raise InputError if it is unreadable.

    `holes` are added to the holes in the text. With `as_puzzle`, a grid may have clues.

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
        known.shape(size, source="the size given")  # This call refuses too large a board.
    if not body or body.isspace():
        raise InputError("it is empty")
    return read_ours(body, known) or _judge_on_stated_board(body, known)


def judge_each(text: str, judge: Callable[[str, int], Judgement]) -> Iterator[TourInFile]:
    """Yield a verdict on each tour in a text. `judge` takes a text and its first line number."""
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


def _judge_on_stated_board(text: str, known: Known) -> Judgement:
    """Judge the tour in a text, and take account of any size that a title states.

    If a title such as "8x8" differs from the tour's own board, the tour is judged again on 8x8,
    unless the user gave a size. The verdict then says which board was used.
    """
    judgement = _judge_only_tour(text, known)
    if judgement.states_its_board:
        return judgement
    if stated := contrary_size(text, judgement, known.first_line):
        says = f"{stated.line} says"
        if not known.size:
            known = known._replace(size=stated.board, size_source=f"line {says}")
            judgement = _judge_only_tour(text, known)
        return judgement.with_doubts(
            f"Line {says} {stated.board}. Took the board to be {known.size}"
        )
    if known.size:
        return judgement
    if judgement.reading.is_list and not judgement.verdict.complete:
        doubt = f"Took the board to be {judgement.board}, the smallest that fits: give its size"
        return judgement.with_doubts(doubt)
    if known.as_puzzle and judgement.reading.has_blanks and _has_an_empty_edge(judgement):
        # A table that a spreadsheet padded looks exactly like a puzzle on a larger board.
        return judgement.with_doubts(
            f"Took the board to be {judgement.board}, counting the empty rows and columns at its "
            "edges. Delete any that only pad the table"
        )
    if judgement.board.area == 1 and judgement.skipped_lines and not says_1x1(text):
        raise InputError("it holds no tour: if its one number is a tour of 1x1, give that size")
    return judgement


def _has_an_empty_edge(judgement: Judgement) -> bool:
    """Return whether a board's first or last row or column has no step, clue or hole."""
    board = judgement.board
    filled = [*judgement.reading.path, *judgement.clues.values(), *judgement.shape.holes]
    rows = {row for row, _ in filled}
    cols = {col for _, col in filled}
    return not (rows >= {0, board.rows - 1} and cols >= {0, board.cols - 1})


def _judge_only_tour(text: str, known: Known) -> Judgement:
    """Judge the only tour in a text. Raise SeveralTours if the text has more than one."""
    documents, rest = documents_in(text, known, _judge_on_stated_board)
    lines = lines_of(rest, known.first_line)
    list_lines = list_lines_in(lines)
    lists = lists_in(list_lines, lines, known)
    in_whole_lists = {line for each in lists if each.is_proven for line in each.lines}
    if list_lines := [line for line in list_lines if line.number not in in_whole_lists]:
        in_tables = lines_of_sparse_tables(lines)
        list_lines = [line for line in list_lines if line.number not in in_tables]
        lists = [each for each in lists if each.is_proven or in_tables.isdisjoint(each.lines)]
    no_rows = in_whole_lists | lines_that_are_no_rows(list_lines, len(lines))
    rows = list(rows_in([line for line in lines if line.number not in no_rows]))
    grids = grids_in(rows, known)
    in_grids = {line for grid in grids for line in grid.lines}
    lists = [each for each in lists if not in_grids.issuperset(each.lines)]
    found = sorted(documents + lists + grids, key=lambda each: each.lines[0])
    if len(tours := _grouped_by_tour(found)) > 1:
        raise _several_tours_error(tours, text, known.first_line)
    # A whole tour may have any text around it. Without one, every line must be accounted for.
    tour = max((each for each in found if each.is_proven), key=_preference, default=None)
    outcome = tour.outcome if tour else _judge_all_lines(lines, list_lines, rows, known)
    if not isinstance(outcome, Judgement):
        raise outcome or _no_tour_error(text, known.first_line)
    if tour in documents:
        return outcome._replace(skipped_lines=(), states_its_board=True)
    unused = {number for number, _ in lines}.difference((tour or outcome.reading).lines)
    skipped = [n for n, line in lines if n in unused and _LETTER_OR_DIGIT.search(line)]
    return outcome._replace(skipped_lines=skipped)


def _judge_all_lines(
    lines: list[Line], list_lines: list[ListLine], rows: list[Row], known: Known
) -> Judgement | None:
    """Judge the lines as one list if most of them name squares, and otherwise as one grid."""
    listed = {line.number for line in list_lines if line.is_plain}
    others = {row.line for row in rows if row.cells and not is_title(row)} - listed
    if others:  # Then an indented line such as "0 2" is a short row of a board with holes.
        listed -= {number for number, text in lines if _INDENTED_PAIR.fullmatch(text)}
    if listed and len(listed) >= len(others):
        return judge_one_list(list_lines, lines, known)
    for line in list_lines:
        if line.is_plain and f"({SQUARE})" in line.wording:
            raise InputError(f"line {line.number} lists squares beside a grid: give only one")
    return judge_one_grid(list(rows_in(lines)) if list_lines else rows, known)


def _grouped_by_tour(everything: list[Found]) -> list[list[Found]]:
    """Group the neighbouring finds that show one tour, such as a grid and then its moves."""
    tours: list[list[Found]] = []
    for found in everything:
        is_new_notation = tours and all(found.notation != each.notation for each in tours[-1])
        if is_new_notation and _is_same_tour(tours[-1][0], found):
            tours[-1].append(found)
        else:
            tours.append([found])
    return tours


def _is_same_tour(one: Found, other: Found) -> bool:
    """Return whether two finds have the same path, perhaps as (x, y) or with rows reversed."""
    if not isinstance(one.outcome, Judgement) or not isinstance(other.outcome, Judgement):
        return False
    path = list(other.outcome.reading.path)
    swapped = [(col, row) for row, col in path]
    upside_down = [(one.outcome.board.rows - 1 - row, col) for row, col in path]
    return list(one.outcome.reading.path) in (path, swapped, upside_down)


def _preference(found: Found) -> tuple[bool, bool]:
    """Rank the notations in which one tour is shown: JSON or SVG, then a list, then a grid."""
    return found.notation == "document", found.notation in (COORDINATES, NAMES)


def _several_tours_error(tours: list[list[Found]], text: str, first_line: int) -> SeveralTours:
    """Return the error for a text with several tours. It carries the text of each tour."""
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
        if following:  # The first line with words is the title of the following tour.
            after = range(tour[-1].lines[-1] + 1 - first_line, following[0].lines[0] - first_line)
            end = next((at for at in after if not _NO_WORDS.fullmatch(lines[at])), after.stop)
        if tour[0].text:
            error.parts.append((line, line, tour[0].text))
        else:
            error.parts.append((line, first_line + begin, "\n".join(lines[begin:end])))
        begin = end
    return error


def _no_tour_error(text: str, first_line: int) -> InputError:
    lines = (Line(number, line.strip()) for number, line in enumerate(text.split("\n"), first_line))
    first = next(line for line in lines if line.text)
    return InputError(
        "it holds no grid of step numbers and no list of squares: "
        f"line {first.number} is {quoted(first.text)}"
    )


class StatedSize(NamedTuple):
    line: int
    board: Board


def contrary_size(text: str, judgement: Judgement, first_line: int) -> StatedSize | None:
    """Return the first size in the text, such as "8x8", if none matches the tour's board."""
    contrary = None
    for number, line in enumerate(text.split("\n"), first_line):
        match = _SIZE_IN_WORDS.search(line) if _A_LETTER.search(line) else None
        smallest = SHORTEST_SIDE
        if not match and number == 1 and judgement.reading.lines[0] > 1:
            match = _BARE_SIZE.fullmatch(line.strip())
            smallest = _SMALLEST_BARE_SIDE
        if not match:
            continue
        sides = [int(side) for side in match.groups() if side]
        if _agrees(judgement.board, sides, match.string[match.start() : match.end() + _NEARBY]):
            return None
        if contrary is None and min(sides) >= smallest:
            contrary = StatedSize(number, Board(sides[0], sides[-1]))
    return contrary


def says_1x1(text: str) -> bool:
    """Return whether a text asks for the board 1x1, as a pasted `$ java Tour 1` does."""
    return bool(_SAYS_1X1.search(text))


def _agrees(board: Board, sides: list[int], nearby_text: str) -> bool:
    """Return whether a stated size matches a board. One number may be a side, or the area."""
    nearby = {int(number) for number in re.findall("[0-9]+", nearby_text)}
    return set(board) <= nearby or sides in ([board.area], [board.rows], [board.cols])
