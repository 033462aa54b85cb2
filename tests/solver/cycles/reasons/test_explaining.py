import os
import pickle
from collections import Counter
from random import Random

import pytest

from knight_tui.solver import Board, Cause, Problem, why_no_tour
from knight_tui.solver.cycles.reasons.wording import LONGEST

from .checker import check
from .puzzles import EXAMPLES, impossible_puzzles

PUZZLES = int(os.environ.get("REASON_PUZZLES", "600"))


@pytest.mark.timeout(300 + PUZZLES // 20)
def test_every_reason_is_proved_and_most_are_better_than_a_search():
    proofs = Counter()
    for problem, reason in impossible_puzzles(Random(0), PUZZLES):
        assert len(reason) <= LONGEST, reason
        if reason.cause is Cause.EXHAUSTED:
            proofs["a search"] += 1
        else:
            proofs[check(problem, reason)] += 1
    print(proofs)
    assert proofs["a search"] <= PUZZLES / 4


@pytest.mark.parametrize(("proof", "problem"), EXAMPLES.items())
def test_each_kind_of_argument_is_made(proof, problem):
    assert check(problem, why_no_tour(problem)) == proof


def test_the_reasons_of_the_existence_rule_are_proved():
    proved = 0
    for board in (Board(rows, cols) for rows in range(1, 8) for cols in range(1, 8)):
        problems = [Problem(board, start) for start in [None, *board.squares()]]
        for problem in [*problems, Problem(board, closed=True)]:
            reason = why_no_tour(problem)
            if reason and reason.cause is not Cause.EXHAUSTED:
                assert check(problem, reason) and len(reason) <= LONGEST
                proved += 1
    assert proved > 300


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        (
            Problem((3, 5), holes=[(0, 0), (0, 3), (2, 0), (2, 4)]),
            "Both ends must have the commoner colour. So (1, 1) cannot be an end, but it has a way "
            "in and no way out.",
        ),
        (
            Problem((4, 6), holes=[(2, 0), (2, 1)]),
            "The two ends must differ in colour. (0, 0), (0, 2), (0, 4) and 3 more need 11 moves, "
            "but their neighbours can take only 10.",
        ),
        (
            Problem((4, 5), holes=[(3, 2), (2, 2)], end=(3, 0)),
            "The end is fixed. The two ends must differ in colour. So (3, 4) cannot be an end, but "
            "it has a way in and no way out.",
        ),
    ],
)
def test_a_reason_states_its_premises(problem, words):
    reason = why_no_tour(problem)
    assert reason == words
    assert check(problem, reason)


def test_a_long_chain_of_forced_moves_is_put_down_to_a_search():
    assert why_no_tour(Problem(12, leaper=(2, 3), closed=True)).cause is Cause.EXHAUSTED


def test_a_reason_names_the_forced_moves_and_survives_pickling():
    original = why_no_tour(Problem(5, (1, 1), end=(4, 2)))
    reason = pickle.loads(pickle.dumps(original))
    assert reason == (
        "The start and end are fixed. (0, 0), (0, 4), (4, 0) and (4, 4) each have only one way "
        "through. Those moves close a loop too soon."
    )
    assert (reason.cause, len(reason.squares), len(reason.moves)) == (Cause.FORCED_MOVES, 4, 8)
    assert reason.steps == ((1, (1, 1)), (25, (4, 2)))
    assert vars(reason) == vars(original)
