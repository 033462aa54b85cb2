"""Finding lists of squares, placing them on a board, and judging them."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from ...solver import Board, InputError, Square
from ...solver.problem.shape import KNIGHT
from ..notation import file_index, quoted
from .grid_rows import rows_in
from .list_lines import COORDINATES, NAMES, SQUARE, ListLine
from .model import (
    SHORTEST_SIDE,
    SMALLEST_TOUR,
    Found,
    Ints,
    Judgement,
    Known,
    Reading,
    SquareList,
    best_of,
    numbers_in,
    outcome_of,
    whole_tour,
)
from .text import Line

_SHORTEST_LIST = 3
"""Fewer squares beside a tour are a remark on it, such as its start and its end."""
_FIRST_SQUARES = 100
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
      \D*+ [0-9] .*                                     # but it has a number: (3, k4) or b?3
    """,
    re.VERBOSE,
)
_LETTERS = 26
_FILE_NA = file_index("na")
_FILE_NZ = file_index("nz")


def says_column_first(text: str) -> bool:
    return bool(_COLUMN_FIRST.search(text[:_HEADINGS_END_BY]))


def whole_lists(named: list[ListLine], lines: list[Line], known: Known) -> list[Found]:
    """Return each whole tour that the lines list."""
    text_of = dict(lines)
    named_on = {line.number: line for line in named}
    found = []
    for notation in (COORDINATES, NAMES):
        alike = [line for line in named if line.notation == notation]
        whole = _whole_lists(alike, named_on, known)
        used = {line for each in whole for line in each.lines}
        others = [line for line in alike if line.is_plain and line.number not in used]
        for piece in _pieces_of(others, text_of):
            if len(piece) < len(alike):
                whole += _whole_lists(piece, named_on, known)
        found += whole
    return found


def lists_like_tours(
    named: list[ListLine], lines: list[Line], known: Known
) -> list[list[ListLine]]:
    """Return the lines of each plain list whose squares are moves apart, whole or not."""
    text_of = dict(lines)
    found = []
    for notation in (COORDINATES, NAMES):
        plain = [line for line in named if line.is_plain and line.notation == notation]
        found += [piece for piece in _pieces_of(plain, text_of) if _has_moves(piece, known)]
    return found


def lines_that_are_no_rows(named: list[ListLine], lines: list[Line]) -> set[int]:
    """Return the numbers of the lines that list squares, and cannot be rows of a grid."""
    text_of = dict(lines)
    named_on = {line.number: line for line in named}
    # In a grid, a line such as "0 2" is the narrow end of a shaped board.
    plain = [line for line in named if line.is_plain]
    are_few = 2 * len(plain) <= len(lines)
    return {
        line.number
        for line in plain
        if line.wording != SQUARE or not (are_few or text_of[line.number][0].isspace())
        if not (are_few and _may_be_a_row(line, text_of, named_on))
    }


def _may_be_a_row(line: ListLine, text_of: dict[int, str], named_on: dict[int, ListLine]) -> bool:
    """Whether it may be a row that lost a comma, as "3, 6 9, 12" is beside a row of four."""
    if line.notation == NAMES or f"({SQUARE})" in line.wording:
        return False
    width = len(_numbers_on([line.number], text_of))
    beside = [n for n in range(line.number - 2, line.number + 3) if n not in named_on]
    return width >= SHORTEST_SIDE and any(len(_numbers_on([n], text_of)) == width for n in beside)


def _numbers_on(lines: Iterable[int], text_of: dict[int, str]) -> list[int]:
    return [each for line in lines for each in numbers_in(text_of.get(line, ""))]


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
            judgement = whole_tour(_readings, piece, known, True)
            if not judgement or _goes_on(judgement, named_on):
                break
            found.append(Found(piece[0].notation, [line.number for line in piece], judgement))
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


def _has_moves(lines: list[ListLine], known: Known) -> bool:
    """Return whether the piece makes two or more moves among the first squares of a list."""
    first = _squares_on(lines[:_FIRST_SQUARES])
    jumps = (_jump(here, there) for here, there in pairwise(first))
    moves = sum(jump == (known.leaper or KNIGHT) for jump in islice(jumps, _FIRST_SQUARES))
    return moves >= _SHORTEST_LIST - 1


def judge_list(lines: list[ListLine], known: Known) -> Judgement:
    return best_of(_readings(lines, known))


def _readings(
    lines: list[ListLine], known: Known, may_begin_with_size: bool = False
) -> list[Reading]:
    last = None
    for line in lines:
        for number in line.move_numbers:
            if last is not None and number not in (last + 1, 0, 1):
                raise InputError(f"line {line.number} has move {number} after move {last}")
            last = number
    values = array("q", (value for line in lines for value in line.values))
    numbers = array("i", (line.number for line in lines for _ in line.values[::2]))
    if lines[0].notation == COORDINATES:
        pairs = without_size(values, numbers) if may_begin_with_size else (values, numbers)
        return from_pairs(*pairs, known)
    names, line_of_each = without_repeated_squares(SquareList(values[0::2], values[1::2]), numbers)
    return from_names(names.rows, names.cols, line_of_each, known)


def judge_one_list(named: list[ListLine], lines: list[Line], known: Known) -> Judgement:
    """Judge the one list that the lines must make. Refuse any other line that may be part of it."""
    text_of = dict(lines)
    named_on = {line.number: line for line in named}
    notations: Counter[str] = Counter()
    for each in named:
        notations[each.notation] += len(each.values) if each.is_plain else 0
    [(notation, _)] = notations.most_common(1)
    plain = [line for line in named if line.is_plain and line.notation == notation]
    pieces = list(_pieces_of(plain, text_of))
    if len(pieces) > 1:
        raise InputError(f"line {pieces[1][0].number} begins a second list: give one at a time")
    used = {line.number for line in plain}
    squares = set(_squares_on(plain))
    reach = max(known.leaper or KNIGHT)
    limit = max(row for row, _ in squares) + reach, max(col for _, col in squares) + reach
    for number, text in lines:
        line = named_on.get(number)
        mentioned = line and line.notation == notation and _mentions(line, squares, limit)
        is_inside = plain[0].number < number < plain[-1].number
        if mentioned or (number not in used and _could_be_a_square(text, is_inside)):
            raise InputError(f"line {number} is not a list of {notation}: {quoted(text.strip())}")
    judgement = judge_list(plain, known)
    if (move := min(plain[0].move_numbers, default=0)) > 1 and not judgement.verdict.complete:
        raise InputError(f"line {plain[0].number} begins at move {move}: give the list from move 1")
    if judgement.verdict.fault:
        _require_a_real_fault(judgement, plain, text_of, known)
    return judgement


def _mentions(line: ListLine, listed: set[Square], limit: Square) -> bool:
    """Return whether the words of a line name a square, up to `limit`, that the list lacks."""
    values = line.heading_values if line.is_plain else line.values
    others = set(zip(values[0::2], values[1::2], strict=True)) - listed
    return any(row <= limit[0] and col <= limit[1] for row, col in others)


def _could_be_a_square(text: str, is_inside: bool) -> bool:
    """Return whether a line that is not part of a list could be a damaged part of it."""
    if is_inside and re.search(r"[^\W_]", text):
        return True
    rows = list(rows_in([Line(0, text)]))
    if any(row.words for row in rows):
        return bool(_HALF_A_SQUARE.fullmatch(text.strip()))
    return bool(numbers_in(text)) or any(len(row.cells) == 2 for row in rows)


def _jump(here: Square, there: Square) -> tuple[int, ...]:
    """How far apart they are, the shorter way first."""
    return tuple(sorted([abs(there[0] - here[0]), abs(there[1] - here[1])]))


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
        row, col = edge.values
        is_odd = edge.wording != rest[len(rest) // 2].wording
        if edge is lines[0]:
            is_outside = all(row > other[0] and col > other[1] for other in _squares_on(rest))
            is_odd = is_odd or (edge.values == known.size if known.size else is_outside)
        without = outcome_of(judge_list, rest, known)
        if isinstance(without, Judgement) and without.verdict.complete:
            is_odd = is_odd or edge is lines[0] or not without.board.holds((row, col))
        length = judgement.verdict.length
        has_the_fault = length <= 1 if edge is lines[0] else length == len(path) - 1
        if is_odd and has_the_fault:
            raise InputError(
                f"line {edge.number}, {quoted(text_of[edge.number].strip())}, does not fit the "
                "list beside it: if it is not a square of the tour, remove it"
            )


def from_pairs(numbers: Ints, lines: Ints, known: Known) -> list[Reading]:
    """The readings of numbers that are two to a square. `lines` has the line of each square."""
    path = SquareList(numbers[0::2], numbers[1::2])
    if known.column_first:
        path = SquareList(path.cols, path.rows)
    return from_coordinates(*without_repeated_squares(path, lines), known)


def without_size(numbers: Ints, lines: Ints) -> tuple[Ints, Ints]:
    """Remove the first pair of a list if that is the size of a board which the others fill."""
    rows, cols = numbers[0::2], numbers[1::2]
    is_the_largest = (rows[0], cols[0]) == (max(rows), max(cols)) != (rows[-1], cols[-1])
    if is_the_largest and len(rows) - 1 == rows[0] * cols[0] >= SMALLEST_TOUR:
        return numbers[2:], lines[1:]
    return numbers, lines


def without_repeated_squares(path: SquareList, lines: Ints) -> tuple[SquareList, Ints]:
    """Name each square once, if the moves are written as from and to, like a1-b3 b3-c5."""

    def once(values: Ints) -> Ints:
        return array("q", [values[0], *values[1::2]])

    is_two_or_more_moves = len(path) >= 4 and len(path) % 2 == 0
    if is_two_or_more_moves and all(side[1:-1:2] == side[2::2] for side in (path.rows, path.cols)):
        return SquareList(once(path.rows), once(path.cols)), once(lines)
    return path, lines


def from_coordinates(path: SquareList, lines: Ints, known: Known) -> list[Reading]:
    """The readings of coordinates: from 0, and from 1 or as (column, row) where plausible.

    >>> for reading in from_coordinates(SquareList([1, 2], [1, 3]), [1, 2], Known()):
    ...     print(reading.assumption, reading.shape, list(reading.path))
    counting from 0 3x4 [(1, 1), (2, 3)]
    counting from 1 2x3 [(0, 0), (1, 2)]
    """
    size = known.size
    ways = {"counting from 0": path}
    may_be_smaller = size is not None or not known.holes  # a hole might fall off a smaller board
    if min(path.rows) > 0 and min(path.cols) > 0 and may_be_smaller:
        ways["counting from 1"] = SquareList(_less_one(path.rows), _less_one(path.cols))
    if size and not any(_fits(way, size) for way in ways.values()):
        for words, way in list(ways.items()):
            swapped = SquareList(way.cols, way.rows)
            if _fits(swapped, size):
                ways[f"as (column, row), {words}"] = swapped
    return [_placed(way, lines, known)._replace(assumption=words) for words, way in ways.items()]


def from_names(ranks: Ints, files: Ints, lines: Ints, known: Known) -> list[Reading]:
    """The reading of chess names, whose ranks count up from the bottom, from 1.

    >>> [reading] = from_names([1, 3], [0, 1], [1, 2], Known())  # a1 b3
    >>> list(reading.path)
    [(2, 0), (0, 1)]
    """
    has_file_na = known.size is not None and known.size.cols > _FILE_NA
    if min(files) >= _FILE_NA and max(files) <= _FILE_NZ and not has_file_na:
        files = array("q", (file % _LETTERS for file in files))  # the n of na5 is the piece
    upside_down = _placed(SquareList(_less_one(ranks), files), lines, known)
    height = upside_down.shape.board.rows
    rows = array("q", (height - rank for rank in ranks))
    return [upside_down._replace(path=SquareList(rows, files))]


def _placed(path: SquareList, lines: Ints, known: Known) -> Reading:
    smallest = Board(max(max(path.rows) + 1, 1), max(max(path.cols) + 1, 1))
    board = known.size or smallest
    longer_side = path.rows if board.rows > board.cols else path.cols
    furthest = longer_side.index(max(longer_side))
    shape = known.shape(board, source=f"line {lines[furthest]}")
    return Reading(shape, path, lines, is_list=True)


def _fits(path: SquareList, board: Board) -> bool:
    return board.holds((max(path.rows), max(path.cols)))


def _less_one(numbers: Ints) -> Ints:
    return array("q", (number - 1 for number in numbers))
