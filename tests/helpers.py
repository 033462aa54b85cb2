import multiprocessing
import sys
from pathlib import Path

from knight_tui.solver import Problem, Strategy, check_path
from knight_tui.solver.search.ties import TIE_RULES
from knight_tui.solver.solving import new_search

EXPECTED = Path(__file__).parent / "expected"

ORDERINGS = [Strategy("plain"), *(Strategy("deluxe", ties, seed=3) for ties in TIE_RULES)]


START_METHODS = multiprocessing.get_all_start_methods()


def program(line, start_method=None, prelude=""):
    """The command that runs the real program."""
    code = ["import sys", "from knight_tui.cli import main"]
    if start_method:
        code.append(f"import multiprocessing; multiprocessing.set_start_method({start_method!r})")
    code.append(prelude)
    code.append("sys.exit(main.program())")
    return [sys.executable, "-c", "\n".join(code), *line.split()]


def search_on(board, strategy, start=None, given=()):
    return new_search(Problem(board, start, given=given, closed=strategy.closed), strategy)


def transcript(name):
    return (EXPECTED / f"{name}.txt").read_text()


def path_in(grid_text):
    numbered = {
        int(word): (row, col)
        for row, line in enumerate(grid_text.splitlines())
        for col, word in enumerate(line.split())
        if word.isdigit()
    }
    return [numbered[step] for step in sorted(numbered)]


def assert_tour(board, tour, start=None, closed=False):
    verdict = check_path(board, tour)
    assert verdict.complete, verdict
    assert verdict.closed or not closed
    assert start in (None, next(iter(tour)))


def every_tour_from(board, path):
    """Exhaustive search, as simple as it can be, for the product's answers to be held against."""
    if len(path) == board.area:
        yield list(path)
    for square in board.neighbours(path[-1]):
        if square not in path:
            yield from every_tour_from(board, [*path, square])


class Clock:
    """Moves on by `tick` each time it is read."""

    def __init__(self, tick=0.0):
        self.now = 0.0
        self.tick = tick

    def __call__(self):
        self.now += self.tick
        return self.now
