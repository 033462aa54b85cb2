import random

import pytest

from knight_tui.solver import Board, Strategy, solve, why_no_tour
from knight_tui.solver.blocks import construct
from tests.helpers import assert_tour


@pytest.mark.parametrize("rows", range(1, 18))
def test_every_small_board_from_every_start(rows):
    for board in (Board(rows, cols) for cols in range(1, 18)):
        has_cycle = why_no_tour(board, closed=True) is None
        for start in [(1, 2)] if has_cycle else board.squares():
            if why_no_tour(board, start) is None:
                tour = construct(board, start)
                assert_tour(board, tour, start, has_cycle)
                assert tour.closed == has_cycle


def test_a_sample_of_larger_boards():
    chance = random.Random(0)
    for _ in range(300):
        board = Board(chance.randint(1, 45), chance.randint(1, 45))
        start = chance.randrange(board.rows), chance.randrange(board.cols)
        closed = chance.random() < 0.3
        result = solve(board, Strategy("blocks", closed=closed), start=start)
        if why_no_tour(board, start, closed):
            assert result.outcome == "impossible"
        else:
            assert_tour(board, result.tour, start, closed)


@pytest.mark.parametrize(
    ("board", "start"),
    [
        (Board(3, 10001), (1, 5001)),
        (Board(4, 10000), (3, 5000)),
        (Board(10000, 4), (9999, 0)),
        (Board(5, 9999), (2, 5000)),
        (Board(499, 499), (249, 249)),
    ],
    ids=str,
)
def test_long_and_large_boards(board, start):
    assert_tour(board, construct(board, start), start)
