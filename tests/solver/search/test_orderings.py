import random

import pytest

from knight_tui.solver import Board, Limits, Strategy, solve
from knight_tui.solver.search.decision import decision
from tests.helpers import ORDERINGS, assert_tour, path_in, search_on, transcript

A, B, C, D = (7, 0), (7, 2), (4, 3), (3, 2)


def order_after(board, strategy, path):
    search = search_on(board, strategy, given=path)
    search.run(len(path))
    return [entry.square for entry in decision(search).candidates]


@pytest.mark.parametrize(
    ("algorithm", "order"), [("deluxe", [A, B, D, C]), ("plain", [B, C, D, A])]
)
def test_the_worked_example(algorithm, order):
    assert order_after(Board(8, 8), Strategy(algorithm), path_in(transcript("partial-8"))) == order


@pytest.mark.parametrize("ties", ["first", "centre", "lookahead"])
@pytest.mark.parametrize("board", [Board(13, 13), Board(12, 12), Board(7, 16)])
def test_tie_rules_follow_their_definitions(ties, board):
    def onward(square):
        return [near for near in board.neighbours(square) if near not in path]

    def key(square):
        off_centre = sum((2 * at - side + 1) ** 2 for at, side in zip(square, board, strict=True))
        further = sum(len(onward(near)) for near in onward(square))
        return len(onward(square)), {"first": 0, "centre": -off_centre, "lookahead": further}[ties]

    chance = random.Random(0)
    for start in board.squares():
        path = [start]
        for _ in range(chance.choice([0, 0, 0, 30])):
            path += chance.sample(onward(path[-1]), min(1, len(onward(path[-1]))))
        assert order_after(board, Strategy("deluxe", ties), path) == sorted(
            onward(path[-1]), key=key
        )


def test_random_ties_repeat_for_a_seed_and_differ_between_seeds():
    def tour(seed):
        return tuple(solve(Board(8, 8), Strategy("deluxe", "random", seed, True)).tour)

    assert tour(1) == tour(1)
    assert len({tour(seed) for seed in range(5)}) == 5


@pytest.mark.parametrize("strategy", ORDERINGS)
@pytest.mark.parametrize("board", [Board(3, 7), Board(5, 4), Board(5, 5)])
def test_pruning_gives_the_same_tour_in_no_more_steps(strategy, board):
    full = solve(board, strategy)
    pruned = solve(board, strategy._replace(prune=True), limits=Limits(None, full.backtracks))
    assert_tour(board, full.tour)
    assert list(pruned.tour) == list(full.tour)
    assert pruned.moves <= full.moves


def test_pruning_makes_plain_8_quick():
    result = solve(Board(8, 8), Strategy("plain", prune=True), limits=Limits(None, 1_000))
    assert list(result.tour) == path_in(transcript("plain-8"))
    assert result.moves < 1_000


@pytest.mark.parametrize("strategy", ORDERINGS)
def test_every_ordering_can_close_a_tour(strategy):
    result = solve(Board(6, 6), strategy._replace(closed=True, prune=True), start=(2, 3))
    assert_tour(Board(6, 6), result.tour, (2, 3), closed=True)
    assert result.tour.closed
