import random
import threading
import time

import pytest

from knight_tui.app import KnightApp, Launch
from knight_tui.playback.frames import State
from knight_tui.playback.setup import Setup
from knight_tui.screens.explore.watch import following
from knight_tui.solver import Board, Problem
from knight_tui.watching.watch import Subject
from tests import students
from tests.helpers import Clock
from tests.marks import needs_a_jdk
from tests.screens.driving import press, screen_text, send_key, settle, until
from tests.students import PYTHON, PYTHON_GREEDY, changed


def app_watching(path, text, board=None):
    path.write_text(text, encoding="utf-8")
    return KnightApp(
        Launch(Setup(Problem(8)), "program", subject=Subject(str(path), board=board)), Clock()
    )


async def test_it_opens_just_before_the_wrong_step_and_can_come_back_to_it(tmp_path):
    app = app_watching(tmp_path / "tour.py", PYTHON_GREEDY)
    async with app.run_test() as pilot:
        await settle(pilot)
        opening = app.screen.frame
        assert (opening.state, opening.counts.steps) == (State.WRONG_STEP, 15)
        assert app.screen.board.position.marks.better == (3, 0)
        for words in ("What happened", "Likely cause", "for target in", "go(row=2, col=2)"):
            assert words in screen_text(app)
        await press(pilot, "left", "left")
        assert app.screen.frame.state is State.PAUSED
        assert app.screen.board.position.marks.better is None
        await press(pilot, ">")
        assert app.screen.frame.state is State.ENDED
        await press(pilot, "4", "1", "!")
        assert app.screen.frame.sentence == opening.sentence


async def test_saving_the_mended_file_runs_it_again(tmp_path):
    app = app_watching(tmp_path / "tour.py", "def go(:  # [/bold]\n")
    async with app.run_test() as pilot:
        await settle(pilot)
        assert "does not compile" in screen_text(app) and "[/bold]" in screen_text(app)
        assert not (app.screen.board.region or app.screen.controls.region)
        (tmp_path / "tour.py").write_text(PYTHON)
        await until(lambda: app.screen.frame.state is State.RIGHT)
        send_key(app, "r")
        await until(lambda: app.screen.frame.state is State.RUNNING)
        send_key(app, "p")  # only Esc stops a build
        await press(pilot, "!")
        assert "The search is right." in screen_text(app)
        await press(pilot, ">")
        assert app.screen.frame.state is State.FOUND


async def test_what_it_printed_is_a_key_away_and_stays_text(tmp_path):
    app = app_watching(tmp_path / "tour.py", changed(PYTHON_GREEDY, "Found no", "[/b] no"))
    async with app.run_test() as pilot:
        await settle(pilot)
        assert "It printed" not in screen_text(app)
        await press(pilot, "slash")
        assert "It printed     [/b] no tour" in screen_text(app)
        await press(pilot, "escape")
        assert app.screen.board.region and app.screen.frame.state is State.WRONG_STEP


async def test_the_first_steps_can_be_watched_while_the_rest_are_read(tmp_path, monkeypatch):
    may_go_on, real = threading.Event(), following.watch

    def watch(subject, on_stage, heartbeat, on_first_steps):
        def show_and_hold(first_steps):
            on_first_steps(first_steps)
            may_go_on.wait()
            time.sleep(0.2)  # The verdict comes late, as it does on a busy machine.

        return real(subject, on_stage, heartbeat, show_and_hold)

    monkeypatch.setattr(following, "watch", watch)
    app = app_watching(tmp_path / "tour.py", PYTHON, Board(6, 6))
    async with app.run_test() as pilot:
        try:
            await until(lambda: app.screen.frame and app.screen.frame.program.has_steps)
            send_key(app, "right")
            await until(lambda: app.screen.frame.counts.steps == 2)
            assert isinstance(app.screen.frame.program.verdict, str)
        finally:
            may_go_on.set()
        await settle(pilot)
        assert "The search is right." in screen_text(app) and app.screen.frame.counts.steps == 2


async def test_an_illegal_move_is_marked_but_never_played(tmp_path):
    app = app_watching(tmp_path / "tour.py", changed(PYTHON, "(1, 2), (-1", "(1, 1), (-1"))
    async with app.run_test() as pilot:
        await press(pilot, ">")
        assert "Wrong on" in screen_text(app)
        tour = list(app.screen.board.position.tour())
        assert Problem(app.screen.board.position.board).check(tour).fault is None


@needs_a_jdk
async def test_the_heap_has_their_keys_beside_the_true_degrees(tmp_path):
    text = changed(students.deluxe(), *students.FAULTS["highest_first"])
    app = app_watching(tmp_path / "KnightOneDeluxe.java", text)
    async with app.run_test() as pilot:
        await press(pilot, "tab", "tab")
        rows = app.screen.frame.program.keys
        assert len(rows) > 1 and all(int(row.key) == 8 - row.degree for row in rows)
        assert "key  degree" in screen_text(app)
        marks = app.screen.board.position.marks
        assert marks.faults == {max(rows, key=lambda row: row.degree).square}


@needs_a_jdk
async def test_a_scans_starts_follow_one_another_with_its_clock(tmp_path):
    app = app_watching(tmp_path / "KnightOneSuperDeluxe.java", students.scan())
    async with app.run_test() as pilot:
        await press(pilot, ">")
        assert "clock 1.0" in screen_text(app) and "start 1 of 3" in screen_text(app)
        await press(pilot, "right")
        assert "clock 0.00 s" in screen_text(app) and "starts on (0, 1)" in screen_text(app)
        await press(pilot, "left")
        assert "start 1 of 3" in screen_text(app)


@pytest.mark.parametrize("text", [PYTHON_GREEDY, "print(1)"], ids=["wrong", "unfollowed"])
async def test_no_key_or_click_breaks_it(tmp_path, text):
    app = app_watching(tmp_path / "tour.py", text)
    keys = [*"<>[]pw!eovzx.,amtui ", "left", "right", "up", "down", "tab", "enter", "escape"]
    dice = random.Random(1)
    async with app.run_test() as pilot:
        for key in dice.sample(keys, len(keys)):
            await press(pilot, key)
            await pilot.click(offset=(dice.randrange(80), dice.randrange(2, 18)))
        await settle(pilot)
        assert app.is_running and app.screen is app.program


@pytest.mark.parametrize("size", [(80, 24), (120, 30)], ids=["80x24", "120x30"])
def test_its_look(snap_compare, tmp_path, size):
    app = app_watching(tmp_path / "tour.py", PYTHON_GREEDY)
    assert snap_compare(app, terminal_size=size, run_before=settle)


async def test_it_stands_in_the_middle_of_a_large_terminal(tmp_path):
    app = app_watching(tmp_path / "tour.py", PYTHON_GREEDY)
    async with app.run_test(size=(220, 50)) as pilot:
        await settle(pilot)
        margin = app.screen.stage.styles.margin
        assert margin.left == margin.right > 0


@needs_a_jdk
async def test_a_fault_at_no_step_of_a_run_with_several_starts_fills_the_card(tmp_path):
    text = changed(students.scan(), "size <= Integer", "size < Integer")
    app = app_watching(tmp_path / "KnightOneSuperDeluxe.java", text)
    async with app.run_test() as pilot:
        await settle(pilot)
        await press(pilot, "!", "right")
        assert "leaves out the last size" in screen_text(app)
