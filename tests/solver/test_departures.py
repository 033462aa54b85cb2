import random

import pytest

from knight_tui.solver import Board
from knight_tui.solver.departures import RULES, WARNSDORFF, departures, first_departure
from knight_tui.solver.problem.shape import Shape
from tests.helpers import path_in, transcript


def random_walk(shape, seed):
    chance = random.Random(seed)
    path = [chance.choice(list(shape.squares()))]
    while free := [near for near in shape.neighbours(path[-1]) if near not in path]:
        path.append(chance.choice(free))
    return path


def test_each_programs_own_tour_keeps_to_its_rule():
    assert first_departure(Shape(Board(9, 9)), path_in(transcript("deluxe-9")), WARNSDORFF) is None
    assert first_departure(Shape(Board(5, 5)), [(0, 0), (2, 1), (4, 2)], RULES["plain"]) is None


def test_the_lowest_degree_is_named_first():
    found = departures(Shape(Board(6, 6)), [(2, 1), (3, 3)], WARNSDORFF)
    assert [(each.better, each.better_degree) for each in found] == [
        ((0, 0), 1),
        ((4, 0), 2),
        ((0, 2), 3),
        ((1, 3), 5),
        ((4, 2), 5),
    ]


@pytest.mark.parametrize(
    "shape", [Shape(Board(6, 7)), Shape(Board(7, 7), frozenset({(2, 2), (3, 4)}), (1, 4))]
)
def test_it_agrees_with_counting_each_degree_afresh(shape):
    for seed in range(20):
        path = random_walk(shape, seed)
        expected = []
        for length in range(1, len(path)):
            free = set(shape.squares()) - set(path[:length])
            degrees = {
                square: shape.degree(square, free.__contains__)
                for square in shape.neighbours(path[length - 1])
                if square in free
            }
            taken = path[length]
            for degree, square in sorted((degree, square) for square, degree in degrees.items()):
                if degree < degrees[taken]:
                    expected.append(
                        (length + 1, taken, degrees[taken], square, degree, degree == 0)
                    )
        assert list(departures(shape, path, WARNSDORFF)) == expected
