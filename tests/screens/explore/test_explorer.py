import random
import threading
from collections import Counter

import pytest

from knight_tui.cli.request import read_request
from knight_tui.cli.show_screen import launch_for
from knight_tui.playback.frames import State
from knight_tui.playback.position import Position
from knight_tui.playback.setup import Setup
from knight_tui.screens.explore.explorer import Explorer
from knight_tui.screens.explore.frame import Hidden
from knight_tui.solver import Board, Limits, Problem, Strategy, check_path, solve
from tests.helpers import ORDERINGS, Clock, path_in, transcript
from tests.processes import wait_until

EIGHT = Setup(Problem(8))
PLAIN_FIVE = Setup(Problem(5), Strategy("plain"))


def after(explorer, command=None, *arguments):
    if command:
        command(*arguments)
    while explorer.work() == 0:
        pass
    return explorer.frame()


def flat_out(setup, clock=None):
    explorer = Explorer(setup, clock or Clock())
    explorer.pace.shift(99)
    return explorer


def played(setup, seconds, speed=None):
    """The frame at each tick of the clock, with no key pressed."""
    clock = Clock()
    explorer = Explorer(setup, clock)
    explorer.get_ready(speed, paused=False)
    began = clock.now
    while clock.now - began < seconds and explorer.pace.direction:
        clock.now += 1 / 32
        yield after(explorer)


@pytest.mark.parametrize(("line", "seconds"), [("", 25), ("5 --algorithm plain", 60)])
def test_with_no_key_pressed_the_tour_is_soon_on_show(line, seconds):
    launch = launch_for(read_request(line.split()))
    *_, last = played(launch.setup, seconds, launch.speed)
    assert last.state is State.FOUND


def test_the_first_steps_and_the_first_dead_end_stay_long_enough_to_be_read():
    frames = list(played(PLAIN_FIVE, seconds=20))
    ticks = Counter(frame.counts.steps for frame in frames)
    dead_end = next(frame for frame in frames if frame.sentence.startswith("Dead end"))
    assert dead_end.counts.backtracks == 0
    assert min(ticks[1], ticks[2], ticks[dead_end.counts.steps]) > 60
    assert ticks[dead_end.counts.steps - 1] < 10


def test_a_speed_that_was_asked_for_stays_through_the_first_dead_end():
    frames = list(played(PLAIN_FIVE, seconds=20, speed=4))
    assert frames[-1].counts.backtracks > 0
    assert {frame.speed for frame in frames} == {"4/s"}


def test_a_chosen_speed_lasts_until_a_board_of_another_size():
    explorer = flat_out(EIGHT)
    assert after(explorer, explorer.restart).speed == "flat out"
    explorer.open(PLAIN_FIVE)
    assert explorer.frame().speed == "0.5/s"


@pytest.mark.parametrize(
    ("square", "offers_enter"), [((2, 1), True), ((4, 4), False), ((0, 0), False)]
)
def test_pointing_at_a_square_offers_enter_only_if_it_would_move_there(square, offers_enter):
    explorer = Explorer(EIGHT, Clock())
    assert ("Enter" in after(explorer, explorer.point_at, square).sentence) == offers_enter
    assert (after(explorer, explorer.move_by_hand, square).counts.depth == 2) == offers_enter


@pytest.mark.parametrize("algorithm", ["plain", "deluxe"])
def test_candidates_are_lettered_in_the_order_of_trying(algorithm):
    explorer = Explorer(Setup(Problem(6), Strategy(algorithm)), Clock())
    for _ in range(30):
        entries = after(explorer, explorer.step, 1).inside.decision.entries
        letters = "".join(entry.letter for entry in entries if entry.letter)
        assert "ABCDEFGH".startswith(letters)


def test_at_a_watchable_speed_each_update_is_one_event():
    clock = Clock()
    explorer = Explorer(Setup(Problem(5), Strategy("plain")), clock)
    depth = after(explorer).counts.depth
    for step in range(2, 60):
        clock.now += 1 / explorer.pace.speed
        frame = after(explorer)
        (update,) = frame.updates
        assert (frame.counts.steps, depth - update.backtrack_to + len(update.moves)) == (step, 1)
        depth = frame.counts.depth


@pytest.mark.parametrize(
    "strategy", [*ORDERINGS, Strategy("blocks"), Strategy("auto", closed=True)]
)
def test_the_board_equals_the_solver_after_anything(strategy):
    chance, clock = random.Random(4), Clock()
    board = Board(6, 7)
    problem = Problem(board, closed=strategy.closed)
    explorer = Explorer(Setup(problem, strategy._replace(prune=strategy.ties == "first")), clock)
    position = Position(board)
    anywhere = list(board.squares())
    commands = [
        lambda: explorer.play(chance.choice([1, 1, -1])),
        lambda: explorer.pace.shift(chance.randint(-3, 4)),
        lambda: explorer.step(chance.choice([1, -1])),
        lambda: explorer.seek(chance.randrange(3000)),
        lambda: explorer.seek_dead_end(chance.choice([1, -1])),
        lambda: explorer.move_to_candidate(chance.choice("AABC")),
        lambda: explorer.move_by_hand(chance.choice(anywhere)),
        lambda: explorer.start_from(chance.choice(anywhere)),
        explorer.seek_end,
        explorer.seek_lost_pocket,
        explorer.undo,
        explorer.restart,
    ]
    for _ in range(300):
        chance.choice(commands)()
        for _ in range(chance.randrange(3)):
            clock.now += chance.random()
            explorer.work()
        if chance.random() < 0.5:
            position.apply(explorer.frame().updates[0])
            search = explorer.timeline.search
            assert list(position.path) == search.path
            assert sorted(filter(None, position.numbers)) == list(range(1, len(search.path) + 1))
            assert sum(map(position.entries, range(position.cell_map.size))) == search.moves
            assert check_path(board, position.tour()).fault is None


def test_the_worked_example_by_hand():
    explorer, position = Explorer(EIGHT, Clock()), Position(Board(8, 8))
    given = path_in(transcript("partial-8"))
    for square in given[1:]:
        explorer.move_by_hand(square)
    frame = after(explorer)
    position.apply(frame.updates[0])
    queue = [
        (entry.letter, entry.square, entry.degree)
        for entry in frame.inside.decision.entries
        if entry.letter
    ]
    assert queue == [("A", (7, 0), 1), ("B", (7, 2), 3), ("D", (3, 2), 6), ("C", (4, 3), 6)]
    assert list(Setup.worked_example(Strategy()).problem.given) == given
    assert after(explorer, explorer.seek_end).state is State.FOUND


def test_illegal_moves_are_explained():
    explorer = Explorer(EIGHT, Clock())
    assert "not a knight's move" in after(explorer, explorer.move_by_hand, (1, 1)).sentence
    explorer.move_by_hand((1, 2))
    assert (
        after(explorer, explorer.move_by_hand, (0, 0)).sentence
        == "(0, 0) has been visited: it is number 1."
    )


def test_undo_takes_back_the_hand_move_and_what_the_solver_added():
    explorer = Explorer(EIGHT, Clock())
    after(explorer, explorer.seek, 10)
    explorer.move_to_candidate("B")
    after(explorer, explorer.seek, 30)
    assert [after(explorer, explorer.undo).counts.depth for _ in range(2)] == [10, 9]


def test_following_the_hints_completes_a_tour():
    explorer = Explorer(Setup(Problem(5, (2, 2))), Clock())
    for _ in range(24):
        explorer.move_to_candidate(
            after(explorer, explorer.hint).sentence.removeprefix("Hint: ")[0]
        )
    assert after(explorer).state is State.FOUND


def test_a_hint_does_not_outlive_its_puzzle():
    explorer = Explorer(Setup(Problem(5, (0, 0))), Clock())
    assert "leads to a tour" in after(explorer, explorer.hint).sentence
    frame = after(explorer, explorer.open, Setup(Problem(5, (0, 0), end=(0, 1))))
    assert "Hint" not in frame.sentence
    # The tour that was found for the first puzzle starts on the same square.
    assert after(explorer, explorer.hint).sentence.startswith("Hint: no tour continues.")


def test_a_hint_that_interrupts_solving_is_shown():
    explorer = Explorer(Setup(Problem(5, (0, 0), end=(2, 2)), Strategy("cycles")), Clock())
    assert explorer.frame().state is State.SOLVING
    assert after(explorer, explorer.hint).sentence.endswith("leads to a tour.")


def test_a_frame_leaves_out_what_is_hidden():
    explorer = Explorer(EIGHT, Clock())
    frame = explorer.frame()
    marks = frame.updates[0].marks
    assert marks.letters and marks.next and frame.next_move
    explorer.hidden = Hidden(next_move=True)
    frame = explorer.frame()
    marks = frame.updates[0].marks
    assert marks.letters and not (marks.next or frame.next_move)
    explorer.hidden = Hidden(letters=True)
    assert not explorer.frame().updates[0].marks.letters


def test_solving_that_reaches_its_limit_gives_up_after_the_given_moves():
    problem = Problem(30, given=[(0, 0), (1, 2)], end=(0, 1))
    explorer = Explorer(Setup(problem, Strategy("cycles"), Limits(timeout=1)), Clock(100))
    frame = after(explorer)
    assert (frame.state, frame.counts.depth) == (State.GAVE_UP, 2)
    assert frame.sentence.endswith("Space tries deluxe instead.")


def test_the_jump_to_the_lost_pocket_of_191():
    explorer = Explorer(Setup(Problem(191)), Clock())
    frame = after(explorer, explorer.seek_dead_end, 1)
    assert "number 36,449" in frame.sentence and "number 17,873" in frame.sentence
    frame = after(explorer, explorer.seek_lost_pocket)
    assert frame.counts.depth == 17_873
    assert (2, 171) in frame.updates[0].marks.pockets


def test_a_long_jump_shows_progress_and_can_be_stopped():
    explorer = Explorer(Setup(Problem(9), Strategy("plain")), Clock())
    explorer.seek(102_400)
    for _ in range(10):
        explorer.work()
    assert "10% of the way" in explorer.frame().sentence
    frame = after(explorer, explorer.interrupt)
    assert (frame.state, frame.counts.steps) == (State.PAUSED, 10_241)


def test_limits_give_up_and_can_be_overruled():
    explorer = flat_out(Setup(Problem(30), limits=Limits(max_backtracks=5)))
    frame = after(explorer)
    assert (frame.state, frame.counts.backtracks) == (State.GAVE_UP, 5)
    assert after(explorer, explorer.play, 1).state is State.FOUND
    timed = flat_out(Setup(Problem(62), limits=Limits(timeout=1)), Clock(0.1))
    assert after(timed).state is State.GAVE_UP


def test_an_impossible_start_is_explained_and_still_searched():
    explorer = flat_out(Setup(Problem((3, 7), (0, 1))))
    assert "colour" in explorer.frame().sentence
    frame = after(explorer)
    assert frame.state is State.NO_TOUR
    assert frame.counts.moves == frame.counts.backtracks > 0


@pytest.mark.parametrize("algorithm", ["blocks", "auto"])
def test_a_constructed_tour_is_the_printed_one(algorithm):
    board = Board(62, 62)
    position = Position(board)
    position.apply(after(flat_out(Setup(Problem(board), Strategy(algorithm)))).updates[0])
    assert list(position.tour()) == list(solve(board).tour)


@pytest.mark.parametrize(
    ("strategy", "step", "sentence"),
    [
        (Strategy("deluxe"), 1, "(0, 0). A degree, in brackets, counts the moves onward."),
        (Strategy("deluxe"), 2, "It tied with 1 other, and a tie may go either way."),
        (Strategy("plain"), 2, "Moved to (2, 1): it was the first free square in move order."),
        (Strategy("plain"), 21, "Dead end on (3, 1), number 21."),
        (Strategy("plain"), 22, "Backtracked from (3, 1) to (1, 0)"),
        (Strategy("plain", prune=True), 8, "Cut off on (4, 3): a square is stranded"),
    ],
)
def test_narration(strategy, step, sentence):
    explorer = Explorer(Setup(Problem(5), strategy), Clock())
    assert sentence in after(explorer, explorer.seek, step).sentence


@pytest.mark.parametrize("ties", ["centre", "first", "lookahead"])
def test_a_tie_is_explained_by_what_is_true_of_the_winner(ties):
    board, explained = Board(9, 9), 0
    explorer = Explorer(Setup(Problem(board), Strategy("deluxe", ties)), Clock())
    path = [(0, 0)]

    def onward(square):
        return [near for near in board.neighbours(square) if near not in path]

    # For each sentence, what it says that the chosen square has the least of.
    meanings = {
        "none was farther from the centre": lambda at: -((at[0] - 4) ** 2 + (at[1] - 4) ** 2),
        "it is first in move order": lambda at: board.neighbours(path[-1]).index(at),
        "none had fewer moves beyond": lambda at: sum(len(onward(near)) for near in onward(at)),
    }
    for _ in range(60):
        sentence = after(explorer, explorer.step, 1).sentence
        chosen = list(explorer.timeline.search.tour_so_far())[-1]
        tied = [at for at in onward(path[-1]) if len(onward(at)) == len(onward(chosen))]
        if len(tied) > 1:
            score = meanings[sentence.rpartition(", and ")[2].removesuffix(".")]
            assert score(chosen) == min(map(score, tied))
            assert f"(degree {len(onward(chosen))}). It tied with {len(tied) - 1}" in sentence
            explained += 1
        path.append(chosen)
    assert explained > 5


def test_the_hint_on_a_board_too_large_to_solve_is_the_lowest_degree():
    explorer = Explorer(Setup(Problem(501, given=[(0, 0), (2, 1)])), Clock())
    after(explorer)
    sentence = after(explorer, explorer.hint).sentence
    assert sentence == (
        "The board is too large for a sure hint. "
        "Warnsdorff's rule suggests A, (0, 2), with 3 onward moves."
    )


def test_following_the_hints_closes_a_tour_when_that_is_asked():
    for start in [(0, 0), (0, 1), (1, 2), (2, 2)]:
        explorer = Explorer(Setup(Problem(6, start, closed=True)), Clock())
        for _ in range(35):
            hint = after(explorer, explorer.hint).sentence
            explorer.move_to_candidate(hint.removeprefix("Hint: ")[0])
        assert explorer.timeline.search.closed


@pytest.mark.parametrize("stop", ["pause", "cover"])
def test_time_spent_standing_still_is_not_charged(stop):
    clock = Clock()
    explorer = flat_out(Setup(Problem(62), limits=Limits(timeout=1)), clock)

    def run(running):
        explorer.play(1) if stop == "pause" else explorer.set_covered(not running)
        explorer.work()

    explorer.work()
    clock.now += 0.6
    run(False)
    clock.now += 100
    run(True)
    explorer.work()
    assert explorer.frame().state is State.PLAYING
    clock.now += 0.6
    explorer.work()
    assert explorer.frame().state is State.GAVE_UP


def test_the_squares_of_a_reason_are_marked():
    frame = Explorer(Setup(Problem(4)), Clock()).frame()
    assert "four centre squares" in frame.sentence
    assert frame.updates[0].marks.faults == {(1, 1), (1, 2), (2, 1), (2, 2)}


def test_on_a_small_board_pockets_wait_until_asked_for():
    explorer = Explorer(Setup(Problem(5), Strategy("plain")), Clock())
    frame = after(explorer, explorer.seek_dead_end, 1)
    assert not (frame.pockets or frame.updates[0].marks.pockets or "pocket" in frame.sentence)
    shown = after(explorer, explorer.seek_lost_pocket)
    assert shown.pockets and shown.counts == frame.counts and "p jumps there" in shown.sentence
    assert after(explorer, explorer.seek_lost_pocket).counts.depth < frame.counts.depth


def test_in_a_replay_the_next_move_is_the_files():
    tour = path_in(transcript("plain-5"))
    explorer = Explorer(Setup(Problem(5, given=tour)), Clock())
    for square in tour[1:]:
        frame = explorer.frame()
        assert frame.inside.decision.next.square == frame.updates[0].marks.next == square
        explorer.step(1)


def test_an_open_tour_made_by_hand_is_not_the_closed_one_that_was_asked_for():
    explorer = Explorer(Setup(Problem(6, closed=True)), Clock())
    tour = solve(6, "plain").tour
    assert not tour.closed
    for square in list(tour)[1:]:
        explorer.move_by_hand(square)
    assert after(explorer).state is not State.FOUND
    frame = after(explorer, explorer.step, 1)
    assert frame.state is State.NO_TOUR and "does not end a move from its start" in frame.sentence


PUZZLES = [
    Problem(5, (0, 0), end=(2, 2)),
    Problem(3, holes=[(1, 1)], closed=True),
    Problem(5, clues={1: (1, 1), 10: (1, 4), 13: (2, 2), 18: (1, 2), 22: (3, 2)}),
    Problem(4, holes=[(0, 0), (0, 1), (3, 0)], given=[(3, 3), (1, 2)]),
    Problem(
        (5, 7), leaper=(2, 4), holes=[(r, c) for r in range(5) for c in range(7) if r % 2 or c % 2]
    ),
]


@pytest.mark.parametrize("problem", PUZZLES)
@pytest.mark.parametrize("algorithm", ["plain", "deluxe", "auto", "cycles"])
def test_any_puzzle_can_be_watched_to_its_end(problem, algorithm):
    explorer = Explorer(Setup(problem, Strategy(algorithm)), Clock())
    after(explorer)
    frame = after(explorer, explorer.seek_end)
    if solve(problem).tour:
        assert frame.state is State.FOUND
        assert check_path(problem, explorer.timeline.search.tour_so_far()).complete
    else:
        assert frame.state is State.NO_TOUR


def test_a_reason_is_marked_on_the_board_with_its_forced_moves():
    frame = after(Explorer(Setup(Problem(5, (1, 1), end=(4, 2)), Strategy()), Clock()))
    marks = frame.updates[0].marks
    assert "close a loop too soon" in frame.sentence and frame.state is State.PAUSED
    assert (len(marks.faults), len(marks.forced), marks.clues) == (4, 8, {(4, 2): "END"})


def test_a_hand_move_keeps_to_the_puzzle():
    explorer = Explorer(Setup(Problem(5, (0, 0), end=(2, 1), holes=[(1, 2)])), Clock())
    assert after(explorer, explorer.move_by_hand, (1, 2)).sentence == "(1, 2) is a hole."
    assert "must be the end" in after(explorer, explorer.move_by_hand, (2, 1)).sentence
    assert "on a hole" in after(explorer, explorer.start_from, (1, 2)).sentence


def test_solving_can_be_stopped():
    threads = threading.active_count()
    explorer = Explorer(Setup(Problem(150, end=(0, 1)), Strategy()), Clock())
    explorer.work()
    assert explorer.frame().state is State.SOLVING
    explorer.interrupt()
    wait_until(lambda: threading.active_count() <= threads, "the solver's thread to end")
    frame = after(explorer)
    assert frame.setup.strategy.algorithm == "deluxe" and "Stopped solving" in frame.sentence
