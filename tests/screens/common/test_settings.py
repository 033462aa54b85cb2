"""What the command line sets up must come through the forms unchanged."""

import pytest

from knight_tui.app import KnightApp
from knight_tui.cli import modes
from knight_tui.cli.request import read_request
from knight_tui.cli.show_screen import launch_for
from knight_tui.solver import Strategy
from tests.helpers import Clock
from tests.screens.driving import fill, press

SEEDED = Strategy("deluxe", ties="random", seed=5)


@pytest.fixture
def app_for(monkeypatch):
    monkeypatch.setattr(modes, "is_terminal", lambda stream: True)

    def app_for(line, *more):
        return KnightApp(launch_for(read_request([*line.split(), *more])), Clock())

    return app_for


async def test_a_new_race_keeps_the_seed(app_for):
    app = app_for("--race --ties random --seed 5")
    async with app.run_test() as pilot:
        await press(pilot, "n")
        await fill(pilot, size="6")
        contest = app.screen.frame.contest
        assert contest.problem.board == (6, 6)
        assert contest.strategies[1] == SEEDED
        await press(pilot, "n")
        await fill(pilot, left="deluxe, random ties")
        assert app.screen.frame.contest.strategies == (SEEDED, SEEDED)


async def test_a_new_search_keeps_the_seed(app_for):
    app = app_for("--ties random --seed 5")
    async with app.run_test() as pilot:
        await press(pilot, "n")
        await fill(pilot, prune=True)
        assert app.screen.frame.setup.strategy == SEEDED._replace(prune=True)


async def test_from_and_open_show_the_same_of_a_faulty_file(app_for, tmp_path):
    file = tmp_path / "faulty.txt"
    file.write_text("0,0\n1,2\n1,3\n3,4\n")
    app = app_for("5 --algorithm deluxe --from", str(file))
    async with app.run_test() as pilot:
        await press(pilot)
        from_the_flag = app.screen.frame.setup
        assert from_the_flag.later == {(1, 3): 3, (3, 4): 4}
    app = app_for("5")
    async with app.run_test() as pilot:
        await press(pilot, "l")
        await fill(pilot, name=str(file), size="5")
        assert app.screen.frame.setup == from_the_flag
