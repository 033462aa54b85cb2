"""Puzzles: their times, the same puzzles by CP-SAT, hints, and the reasons for no tour."""

import json
import subprocess
import time
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random

from knight_tui.formats.puzzles import puzzle_grid
from knight_tui.screens.play.game import Game
from knight_tui.screens.play.game_state import GameState
from knight_tui.solver import Cause, Limits, Problem, Strategy, solve
from tests.solver.cycles.reasons.checker import check
from tests.solver.cycles.reasons.puzzles import impossible_puzzles

from . import generating
from .measuring import Row, compare, p95, product

_PATIENCE = 10  # seconds for one puzzle
_FEW_CLUES = [(size, count) for size in (12, 20, 30, 41, 50, 50, 50, 50) for count in (1, 2, 3)]
_CHECKED_REASONS = 20_000


def _line(scratch: Path, problem: Problem) -> str:
    file = scratch / f"puzzle{abs(hash(problem))}.txt"
    file.write_text("".join(puzzle_grid(problem, problem.given)))
    return f"--print --from {file}"


def _settle(scratch: Path, problem: Problem) -> tuple[float, str]:
    """The whole process's time, and its outcome."""
    command = product(f"{_line(scratch, problem)} --format json --timeout {_PATIENCE}")
    began = time.perf_counter()
    printed = subprocess.run(command, capture_output=True).stdout
    return time.perf_counter() - began, json.loads(printed)["outcome"]


def _slowest(
    scratch: Path, name: str, problems: Iterable[Problem], target: float, **options: float
) -> Iterator[Row]:
    def trial(problem: Problem) -> tuple[float, str, int]:
        line, began = _line(scratch, problem), time.perf_counter()
        status = subprocess.run(product(line), capture_output=True).returncode
        if status not in (0, 1):
            raise RuntimeError(f"{line} ended with status {status}")
        return time.perf_counter() - began, line, status

    trials = list(map(trial, problems))
    _, line, status = max(trials)
    name = f"{name}, the slowest of {len(trials)}"
    yield from compare(line, target, runs=3, name=name, status=status, **options)


def puzzles(scratch: Path) -> Iterator[Row]:
    chance = Random(0)
    small = [*generating.up_to_100(chance), *generating.up_to_100(chance)]
    yield from _slowest(scratch, "Puzzles up to 100x100", small, 2)
    clued = generating.with_clues(chance, (5, 6, 7, 8, 8, 8))
    yield from _slowest(scratch, "Clues up to 8x8", clued, 2)
    few = [
        generating.few_clues(Random(seed), size, count)
        for seed, (size, count) in enumerate(_FEW_CLUES)
    ]
    yield from _slowest(scratch, "One to three clues, up to 50x50", few, 5)
    for size, target, options in [(200, 4, {}), (500, 25, {"megabytes": 500})]:
        large = [
            generating.ends(chance, size, size),
            generating.holes(chance, size, 1, roomy=False),
            generating.holes(chance, size, 5, roomy=True),
        ]
        yield from _slowest(scratch, f"Puzzles of {size}x{size}", large, target, **options)


def cp_sat(scratch: Path) -> Iterator[Row]:
    """Our time is of the whole process. CP-SAT's is of its solving alone."""
    from .cp_sat import settle

    chance = Random(1)
    problems = [
        *generating.up_to_100(chance),
        *generating.up_to_100(chance),
        *generating.with_clues(chance, (6, 8, 10)),
    ]
    ours = list(map(partial(_settle, scratch), problems))
    theirs = [settle(problem, _PATIENCE) for problem in problems]
    for problem, (_, one), (_, other) in zip(problems, ours, theirs, strict=True):
        if {one, other} == {"found", "impossible"}:
            raise RuntimeError(f"CP-SAT disagrees about {problem}")
    for limit in (1, _PATIENCE):
        we, they = (
            sum(seconds <= limit and outcome != "gave_up" for seconds, outcome in side)
            for side in (ours, theirs)
        )
        detail = f"{we} against {they}, of {len(problems)}"
        yield Row(
            f"Puzzles settled within {limit} s", we - they, 1, "more than CP-SAT", detail, True
        )


def hints(scratch: Path) -> Iterator[Row]:
    """Each step of the hints, after random openings, from the request to the words."""
    chance = Random(2)
    for size in (8, 12):
        delays = []
        for _ in range(300):
            problem = generating.opening(chance, size, chance.randint(1, size * size // 2))
            game = Game(GameState.at_the_start(problem), time.perf_counter)
            for _ in range(3):
                began, told = time.perf_counter(), game.frame().hints
                game.hint()
                while game.work() == 0:
                    pass
                if game.frame().hints > told:
                    delays.append(1000 * (time.perf_counter() - began))
        yield Row(f"A hint on {size}x{size}, p95", p95(delays), 50, "ms", f"{len(delays)} hints")


def reasons(scratch: Path) -> Iterator[Row]:
    chance = Random(3)
    problems = (problem for _ in range(10) for problem in generating.up_to_100(chance))
    results = (solve(each, Strategy("cycles"), limits=Limits(_PATIENCE)) for each in problems)
    causes = [result.reason.cause for result in results if result.outcome == "impossible"]
    share = 100 * sum(cause is not Cause.EXHAUSTED for cause in causes) / len(causes)
    name = "Impossible puzzles with a reason better than a search"
    yield Row(name, share, 80, "%", f"of {len(causes)}", True)

    checked = 0
    for problem, reason in impossible_puzzles(Random(0), _CHECKED_REASONS):
        if reason.cause is not Cause.EXHAUSTED:
            check(problem, reason)  # raises if it cannot prove the reason
            checked += 1
    name = "Small impossible puzzles with a reason that the checker proves"
    yield Row(name, 100 * checked / _CHECKED_REASONS, 75, "%", f"of {_CHECKED_REASONS:,}", True)
