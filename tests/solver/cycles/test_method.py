import random
from collections import Counter
from itertools import combinations, islice, pairwise

import pytest

from knight_tui.solver import (
    Cause,
    InputError,
    Limits,
    Outcome,
    Problem,
    Strategy,
    all_tours,
    check_path,
    solve,
    why_no_tour,
)
from tests.helpers import Clock


def has_tour(problem, algorithm="cycles"):
    result = solve(problem, algorithm)
    assert result.outcome is not Outcome.GAVE_UP
    assert result.reason or check_path(problem, result.tour).complete
    return result.outcome is Outcome.FOUND


def brute_force(problem):
    """Every tour, by a search that shares nothing with the product but the Problem's fields."""
    (rows, cols), leaper = problem.board, list(problem.leaper)
    squares = [(r, c) for r in range(rows) for c in range(cols) if (r, c) not in problem.holes]
    near = {
        (r, c): [to for to in squares if sorted((abs(to[0] - r), abs(to[1] - c))) == leaper]
        for r, c in squares
    }
    fixed = [*enumerate(problem.given, 1), *problem.clues]
    fixed += [(1, problem.start), (len(squares), problem.end)]

    def go_on(path):
        if any(at and (step == len(path)) != (at == path[-1]) for step, at in fixed):
            return
        if len(path) == len(squares) and (not problem.closed or path[0] in near[path[-1]]):
            yield path
        for target in near[path[-1]]:
            if target not in path:
                yield from go_on([*path, target])

    return (tour for square in squares for tour in go_on([square]))


def random_puzzle(chance):
    """Mostly the squares of one walk, so that about half can be solved."""
    while True:
        leaper = chance.choice([(1, 2)] * 5 + [(1, 3), (1, 4), (2, 3), (2, 4)])
        board = chance.randint(2, 3) + leaper[1], chance.randint(2, 4) + leaper[1]
        shape = Problem(board, leaper=leaper).shape
        walk = [chance.choice(list(shape.squares()))]
        for _ in range(chance.choice([0, 1, 2, 8, 12, 14, 15, 16, 17, 17, 18])):
            if onward := [at for at in shape.neighbours(walk[-1]) if at not in walk]:
                walk.append(chance.choice(onward))
        holes = set(shape.squares()) - {
            *walk,
            *chance.choices(list(shape.squares()), k=chance.choice([0, 0, 0, 2])),
        }

        def square_for(step, walk=walk):
            return (
                walk[step - 1]
                if chance.random() < 0.8
                else chance.choice(walk[(step - 1) % 2 :: 2])
            )

        steps = chance.choices(range(1, len(walk) + 1), k=chance.choice([0, 0, 1, 2, 4]))
        try:
            return Problem(
                board,
                square_for(1) if chance.random() < 0.3 else None,
                given=walk[: chance.choice([0, 0, 0, 2, 5])],
                closed=chance.random() < (0.7 if shape.is_move(walk[0], walk[-1]) else 0.1),
                end=square_for(len(walk)) if chance.random() < 0.3 else None,
                holes=holes,
                leaper=leaper,
                clues={step: square_for(step) for step in steps},
            )
        except InputError:
            continue


def test_small_puzzles_of_every_kind_agree_with_brute_force():
    chance, causes = random.Random(1), Counter()
    for _ in range(1500):
        problem = random_puzzle(chance)
        expected = any(brute_force(problem))
        for algorithm in ("cycles", "auto", "plain", Strategy("deluxe", prune=True)):
            assert has_tour(problem, algorithm) == expected, (problem, algorithm)
        reason = why_no_tour(problem)
        causes[reason and reason.cause] += 1
        assert not reason or all(map(problem.shape.holds, reason.squares))
    assert causes.keys() >= set(Cause) - {Cause.EXHAUSTED} and causes[None] > 500
    assert causes[Cause.EXHAUSTED] < (causes.total() - causes[None]) / 5


def test_a_list_of_tours_honours_the_whole_puzzle():
    chance = random.Random(2)
    for _ in range(400):
        problem = random_puzzle(chance)
        listed = [list(result.tour) for result in all_tours(problem) if result.tour]
        expected = list(brute_force(problem))
        if problem.closed:  # then each cycle comes once
            listed, expected = (
                [sorted(map(sorted, pairwise([*tour, tour[0]]))) for tour in tours]
                for tours in (listed, expected)
            )
            expected = [each for at, each in enumerate(expected) if each not in expected[:at]]
        assert sorted(listed) == sorted(expected), problem


@pytest.mark.parametrize("size", [6, 7])
def test_from_6x6_up_colour_alone_decides_whether_two_squares_are_joined(size):
    for start, end in combinations(Problem(size).board.squares(), 2):
        fits = sum(start) % 2 == sum(end) % 2 == 0 if size % 2 else sum(start + end) % 2 == 1
        assert has_tour(Problem(size, start, end=end)) == fits


def test_on_5x5_only_42_pairs_are_joined():
    pairs = list(combinations([at for at in Problem(5).board.squares() if sum(at) % 2 == 0], 2))
    assert (len(pairs), sum(has_tour(Problem(5, a, end=b)) for a, b in pairs)) == (78, 42)


@pytest.mark.parametrize(
    ("leaper", "closed", "sides"),
    [
        ((1, 4), True, [10, 12, 14, 16, 18, 20]),
        ((1, 4), False, [9, 10, *range(12, 21)]),
        ((2, 3), True, [10, 14, 16, 18, 20]),
        ((2, 3), False, [10, *range(14, 21)]),
        ((3, 4), True, [14]),
        ((3, 4), False, [14]),
        ((1, 3), False, []),
    ],
)
def test_the_square_boards_that_other_leapers_tour(leaper, closed, sides):
    assert [n for n in range(2, 21) if has_tour(Problem(n, leaper=leaper, closed=closed))] == sides


def test_the_long_leapers_of_junger_and_rinaldi():
    assert not has_tour(Problem((13, 76), leaper=(6, 7), closed=True))
    assert has_tour(Problem((15, 106), leaper=(7, 8), closed=True))


@pytest.mark.parametrize(
    ("rows", "first", "counts"), [(3, 22, [4, 0, 4, 24, 16, 56]), (5, 18, [1, 0, 1, 30, 0, 148])]
)
def test_closed_tours_of_the_first_squares_of_a_strip(rows, first, counts):
    for squares, count in zip(range(first, first + 12, 2), counts, strict=True):
        cols = -(-squares // rows)
        holes = [(at % rows, at // rows) for at in range(squares, rows * cols)]
        problem = Problem((rows, cols), holes=holes, closed=True)
        assert has_tour(problem) == bool(count)
        assert len(list(all_tours(problem))) - 1 == count


def test_clues_taken_from_a_tour_can_be_joined_up():
    chance = random.Random(3)
    for size, count in [(6, 4), (7, 5), (8, 3), (8, 9), (9, 16), (12, 2), (20, 200)]:
        tour = list(solve(size, Strategy(ties="random", seed=count)).tour)
        assert has_tour(Problem(size, clues=chance.sample(list(enumerate(tour, 1)), count)))


def test_an_opening_that_stalls_deluxe_is_answered():
    problem = Problem(8, given=[(6, 7), (7, 5), (5, 4)])
    assert solve(problem, "deluxe", limits=Limits(None, 100_000)).outcome is Outcome.GAVE_UP
    assert has_tour(problem, "auto") and solve(problem).algorithm == "cycles"


def test_auto_keeps_the_tour_and_the_limit_of_deluxe():
    given = list(islice(solve(8).tour, 9))
    assert solve(8, given=given) == solve(8, "deluxe", given=given)
    stalls = Problem(8, given=[(6, 7), (7, 5), (5, 4)])
    assert solve(stalls, limits=Limits(None, 5)).reason == "Reached the limit of 5 backtracks."


def test_a_limit_is_never_no_tour():
    for ticks in range(1, 12):
        result = solve(Problem(30, end=(5, 5)), limits=Limits(ticks), clock=Clock(1))
        assert result.outcome is Outcome.GAVE_UP or ticks > 2
        assert result.outcome is not Outcome.IMPOSSIBLE
