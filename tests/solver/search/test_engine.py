import random

import pytest

from knight_tui.screens.explore.narration import last_step
from knight_tui.solver import Board, Limits, Problem, Strategy, search_events, solve
from knight_tui.solver.search.decision import decision
from knight_tui.solver.search.interface import Snapshot
from knight_tui.solver.search.limits import why_exhausted
from knight_tui.solver.search.pockets import find_pockets
from knight_tui.solver.solving import new_search
from tests.helpers import ORDERINGS, path_in, search_on, transcript


@pytest.mark.parametrize(
    ("algorithm", "size", "moves", "backtracks"),
    [
        ("plain", 5, 8_840, 8_815),
        ("plain", 6, 248_169, 248_133),
        ("deluxe", 7, 291_614, 291_565),
        ("deluxe", 9, 81, 0),
        ("deluxe", 30, 1_020, 120),
    ],
)
def test_the_exercises_step_counts(algorithm, size, moves, backtracks):
    result = solve(Board(size, size), Strategy(algorithm))
    assert (result.moves, result.backtracks) == (moves, backtracks)


def test_plain_8_is_the_exercises_tour_and_step_count():
    result = solve(Board(8, 8), Strategy("plain"))
    assert list(result.tour) == path_in(transcript("plain-8"))
    assert (result.moves, result.backtracks) == (8_250_733, 8_250_669)


@pytest.mark.parametrize(("size", "stuck_at"), [(62, 3_798), (191, 36_449)])
def test_where_deluxe_first_gets_stuck(size, stuck_at):
    result = solve(Board(size, size), Strategy("deluxe"), limits=Limits(max_backtracks=0))
    assert (result.outcome, result.moves, result.backtracks) == ("gave_up", stuck_at, 0)


@pytest.mark.parametrize("strategy", ORDERINGS)
def test_the_size_of_the_slices_makes_no_difference(strategy):
    chance = random.Random(1)
    whole, sliced = (search_on(Board(4, 7), strategy, (1, 1)) for _ in range(2))
    whole.run(2000)
    while sliced.steps < 2000:
        before = sliced.path.copy()
        change = sliced.run(min(chance.randrange(40), 2000 - sliced.steps))
        assert sliced.path[: change.lowest] == before[: change.lowest]
    assert (sliced.path, sliced.backtracks) == (whole.path, whole.backtracks)


def test_events_replay_to_the_tour():
    path, backtracks = [], 0
    for event in search_events(Board(5, 5), Strategy("plain")):
        if event.backtrack:
            assert (event.number, event.square) == (len(path), path.pop())
            backtracks += 1
        else:
            path.append(event.square)
            assert event.number == len(path)
    assert (path, backtracks) == (path_in(transcript("plain-5")), 8_815)


def test_an_exhausted_search_takes_back_every_move():
    search = search_on(Board(4, 4), Strategy("plain"))
    search.run(10**6)
    assert search.exhausted
    assert search.moves == search.backtracks > 0


def state(search):
    return search.path.copy(), search.moves, search.backtracks


@pytest.mark.parametrize("prune", [False, True])
@pytest.mark.parametrize("strategy", ORDERINGS)
def test_n_forward_and_k_back_is_n_minus_k_forward(strategy, prune):
    chance = random.Random(7)
    for _ in range(12):
        board = chance.choice([Board(3, 4), Board(4, 4), Board(5, 5), Board(4, 7), Board(6, 6)])
        start = chance.choice(list(board.squares()))
        given = chance.choice([(), [start, board.neighbours(start)[0]]])
        chosen = strategy._replace(prune=prune, closed=chance.random() < 0.3)
        rewound, direct = (search_on(board, chosen, start, given) for _ in range(2))
        rewound.run(chance.randrange(1, 900))
        n = rewound.steps
        k = chance.randint(0, n)
        rewound.rewind(k)
        direct.run(n - k)
        assert state(rewound) == state(direct)
        for search in (rewound, direct):
            search.run(k)
        assert state(rewound) == state(direct)


def test_an_exhausted_search_rewinds_to_its_start():
    search = search_on(Board(3, 3), Strategy("plain"))
    search.run(1000)
    search.rewind(search.steps - 1)
    assert (state(search), search.exhausted) == (([search.opening.cells[0]], 1, 0), False)


def test_a_dead_end_is_a_move_that_a_backtrack_follows():
    search = search_on(Board(5, 5), Strategy("plain"))
    moved = not search.run(1).taken_back
    for _ in range(500):
        dead_end = search.at_dead_end()
        backtracked = bool(search.run(1).taken_back)
        assert dead_end == (moved and backtracked)
        moved = not backtracked


@pytest.mark.parametrize("strategy", ORDERINGS)
def test_any_snapshot_restores_from_any_step(strategy):
    chance = random.Random(5)
    chosen = strategy._replace(prune=strategy.ties == "first")
    search, hopper = (search_on(Board(4, 7), chosen, given=[(1, 1), (3, 2)]) for _ in range(2))
    moments = [(Snapshot(), None)]
    while search.run(chance.randint(1, 9)) and search.steps < 600 and not search.exhausted:
        moments.append((search.snapshot(), decision(search)))
    for snapshot, then in chance.choices(moments, k=40):
        hopper.restore(snapshot)
        assert hopper.steps == snapshot.steps
        assert then is None or decision(hopper) == then
        if chance.random() < 0.5:
            hopper.run(search.steps - hopper.steps)
            assert state(hopper) == state(search)


@pytest.mark.parametrize("strategy", ORDERINGS)
def test_asking_a_question_changes_nothing(strategy, monkeypatch):
    monkeypatch.setenv("KNIGHT_TUI_ENGINE", "python")  # the other has no ordering to disable
    search = search_on(Board(6, 6), strategy._replace(prune=True, closed=True))
    search.run(12)
    before = state(search)
    for change in ("enter", "leave"):
        monkeypatch.setattr(search._loop._ordering, change, None)
    assert last_step(search, decision(search), strategy, find_pockets(search))
    assert state(search) == before


@pytest.mark.parametrize("name", ["path", "free", "opening", "backtracks", "exhausted"])
def test_its_state_cannot_be_set_from_outside(name):
    with pytest.raises(AttributeError):
        setattr(search_on(Board(5, 5), Strategy("plain")), name, None)


@pytest.mark.parametrize(
    ("demand", "cause"),
    [
        ({"closed": True}, "not_closed"),
        ({"end": (2, 2)}, "clues"),
        ({"clues": {2: (1, 2)}}, "clues"),
    ],
)
def test_a_whole_path_made_by_hand_may_miss_the_goal(demand, cause):
    search = new_search(Problem(5, (0, 0), **demand), Strategy("plain"))
    for depth, square in enumerate(path_in(transcript("plain-5"))):
        search.branch(depth, search.cell_map.cell(square))
    assert search.is_full and not search.found
    search.run(1)
    assert search.exhausted and why_exhausted(search).cause == cause
