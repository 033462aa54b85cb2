import pytest

from knight_tui.solver import Board, InputError, all_tours, count_by_start, count_tours

PUBLISHED = {
    (1, 1): (1, 0),
    (3, 4): (16, 0),
    (3, 7): (104, 0),
    (3, 8): (792, 0),
    (3, 10): (6_096, 16),
    (4, 5): (164, 0),
    (4, 6): (1_488, 0),
    (5, 5): (1_728, 0),
    (5, 6): (37_568, 8),
    (6, 6): (6_637_920, 9_862),
}


@pytest.mark.parametrize(("size", "counts"), PUBLISHED.items())
def test_published_counts_either_way_up(size, counts):
    for board in {Board(*size), Board(*size[::-1])}:
        assert (count_tours(board), count_tours(board, closed=True)) == counts


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        (5, {(0, 0): 304, (0, 1): 0, (0, 2): 56, (1, 1): 56, (2, 2): 64}),
        (
            6,
            {
                (0, 0): 524_486,
                (0, 1): 289_050,
                (0, 2): 115_837,
                (1, 1): 173_402,
                (1, 2): 49_578,
                (2, 2): 52_662,
            },
        ),
    ],
)
def test_published_counts_by_start(size, counts):
    grid = count_by_start(Board(size, size))
    for (row, col), count in counts.items():
        assert grid[row][col] == count_tours(Board(size, size), (row, col)) == count


@pytest.mark.parametrize("board", [Board(3, 8), Board(5, 4), Board(7, 3)], ids=str)
def test_counts_by_start_agree_with_listing(board):
    listed = [[0] * board.cols for _ in range(board.rows)]
    for result in all_tours(board):
        if result.tour:
            row, col = next(iter(result.tour))
            listed[row][col] += 1
    assert count_by_start(board) == listed
    assert all(count_tours(board, (r, c)) == listed[r][c] for r, c in board.squares())


def test_a_long_board_adds_up():
    assert sum(map(sum, count_by_start(Board(3, 25)))) == count_tours(Board(25, 3)) > 10**12


def test_no_tour_is_zero_at_any_size():
    assert count_tours(Board(2, 10**18)) == count_tours(Board(999, 999), closed=True) == 0


def test_past_the_limit():
    with pytest.raises(InputError, match="--estimate"):
        count_tours(Board(8, 8))
