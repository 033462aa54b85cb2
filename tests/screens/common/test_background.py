import asyncio
import subprocess
import time
from functools import partial

import pytest

from knight_tui.screens.common import file_forms
from knight_tui.screens.common.background import in_a_process
from tests.screens.driving import app_on, press


async def test_an_answer_or_an_error_comes_back(tmp_path, monkeypatch):
    (tmp_path / "pickle.py").write_text("raise SystemExit('a file of the same name')")
    monkeypatch.chdir(tmp_path)
    assert await in_a_process(partial(int, "7")) == 7
    with pytest.raises(ValueError, match="seven"):
        await in_a_process(partial(int, "seven"))


def never_read(name, size):
    time.sleep(600)


async def test_escape_stops_the_reading_of_a_slow_file(monkeypatch):
    children, start = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: children.append(start(*a, **k)) or children[-1]
    )
    monkeypatch.setattr(file_forms, "judge_file", never_read)
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "l", "x")
        await pilot.press("enter")
        while "Esc cancels" not in str(app.screen.query_one("#problem").content):
            await pilot.pause(0.05)
        assert children[0].poll() is None
        await pilot.press("escape")
        await press(pilot)
        assert app.screen is app.explore
        assert await asyncio.to_thread(children[0].wait, 30) != 0
