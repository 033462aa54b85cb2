import random
from functools import cache
from itertools import product

import pytest

from knight_tui.formats.reading import judge_text
from knight_tui.grading.saved_output import grade_text
from knight_tui.solver import Board, Limits, Strategy, all_tours, solve
from knight_tui.solver.search.limits import Budget
from knight_tui.solver.search.ties import TIE_RULES
from knight_tui.watching.examination import Verdict
from knight_tui.watching.record.sources import Role
from knight_tui.watching.truth import Truth, check_tour
from tests.helpers import Clock


def graded(program, path, budget=None):
    text = "".join(f"{row},{col}\n" for row, col in path)
    return grade_text(Role[program.upper()], text, None, budget or Budget())


@pytest.mark.parametrize("ties", TIE_RULES)
def test_no_tour_of_deluxe_is_graded_wrong(ties):
    backtracked = 0
    for seed, board in enumerate([(5, 5), (5, 6), (7, 7), (3, 10), (4, 7), (9, 9)]):
        for start in Board(*board).squares():
            result = solve(
                board, Strategy("deluxe", ties, seed), start=start, limits=Limits(None, 3000)
            )
            if result.tour:
                assert graded("deluxe", result.tour).verdict is Verdict.RIGHT
                backtracked += result.backtracks > 0
    assert backtracked > 5


@pytest.mark.parametrize(("board", "start"), [((5, 5), (0, 0)), ((5, 5), (1, 1)), ((5, 6), (1, 2))])
def test_the_verdict_is_that_of_brute_force(board, start):
    board = Board(*board)
    tours = [tuple(result.tour) for result in all_tours(board, "plain", start=start) if result.tour]
    beginnings = {tour[:length] for tour in tours for length in range(len(tour) + 1)}

    def first_fault(program, tour):
        for step in range(1, len(tour)):
            path, options = tour[:step], board.neighbours(tour[step - 1])

            def key(square, path=path, options=options):
                degree = sum(near not in path for near in board.neighbours(square))
                return degree if program == "deluxe" else options.index(square)

            if any(key(at) < key(tour[step]) and (*path, at) in beginnings for at in options):
                return step + 1
        return None

    for program in ("deluxe", "plain"):
        right = [tour for tour in tours if first_fault(program, tour) is None]
        assert right == tours[:1] if program == "plain" else right
        for tour in [*right, *random.Random(0).sample(tours, 40)]:
            grade = graded(program, tour)
            assert grade.step == first_fault(program, tour)
            assert grade.verdict is (Verdict.WRONG if grade.step else Verdict.RIGHT)


def faulty_search(size, counted=range(8), tried=range(8), is_static=False):
    """Deluxe, as a student might get it wrong."""
    board, path = Board(size, size), [(0, 0)]
    moves = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]

    @cache
    def targets(square, some):
        landings = [(square[0] + moves[move][0], square[1] + moves[move][1]) for move in some]
        return list(filter(board.holds, landings))

    def degree(square):
        return sum(is_static or at not in path for at in targets(square, tuple(counted)))

    def go_on():
        for target in sorted(
            (at for at in targets(path[-1], tuple(tried)) if at not in path), key=degree
        ):
            path.append(target)
            if go_on():
                return True
            path.pop()
        return len(path) == board.area

    assert go_on()
    return path


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ({"is_static": True}, "count visited squares"),
        ({"counted": range(1, 8)}, "row +2, column +1"),
        ({"tried": [0, 1, 2, 4, 5, 6, 7]}, "never makes this move: row -2"),
    ],
)
def test_a_classic_mistake_is_named(mistake, words):
    assert words in graded("deluxe", faulty_search(6, **mistake)).cause_words


def test_no_mistake_is_named_for_a_tour_that_two_explain():
    grade = graded("deluxe", faulty_search(6, counted=[0, 2, 3, 4, 5, 6, 7]))
    assert grade.verdict is Verdict.WRONG and not grade.cause


def test_no_mistake_is_named_for_a_tour_that_none_explains():
    for size, start in product([6, 8], [(0, 0), (2, 3)]):
        grade = graded("deluxe", solve(size, "blocks", start=start).tour)
        assert grade.verdict is Verdict.WRONG and grade.reason.endswith("also leads to a tour.")


def test_a_tour_by_another_piece_is_wrong():
    answer = check_tour(judge_text("1", Board(1, 1), leaper=(1, 4)), None)
    assert answer.truth is Truth.FALSE and "1,4 leaper" in answer.reason


def test_a_limit_is_never_a_verdict():
    grade = graded("deluxe", solve(8, "blocks").tour, Budget(Limits(1), Clock(tick=5)))
    assert grade.verdict is Verdict.UNDECIDED and "ran out of time" in grade.reason
