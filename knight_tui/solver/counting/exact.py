"""The exact number of tours. frontier.py has the method, and order.py what makes it quick."""

from collections.abc import Callable
from typing import NamedTuple

from ..board import SEARCH_LIMIT, Board, Square, require_area
from ..errors import InputError
from ..existence import why_no_tour
from .frontier import BOTH_TOKENS, Step, plan, transitions
from .order import counting_order

LONGEST = {3: 1000, 4: 200, 5: 12, 6: 7}
"""For each breadth of board, the greatest length that is counted exactly."""

LONGEST_BY_START = {3: 100, 4: 30, 5: 10, 6: 7}

Reporter = Callable[[int, int], None]
"""Hears how many squares are done, and of how many. It may raise to stop the count."""


class _Tally(NamedTuple):
    """Several counts ride in one integer: the total, then a lane for each square's tour ends."""

    lane_bits: int
    lane: dict[Square, int]


def count_tours(
    board: Board, start: Square | None = None, closed: bool = False, report: Reporter | None = None
) -> int:
    """Directed tours, from `start` or from anywhere. A closed tour counts once."""
    if why_no_tour(board, start, closed):
        return 0
    if board.area == 1:
        return 1
    _require_countable(board, LONGEST, "An exact count")
    if board.rows < board.cols:
        board, start = Board(board.cols, board.rows), start and (start[1], start[0])
    paths = _count(board, start, closed, None, report)
    return paths if closed or start else 2 * paths


def count_by_start(
    board: Board, closed: bool = False, report: Reporter | None = None
) -> list[list[int]]:
    """How many tours start on each square, as rows. Every closed tour passes through them all."""
    if why_no_tour(board, None, closed) or board.area == 1:
        require_area(board, SEARCH_LIMIT, "a grid of counts")
        return [[count_tours(board, None, closed)] * board.cols for _ in range(board.rows)]
    _require_countable(board, LONGEST_BY_START, "A count by start")
    if closed:
        cycles = count_tours(board, None, closed, report)
        return [[cycles] * board.cols for _ in range(board.rows)]
    if board.rows < board.cols:
        columns = count_by_start(Board(board.cols, board.rows), closed, report)
        return [list(row) for row in zip(*columns, strict=True)]

    rows, cols = board
    quarter = [(row, col) for row, col in board.squares() if 2 * row < rows and 2 * col < cols]
    lane_bits = 3 * board.area  # no square has more than eight moves
    tally = _Tally(lane_bits, {square: lane for lane, square in enumerate(quarter, 1)})
    packed = _count(board, None, False, tally, report)

    def ends_on(row: int, col: int) -> int:
        lane = tally.lane[min(row, rows - 1 - row), min(col, cols - 1 - col)]
        return packed >> lane * lane_bits & (1 << lane_bits) - 1

    return [[ends_on(row, col) for col in range(cols)] for row in range(rows)]


def _require_countable(board: Board, longest: dict[int, int], what: str) -> None:
    if max(board) > longest.get(min(board), 0):
        covered = ", ".join(f"{breadth}x{length}" for breadth, length in longest.items())
        raise InputError(f"{what} covers boards up to {covered}; for {board}, use --estimate")


def _end_tokens(board: Board, start: Square | None, closed: bool) -> dict[Square, int]:
    """Which of the tour's two ends each square may be. Their colours are known in advance."""

    def tokens(square: Square) -> int:
        if closed or why_no_tour(board, square):
            return 0
        if start is None:
            return BOTH_TOKENS if board.area % 2 else 1 << sum(square) % 2
        if square == start:
            return 0b01
        return 0b10 if (sum(square) + sum(start) + board.area) % 2 else 0

    return {square: tokens(square) for square in board.squares()}


def _count(
    board: Board, start: Square | None, closed: bool, tally: _Tally | None, report: Reporter | None
) -> int:
    order = counting_order(board)
    steps = plan(board, order, _end_tokens(board, start, closed), closed)
    known: dict[Step, dict[int, tuple[list[int], list[int]]]] = {}
    ways = {0: 1}
    for done, (square, step) in enumerate(zip(order, steps, strict=True)):
        if report:
            report(done, board.area)
        table, mask = known.setdefault(step, {}), step.mask
        shift = tally.lane.get(square, 0) * tally.lane_bits if tally else 0
        total_lane = (1 << tally.lane_bits) - 1 if tally else 0
        onward: dict[int, int] = {}
        get = onward.get
        for state, number in ways.items():
            options = table.get(state & mask)
            if options is None:
                options = table[state & mask] = transitions(step, state & mask)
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
