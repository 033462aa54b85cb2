"""The exact number of tours. frontier.py has the method, and order.py what makes it quick."""

from typing import NamedTuple

from ..problem.board import SEARCH_LIMIT, Board, Square, require_area
from ..problem.errors import InputError
from ..problem.existence import can_start, why_impossible
from ..problem.problem import Problem
from ..problem.results import ShareListener
from .frontier import BOTH_TOKENS, Stage, plan, transitions
from .order import counting_order

LONGEST = {3: 1000, 4: 200, 5: 12, 6: 7}
"""For each breadth of board, the greatest length that is counted exactly."""

LONGEST_BY_START = {3: 100, 4: 30, 5: 10, 6: 7}


class _Tally(NamedTuple):
    """Several counts ride in one integer: the total, then a lane for each square's tour ends."""

    lane_bits: int
    lane: dict[Square, int]


def count_exactly(problem: Problem, on_share: ShareListener | None = None) -> int:
    if why_impossible(problem):
        return 0
    if problem.board.area == 1:
        return 1
    _require_countable(problem.board, LONGEST, "An exact count")
    if problem.board.rows < problem.board.cols:
        problem = _transposed(problem)
    paths = _count(problem, None, on_share)
    return paths if problem.closed or problem.start else 2 * paths


def count_from_each_square(
    problem: Problem, on_share: ShareListener | None = None
) -> list[list[int]]:
    board = problem.board
    is_trivial = why_impossible(problem) or board.area == 1
    if is_trivial:
        require_area(board, SEARCH_LIMIT, "a grid of counts")
    else:
        _require_countable(board, LONGEST_BY_START, "A count by start")
    if is_trivial or problem.closed:
        from_any_square = count_exactly(problem, on_share)
        return [[from_any_square] * board.cols for _ in range(board.rows)]
    if board.rows < board.cols:
        columns = count_from_each_square(_transposed(problem), on_share)
        return [list(row) for row in zip(*columns, strict=True)]

    rows, cols = board
    quarter = [(row, col) for row, col in board.squares() if 2 * row < rows and 2 * col < cols]
    lane_bits = 3 * board.area  # no square has more than eight moves
    tally = _Tally(lane_bits, {square: lane for lane, square in enumerate(quarter, 1)})
    packed = _count(problem, tally, on_share)

    def ends_on(row: int, col: int) -> int:
        lane = tally.lane[min(row, rows - 1 - row), min(col, cols - 1 - col)]
        return (packed >> (lane * lane_bits)) & ((1 << lane_bits) - 1)

    return [[ends_on(row, col) for col in range(cols)] for row in range(rows)]


def _transposed(problem: Problem) -> Problem:
    start = problem.start[::-1] if problem.start else None
    return Problem(problem.board[::-1], start, closed=problem.closed)


def _require_countable(board: Board, longest: dict[int, int], what: str) -> None:
    if max(board) > longest.get(min(board), 0):
        covered = ", ".join(f"{breadth}x{length}" for breadth, length in longest.items())
        raise InputError(f"{what} covers boards up to {covered}; for {board}, use --estimate")


def _end_tokens(problem: Problem) -> dict[Square, int]:
    """Which of the tour's two ends each square may be. Their colours are known in advance."""
    board = problem.board
    start = problem.start

    def tokens(square: Square) -> int:
        if problem.closed or not can_start(board, square):
            return 0
        if start is None:
            return BOTH_TOKENS if board.area % 2 else 1 << (sum(square) % 2)
        if square == start:
            return 0b01
        return 0b10 if (sum(square) + sum(start) + board.area) % 2 else 0

    return {square: tokens(square) for square in board.squares()}


def _count(problem: Problem, tally: _Tally | None, on_share: ShareListener | None) -> int:
    board = problem.board
    order = counting_order(board)
    stages = plan(board, order, _end_tokens(problem), problem.closed)
    known: dict[Stage, dict[int, tuple[list[int], list[int]]]] = {}
    ways = {0: 1}
    for done, (square, stage) in enumerate(zip(order, stages, strict=True)):
        if on_share:
            on_share(done, board.area)
        table = known.setdefault(stage, {})
        mask = stage.mask
        shift = tally.lane.get(square, 0) * tally.lane_bits if tally else 0
        total_lane = (1 << tally.lane_bits) - 1 if tally else 0
        onward: dict[int, int] = {}
        get = onward.get
        for state, number in ways.items():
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
