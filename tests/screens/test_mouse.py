"""Each tab's main job, with no key pressed."""

import pytest

from knight_tui.app import KnightApp, Launch
from knight_tui.playback.frames import State
from knight_tui.playback.setup import Setup
from knight_tui.screens.common.forms import Dialog
from knight_tui.screens.learn.screen import LearnScreen
from knight_tui.screens.scan.luck_map import LuckMap
from knight_tui.solver import Limits, Problem, solve
from knight_tui.solver.scan import Scan
from tests.helpers import Clock
from tests.screens.driving import app_on, lesson_app, press, screen_text, settle, tell, text_of

SIZES = [(80, 24), (120, 30)]


def place_of(app, words):
    """The last place on the screen that shows them."""
    lines = screen_text(app).split("\n")
    places = [(line.rindex(words), y) for y, line in enumerate(lines) if words in line]
    assert places, f"{words!r} is not in\n{screen_text(app)}"
    return places[-1]


async def click_on(pilot, words):
    await settle(pilot)
    await pilot.click(offset=place_of(pilot.app, words))
    await settle(pilot)


async def click_square(pilot, square):
    board = pilot.app.screen.boards[0]
    await pilot.click(board, offset=board.viewport.region(square).offset)
    await settle(pilot)


async def click_control(pilot, action):
    controls = pilot.app.screen.controls
    await pilot.click(controls, offset=(controls.buttons[action].start, 0))
    await settle(pilot)


async def drag_the_bar(pilot, *shares):
    controls = pilot.app.screen.controls
    places = [(controls.bar[round(share * (len(controls.bar) - 1))], 0) for share in shares]
    await pilot.mouse_down(controls, offset=places[0])
    for place in places[1:]:
        await pilot.hover(controls, offset=place)
    await pilot.mouse_up(controls, offset=places[-1])
    await settle(pilot)


@pytest.mark.parametrize("size", SIZES)
async def test_explore(size):
    app = app_on(8)
    async with app.run_test(size=size) as pilot:
        await settle(pilot)
        for action, state, steps, speed in [
            ("pause", State.PAUSED, 1, "0.5/s"),
            ("step(1)", State.PAUSED, 2, "0.5/s"),
            ("seek_end", State.FOUND, 64, "0.5/s"),
            ("step(-1)", State.PAUSED, 63, "0.5/s"),
            ("speed(1)", State.PAUSED, 63, "1/s"),
            ("speed(-1)", State.PAUSED, 63, "0.5/s"),
            ("seek_start", State.PAUSED, 1, "0.5/s"),
            ("play", State.PLAYING, 1, "0.5/s"),
        ]:
            await click_control(pilot, action)
            frame = app.screen.frame
            assert (frame.state, frame.counts.steps, frame.speed) == (state, steps, speed)
        await drag_the_bar(pilot, 0.1, 1, 0.5)
        assert app.screen.frame.counts.steps in range(31, 35)


async def test_the_step_buttons_work_while_there_is_a_cursor():
    app = app_on(8)
    async with app.run_test() as pilot:
        await settle(pilot)
        await click_square(pilot, (5, 5))
        await click_control(pilot, "step(1)")
        assert app.screen.frame.counts.steps == 2


@pytest.mark.parametrize("size", SIZES)
async def test_scan(size):
    app = app_on(8)
    async with app.run_test(size=size) as pilot:
        await click_on(pilot, "2 Scan")
        await click_on(pilot, "Sizes 1 to 5")
        assert "The scan is over" in screen_text(app)
        await click_on(pilot, "has no tour")
        await click_on(pilot, "(0, 1)")
        await click_on(pilot, "enter Explore")
        problem = app.explore.frame.setup.problem
        assert (app.screen, problem.board, problem.start) == (app.explore, (4, 4), (0, 1))


async def test_a_click_on_a_mirror_image_chooses_its_start():
    app = app_on(8, scan=Scan(8, 8, limits=Limits(max_backtracks=0), every_start=True))
    async with app.run_test() as pilot:
        await settle(pilot)
        luck = app.scan.query_one(LuckMap)
        await pilot.click(luck, offset=(2, luck.area.bottom - 1))  # the square (7, 1)
        await settle(pilot)
        assert next(iter(app.scan.boards[0].position.tour())) == (0, 1)


@pytest.mark.parametrize("size", SIZES)
async def test_race(size):
    app = app_on(5)
    async with app.run_test(size=size) as pilot:
        await click_on(pilot, "3 Race")
        await click_control(pilot, "seek_end")
        assert "Plain took 17,655" in app.screen.frame.sentence
        await drag_the_bar(pilot, 1, 0.5)
        assert [lane.state for lane in app.screen.frame.lanes] == [State.PAUSED, State.FOUND]
        await click_control(pilot, "seek_start")
        assert [lane.counts.steps for lane in app.screen.frame.lanes] == [1, 1]


@pytest.mark.parametrize("size", SIZES)
async def test_learn(size):
    app = app_on(8)
    async with app.run_test(size=size) as pilot:
        await click_on(pilot, "4 Learn")
        await click_on(pilot, "The goal")
        await settle(pilot)
        card = app.screen.guide
        for _ in range(3):
            await click_square(pilot, app.screen.board.position.marks.next)
        await click_on(pilot, "Next")
        await click_square(pilot, card.visit.page.scene.now.knight)
        assert "is not one of the answers" in card.visit.reply
        await click_square(pilot, card.visit.page.scene.now.next.square)
        await click_on(pilot, "Next")
        await click_on(pilot, "space Play")
        for _ in range(card.visit.page.scene.goal.steps):
            app.clock.now += 1
            await tell(pilot, lambda: None)
        await click_on(pilot, "Finish")
        assert "√ Lesson 1" in screen_text(app)


async def test_a_fault_is_found_and_its_cause_picked():
    app = lesson_app(9)
    async with app.run_test() as pilot:
        await press(pilot)
        await press(pilot)
        for _ in range(app.screen.guide.visit.page.scene.steps_early):
            await click_on(pilot, "→ Step")
        for words in ("Wrong!", "Next", "Only one try"):
            await click_on(pilot, words)
        assert (app.screen.guide.page, app.screen.guide.visit.is_solved) == (1, True)


async def test_a_double_click_at_the_end_of_a_lesson_leaves_only_the_lesson():
    app = lesson_app(10)
    async with app.run_test() as pilot:
        await press(pilot)
        await press(pilot, *["pagedown"] * (len(app.screen.guide.lesson.pages) - 1))
        await press(pilot, "right", "right", "enter")
        button = app.screen.guide.query("Button").first()
        for _ in range(2):
            app.screen.guide.post_message(button.Pressed(button))
        await settle(pilot)
        assert isinstance(app.screen, LearnScreen)


async def test_a_click_does_not_answer_a_question_about_a_degree():
    app = lesson_app(4)
    async with app.run_test() as pilot:
        await press(pilot)
        await press(pilot)
        await click_square(pilot, (0, 2))  # it is numbered 3, which is one of the options
        assert app.screen.guide.visit.reply == ""
        assert not app.screen.board.position.marks.shows_degrees


@pytest.mark.parametrize("size", SIZES)
async def test_play(size):
    app = app_on(8)
    async with app.run_test(size=size) as pilot:
        await click_on(pilot, "5 Play")
        for square in list(solve(app.screen.frame.game_state.problem).tour)[1:]:
            await click_square(pilot, square)
        assert "√ Solved!" in screen_text(app)
        await click_on(pilot, "Next ►")
        assert app.screen.frame.game_state.rung == 1 and "Solved!" not in screen_text(app)


@pytest.mark.parametrize(
    ("keys", "way_out"),
    [
        ("n", "Cancel"),
        ("j", "Cancel"),
        ("l", "Cancel"),
        ("s", "Cancel"),
        ("2n", "Cancel"),
        ("3n", "Cancel"),
        ("?", "Close"),
        ("5n", "Close"),
    ],
)
async def test_every_dialog_has_a_way_out(keys, way_out):
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, *keys)
        await click_on(pilot, way_out)
        assert len(app.screen_stack) == 1


async def test_the_palette_has_the_keys_that_the_footer_leaves_out():
    app = app_on(8)
    async with app.run_test() as pilot:
        await settle(pilot)
        commands = {command.title: command for command in app.get_system_commands(app.screen)}
        assert {"Open a tour", "Save the tour", "Hint"} <= set(commands) and "Theme" not in commands
        await commands["Show every degree"].callback()
        assert app.screen.board.degrees


@pytest.mark.parametrize("size", [*SIZES, (140, 45), (190, 50)])
async def test_the_panel_tabs_stay_under_the_pointer(size):
    app = KnightApp(Launch(Setup(Problem(8)), tells_story=True), Clock())
    async with app.run_test(size=size) as pilot:
        await settle(pilot)
        tabs = app.screen.query_one("PanelTabs")
        left, y = place = tabs.region.offset
        for name in ("code", "recursion", "heap", "choices"):
            await pilot.click(offset=(left + text_of(tabs).index(name.title()), y))
            await settle(pilot)
            assert (app.screen.side.chosen, tabs.region.offset) == (name, place)


async def test_a_click_on_the_title_opens_new():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot)
        await click_on(pilot, "8x8")
        assert isinstance(app.screen, Dialog)
