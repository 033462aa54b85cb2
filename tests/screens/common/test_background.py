import subprocess
import time
from functools import partial

import pytest

from knight_tui.screens.common import file_forms
from knight_tui.screens.common.background import in_a_process
from tests.processes import PATIENCE
from tests.screens.driving import app_on, press, problem, send_key, until


async def test_an_answer_or_an_error_comes_back(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit('a file of the same name')")
    monkeypatch.chdir(tmp_path)
    assert await in_a_process(partial(int, "7")) == 7
    with pytest.raises(ValueError, match="seven"):
        await in_a_process(partial(int, "seven"))


def never_read(name, size):
    time.sleep(600)


@pytest.fixture
def children(monkeypatch):
    """The processes that are started during the test. None of them outlives it."""
    started = []
    popen = subprocess.Popen

    def start(*arguments, **options):
        started.append(popen(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", start)
    yield started
    for child in started:
        child.kill()
        child.wait(PATIENCE)


async def test_escape_stops_the_reading_of_a_slow_file(children, monkeypatch):
    monkeypatch.setattr(file_forms, "judge_file", never_read)
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "l", "x")
        send_key(app, "enter")
        await until(lambda: "Esc cancels" in problem(pilot))
        (child,) = children
        assert child.poll() is None
        send_key(app, "escape")
        await press(pilot)
        assert app.screen is app.explore
        await until(lambda: child.poll() is not None)
        assert child.returncode != 0
