import re

import pytest

from knight_tui.playback.frames import State
from knight_tui.screens.explore.panels.choices import ChoicesPanel
from knight_tui.screens.explore.panels.pockets import PocketsPanel
from knight_tui.solver.search.pockets import Pocket
from knight_tui.widgets.key_bar import KeyBar
from tests.helpers import path_in, transcript
from tests.screens.driving import app_on, fill, press, problem, screen_text, settle, tell, text_of


async def click(pilot, square, button=1):
    board = pilot.app.screen.board
    await pilot.click(board, offset=board.viewport.region(square).offset, button=button)
    await settle(pilot)


def path(app):
    return list(app.explore.board.position.tour())


async def test_a_long_step_number_does_not_push_out_the_state():
    app = app_on(6, algorithm="plain")
    async with app.run_test(size=(80, 24)) as pilot:
        await press(pilot)
        app.screen.query_one("StateLine").show((State.FOUND, "step 16,501,402"))
        await settle(pilot)
        assert "Tour found" in screen_text(app)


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
        queue = text_of(app.screen.query_one(ChoicesPanel))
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
        await press(pilot, "enter")
        assert file.read_text() == "precious"
        await press(pilot, "enter", "right", "enter")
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
            bar = app.screen.query_one("TopBar")
            await pilot.click(bar, offset=(text_of(bar).index(name.title()), 0))
            await settle(pilot)
            assert app.current_mode == name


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


async def test_a_click_on_a_choice_moves_there():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "space")
        panel = app.screen.query_one(ChoicesPanel)
        line = next(y for y, text in enumerate(text_of(panel).split("\n")) if "(1, 2)" in text)
        await pilot.click(panel, offset=(5, line))
        await settle(pilot)
        assert path(app) == [(0, 0), (1, 2)]


async def test_plain_search_lists_only_candidates_and_no_degrees():
    app = app_on(5, algorithm="plain")
    async with app.run_test() as pilot:
        await press(pilot, "space")
        listing = text_of(app.screen.query_one(ChoicesPanel))
        assert re.findall(r"\(.*\)", listing) == ["(2, 1)", "(1, 2)"]
        assert "degree" not in listing.lower()


async def test_every_press_of_v_changes_the_board():
    for size in (8, 12, 40):
        app = app_on(size)
        async with app.run_test() as pilot:
            await press(pilot, "right", "right")
            for _ in range(6):
                before = app.screen.board.viewport.scale, app.screen.board.view == "heat"
                await press(pilot, "v")
                assert (app.screen.board.viewport.scale, app.screen.board.view == "heat") != before


async def test_a_saved_figure_keeps_the_letters_and_degrees(tmp_path):
    app = app_on(5)
    async with app.run_test() as pilot:
        await press(pilot, "space", "o", "s")
        await fill(pilot, name=str(tmp_path / "now.svg"))
    texts = re.findall(r">([^<]+)</text>", (tmp_path / "now.svg").read_text())
    assert len(texts) == 25 and {"1", "A(5)", "B(5)", "(8)"} <= set(texts)


async def test_a_file_can_be_found_by_browsing(tmp_path, monkeypatch):
    for folder in ("here", "[b]tours"):
        (tmp_path / folder).mkdir()
    (tmp_path / "[b]tours" / "mine.txt").write_text(transcript("partial-8"))
    monkeypatch.chdir(tmp_path / "here")
    app = app_on(5)
    async with app.run_test() as pilot:
        await press(pilot, "l", "down", "enter")
        assert "[b]tours/" in screen_text(app)
        await press(pilot, "down", "enter", "down", "enter")
        assert path(app) == path_in(transcript("partial-8"))


async def test_a_form_dims_the_fields_that_make_no_difference():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "n", *["down"] * 4, "enter")
        for name, value, shown in [
            ("ties", "centre", {"Ties", "Prune"}),
            ("ties", "random", {"Ties", "Seed", "Prune"}),
            ("algorithm", "plain", {"Prune"}),
            ("algorithm", "blocks", set()),
        ]:
            next(each for each in app.screen.query("Select") if each.name == name).value = value
            await press(pilot)
            labels = {str(label.content) for label in app.screen.query("Field:enabled > .label")}
            assert labels & {"Ties", "Seed", "Prune"} == shown


async def test_a_candidate_shows_its_degree_only_if_the_search_goes_by_degree():
    for algorithm, shown in [("deluxe", ["A (5)", "B (5)"]), ("plain", [])]:
        app = app_on(8, algorithm=algorithm)
        async with app.run_test(size=(120, 30)) as pilot:
            await settle(pilot)
            assert sorted(re.findall(r"[A-H] \(\d\)", text_of(app.screen.board))) == shown
            assert app.screen.board.viewport.scale == ("numbers", 7, 3)


async def test_a_lost_search_says_stuck_and_p_zooms_to_the_pocket():
    app = app_on(191)
    async with app.run_test() as pilot:
        await tell(pilot, app.screen.player.seek, 50_000)
        await press(pilot, "space")
        sentence = app.screen.frame.sentence
        assert "! Stuck" in screen_text(app) and "p Pocket" in screen_text(app)
        await tell(pilot, app.screen.player.advance, 5_000)
        assert (app.screen.frame.state, app.screen.frame.sentence) == (State.STUCK, sentence)
        await press(pilot, "space")
        assert (app.screen.frame.state, app.screen.frame.sentence) == (State.PAUSED, sentence)
        await press(pilot, "p")
        board = app.screen.board
        assert board.viewport.scale.drawing == "numbers"
        assert any(map(board.viewport.shows, board.position.marks.pockets))


async def test_steps_too_fast_to_read_get_a_summary():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "right", "space", *"+++")
        assert app.screen.frame.sentence.startswith("Filling the board")
        await press(pilot, "space")
        assert app.screen.frame.sentence.startswith("Moved to")


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (140, 45), (190, 50)], ids=str)
async def test_tab_moves_neither_the_board_nor_the_footer(size):
    app = app_on(8)
    async with app.run_test(size=size) as pilot:
        await press(pilot, "space")
        board, footer = app.screen.board, app.screen.query_one(KeyBar)
        place = board.viewport.area.translate(board.region.offset)
        buttons = [(word.start(), word[0]) for word in re.finditer(r"\S+", text_of(footer))]
        for _ in range(4):
            await press(pilot, "tab")
            assert board.viewport.area.translate(board.region.offset) == place
            assert all(text_of(footer).startswith(word, x) for x, word in buttons)


async def test_plain_has_no_heap_tab():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "shift+tab", "n")
        await fill(pilot, algorithm="plain")
        for name in ("choices", "code", "recursion", "choices"):
            assert app.screen.side.chosen == name and "Heap" not in screen_text(app)
            await press(pilot, "tab")


async def test_the_heap_shows_the_free_moves_and_its_arrays_on_request():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "space", "shift+tab")
        assert "A:5  B:5" in screen_text(app) and "qp" not in screen_text(app)
        await press(pilot, "/")
        assert "qp" in screen_text(app)


async def test_the_heading_of_the_pockets_counts_those_that_are_listed():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot)
        panel = app.screen.query_one(PocketsPanel)
        panel.display = True
        panel.show(([Pocket(((row, 0),), 1) for row in range(3)], 9))
        await settle(pilot)
        heading, *rows = text_of(panel).splitlines()
        assert heading.startswith("2 of 3 pockets") and len(rows) == 2
