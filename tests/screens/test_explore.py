import re

import pytest

from knight_tui.playback.frames import State
from knight_tui.widgets.queue import QueuePanel
from tests.helpers import path_in, transcript
from tests.screens.driving import app_on, fill, press, problem, settle, tell, text_of


async def click(pilot, square, button=1):
    board = pilot.app.screen.board
    await pilot.click(board, offset=board.viewport.region(square).offset, button=button)
    await settle(pilot)


def path(app):
    return list(app.explore.board.position.tour())


async def test_it_plays_by_itself_and_obeys_the_time_keys():
    app = app_on(9)
    async with app.run_test() as pilot:
        await settle(pilot)
        app.clock.now += 0.25
        await press(pilot, "plus", "minus")
        assert app.screen.frame.state is State.PLAYING
        await press(pilot, "home", "right", "right", "right", "left")
        assert (app.screen.frame.state, len(path(app))) == (State.PAUSED, 3)
        await press(pilot, "end")
        assert path(app) == path_in(transcript("deluxe-9"))
        await press(pilot, "j")
        await fill(pilot, step="40")
        assert len(path(app)) == 40
        await press(pilot, "r")
        assert len(path(app)) == 1


async def test_the_worked_example_by_mouse_shows_the_exercises_degrees():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "space", "o")
        for square in path_in(transcript("partial-8"))[1:]:
            await click(pilot, square)
        board = app.screen.board
        lines = text_of(board).split("\n")

        def shown(row, col):
            x, y, width, height = board.viewport.region((row, col))
            degree = re.search(r"\((\d)\)", lines[y + height // 2][x : x + width])
            return degree[1] if degree else "-"

        overlay = "".join(" ".join(shown(row, col) for col in range(8)) + "\n" for row in range(8))
        assert overlay == transcript("partial-8-degrees")
        queue = text_of(app.screen.query_one(QueuePanel))
        assert re.findall(r"([A-H]) \(.* (\d)$", queue, re.M) == list(
            zip("ABDC", "1366", strict=True)
        )


async def test_cursor_moves_undo_and_a_new_start():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "m", "down", "enter")
        assert "not a knight's move" in app.screen.frame.sentence
        await press(pilot, "down", "right", "enter", "a", "u")
        assert path(app) == [(0, 0), (2, 1)]
        await press(pilot, "right", "t")
        assert path(app) == [(2, 2)]
        await click(pilot, (7, 7), button=3)
        assert path(app) == [(7, 7)]


async def test_bad_settings_are_explained_in_place():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "n")
        for size, start, cause in [
            ("0", "0,0", "at least 1"),
            ("-3", "0,0", "at least 1"),
            ("[/x]", "0,0", "'[/x]' is not a size"),
            ("5x", "0,0", "not a size"),
            ("99999999", "0,0", "4,000,000"),
            ("5", "5,5", "off the 5x5 board"),
        ]:
            await fill(pilot, size=size, start=start)
            assert cause in problem(pilot)
        await fill(pilot, size="5", start="a5", algorithm="plain")
        await press(pilot, "end")
        assert path(app) == path_in(transcript("plain-5"))


async def test_saving_asks_before_overwriting_and_the_file_opens_again(tmp_path):
    file = tmp_path / "[b]a1.svg"
    file.write_text("precious")
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "a", "b", "s")
        saved = path(app)
        await fill(pilot, name=str(tmp_path / "absent" / "tour.txt"))
        assert "No such file" in problem(pilot)
        await fill(pilot, name=str(file))
        await press(pilot, "n")
        assert file.read_text() == "precious"
        await press(pilot, "enter", "y")
        assert file.read_text().startswith("<svg")
        await press(pilot, "r", "l")
        await fill(pilot, name=str(file))
        assert (path(app), app.screen.frame.state) == (saved, State.PAUSED)


@pytest.mark.parametrize(
    ("text", "faults"),
    [("0,0 1,2 1,3", {(1, 2), (1, 3)}), ("1 . .\n. . 2\n. 2 .", {(1, 2), (2, 1)})],
)
async def test_a_faulty_file_opens_with_its_fault_marked(tmp_path, text, faults):
    (tmp_path / "tour").write_text(text)
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "l")
        await fill(pilot, name=str(tmp_path / "tour"))
        assert app.screen.board.position.marks.faults == faults
        assert app.screen.frame.sentence.startswith("Not a tour")


async def test_the_worked_example_is_in_the_palette():
    app = app_on(5)
    async with app.run_test() as pilot:
        await settle(pilot)
        (command,) = (c for c in app.get_system_commands(app.screen) if c.title == "Worked example")
        await command.callback()
        await settle(pilot)
        assert path(app) == path_in(transcript("partial-8"))


async def test_w_plays_backwards():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "end", "w")
        app.clock.now += 60
        await tell(pilot, lambda: None)
        assert app.screen.frame.state is State.REWINDING
        assert 60 <= len(path(app)) < 64


async def test_a_click_on_a_tab_shows_its_screen():
    app = app_on(8)
    async with app.run_test() as pilot:
        for name in ("race", "explore", "race"):
            await settle(pilot)
            await pilot.click(f"TopBar #{name}")
            await settle(pilot)
            assert app.current_mode == app.screen.query_one("TopBar TabRow").active == name


async def test_a_name_that_promises_another_kind_of_file_is_refused(tmp_path):
    async with app_on(8).run_test() as pilot:
        await press(pilot, "s")
        await fill(pilot, name=str(tmp_path / "tour.png"))
        assert "does not write .png" in problem(pilot) and not list(tmp_path.iterdir())


async def test_plain_keys_jump_to_either_end():
    app = app_on(8)
    async with app.run_test() as pilot:
        for key, squares in [(">", 64), ("<", 1)]:
            await press(pilot, key)
            assert len(path(app)) == squares
