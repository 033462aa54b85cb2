"""Before a list is called faulty: might the fault lie in how it was read?"""

from collections import Counter
from itertools import pairwise
from statistics import median_low

from ....solver import Square
from ....solver.problem.checking import check_squares
from ...notation import quoted
from ..lines import Line
from ..readings import SMALLEST_TOUR, Judgement, Reading, SquareList, second_tour
from ..tokens import Kind

_SHORTEST_LIST = 3
_CLEARLY_OUT_OF_LINE = 3
"""So many characters are more than the padding of a number explains."""
_FEWEST_SQUARES_IN_A_TABLE = 6
_MOST_DIFFERENT_IN_A_TABLE = 0.75
"""A table of steps names each square twice or more, but for the first and the last."""


def scrutinised(judgement: Judgement, lines: list[Line]) -> Judgement:
    """The judgement, with an objection if its fault is in doubt. A second tour is an error."""
    if not judgement.verdict.fault:
        return judgement
    reading = judgement.reading
    if line := _start_of_a_second_list(reading):
        raise second_tour(line)
    objection = (
        _objection_to_jumps(reading)
        or _objection_to_a_table(reading)
        or _objection_to_an_end(reading, lines)
        or _objection_to_scattered_numbers(lines)
    )
    return judgement._replace(objection=objection)


def _start_of_a_second_list(reading: Reading) -> int | None:
    """One begins on a new line, after a whole board or a break, and visits old squares again."""
    path = reading.path
    lines = reading.lines
    usual_gap = median_low([below - above for above, below in pairwise(lines)] or [0])
    seen: set[Square] = set()
    rows: set[int] = set()
    cols: set[int] = set()
    for at, square in enumerate(path):
        gap = lines[at] - lines[at - 1] if at else 0
        if gap > 0 and len(path) - at >= _SHORTEST_LIST:
            spanned = len(rows) * len(cols)
            is_whole = len(seen) == reading.shape.area > 1 or len(seen) == spanned >= SMALLEST_TOUR
            is_break = gap > max(usual_gap, 1) and at >= _SHORTEST_LIST
            if (is_whole or is_break) and _mostly_repeats(reading, at, seen):
                return lines[at + 1] if _only_goes_home(reading, at) else lines[at]
            if is_whole:
                return None
        seen.add(square)
        rows.add(square[0])
        cols.add(square[1])
    return None


def _mostly_repeats(reading: Reading, start: int, seen: set[Square]) -> bool:
    rest = set(reading.path.part(start, len(reading.path)))
    return 2 * len(rest & seen) > min(len(rest), len(seen))


def _only_goes_home(reading: Reading, at: int) -> bool:
    """Whether this square is the first tour's start, named again to close that tour."""
    path = reading.path
    is_home = path[at] == path[0] and reading.shape.is_move(path[at - 1], path[at])
    gap_before = reading.lines[at] - reading.lines[at - 1]
    gap_after = reading.lines[at + 1] - reading.lines[at]
    return is_home and (gap_after > gap_before or path[at + 1] == path[0])


def _objection_to_jumps(reading: Reading) -> str | None:
    """A program may print each jump, such as (2, -1), and not the square that it lands on."""
    after_the_start = reading.path.part(1, len(reading.path))
    if len(after_the_start) < _SHORTEST_LIST:
        return None
    if not all(pair in reading.shape.moves for pair in after_the_start):
        return None
    return f"from line {reading.lines[0]}, the pairs are jumps: give the squares that they land on"


def _objection_to_a_table(reading: Reading) -> str | None:
    """A table may give each step's square, its next square and its choices, all on one line."""
    path = reading.path
    has_one_to_a_line = len(set(reading.lines)) == len(reading.lines)
    if has_one_to_a_line or len(path) < _FEWEST_SQUARES_IN_A_TABLE:
        return None
    if len(set(path)) > _MOST_DIFFERENT_IN_A_TABLE * len(path):
        return None
    uses = Counter(path)
    line = next(reading.lines[at] for at, square in enumerate(path) if uses[square] > 1)
    return f"from line {line}, most squares are named more than once: give each step's square once"


def _objection_to_scattered_numbers(lines: list[Line]) -> str | None:
    """A grid with blank squares may have two steps in each row. Those look like pairs."""
    if any(line.kinds.count(Kind.NUMBER) != 2 or Kind.LABEL in line.kinds for line in lines):
        return None
    numbers = [number for line in lines for number in line.numbers()]
    if len(set(numbers)) < len(numbers):
        return None
    starts = [line.cell_tokens()[0].start for line in lines]
    if max(starts) - min(starts) < _CLEARLY_OUT_OF_LINE:
        return None
    return (
        f"line {lines[0].number} may begin a list or a grid with blanks: "
        "line up the pairs, or write . for each unvisited square"
    )


def _objection_to_an_end(reading: Reading, lines: list[Line]) -> str | None:
    """The first or last line may give a size, a start or a time, and only look like a square."""
    used = set(reading.lines)
    lines = [line for line in lines if line.number in used]
    if len(lines) < 2:
        return None
    path = reading.path
    first, last = lines[0], lines[-1]
    after_first = path.part(reading.lines.count(first.number), len(path))
    before_last = path.part(0, reading.lines.index(last.number))
    for line, neighbour, rest in ((first, lines[1], after_first), (last, lines[-2], before_last)):
        if len(path) - len(rest) >= _SHORTEST_LIST:
            continue  # a line with so many squares is no remark
        is_the_size = line.numbers() == list(reading.shape.board)
        looks_different = not neighbour.kinds.startswith(line.kinds[:2])
        if line is first:
            is_odd = looks_different or _may_be_a_size(line, path[0], rest) or _covers_a_board(rest)
        else:
            is_outside = path[-1][0] not in rest.rows or path[-1][1] not in rest.cols
            is_odd = looks_different or (is_outside and _covers_a_board(rest))
        if is_odd and (is_the_size or not check_squares(reading.shape, rest).fault):
            return (
                f"line {line.number}, {quoted(line.written.strip())}, does not fit the list "
                "beside it: if it is not a square of the tour, remove it"
            )
    return None


def _may_be_a_size(line: Line, pair: Square, rest: SquareList) -> bool:
    """A size lies beyond every square. Before a very short list it must be bare too, like 6 6."""
    is_bare = line.kinds == Kind.NUMBER + Kind.NUMBER
    if len(rest) < _SHORTEST_LIST and not is_bare:
        return False
    return pair[0] > max(rest.rows) and pair[1] > max(rest.cols)


def _covers_a_board(path: SquareList) -> bool:
    return len(path) == len(set(path.rows)) * len(set(path.cols)) >= SMALLEST_TOUR
