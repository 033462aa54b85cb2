from random import Random

import pytest

from knight_tui.solver import Limits, Outcome, Problem, Strategy, check_path, solve
from knight_tui.solver.cycles.clue_heuristic import Fitter
from knight_tui.solver.cycles.graph import Graph
from knight_tui.solver.cycles.links import Links
from knight_tui.solver.cycles.ring import Ring
from tests.helpers import Clock


def fitted(problem):
    """The tour that chance finds, with no help from the complete search."""
    ring = Ring(problem, Graph(problem.shape))
    cycle = Fitter(ring, lambda: None).find_ring(attempts=20)
    return ring.tour(cycle) if cycle else None


def test_one_clue_in_the_middle_of_a_large_tour():
    problem = Problem(50, (0, 0), clues={1250: (24, 25)})
    assert check_path(problem, solve(problem).tour).complete


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize(
    "steps",
    [(1, 200), (3, 399), (1, 90, 310), (30, 150, 151, 152), (100, 104, 130), (1, 2, 3, 250, 400)],
    ids=str,
)
def test_clues_far_apart_close_together_and_at_the_ends(steps, closed):
    tour = list(solve(Problem(20, (3, 4), closed=closed), "cycles").tour)
    problem = Problem(20, closed=closed, clues={step: tour[step - 1] for step in steps})
    assert check_path(problem, fitted(problem)).complete


@pytest.mark.parametrize(
    "board",
    [Problem(21), Problem(16, holes=[(5, 5), (9, 2)]), Problem(20, leaper=(1, 4))],
    ids=["odd", "holes", "leaper"],
)
def test_seeded_clues_on_any_shape(board):
    chance = Random(0)
    tour = list(solve(board, Strategy("cycles")).tour)
    for count in (1, 2, 3):
        problem = board.replace(clues=chance.sample(list(enumerate(tour, 1)), count))
        assert check_path(problem, fitted(problem)).complete


def test_a_route_that_goes_wrong_is_soon_given_up(monkeypatch):
    problem = Problem(50, (17, 11), clues={1137: (23, 47), 2353: (29, 33)})
    undone = []
    undo = Links.undo

    def counting_undo(links, length):
        undone.append(len(links.trail) - length)
        undo(links, length)

    monkeypatch.setattr(Links, "undo", counting_undo)
    assert check_path(problem, fitted(problem)).complete
    assert sum(undone) < 100 * problem.board.area


def test_bad_luck_is_left_to_the_complete_search():
    problem = Problem(12, clues={50: (0, 0), 52: (11, 11)})
    assert fitted(problem) is None
    assert "more than 2 moves" in solve(problem).reason


def test_a_limit_reached_while_fitting_is_not_no_tour():
    problem = Problem(30, (0, 0), clues={450: (14, 15), 460: (20, 15)})
    for ticks in range(1, 14):
        assert solve(problem, limits=Limits(ticks), clock=Clock(1)).outcome is Outcome.GAVE_UP
