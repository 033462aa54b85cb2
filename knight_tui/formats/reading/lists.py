"""Finding the lists of squares in a text, and the verdict on each."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from ...solver import Board, InputError, Square
from ...solver.problem.board import is_knight_move
from ...solver.problem.shape import KNIGHT
from ..notation import quoted
from .lines import Line
from .placing import from_names, from_pairs, without_repeated_squares
from .readings import (
    SHORTEST_SIDE,
    SMALLEST_TOUR,
    Found,
    Judgement,
    Known,
    Likeness,
    Reading,
    SquareList,
    numbers_in,
    outcome_of,
)
from .squares import COORDINATES, NAMES, SQUARE, ListLine, list_lines
from .verdicts import best_of, whole_tour

_SHORTEST_LIST = 3
"""Fewer squares beside a tour are a remark on it, such as its start and its end."""
_FIRST_SQUARES = 100
_NEAR = 4
"""A damaged square is looked for within so many lines of a list, and so many numbers."""
_WORD = re.compile(r"[^\W\d]{3,}")
_COLUMN_FIRST = re.compile(
    r"""
    ^ [ |"]* (?: \w+ \W{1,3} )?         # perhaps another heading, such as step
    col (?: umn )? \W{1,3} row \b       # col,row
    [^\d\n]* $
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_HEADINGS_END_BY = 1000
_HALF_A_SQUARE = re.compile(
    r"""
      [^,;]++ [,;] [0-9]++ | [0-9]++ [,;] [^,;]*+       # NaN,1  or  4,?
    | (?! [0-9]++ [ ]*+ (?: m?s )? $ )                  # Not a time, such as 12 ms,
      (?! .*? (?: [^\W\d]{3} | [0-9] [ ]? [.x×:] [ ]? [0-9] | [=\#] ) )     # nor words or a size,
      \D*+ [0-9]++ \D*+ [0-9]*+ \D*+                    # but one or two numbers: (3, or b?3
    """,
    re.VERBOSE,
)


def says_column_first(text: str) -> bool:
    return bool(_COLUMN_FIRST.search(text[:_HEADINGS_END_BY]))


def lists_in(lines: list[Line], known: Known) -> tuple[list[Found], list[Line]]:
    """The lists, and the lines that may still be rows of a grid."""
    text_of = dict(lines)
    named = list_lines(lines)
    named_on = {line.number: line for line in named}
    found = []
    for notation in (COORDINATES, NAMES):
        alike = [line for line in named if line.notation == notation]
        whole = _whole_lists(alike, named_on, known)
        used = {line for each in whole for line in each.lines}
        found += whole
        plain = [line for line in alike if line.is_plain and line.number not in used]
        for piece in _pieces_of(plain, text_of):
            found.append(_found(piece, outcome_of(_judged, piece, text_of, named_on, known), known))
    # In a grid, a line such as "0 2" is the narrow end of a shaped board.
    plain = [line for line in named if line.is_plain]
    are_few = 2 * len(plain) <= len(lines)
    taken = {
        line.number
        for line in plain
        if line.wording != SQUARE or not (are_few or text_of[line.number][0].isspace())
        if not (are_few and _may_be_a_row(line, text_of, named_on))
    }
    taken.update(line for each in found if _is_whole(each.outcome) for line in each.lines)
    return found, [line for line in lines if line.number not in taken]


def _may_be_a_row(line: ListLine, text_of: dict[int, str], named_on: dict[int, ListLine]) -> bool:
    """Whether it may be a row that lost a comma, as "3, 6 9, 12" is beside a row of four."""
    if line.notation == NAMES or f"({SQUARE})" in line.wording:
        return False
    width = len(_numbers_on([line.number], text_of))
    beside = [n for n in range(line.number - 2, line.number + 3) if n not in named_on]
    return width >= SHORTEST_SIDE and any(len(_numbers_on([n], text_of)) == width for n in beside)


def _numbers_on(lines: Iterable[int], text_of: dict[int, str]) -> list[int]:
    return [each for line in lines for each in numbers_in(text_of.get(line, ""))]


def _is_whole(outcome: Judgement | InputError) -> bool:
    return isinstance(outcome, Judgement) and outcome.verdict.complete and outcome.board.area > 1


def _whole_lists(lines: list[ListLine], named_on: dict[int, ListLine], known: Known) -> list[Found]:
    """Whole tours in the plain lines, all lines, those worded alike, or those with no heading."""
    if not lines:
        return []
    wordings = Counter(line.wording for line in lines for _ in line.values[::2])
    [(commonest, _)] = wordings.most_common(1)
    plain = [line for line in lines if line.is_plain]
    alike = [line for line in lines if line.wording == commonest]
    choices = [plain, lines, alike, [line for line in plain if not line.has_heading]]
    for at, chosen in enumerate(choices):
        if not chosen or chosen in choices[:at]:
            continue
        found = []
        for piece in _cut_after_each_board(chosen):
            judgement = whole_tour(_readings, piece, known)
            if not judgement or _goes_on(judgement, named_on):
                break
            found.append(_found(piece, judgement, known))
        else:
            return found
    return []


def _goes_on(judgement: Judgement, named_on: dict[int, ListLine]) -> int | None:
    """The line after a list, if it names squares beyond the board, as a longer tour would."""
    after = named_on.get(judgement.reading.lines[-1] + 1)
    if after and not after.is_plain and len(_squares_on([after])) >= _SHORTEST_LIST:
        spare = len(set(_squares_on([after]))) > 2 and max(after.values) >= min(judgement.board)
        return after.number if spare else None
    return None


def _squares_on(lines: list[ListLine]) -> list[Square]:
    values = [value for line in lines for value in line.values]
    return list(zip(values[0::2], values[1::2], strict=True))


def _cut_after_each_board(lines: list[ListLine]) -> Iterator[list[ListLine]]:
    """Cut the lines where the squares have covered a board, and more go over it again."""
    start = 0
    rows: set[int] = set()
    cols: set[int] = set()
    count = 0
    for at, line in enumerate(lines):
        is_covered = count - len(rows) * len(cols) in (0, 1) and count >= SMALLEST_TOUR
        if is_covered and line.values[0] in rows and line.values[1] in cols:
            done = _squares_on(lines[start:at])
            following = _squares_on(lines[at : at + _SHORTEST_LIST + 1])
            if len(set(done)) == len(rows) * len(cols) and _begins_again(done, following):
                yield lines[start:at]
                start, count = at, 0
                rows, cols = set(), set()
        rows.update(line.values[0::2])
        cols.update(line.values[1::2])
        count += len(line.values) // 2
    yield lines[start:]


def _begins_again(done: list[Square], following: list[Square]) -> bool:
    """Whether another tour follows. A closed one may first name its start once more."""
    if len(following) < _SHORTEST_LIST or following[0] == done[-1] != done[0]:
        return False
    return not (following[0] == done[0] != done[-1] and following[1] == done[0])


def _pieces_of(lines: list[ListLine], text_of: dict[int, str]) -> Iterator[list[ListLine]]:
    """Cut plain lines into lists. A heading begins one, and so may a gap or a long line."""
    breaks = (
        at
        for at, (above, line) in enumerate(pairwise(lines), 1)
        if line.number > above.number + 1
        or line.has_heading
        or len(line.values) >= 2 * SMALLEST_TOUR
    )
    starts = [0, *breaks, len(lines)]
    piece: list[ListLine] = []
    seen: set[Square] = set()
    for start, stop in pairwise(starts):
        run = lines[start:stop]
        squares = set(_squares_on(run))
        if piece:
            fewer = min(len(seen), len(squares))
            has_title = any(n in text_of for n in range(piece[-1].number + 1, run[0].number))
            repeats = 2 * len(seen & squares) > fewer
            is_aside = has_title and (repeats or piece[-1].wording != run[0].wording)
            if run[0].has_heading or (repeats if fewer >= _SHORTEST_LIST else is_aside):
                yield from _cut_after_each_board(piece)
                piece, seen = [], set()
        piece += run
        seen |= squares
    if piece:
        yield from _cut_after_each_board(piece)


def _found(lines: list[ListLine], outcome: Judgement | InputError, known: Known) -> Found:
    """It is like a tour if the piece moves along it."""
    first = _squares_on(lines[:_FIRST_SQUARES])
    jumps = (_jump(here, there) for here, there in pairwise(first))
    moves = sum(jump == (known.leaper or KNIGHT) for jump in islice(jumps, _FIRST_SQUARES))
    likeness = Likeness.TOUR if moves >= _SHORTEST_LIST - 1 else Likeness.SCRAP
    numbers = sum(len(line.values) for line in lines)
    return Found(lines[0].notation, [line.number for line in lines], outcome, likeness, numbers)


def _readings(lines: list[ListLine], known: Known) -> list[Reading]:
    last = None
    for line in lines:
        for number in line.move_numbers:
            if last is not None and number not in (last + 1, 0, 1):
                raise InputError(f"line {line.number} has move {number} after move {last}")
            last = number
    values = array("q", (value for line in lines for value in line.values))
    numbers = array("i", (line.number for line in lines for _ in line.values[::2]))
    if lines[0].notation == COORDINATES:
        return from_pairs(values, numbers, known)
    names, line_of_each = without_repeated_squares(SquareList(values[0::2], values[1::2]), numbers)
    return from_names(names.rows, names.cols, line_of_each, known)


def _judged(
    lines: list[ListLine], text_of: dict[int, str], named_on: dict[int, ListLine], known: Known
) -> Judgement:
    """The verdict on a plain list, unless a line in it or next to it may be a damaged part."""
    judgement = best_of(_readings(lines, known))
    used = {line.number for line in lines}
    first, last = lines[0].number, lines[-1].number
    for number in range(first - 1, last + 2):
        text = text_of.get(number, "").strip()
        if number in used or not re.search(r"[^\W_]", text):
            continue
        if judgement.verdict.complete:
            is_damaged = number == _goes_on(judgement, named_on)
        else:
            is_damaged = first < number < last or _may_be_a_square(
                text, named_on.get(number), lines
            )
        if is_damaged:
            raise InputError(f"line {number} is not a list of {lines[0].notation}: {quoted(text)}")
    if judgement.verdict.fault:
        _require_a_real_fault(judgement, lines, text_of, known)
    elif not judgement.verdict.complete:
        _require_real_ends(lines, text_of)
    return judgement


def _require_real_ends(lines: list[ListLine], text_of: dict[int, str]) -> None:
    """Refuse a partial list that may have lost its first or last square to a stray character."""
    first, last = lines[0].number, lines[-1].number
    if (move := min(lines[0].move_numbers, default=0)) > 1:
        raise InputError(f"line {first} begins the list at move {move}: give it from move 1")
    if lines[0].notation == NAMES:
        return
    path = _squares_on(lines)
    board = Board(max(row for row, _ in path) + 1, max(col for _, col in path) + 1)
    words = set(_WORD.findall(text_of[first]))
    near = [*range(first - _NEAR, first), *range(last + 1, last + 1 + _NEAR)]
    alike = [n for n in near if words.issuperset(_WORD.findall(text_of.get(n, "")))]  # no prompt
    before = _numbers_on([n for n in alike if n < first], text_of)[-_NEAR:]
    after = _numbers_on([n for n in alike if n > last], text_of)[:_NEAR]
    for numbers, end, line in ((before, path[0], first), (after, path[-1], last)):
        for square in pairwise(numbers):
            if is_knight_move(end, square) and board.holds(square) and square not in path:
                raise InputError(
                    f"the numbers next to line {line} may be the square {square}: "
                    "write it like the rest of the list, or remove them"
                )


def _jump(here: Square, there: Square) -> tuple[int, ...]:
    """How far apart they are, the shorter way first."""
    return tuple(sorted([abs(there[0] - here[0]), abs(there[1] - here[1])]))


def _may_be_a_square(text: str, line: ListLine | None, lines: list[ListLine]) -> bool:
    """Whether a line next to a list may be its start, or a damaged part of it."""
    if line is None:
        return bool(_HALF_A_SQUARE.fullmatch(text))
    if line.is_plain:
        return False  # it begins or ends another list
    squares = _squares_on([line])
    start = _squares_on(lines[:1])[0]
    is_the_start = line.number < lines[0].number and is_knight_move(squares[-1], start)
    return is_the_start or len(squares) >= _SHORTEST_LIST or bool(_HALF_A_SQUARE.fullmatch(text))


def _require_a_real_fault(
    judgement: Judgement, lines: list[ListLine], text_of: dict[int, str], known: Known
) -> None:
    """Refuse a list whose fault may only show that it is no list of the squares in order."""
    path = judgement.reading.path
    if len(path) >= max(2 * len(set(path)), SMALLEST_TOUR):
        raise InputError(
            f"from line {lines[0].number}, most squares are named more than once: "
            "give each step's square once"
        )
    for edge, rest in ((lines[0], lines[1:]), (lines[-1], lines[:-1])):
        if not rest or len(edge.values) > 2:
            continue
        is_unlike = edge.wording != rest[len(rest) // 2].wording
        row, col = edge.values
        is_outside = all(
            row > each_row and col > each_col for each_row, each_col in _squares_on(rest)
        )
        without = outcome_of(lambda part=rest: best_of(_readings(part, known)))
        is_legal = isinstance(without, Judgement) and not without.verdict.fault
        is_odd = is_unlike or is_outside or edge.values == known.size
        if isinstance(without, Judgement) and without.verdict.complete:
            is_odd = is_odd or edge is lines[0] or not without.board.holds((row, col))
        if is_legal and is_odd:
            raise InputError(
                f"line {edge.number}, {quoted(text_of[edge.number].strip())}, does not fit the "
                "list beside it: if it is not a square of the tour, remove it"
            )
