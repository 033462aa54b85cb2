"""A new tie rule, algorithm or option needs its own code and one row of a table, and no more."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from knight_tui.cli import modes
from knight_tui.cli.arguments import new_parser
from knight_tui.formats import options
from knight_tui.playback.frames import State
from knight_tui.solver import Outcome, Result, Strategy, Tour, solve
from knight_tui.solver.search.orderings import Ordering, linked
from knight_tui.solver.search.ties import TIE_RULES, TieRule
from knight_tui.solver.solving import ALGORITHMS
from tests.cli.conftest import run  # noqa: F401  (a fixture)
from tests.processes import run_to_end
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


@pytest.fixture
def new_rows(monkeypatch):
    rule = TieRule(
        "the last in move order", "it is last", lambda _: lambda _: bytes(range(8)[::-1])
    )
    search = ALGORITHMS["plain"]._replace(new_ordering=lambda *_: Backwards())
    monkeypatch.setitem(TIE_RULES, "last", rule)
    monkeypatch.setitem(ALGORITHMS, "backwards", search)
    monkeypatch.setitem(ALGORITHMS, "mirrors", ALGORITHMS["blocks"]._replace(find=mirrored))


@pytest.mark.parametrize("option", ["--ties last", "--algorithm backwards", "--algorithm mirrors"])
def test_the_command_line_takes_them(run, new_rows, option):  # noqa: F811
    assert json.loads(run(f"--print 5 {option} --format json").out)["path"][1] == [1, 2]
    assert f"\n  {option.split()[1]} " in new_parser().format_help()


async def test_the_screen_takes_them(new_rows):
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


ROOT = Path(__file__).parents[1]

NEW_ROW = """
BACKWARDS = Option[bool](
    "--backwards",
    Heading.SEARCH,
    "try the last move first",
    action="store_true",
    setting=Setting[bool](
        "Backwards",
        "Try the last move first",
        get=lambda strategy: strategy.backwards,
        put=lambda strategy, backwards: strategy._replace(backwards=backwards),
    ),
)
"""

NEW_FIELD = """    closed: bool = False
    backwards: bool = False
"""

NEW_PLAIN_ORDER = """    ordering = Plain(cell_map)
    if strategy.backwards:
        from .orderings import linked

        ordering.enter = lambda cell: linked(range(7, -1, -1))
    return ordering
"""

TRY_THE_FORMS = """
import asyncio
from tests.screens.driving import app_on, fill, press

async def main():
    app = app_on(5, algorithm="plain")
    async with app.run_test() as pilot:
        await press(pilot, "n")
        await fill(pilot, backwards=True)
        await press(pilot, "right")
        print(app.screen.frame.sentence)
        await press(pilot, "3", "n")
        await fill(pilot, **{"left backwards": True})
        print([strategy.backwards for strategy in app.screen.frame.contest.strategies])

asyncio.run(main())
"""


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), encoding="utf-8")


@pytest.fixture(scope="module")
def python_with_new_option(tmp_path_factory):
    """Runs Python on a copy of the package that has one more row, and one other file changed."""
    folder = tmp_path_factory.mktemp("new_option")
    package = shutil.copytree(ROOT / "knight_tui", folder / "knight_tui")
    edit(package / "formats/options.py", "TIMEOUT = ", f"{NEW_ROW}TIMEOUT = ")
    strategy = package / "solver/search/strategy.py"
    edit(strategy, "    closed: bool = False\n", NEW_FIELD)
    edit(strategy, "    return Plain(cell_map)\n", NEW_PLAIN_ORDER)

    # The option is written in Python alone, so the C engine does not know it.
    variables = {"KNIGHT_TUI_ENGINE": "python", "PYTHONPATH": f"{folder}{os.pathsep}{ROOT}"}

    def python(*arguments):
        result = run_to_end(
            [sys.executable, *arguments],
            cwd=folder,
            env=os.environ | variables,
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    return python


def test_a_new_option_reaches_the_search(python_with_new_option):
    command = ["-m", "knight_tui", "--print", "5", "--algorithm", "plain", "--format", "moves"]
    assert python_with_new_option(*command).split()[1] == "2,1"
    assert python_with_new_option(*command, "--backwards").split()[1] == "1,2"
    assert "try the last move first" in python_with_new_option("-m", "knight_tui", "--help")


def test_a_new_option_reaches_the_forms(python_with_new_option):
    sentence, backwards = python_with_new_option("-c", TRY_THE_FORMS).splitlines()
    assert sentence.startswith("Moved to (1, 2)")
    assert backwards == "[True, False]"


def test_every_option_is_taken_by_some_mode():
    assert {option for mode in modes.EVERY_MODE for option in mode.takes} == set(options.TABLE)


def test_the_advice_on_an_option_names_each_mode_that_takes_it(run):  # noqa: F811
    advice = "it goes with --print --scan, --grade exercise or --grade with a Java file"
    assert advice in run("--print 5 --jobs 2").err


def test_every_field_of_a_strategy_has_an_option():
    """`closed` belongs to the problem, and is in a Strategy only for the public functions."""
    assert {option.name.replace("-", "_") for option in options.settings()} == set(
        Strategy._fields
    ) - {"closed"}
