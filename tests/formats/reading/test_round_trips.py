"""Whatever we write reads back: whole or partial, with holes or without, for any leaper."""

import random

import pytest

from knight_tui.formats.reading import judge
from knight_tui.formats.writing import FORMATS, tour_text
from knight_tui.solver import Board, Outcome, Result, Tour, solve
from knight_tui.solver.problem.shape import KNIGHT, Shape


def any_board(chance):
    sides = chance.choice([(4, 4), (4, 4), (9, 9), (9, 9), (3, 40), (30, 30), (2, 800)])
    sides = [chance.randint(1, side) for side in sides]
    return Board(*(sides if chance.random() < 0.7 else reversed(sides)))


def any_tour(chance):
    """A random walk. With every other square a hole, it is a whole tour."""
    board = any_board(chance)
    shape = Shape(board, leaper=chance.choice([KNIGHT, KNIGHT, KNIGHT, (1, 4), (2, 3), (1, 3)]))
    path = [(chance.randrange(board.rows), chance.randrange(board.cols))]
    for _ in range(chance.choice([0, 1, 2, 5, 12, 150])):
        onward = [square for square in shape.neighbours(path[-1]) if square not in path]
        path += chance.sample(onward, min(len(onward), 1))
    share = chance.choice([0, 0, 0.1, 0.5, 1])
    holes = frozenset(at for at in board.squares() if chance.random() < share) - set(path)
    return Tour.from_squares(shape._replace(holes=holes), path)


def read_back(tour, form, as_puzzle=False):
    """The reader is told only what the format cannot hold."""
    text = "".join(tour_text(Result(Outcome.FOUND, tour=tour), form))
    size, options = None, {"as_puzzle": as_puzzle}
    if form not in ("json", "svg"):
        options["leaper"] = tour.shape.leaper
    if form in ("moves", "algebraic") and not (tour.complete and not tour.shape.holes):
        size, options["holes"] = tour.board, tour.shape.holes
    judgement = judge(text.encode(), size, **options)
    assert (judgement.verdict.fault, judgement.clues) == (None, {}), text
    assert judgement.verdict.complete == tour.complete, text
    return judgement.legal_part()


@pytest.mark.parametrize("form", FORMATS)
def test_any_walk_on_any_shape(form):
    chance = random.Random(form)
    for _ in range(400):
        tour = any_tour(chance)
        assert read_back(tour, form, as_puzzle=chance.random() < 0.5) == tour


@pytest.mark.parametrize("form", FORMATS)
def test_whole_tours_and_their_beginnings(form):
    chance = random.Random(form)
    for board in [Board(30, 30), Board(3, 800), *(any_board(chance) for _ in range(40))]:
        if tour := solve(board).tour:
            assert read_back(tour, form) == tour
            for length in (len(tour) - 1, chance.randrange(len(tour))):
                part = Tour.from_squares(board, list(tour)[: length or 1])
                assert read_back(part, form) == part


def test_every_file_letter_on_a_long_board():
    board = Board(2, 800)
    for col in range(796):
        tour = Tour.from_squares(board, [(0, col), (1, col + 2), (0, col + 4)])
        assert read_back(tour, "algebraic") == tour
