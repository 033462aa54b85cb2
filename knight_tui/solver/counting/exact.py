"""The exact number of tours. frontier.py has the method, and order.py what makes it quick."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..problem.board import SEARCH_LIMIT, Square, require_area
from ..problem.errors import InputError
from ..problem.existence import can_start, why_impossible
from ..problem.problem import Problem
from ..problem.results import Reason, ShareListener
from ..problem.shape import Shape
from .frontier import BOTH_TOKENS, FrontierStage, plan, transitions
from .order import counting_order

LONGEST = {3: 1000, 4: 200, 5: 12, 6: 7, 7: 7}
"""For each breadth of board, the greatest length that is counted exactly."""

LONGEST_BY_START = {3: 100, 4: 30, 5: 10, 6: 7}

_FIRST_TOKEN = 0b01
_SECOND_TOKEN = 0b10

_STATES_BETWEEN_REPORTS = 50_000
"""One square of 7x7 takes many seconds, which is too long to go without a look at the clock."""


class _Tally(NamedTuple):
    """Several counts ride in one integer: the total, then a lane for each square's tour ends."""

    lane_bits: int
    lane: dict[Square, int]


def why_zero(problem: Problem) -> Reason | None:
    """A reason why there is nothing to count. With holes, None settles nothing."""
    if not problem.holes:
        return why_impossible(problem)
    if not _is_within(problem.shape, LONGEST):
        return None
    from ..cycles import simple_obstacle  # imported late: most counts have no holes

    return simple_obstacle(problem)


def count_exactly(problem: Problem, on_share: ShareListener | None = None) -> int:
    if why_zero(problem):
        return 0
    _require_countable(problem.shape, LONGEST, "An exact count")
    area = problem.shape.area
    if area == 1:
        return 1
    if area == 2 and problem.closed:  # out and back by the same move, which the method forbids
        return 1
    if problem.board.rows < problem.board.cols:
        problem = _transposed(problem)
    paths = _count(problem, None, on_share)
    return paths if problem.closed or problem.start else 2 * paths


def count_from_each_square(
    problem: Problem, on_share: ShareListener | None = None
) -> list[list[int]]:
    """As rows. A hole has 0."""
    board = problem.board
    shape = problem.shape
    is_trivial = why_zero(problem) or shape.area == 1
    if is_trivial:
        require_area(board, SEARCH_LIMIT, "a grid of counts")
    else:
        _require_countable(shape, LONGEST_BY_START, "A count by start")
    if is_trivial or problem.closed:
        from_any_square = count_exactly(problem, on_share)
        grid = [[from_any_square] * board.cols for _ in range(board.rows)]
        for row, col in shape.holes:
            grid[row][col] = 0
        return grid
    if board.rows < board.cols:
        columns = count_from_each_square(_transposed(problem), on_share)
        return [list(row) for row in zip(*columns, strict=True)]

    counted = [square for square in shape.squares() if _stand_in(shape, square) == square]
    lane_bits = 3 * shape.area  # no square has more than eight moves
    tally = _Tally(lane_bits, {square: lane for lane, square in enumerate(counted, 1)})
    packed = _count(problem, tally, on_share)
    grid = [[0] * board.cols for _ in range(board.rows)]
    for row, col in shape.squares():
        lane = tally.lane[_stand_in(shape, (row, col))]
        grid[row][col] = (packed >> (lane * lane_bits)) & ((1 << lane_bits) - 1)
    return grid


def _stand_in(shape: Shape, square: Square) -> Square:
    """A square with the same count. A whole rectangle mirrors its top left quarter."""
    if shape.holes:
        return square
    row, col = square
    rows, cols = shape.board
    return min(row, rows - 1 - row), min(col, cols - 1 - col)


def _transposed(problem: Problem) -> Problem:
    start = problem.start[::-1] if problem.start else None
    holes = [(col, row) for row, col in problem.holes]
    return Problem(problem.board[::-1], start, closed=problem.closed, holes=holes)


def _is_within(shape: Shape, longest: dict[int, int]) -> bool:
    breadth, length = sorted(shape.board)
    breadth = max(breadth, min(longest))  # a narrower board is no harder
    return length <= longest.get(breadth, 0)


def _require_countable(shape: Shape, longest: dict[int, int], what: str) -> None:
    if _is_within(shape, longest):
        return
    covered = ", ".join(f"{breadth}x{length}" for breadth, length in longest.items())
    if shape.holes:  # an estimate cannot take them
        raise InputError(f"{what} covers boards up to {covered}, with or without holes")
    raise InputError(f"{what} covers boards up to {covered}; for {shape}, use --estimate")


def _end_tokens(problem: Problem) -> dict[Square, int]:
    """Which of the tour's two ends each square may be. Their colours are known in advance."""
    shape = problem.shape
    start = problem.start
    odd_squares = sum(sum(square) % 2 for square in shape.squares())
    commoner_colour = 1 if 2 * odd_squares > shape.area else 0

    def tokens(square: Square) -> int:
        colour = sum(square) % 2
        if problem.closed or (shape.is_plain and not can_start(shape.board, square)):
            return 0
        if square == start:
            return _FIRST_TOKEN
        if start:
            last_colour = (sum(start) + shape.area - 1) % 2
            return _SECOND_TOKEN if colour == last_colour else 0
        if shape.area % 2:
            return BOTH_TOKENS if colour == commoner_colour else 0
        return _SECOND_TOKEN if colour else _FIRST_TOKEN

    return {square: tokens(square) for square in shape.squares()}


def _count(problem: Problem, tally: _Tally | None, on_share: ShareListener | None) -> int:
    shape = problem.shape
    order = counting_order(shape)
    stages = plan(shape, order, _end_tokens(problem), problem.closed)
    known: dict[FrontierStage, dict[int, tuple[list[int], list[int]]]] = {}
    ways = {0: 1}
    for done, (square, stage) in enumerate(zip(order, stages, strict=True)):
        table = known.setdefault(stage, {})
        mask = stage.mask
        shift = tally.lane.get(square, 0) * tally.lane_bits if tally else 0
        total_lane = (1 << tally.lane_bits) - 1 if tally else 0
        onward: dict[int, int] = {}
        get = onward.get
        for batch in _in_batches(ways):
            if on_share:
                on_share(done, shape.area)
            for state, number in batch:
                options = table.get(state & mask)
                if options is None:
                    options = table[state & mask] = transitions(stage, state & mask)
                passing, ending = options
                for change in passing:
                    change ^= state
                    onward[change] = get(change, 0) + number
                if ending:
                    if shift:
                        number += (number & total_lane) << shift
                    for change in ending:
                        change ^= state
                        onward[change] = get(change, 0) + number
        ways = onward
    return ways.get(BOTH_TOKENS, 0)


def _in_batches(ways: dict[int, int]) -> Iterator[Iterator[tuple[int, int]]]:
    entries = iter(ways.items())
    for _ in range(0, len(ways), _STATES_BETWEEN_REPORTS):
        yield islice(entries, _STATES_BETWEEN_REPORTS)
