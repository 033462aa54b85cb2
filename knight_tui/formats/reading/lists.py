"""Finding lists of squares, placing them on a board, and judging them."""

import re
from array import array
from collections.abc import Iterator
from itertools import pairwise
from statistics import mode

from ...solver import Board, InputError, Square
from ...solver.problem.shape import KNIGHT
from ..notation import file_index, quoted
from .grid_rows import rows_in
from .list_lines import COORDINATES, NAMES, SQUARE, ListLine
from .model import Found, Judgement, Known, Reading, SquareList, best_of, outcome_of, whole_tour
from .numbers import SMALLEST_TOUR, Ints, numbers_in
from .text import Line

_SHORTEST_LIST = 3  # One or two squares beside a whole tour are a remark, like its start and end.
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


def lists_in(list_lines: list[ListLine], lines: list[Line], known: Known) -> list[Found]:
    """Return each list that is a whole tour, and each other list that has a tour's moves."""
    text_of = dict(lines)
    by_number = {line.number: line for line in list_lines}
    found = []
    for notation in (COORDINATES, NAMES):
        alike = [line for line in list_lines if line.notation == notation]
        found += _whole_lists(alike, by_number, known)
        used = {line for each in found for line in each.lines}
        others = [line for line in alike if line.is_plain and line.number not in used]
        for piece in _separate_lists(others, text_of):
            if len(piece) < len(alike) and (whole := _whole_lists(piece, by_number, known)):
                found += whole
            elif _has_moves(piece, known):
                # The verdict here only shows whether the list repeats another tour in the text.
                outcome = outcome_of(_judge_list, piece, known) if len(piece) < len(lines) else None
                found.append(Found(notation, [line.number for line in piece], outcome))
    return found


def lines_that_are_no_rows(list_lines: list[ListLine], line_count: int) -> set[int]:
    """Return the numbers of the lines that list squares, and so are not rows of a grid."""
    plain = [line for line in list_lines if line.is_plain]
    if 2 * len(plain) <= line_count:
        # In a text that is mostly a grid, "0 2" may be a short row, but "(0, 2)" may not.
        plain = [line for line in plain if line.notation == NAMES or f"({SQUARE})" in line.wording]
    return {line.number for line in plain}


def _whole_lists(
    lines: list[ListLine], by_number: dict[int, ListLine], known: Known
) -> list[Found]:
    """Return the whole tours that some of these lines make, or an empty list if they make none.

    Four choices are tried in turn: the lines that have only squares, all the lines, those with
    the commonest wording, like "Go to (1, 2)", and those with only squares and no heading.
    """
    if not lines:
        return []
    commonest = mode(line.wording for line in lines for _ in line.values[::2])
    plain = [line for line in lines if line.is_plain]
    alike = [line for line in lines if line.wording == commonest]
    choices = [plain, lines, alike, [line for line in plain if not line.has_heading]]
    for at, chosen in enumerate(choices):
        if not chosen or chosen in choices[:at]:
            continue
        found = []
        for piece in _cut_after_each_board(chosen):
            judgement = whole_tour(_readings, piece, known, True)
            if not judgement or _list_continues(judgement, by_number):
                break
            numbers = [line.number for line in piece]
            found.append(Found(piece[0].notation, numbers, judgement, is_proven=True))
        else:
            return found
    return []


def _list_continues(judgement: Judgement, by_number: dict[int, ListLine]) -> bool:
    """Return whether the line after a whole list names 3 or more squares, some off its board."""
    after = by_number.get(judgement.reading.lines[-1] + 1)
    if not after or after.is_plain or len(set(_squares_on([after]))) < _SHORTEST_LIST:
        return False
    return max(after.values) >= min(judgement.board)


def _squares_on(lines: list[ListLine]) -> list[Square]:
    values = [value for line in lines for value in line.values]
    return list(zip(values[0::2], values[1::2], strict=True))


def _cut_after_each_board(lines: list[ListLine]) -> Iterator[list[ListLine]]:
    """Split a list's lines wherever the squares have covered a board and another tour begins."""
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
    """Return whether the squares that follow a covered board are the start of another tour.

    They are not if they begin with the last square of `done`, as in "a1-b3, b3-c5". If they begin
    with the first square of `done` twice, the first of the two only closes the tour that is done.
    """
    if len(following) < _SHORTEST_LIST or following[0] == done[-1] != done[0]:
        return False
    return not (following[0] == done[0] != done[-1] and following[1] == done[0])


def _separate_lists(lines: list[ListLine], text_of: dict[int, str]) -> Iterator[list[ListLine]]:
    """Group lines of squares into separate lists, and yield the lines of each list."""
    # A heading like "Path:" begins a new list. So does a gap, if the squares after it repeat.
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
    """Return whether the first squares of a list include two or more legal moves."""
    first = _squares_on(lines[:_FIRST_SQUARES])[: _FIRST_SQUARES + 1]
    jumps = [sorted([abs(to[0] - at[0]), abs(to[1] - at[1])]) for at, to in pairwise(first)]
    return jumps.count(list(known.leaper or KNIGHT)) >= _SHORTEST_LIST - 1


def _judge_list(lines: list[ListLine], known: Known) -> Judgement:
    return best_of(_readings(lines, known))


def _readings(
    lines: list[ListLine], known: Known, may_begin_with_size: bool = False
) -> list[Reading]:
    """Return the readings of a list. Refuse it if its move numbers skip, as in `1. a1 3. b3`."""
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


def judge_one_list(list_lines: list[ListLine], lines: list[Line], known: Known) -> Judgement:
    """Judge the lines as one list. Refuse any other line that may hold one of its squares."""
    text_of = dict(lines)
    by_number = {line.number: line for line in list_lines}
    notation = mode(line.notation for line in list_lines if line.is_plain for _ in line.values)
    plain = [line for line in list_lines if line.is_plain and line.notation == notation]
    pieces = list(_separate_lists(plain, text_of))
    if len(pieces) > 1:
        raise InputError(f"line {pieces[1][0].number} begins a second list: give one at a time")
    used = {line.number for line in plain}
    squares = set(_squares_on(plain))
    reach = max(known.leaper or KNIGHT)
    limit = max(row for row, _ in squares) + reach, max(col for _, col in squares) + reach
    for number, text in lines:
        line = by_number.get(number)
        mentioned = line and line.notation == notation and _mentions(line, squares, limit)
        is_inside = plain[0].number < number < plain[-1].number
        if mentioned or (number not in used and _could_be_a_square(text, is_inside)):
            raise InputError(f"line {number} is not a list of {notation}: {quoted(text.strip())}")
    judgement = _judge_list(plain, known)
    if (move := min(plain[0].move_numbers, default=0)) > 1 and not judgement.verdict.complete:
        raise InputError(f"line {plain[0].number} begins at move {move}: give the list from move 1")
    if judgement.verdict.fault:
        _require_a_real_fault(judgement, plain, text_of, known)
    return judgement


def _mentions(line: ListLine, listed: set[Square], limit: Square) -> bool:
    """Return whether a line such as "Go to (3, 4)" names an unlisted square, up to `limit`."""
    values = line.heading_values if line.is_plain else line.values
    others = set(zip(values[0::2], values[1::2], strict=True)) - listed
    return any(row <= limit[0] and col <= limit[1] for row, col in others)


def _could_be_a_square(text: str, is_inside: bool) -> bool:
    """Return whether a line that is not in a list, like `4,?`, could be a damaged square."""
    if is_inside and re.search(r"[^\W_]", text):
        return True
    rows = list(rows_in([Line(0, text)]))
    if any(row.words for row in rows):
        return bool(_HALF_A_SQUARE.fullmatch(text.strip()))
    return bool(numbers_in(text)) or any(len(row.cells) == 2 for row in rows)


def _require_a_real_fault(
    judgement: Judgement, lines: list[ListLine], text_of: dict[int, str], known: Known
) -> None:
    """Refuse a faulty list if the fault suggests that the text is not a tour's squares in order.

    That is so if most squares repeat, as in a list of jumps. It is also so if the fault is in a
    first or last line that is unlike the others, such as the size `8 8` above `(0, 0)`.
    """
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
            # A first pair that is larger than all the others, such as `8 8`, may be the size.
            is_outside = all(row > other[0] and col > other[1] for other in _squares_on(rest))
            is_odd = is_odd or (edge.values == known.size if known.size else is_outside)
        without = outcome_of(_judge_list, rest, known)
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
    """Return the readings of numbers that are two to a square. `lines` has each square's line."""
    path = SquareList(numbers[0::2], numbers[1::2])
    if known.column_first:
        path = SquareList(path.cols, path.rows)
    return from_coordinates(*without_repeated_squares(path, lines), known)


def without_size(numbers: Ints, lines: Ints) -> tuple[Ints, Ints]:
    """Remove a first pair such as `3 4` if exactly 3 x 4 squares, none larger, follow it."""
    rows, cols = numbers[0::2], numbers[1::2]
    is_the_largest = (rows[0], cols[0]) == (max(rows), max(cols)) != (rows[-1], cols[-1])
    if is_the_largest and len(rows) - 1 == rows[0] * cols[0] >= SMALLEST_TOUR:
        return numbers[2:], lines[1:]
    return numbers, lines


def without_repeated_squares(path: SquareList, lines: Ints) -> tuple[SquareList, Ints]:
    """Turn moves written as from and to, like a1-b3 b3-c5, into the path a1 b3 c5."""

    def once(values: Ints) -> Ints:
        return array("q", [values[0], *values[1::2]])

    is_two_or_more_moves = len(path) >= 4 and len(path) % 2 == 0
    if is_two_or_more_moves and all(side[1:-1:2] == side[2::2] for side in (path.rows, path.cols)):
        return SquareList(once(path.rows), once(path.cols)), once(lines)
    return path, lines


def from_coordinates(path: SquareList, lines: Ints, known: Known) -> list[Reading]:
    """Return the readings of coordinates: from 0, and if plausible from 1 or as (col, row).

    >>> for reading in from_coordinates(SquareList([1, 2], [1, 3]), [1, 2], Known()):
    ...     print(reading.assumption, reading.shape, list(reading.path))
    counting from 0 3x4 [(1, 1), (2, 3)]
    counting from 1 2x3 [(0, 0), (1, 2)]
    """
    size = known.size
    ways = {"counting from 0": path}
    may_be_smaller = size is not None or not known.holes  # Counting from 1 could lose a hole.
    if min(path.rows) > 0 and min(path.cols) > 0 and may_be_smaller:
        ways["counting from 1"] = SquareList(_less_one(path.rows), _less_one(path.cols))
    if size and not any(_fits(way, size) for way in ways.values()):
        for words, way in list(ways.items()):
            swapped = SquareList(way.cols, way.rows)
            if _fits(swapped, size):
                ways[f"as (column, row), {words}"] = swapped
    return [_placed(way, lines, known)._replace(assumption=words) for words, way in ways.items()]


def from_names(ranks: Ints, files: Ints, lines: Ints, known: Known) -> list[Reading]:
    """Return the reading of chess names. Ranks count from 1, up from the bottom row.

    >>> [reading] = from_names([1, 3], [0, 1], [1, 2], Known())  # a1 b3
    >>> list(reading.path)
    [(2, 0), (0, 1)]
    """
    has_file_na = known.size is not None and known.size.cols > _FILE_NA
    if min(files) >= _FILE_NA and max(files) <= _FILE_NZ and not has_file_na:
        files = array("q", (file % _LETTERS for file in files))  # In "na5", the n is the knight.
    upside_down = _placed(SquareList(_less_one(ranks), files), lines, known)
    height = upside_down.shape.board.rows
    rows = array("q", (height - rank for rank in ranks))
    return [upside_down._replace(path=SquareList(rows, files))]


def _placed(path: SquareList, lines: Ints, known: Known) -> Reading:
    """Put a path on the board of the known size, or else on the smallest board that holds it."""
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
