import asyncio
import os
import random
from functools import partial

import pytest
from textual import events
from textual.widgets import OptionList

from knight_tui.app import KnightApp, Launch
from knight_tui.playback.setup import Setup
from knight_tui.screens.common.board_screen import BoardScreen
from knight_tui.solver import Board, Limits, Problem
from knight_tui.solver.scan import Scan
from knight_tui.widgets.board.viewport import View
from tests.processes import PATIENCE
from tests.screens.driving import app_on, press, send_key, settle, until

KEYS = [
    *"112233455yevvvzzzxxokwrjnlmmtuiabcpHJKL+++-[]<>#$@?.,::",
    *["space", "left", "right", "up", "down", "home", "end", "enter", "tab", "pageup"],
    *["tab", "tab", "down", "down", "enter", "backspace"],
    *["escape"] * 6,
]
LESSON_KEYS = [*">>>>><<<rvb4", "left", "right", "right", "up", "down", "enter", "enter", "escape"]
SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "2")))
ACTIONS_IN_A_RUN = 60
SIZES = [(40, 12), (41, 13), (80, 24), (71, 19), (110, 34), (250, 70), (40, 70), (250, 12), (9, 3)]


def send_click(app, x, y, button=1):
    for kind in (events.MouseDown, events.MouseUp):
        app.post_message(kind(None, x, y, 0, 0, button, False, False, False))


async def misuse(app, chance, keys):
    async with app.run_test() as pilot:
        # The keys do not wait for the app, so a slow machine can fall far behind them.
        pilot._wait_for_screen = partial(pilot._wait_for_screen, timeout=PATIENCE)
        for _ in range(ACTIONS_IN_A_RUN):
            luck = chance.random()
            if luck < 0.08:
                await pilot.resize_terminal(*chance.choice(SIZES))
            elif luck < 0.25:
                x, y = chance.randrange(app.size.width), chance.randrange(app.size.height - 1)
                for _ in range(chance.choice([1, 2, 2])):
                    send_click(app, x, y, button=chance.choice([1, 1, 3]))
            else:
                send_key(app, chance.choice(keys))
            if chance.random() < 0.5:  # the other events arrive in a burst, as from a slow line
                await asyncio.sleep(0.02)
        await pilot.pause(0.05)
        assert app.is_running and app.return_code is None
        app.exit()  # as q does. The end of this block would pull the screens from under a late key
        await until(lambda: not app.is_running)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "board", [Board(1, 1), Board(3, 40), Board(8, 8), Board(191, 191)], ids=str
)
async def test_random_keys_clicks_and_resizes(board, seed, monkeypatch):
    chance = random.Random(f"{board} {seed}")
    if chance.random() < 0.5:
        monkeypatch.setenv("NO_COLOR", "1")
    scan = Scan(board.rows, board.rows + 2, limits=Limits(timeout=0.05))
    app = KnightApp(Launch(Setup(Problem(board)), "scan", scan))
    await misuse(app, chance, KEYS)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("lesson", [5, 8, 9, 10])
async def test_random_keys_in_lessons_that_have_several_screens(lesson, seed):
    app = KnightApp(Launch(Setup(Problem(8)), "learn", lesson=lesson))
    await misuse(app, random.Random(f"{lesson} {seed}"), LESSON_KEYS)


@pytest.mark.parametrize("turns_of_the_loop", [2, 8, 16])
@pytest.mark.parametrize("key", "235")
async def test_quitting_while_a_screen_is_being_opened(key, turns_of_the_loop):
    app = app_on(8)
    async with app.run_test() as pilot:
        await settle(pilot)
        send_key(app, key)
        while app.screen is app.explore:
            await asyncio.sleep(0)
        for _ in range(turns_of_the_loop):
            await asyncio.sleep(0)
        app.action_interrupt()
        await until(lambda: not app.is_running)
    assert app.return_code == 130


async def test_a_key_waits_for_the_screen_that_a_click_is_opening():
    app = KnightApp(Launch(Setup(Problem(8)), "learn"))
    async with app.run_test() as pilot:
        await settle(pilot)
        key = events.Key("v", "v")
        key._set_forwarded()  # it has been to the old screen, and is on its way back
        app.post_message(key)
        app.screen.action_begin()
        await settle(pilot)
        assert app.screen.board.view is not View.AUTO


@pytest.mark.parametrize("key", ["enter", "5"])
async def test_a_key_after_quitting_opens_no_screen(key):
    app = KnightApp(Launch(Setup(Problem(8)), "learn"))
    async with app.run_test() as pilot:
        await settle(pilot)
        screens = []
        app.call_later(lambda: screens.append(app.screen))
        send_key(app, "q")
        send_key(app, key)
        await until(lambda: not app.is_running)
        assert app.screen is screens[0]
    assert app.return_code == 0


async def test_a_double_click_begins_a_lesson_once():
    app = KnightApp(Launch(Setup(Problem(8)), "learn"))
    async with app.run_test() as pilot:
        await settle(pilot)
        lessons = app.screen.query_one(OptionList)
        lessons.action_select()
        lessons.action_select()
        await until(lambda: isinstance(app.screen, BoardScreen))
        await press(pilot, "escape")
        assert app.screen is lessons.screen


@pytest.mark.parametrize(
    ("keys", "chooser"), [("5?", "CloseButton"), ("5n", "OptionList"), ("5s", "#cancel")]
)
async def test_a_double_click_closes_a_dialog_once(keys, chooser):
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, *keys)
        widget = app.screen.query_one(chooser)
        click = widget.action_select if chooser == "OptionList" else widget.press
        click()
        click()
        await settle(pilot)
        assert app.screen_stack == [app.screen] and app.screen.TAB == "play"


async def test_two_clicks_together_close_the_palette_once():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, ":")
        send_click(app, 0, 0)
        send_click(app, 0, 0)
        await settle(pilot)
        assert app.screen_stack == [app.explore]


async def test_the_palette_opens_again_before_the_last_one_has_gone():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, ":")
        closed = app.screen
        closed.dismiss()
        app.action_command_palette()
        await settle(pilot)
        assert app.screen is not closed and app.screen.query(OptionList)


@pytest.mark.parametrize(("before", "after"), [("deluxe", "plain"), ("plain", "deluxe")])
async def test_the_palette_switches_the_search(before, after):
    app = app_on(6, algorithm=before)
    async with app.run_test() as pilot:
        await press(pilot, ":", *after)
        commands = app.screen.query_one(OptionList)
        await until(lambda: 0 < commands.option_count < 4 and commands.highlighted == 0)
        await press(pilot, "enter")
        await until(lambda: app.explore.frame.setup.strategy.algorithm == after)
        assert app.explore.frame.setup.problem.board == (6, 6)


async def test_the_chosen_theme_is_remembered(tmp_path, monkeypatch):
    launch = Launch(Setup(Problem(8)), theme_file=tmp_path / "new" / "theme.txt")
    async with KnightApp(launch).run_test() as pilot:
        pilot.app._flip_theme()
    assert KnightApp(launch).theme == "knight-light"
    monkeypatch.setenv("TEXTUAL_THEME", "nord")
    assert KnightApp(launch).theme == "nord"


@pytest.mark.parametrize("contents", [b"", b"no such theme", b"\xff\xfe\0"])
def test_a_damaged_theme_file_gives_the_usual_theme(contents, tmp_path):
    (tmp_path / "theme.txt").write_bytes(contents)
    launch = Launch(Setup(Problem(8)), theme_file=tmp_path / "theme.txt")
    assert KnightApp(launch).theme == "knight-dark"


@pytest.mark.parametrize("theme", ["ansi-dark", "ansi-light", "solarized-light", "nord"])
async def test_other_themes(theme, monkeypatch):
    monkeypatch.setenv("TEXTUAL_THEME", theme)
    app = app_on(8)
    async with app.run_test() as pilot:
        await settle(pilot)
        assert app.theme == theme
        assert "♞" in app.export_screenshot()


@pytest.mark.parametrize(
    ("keys", "size"), [(["n", "tab", "tab", "space"], (14, 12)), (["colon"], (80, 3))]
)
async def test_paging_a_list_that_has_no_room(keys, size):
    app = app_on(8)
    async with app.run_test(size=size) as pilot:
        await press(pilot, *keys, "pagedown", "pagedown", "pageup")
        assert app.is_running and app.return_code is None


@pytest.mark.parametrize("folder", ["Downloads", "elsewhere"])
async def test_a_screenshot_needs_no_downloads_folder(folder, tmp_path, monkeypatch):
    (tmp_path / folder).mkdir()
    monkeypatch.chdir(tmp_path if folder == "Downloads" else tmp_path / folder)
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(tmp_path))
    app = app_on(8)
    async with app.run_test() as pilot:
        await settle(pilot)
        app._save_screenshot()
    (picture,) = (tmp_path / folder).iterdir()
    assert picture.read_text(encoding="utf-8").startswith("<svg")
