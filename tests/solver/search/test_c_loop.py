"""The C engine: that it takes the same steps as the Python, and that it cannot be crashed."""

import random
import re
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from knight_tui.solver import Board, InputError, Problem, Strategy, exercise
from knight_tui.solver.search import c_loop
from knight_tui.solver.search.c_loop import CLoop, engine_name
from knight_tui.solver.search.cells import CellMap
from knight_tui.solver.search.interface import Snapshot
from knight_tui.solver.search.loop import PythonLoop
from knight_tui.solver.solving import new_search
from tests.helpers import ORDERINGS
from tests.processes import PATIENCE
from tests.solver.test_exercise import MOST_STEPS, Recorded

needs_c = pytest.mark.skipif(not c_loop.is_built(), reason="the C engine is not built")


@pytest.fixture
def twins(monkeypatch):
    def twins(problem, strategy):
        searches = []
        for name, kind in [("python", PythonLoop), ("c", CLoop)]:
            monkeypatch.setenv("KNIGHT_TUI_ENGINE", name)
            searches.append(new_search(problem, strategy))
            assert isinstance(searches[-1]._loop, kind)
        return searches

    return twins


def random_problem(chance):
    board = Board(chance.randint(1, 8), chance.randint(1, 8))
    squares = chance.sample(list(board.squares()), board.area)
    holes = squares[1 : 1 + chance.choice([0, 0, 0, 1, 4])]
    leaper = chance.choice([(1, 2)] * 6 + [(1, 3), (1, 4), (2, 3), (1, 9), (20, 30)])
    shape = Problem(board, holes=holes, leaper=leaper).shape
    walk = [squares[0]]
    while onward := [near for near in shape.neighbours(walk[-1]) if near not in walk]:
        walk.append(min(onward, key=lambda at: (len({*shape.neighbours(at)} - {*walk}), at[1])))
    clues = dict(chance.sample(list(enumerate(walk, 1)), min(chance.choice([0, 0, 3]), len(walk))))
    given = walk[: chance.choice([0, 0, 0, 1, 2, 9, len(walk) - 3, len(walk)])]
    ends = [at for at in shape.squares() if at not in walk[:-1]]
    end = chance.choice(ends) if chance.random() < 0.2 else None
    options = {"holes": holes, "leaper": leaper, "given": given, "closed": chance.random() < 0.25}
    try:
        return Problem(board, walk[0], end=end, clues=clues, **options)
    except InputError:  # the end is at odds with a clue or a given move
        return Problem(board, walk[0], clues=clues, **options)


def all_about(search):
    facts = [list(search.path), list(search.free), search.backtracks, search.exhausted]
    if search.path:
        depths = range(1, len(search.path) + 1)
        facts += [search.found, search.keys(), search.why_cut(), *map(search.moves_from, depths)]
    return facts


@needs_c
@pytest.mark.parametrize("prune", [False, True])
@pytest.mark.parametrize("strategy", ORDERINGS)
def test_the_engines_agree_after_anything(twins, strategy, prune):
    chance = random.Random(f"{strategy} {prune}")
    for _ in range(30):
        seed = chance.choice([0, 7, -12, 10**63])
        problem = random_problem(chance)
        ours, theirs = twins(problem, strategy._replace(prune=prune, seed=seed))
        snapshots = [Snapshot()]
        for _ in range(25):
            steps, depth = chance.choice([0, 1, 2, 9, 40, 300]), len(ours.path)
            limit = chance.choice([None, None, 0, ours.backtracks + chance.randrange(20), 10**30])
            commands = [("run", steps, limit)] * 6
            commands += [("rewind", steps), ("rewind", steps, chance.randint(0, depth))]
            commands += [("restore", chance.choice(snapshots))]
            if depth:
                by_hand = [ours.path[-1] + jump for jump in ours.cell_map.jumps]
                by_hand = [cell for cell in by_hand if ours.free[cell]] or [None]
                branches = [(depth, chance.choice(by_hand)), (chance.randint(1, depth),)]
                commands += [("branch", *chance.choice(branches))]
            name, *arguments = chance.choice(commands)
            assert getattr(ours, name)(*arguments) == getattr(theirs, name)(*arguments), problem
            assert all_about(ours) == all_about(theirs), problem
            if name == "branch":
                snapshots = [Snapshot()]
            elif not ours.exhausted:
                snapshots.append(ours.snapshot())


@needs_c
@pytest.mark.parametrize("strategy", ORDERINGS[1:])
@pytest.mark.parametrize("board", [Board(41, 41), Board(24, 70)], ids=str)
def test_the_engines_agree_across_a_larger_board(twins, strategy, board):
    ours, theirs = twins(Problem(board, (2, 4)), strategy)
    assert ours.run(2 * board.area) == theirs.run(2 * board.area)
    assert all_about(ours) == all_about(theirs)


@needs_c
@pytest.mark.parametrize("name", ["plain", "deluxe"])
def test_both_take_the_recursive_programs_steps_under_any_slices_and_limits(twins, name):
    chance = random.Random(name)
    for _ in range(25):
        problem = random_problem(chance)
        problem = Problem(problem.board, problem.start, holes=problem.holes)
        route = Recorded(problem.shape)
        with suppress(TimeoutError):
            getattr(exercise, name)(route, problem.start)
        for search in twins(problem, Strategy(name)):
            path, done = [], 0
            while done < len(route.events):
                steps = min(chance.choice([1, 5, 200]), MOST_STEPS - done)
                allowed = chance.choice([0, 3, steps])
                search.run(steps, search.backtracks + allowed)
                for backtrack, square, _ in route.events[done : done + steps]:
                    allowed -= backtrack
                    if allowed < 0:
                        break
                    path = path[:-1] if backtrack else [*path, square]
                    done += 1
                assert (search.steps, list(search.tour_so_far())) == (done, path)


@pytest.mark.parametrize("ties", ["random", "centre"])
def test_a_leap_too_large_for_c_runs_in_python(ties):
    search = new_search(Problem(6, leaper=(1, 10**400)), Strategy("deluxe", ties))
    assert search.run(5).highest and isinstance(search._loop, PythonLoop)


def test_the_variable_chooses_the_engine(monkeypatch):
    def chosen(word, is_built):
        monkeypatch.setenv("KNIGHT_TUI_ENGINE", word)
        monkeypatch.setattr(c_loop, "is_built", lambda: is_built)
        return engine_name()

    assert [chosen(word, True) for word in ("", "c", "Python ")] == ["C", "C", "Python"]
    assert chosen("", False) == "Python"
    with pytest.raises(InputError, match="not built"):
        chosen("c", False)
    with pytest.raises(InputError, match="python or c, not 'java'"):
        chosen("java", True)


@needs_c
def test_a_stale_build_is_not_used(monkeypatch, tmp_path):
    changed = tmp_path / "_loop.c"
    monkeypatch.setattr(c_loop, "_SOURCE", changed)
    assert c_loop.is_built.__wrapped__()  # an installed package has no source to compare with
    changed.write_text("something else")
    with pytest.warns(UserWarning, match="pip install -e"):
        assert not c_loop.is_built.__wrapped__()


def raw_loop(side=9, **changes):
    from knight_tui.solver.search import _loop

    cell_map = CellMap(Board(side, side))
    arguments = {
        "squares": cell_map.squares_as_bytes(),
        "width": cell_map.width,
        "moves": tuple((jump, 1, 2) for jump in cell_map.jumps),
        "ordering": "plain",
        "seed": 0,
        "prune": False,
        "has_ending": False,
        "last_cells": (),
        "clues": (),
    }
    return _loop.Loop(**arguments | changes)


CORNER = CellMap(Board(9, 9)).cell((0, 0))
REFUSALS = (TypeError, ValueError, OverflowError)


@needs_c
@pytest.mark.parametrize(
    "changes",
    [
        {"squares": b""},
        {"squares": b"\1" * 169},
        {"squares": bytearray(169)},
        {"width": 0},
        {"width": 170},
        {"moves": ((1, 1, 1),) * 7},
        {"moves": ((2**31 - 1, 1, 1),) * 8},
        {"moves": (None,) * 8},
        {"ordering": "last"},
        {"seed": "1"},
        {"last_cells": (169,)},
        {"last_cells": (-1,)},
        {"clues": ((0, CORNER),)},
        {"clues": ((82, CORNER),)},
        {"clues": ((1, 0),)},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_a_bad_board_is_refused(changes):
    with pytest.raises(REFUSALS):
        raw_loop(**changes)


@needs_c
def test_any_calls_leave_the_path_and_the_free_cells_in_step():
    chance = random.Random(0)
    arities = {"explore": 3, "rewind": 4, "keys": 0, "cut": 0}
    names = [*arities, "visit", "cut_back_to", "carry_on_after", "path_after", "moves_from"]
    odd = [-(2**31), -1, 0, 0, 1, 1, 2, 5, 81, 82, 169, 2**31 - 1, 2**70, None, *[CORNER] * 5]
    for _ in range(150):
        loop = raw_loop(
            moves=tuple((chance.randint(-27, 27), 2**31 - 1, -(2**31)) for _ in range(8)),
            ordering=chance.choice(c_loop._ORDERINGS),
            seed=2**64 - 1,
            prune=chance.random() < 0.3,
            has_ending=chance.random() < 0.2,
            last_cells=(0, CORNER, CORNER),
            clues=chance.choice([(), ((81, CORNER + 1), (3, CORNER + 1))]),
        )
        for name in chance.choices(names, k=200):
            arguments = chance.choices(odd, k=arities.get(name, 1))
            if name in ("explore", "rewind"):
                arguments[0] = chance.choice([-1, 0, 1, 300])
            with suppress(*REFUSALS):
                getattr(loop, name)(*arguments)
            path, free = loop.path_after(0), memoryview(loop)
            assert sum(free) + len(set(path)) == 81 and not any(free[cell] for cell in path)


@needs_c
def test_the_free_cells_cannot_be_written():
    with pytest.raises(TypeError):
        memoryview(raw_loop())[0] = 1


@needs_c
def test_other_threads_run_during_a_search_but_cannot_touch_it():
    loop, refusal, stop = raw_loop(), None, threading.Event()
    loop.visit(CORNER)

    def search():
        while not stop.is_set():
            loop.explore(10**6, 10**6, 1)

    thread = threading.Thread(target=search, daemon=True)
    thread.start()
    try:
        while refusal is None:
            try:
                loop.cut_back_to(1)
            except RuntimeError as error:
                refusal = str(error)
    finally:
        stop.set()
        thread.join(PATIENCE)
    assert refusal == "the search is already running"


def test_it_uses_nothing_that_newer_headers_compile_for_newer_pythons_only():
    """A wheel is tagged for 3.11, whichever Python built it."""
    source = Path(c_loop.__file__).with_name("_loop.c")
    if not source.exists():
        pytest.skip("an installed wheel has no C source")
    assert re.findall(r"Py_RETURN_\w+|[syz]#", source.read_text(encoding="utf-8")) == []


@needs_c
def test_its_file_has_a_name_that_every_python_looks_for():
    from knight_tui.solver.search import _loop

    assert Path(_loop.__file__).name in ("_loop.abi3.so", "_loop.pyd")


def test_the_c_engine_knows_every_field_of_a_strategy():
    """A new field must reach _loop.c, or else make strategy.py choose the Python loop."""
    assert Strategy._fields == ("algorithm", "ties", "seed", "prune", "closed")
