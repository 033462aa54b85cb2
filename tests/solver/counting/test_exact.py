from collections import Counter
from random import Random

import pytest

from knight_tui.solver import Board, InputError, Problem, all_tours, count_by_start, count_tours
from knight_tui.solver.counting import exact
from tests.helpers import every_tour_from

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


@pytest.mark.parametrize(
    ("rows", "first", "counts"), [(3, 22, [4, 0, 4, 24, 16, 56]), (5, 18, [1, 0, 1, 30, 0, 148])]
)
def test_published_counts_for_the_first_squares_of_a_strip(rows, first, counts):
    """OEIS A383660 and A383661."""
    for squares, count in zip(range(first, first + 12, 2), counts, strict=True):
        cols = -(-squares // rows)
        holes = [(at % rows, at // rows) for at in range(squares, rows * cols)]
        assert count_tours(Problem((rows, cols), holes=holes, closed=True)) == count


def squares_of_a_walk(chance, board):
    walk = [chance.choice(list(board.squares()))]
    for _ in range(chance.choice([0, 1, 2, 7, 10, 13, 14, 15])):
        if onward := [square for square in board.neighbours(walk[-1]) if square not in walk]:
            walk.append(chance.choice(onward))
    return {*walk, *chance.choices(list(board.squares()), k=chance.choice([0, 0, 2]))}


def test_counts_with_holes_agree_with_exhaustive_search():
    chance = Random(0)
    with_cycles = 0
    for _ in range(200):
        board = Board(chance.randint(2, 5), chance.randint(2, 6))
        squares = sorted(squares_of_a_walk(chance, board))
        problem = Problem(board, holes=set(board.squares()) - set(squares))
        tours = [tour for start in squares for tour in every_tour_from(problem.shape, [start])]
        starts = Counter(tour[0] for tour in tours)
        cycles = {
            frozenset(map(frozenset, zip(tour, tour[1:] + tour[:1], strict=True)))
            for tour in tours
            if tour[0] in board.neighbours(tour[-1])
        }
        with_cycles += bool(cycles)
        start = chance.choice(squares)
        assert count_tours(problem) == len(tours), problem
        assert count_tours(problem, start) == starts[start], problem
        assert count_tours(problem, closed=True) == len(cycles), problem
        assert count_by_start(problem) == [
            [starts[row, col] for col in range(board.cols)] for row in range(board.rows)
        ]
    assert with_cycles > 10


def test_a_square_with_many_states_is_reported_more_than_once(monkeypatch):
    monkeypatch.setattr(exact, "_STATES_BETWEEN_REPORTS", 7)
    heard = []
    assert count_tours(5, report=lambda done, total: heard.append(done)) == 1_728
    assert heard == sorted(heard) and len(heard) > 2 * len(set(heard))
