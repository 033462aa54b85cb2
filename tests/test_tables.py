"""A new tie rule or algorithm needs its own code and one row of a table, and nothing else."""

import json

import pytest

from knight_tui.cli.arguments import new_parser
from knight_tui.playback.frames import State
from knight_tui.solver import Outcome, Result, Tour, solve
from knight_tui.solver.search.orderings import Ordering, linked
from knight_tui.solver.search.ties import TIE_RULES, TieRule
from knight_tui.solver.solving import ALGORITHMS
from tests.cli.conftest import run  # noqa: F401  (a fixture)
from tests.screens.driving import app_on, fill, press


class Backwards(Ordering):
    def enter(self, cell):
        return linked(range(8)[::-1])

    def leave(self, cell):
        pass


def mirrored(task):
    board = task.problem.board
    tour = Tour.from_squares(board, (square[::-1] for square in solve(board).tour))
    return Result(Outcome.FOUND, None, tour, "mirrors")


@pytest.fixture(autouse=True)
def new_rows(monkeypatch):
    rule = TieRule(
        "the last in move order", "it is last", lambda _: lambda _: bytes(range(8)[::-1])
    )
    search = ALGORITHMS["plain"]._replace(new_ordering=lambda *_: Backwards())
    monkeypatch.setitem(TIE_RULES, "last", rule)
    monkeypatch.setitem(ALGORITHMS, "backwards", search)
    monkeypatch.setitem(ALGORITHMS, "mirrors", ALGORITHMS["blocks"]._replace(find=mirrored))


@pytest.mark.parametrize("option", ["--ties last", "--algorithm backwards", "--algorithm mirrors"])
def test_the_command_line_takes_them(run, option):  # noqa: F811
    assert json.loads(run(f"--print 5 {option} --format json").out)["path"][1] == [1, 2]
    assert f"\n  {option.split()[1]} " in new_parser().format_help()


async def test_the_screen_takes_them():
    app = app_on(5)
    async with app.run_test() as pilot:
        for answers, words in [
            ({"ties": "last"}, "and it is last."),
            ({"algorithm": "backwards"}, "Moved to (1, 2)"),
            ({"algorithm": "mirrors"}, "built from mirrors"),
        ]:
            await press(pilot, "n")
            await fill(pilot, **answers)
            await press(pilot, "right")
            assert words in app.screen.frame.sentence
            await press(pilot, "end")
            assert app.screen.frame.state is State.FOUND
