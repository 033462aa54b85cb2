import random

import pytest

from knight_tui.screens.play.game import Game
from knight_tui.screens.play.game_state import GameState
from knight_tui.screens.play.ladder import LADDER
from knight_tui.solver import Problem, check_path, solve
from tests.helpers import Clock
from tests.solver.cycles.test_method import brute_force


def game_of(problem, clock=None):
    return Game(GameState.at_the_start(problem), clock or Clock())


def go(game, *squares):
    for square in squares:
        game.change(lambda game_state, square=square: game_state.moved_to(square))
    return game.frame()


def hint(game):
    game.hint()
    while game.work() == 0:
        pass
    return game.frame()


@pytest.mark.parametrize("rung", range(len(LADDER)), ids=[puzzle.title for puzzle in LADDER])
def test_following_the_hints_solves_every_puzzle_of_the_ladder(rung):
    game = Game(GameState.on_the_ladder(rung), Clock())
    while not game.frame().is_won:
        assert hint(game).sentence.startswith("It can still be won")
        assert game.frame().updates[0].marks.better is None
        go(game, hint(game).updates[0].marks.better)
    assert check_path(LADDER[rung].problem, game.game_state.path).complete
    assert game.frame().solved_rungs == {rung}


@pytest.mark.parametrize("rung", range(1, len(LADDER)))
def test_pressing_a_does_not_win(rung):
    game = Game(GameState.on_the_ladder(rung), Clock())
    go(game, (0, 0))
    for _ in range(64):
        game.move_by_letter("A")
    assert not game.frame().is_won


def test_the_hints_name_the_move_that_lost_and_one_that_wins():
    chance, problem = random.Random(0), Problem((4, 5))
    tours = list(brute_force(problem))
    for _ in range(25):
        game = game_of(problem)
        go(game, chance.choice(list(problem.board.squares())))
        while moves := game.game_state.legal_moves():
            go(game, chance.choice(list(moves)))
        path = list(game.game_state.path)
        if path in tours:
            continue
        lost = next(n for n in range(21) if not any(tour[:n] == path[:n] for tour in tours))
        assert hint(game).sentence.startswith("It cannot be won")
        frame = hint(game)
        assert (f"number {lost}, lost it" if lost > 1 else "Starting on") in frame.sentence
        assert len(frame.updates[0].moves) == lost and frame.can_go_back
        assert sorted(frame.updates[0].marks.later.values()) == [*range(lost + 1, len(path) + 1)]
        game.go_back()
        better = hint(game).updates[0].marks.better
        assert list(game.game_state.path) == path[: lost - 1]
        assert any(tour[:lost] == [*path[: lost - 1], better] for tour in tours)


def test_a_puzzle_with_no_solution_blames_no_move():
    game = game_of(Problem(5, (0, 1)))
    go(game, (2, 2))
    hint(game)
    frame = hint(game)
    assert frame.sentence.startswith("This puzzle has no solution") and not frame.can_go_back


def test_before_any_move_the_first_hint_says_that_there_is_no_solution():
    assert hint(game_of(Problem(5, (0, 1)))).sentence.startswith("This puzzle has no solution")


def test_two_quick_requests_give_the_second_hint():
    game = game_of(Problem(8, (0, 0)))
    game.hint()
    frame = hint(game)
    assert frame.sentence.endswith("wins.") and frame.hints == 2


def test_a_hint_that_runs_out_of_time_says_so_and_is_not_counted():
    frame = hint(game_of(Problem(8, (0, 0)), Clock(tick=100)))
    assert "ran out of time" in frame.sentence and frame.hints == 0


def test_undo_and_redo_cover_every_change():
    game, seen = game_of(Problem(6)), []
    for change in [
        lambda: go(game, (0, 0)),
        lambda: go(game, (1, 2)),
        game.restart,
        lambda: go(game, (2, 2)),
        lambda: game.change(lambda game_state: game_state.started_on((5, 5))),
        lambda: game.change(lambda game_state: game_state.with_hole_flipped((3, 3))),
        lambda: game.open(GameState.on_the_ladder(4)),
    ]:
        seen.append(game.game_state)
        change()
    last = game.game_state
    for game_state in reversed(seen):
        game.undo()
        assert game.game_state == game_state
    for _ in seen:
        game.redo()
    assert game.game_state == last


def test_a_new_move_leaves_nothing_to_redo():
    game = game_of(Problem(6, (0, 0)))
    go(game, (1, 2))
    game.undo()
    go(game, (2, 1))
    game.redo()
    assert game.game_state.path == ((0, 0), (2, 1))
    assert game.frame().sentence == "There is nothing to redo."


def test_a_hint_does_not_outlive_its_puzzle():
    game = game_of(Problem(5, (0, 0)))
    hint(game)
    assert hint(game).updates[0].marks.better
    game.open(GameState.at_the_start(Problem(5, (0, 0), end=(0, 1))))
    frame = game.frame()
    assert frame.updates[0].marks.better is None and "wins" not in frame.sentence
    # The tour that was found for the first puzzle starts on the same square.
    assert hint(game).sentence.startswith("This puzzle has no solution")


def test_a_hint_that_is_being_worked_out_is_dropped_with_its_puzzle():
    game = game_of(Problem(5, (0, 0)))
    game.hint()
    game.open(GameState.on_the_ladder(1))
    while game.work() == 0:
        pass
    assert game.frame().sentence.startswith("The knight jumps")


def test_a_win_counts_hints_and_undos():
    game = game_of(Problem((3, 4), (0, 0)))
    go(game, (2, 1))
    hint(game)
    game.undo()
    game.restart()
    frame = go(game, *list(solve((3, 4)).tour)[1:])
    assert frame.sentence.startswith("Solved, with 1 hint and 1 undo!")


def test_an_open_tour_does_not_win_a_closed_puzzle():
    frame = go(game_of(Problem(6, closed=True)), *solve(6, "plain").tour)
    assert not frame.is_won and "not a move from square 1" in frame.sentence


def test_given_moves_can_be_taken_back_but_clues_cannot():
    game = game_of(Problem(5, given=[(0, 0), (1, 2)]))
    game.undo()
    assert list(game.game_state.legal_moves()) == [(1, 2), (2, 1)]
    game = game_of(Problem(5, given=[(0, 0), (1, 2)], clues={9: (2, 2)}))
    game.undo()
    assert list(game.game_state.legal_moves()) == [(1, 2)]


def test_each_edit_takes_the_place_of_what_was_on_its_square():
    game_state = GameState.at_the_start(Problem(5, (0, 0), end=(4, 4)))
    assert game_state.with_hole_flipped((0, 0)).problem == Problem(5, end=(4, 4), holes=[(0, 0)])
    assert game_state.with_start_flipped((4, 4)).problem == Problem(5, (4, 4))
    assert game_state.with_end_flipped((4, 4)).problem == Problem(5, (0, 0))
    assert game_state.with_hole_flipped((1, 1)).with_end_flipped((1, 1)).problem.holes == set()


def test_a_clue_that_leaves_no_move_is_named():
    game = game_of(Problem(5, (0, 0), clues={3: (4, 2)}))
    assert go(game, (1, 2)).sentence.startswith("Number 3 must be on (4, 2)")
