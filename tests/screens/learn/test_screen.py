import re
from itertools import repeat

import pytest

from knight_tui.screens.learn.course import COURSE
from knight_tui.screens.learn.pages import Ask, Spot
from knight_tui.screens.learn.screen import LearnScreen
from knight_tui.solver.search.decision import MoveStatus
from tests.screens.driving import lesson_app, press, screen_text, send_key, skip_to_the_fold, until

# What a reader would press, from the key that the page's prompt names first.
KEYS = {"letters": ["A"], "↓": ["down"], "→": ["right"], "↑": ["up", "up", "enter"]}


def assert_on_screen(app, words):
    card = app.screen.guide.region
    lines = screen_text(app).split("\n")[card.y : card.bottom]
    on_the_card = " ".join(line[card.x : card.right] for line in lines)
    if " ".join(words.split()) not in " ".join(on_the_card.split()):
        pytest.fail(f"{words!r} is not whole in\n{screen_text(app)}")


def assert_slide_is_whole(app):
    for line in getattr(app.screen.frame, "lines", ()):
        assert line.text in screen_text(app) and line.aside in screen_text(app)


async def choose(pilot, card, option):
    while card._chosen != card.visit.options.index(option):
        await press(pilot, "right")
    await press(pilot, "enter")


async def let_half_a_second_pass(app):
    screen, last_frame = app.screen, app.screen.frame
    app.clock.now += 0.5
    screen.tell(lambda: None)  # any command brings a new frame
    await until(lambda: screen.frame is not last_frame)


async def do(pilot, card):
    prompt = card.visit.prompt
    if "space" in prompt:
        send_key(pilot.app, "space")  # a scan never settles while its clock stands still
    while not card.visit.is_solved:
        if "space" in prompt:
            await let_half_a_second_pass(pilot.app)
        else:
            await press(pilot, *next(keys for word, keys in KEYS.items() if word in prompt))
    await press(pilot)


def follows_the_rule(frame):
    """As the lesson words it, and by what the board shows."""
    degrees = [entry.degree for entry in frame.inside.decision.with_status(MoveStatus.UNTRIED)]
    return frame.next_move.degree == min(degrees) if frame.next_move else not degrees


async def spot(pilot, card):
    """Accuse each right step, go one past the wrong one and accuse that, and then go back."""
    for _ in range(card.visit.page.scene.steps_early):
        await press(pilot, "enter")
        assert "is right" in card.visit.reply and follows_the_rule(pilot.app.screen.frame)
        assert_on_screen(pilot.app, card.visit.reply)
        assert not pilot.app.screen.board.position.marks.better
        await press(pilot, "right")
    assert not follows_the_rule(pilot.app.screen.frame)
    await press(pilot, "right")
    assert_on_screen(pilot.app, card.visit.text)
    assert "been right" not in card.visit.text
    await press(pilot, "enter")
    assert_on_screen(pilot.app, "It has gone wrong already")
    await press(pilot, "left", "enter")
    assert pilot.app.screen.board.position.marks.better


@pytest.mark.parametrize("number", range(1, len(COURSE) + 1))
async def test_a_lesson_by_keyboard_with_every_wrong_answer_and_its_tick_is_kept(number, tmp_path):
    app = lesson_app(number, tmp_path / "progress.json")
    async with app.run_test(size=(80, 24)) as pilot:
        await press(pilot)
        wrong_answers = 0
        for page in COURSE[number - 1].pages:
            await press(pilot)
            card = app.screen.guide
            assert card.visit.page is page and not card.visit.is_solved
            assert_on_screen(app, card.visit.text)
            assert_on_screen(app, card.visit.prompt)
            assert_slide_is_whole(app)
            if isinstance(page.task, Ask):
                answer = page.task.quiz(page.scene).answer
                for option in card.visit.options:
                    assert_on_screen(app, option)
                    if option != answer:
                        await choose(pilot, card, option)
                        assert not card.visit.is_solved and option in card.visit.reply
                        assert_on_screen(app, card.visit.reply)
                        wrong_answers += 1
                await choose(pilot, card, answer)
            elif isinstance(page.task, Spot):
                await spot(pilot, card)
            else:
                await do(pilot, card)
            assert card.visit.is_solved
            assert_on_screen(app, card.visit.reply)
            assert_slide_is_whole(app)
            await press(pilot, "enter")
        assert wrong_answers and isinstance(app.screen, LearnScreen)
        assert f"√ Lesson {number} " in screen_text(app)

    restarted = lesson_app(0, tmp_path / "progress.json")
    async with restarted.run_test() as pilot:
        await press(pilot)
        assert re.findall(r"√ Lesson (\d+)", screen_text(restarted)) == [str(number)]


async def test_the_list_opens_on_the_first_lesson_that_is_not_finished(tmp_path):
    file = tmp_path / "progress.json"
    file.write_text('{"version": 1, "lessons": [1, 2, 4, 99], "puzzles": []}')
    app = lesson_app(0, file)
    async with app.run_test() as pilot:
        await press(pilot, "enter")
        assert app.screen.guide.number == 3


async def test_a_damaged_file_is_named_and_kept_and_the_lessons_go_on(tmp_path):
    file = tmp_path / "[b]progress.json"
    file.write_text("{oops")
    app = lesson_app(6, file)
    async with app.run_test() as pilot:
        await press(pilot)
        app.ticks.add_lesson(6)
        await press(pilot, "escape")
        assert "√ Lesson 6" in screen_text(app)
        (warning,) = app._notifications
        assert f"{file} is damaged" in warning.message and not warning.markup
    assert file.read_text() == "{oops"


async def test_paging_through_a_lesson_earns_no_tick_and_says_what_is_left():
    app = lesson_app(5)
    async with app.run_test() as pilot:
        await press(pilot)
        await press(pilot, *["pagedown"] * len(COURSE[4].pages))
        assert isinstance(app.screen, LearnScreen) and "√" not in screen_text(app)
        assert "Pages still to do: 1, 2, 3, 4, 5." in screen_text(app)
        await press(pilot, "down", "enter")
        assert "still to do" not in screen_text(app) and not app._notifications


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (190, 50)])
@pytest.mark.parametrize(("lesson", "page"), [(4, 2), (5, 4)])
async def test_answers_are_chosen_with_the_arrows_along_which_they_lie(lesson, page, size):
    app = lesson_app(lesson)
    async with app.run_test(size=size) as pilot:
        await press(pilot, *["pagedown"] * page)
        first, second, *_ = app.screen.query("#options Button")
        on, back = ("down", "up") if first.region.x == second.region.x else ("right", "left")
        await press(pilot, on, on)
        assert second.has_class("-chosen")
        await press(pilot, back)
        assert first.has_class("-chosen")


async def test_pages_turn_both_ways_between_different_screens():
    app = lesson_app(8)
    last = len(COURSE[7].pages) - 1
    async with app.run_test() as pilot:
        await skip_to_the_fold(pilot)
        for page, key in [*zip(range(3, last + 1), repeat("pagedown")), (last - 1, "pageup")]:
            await press(pilot, key)
            assert app.screen.guide.page == page
        await press(pilot, "escape")
        assert isinstance(app.screen, LearnScreen) and "√" not in screen_text(app)


async def test_other_keys_cannot_spoil_a_page_and_it_can_be_left():
    app = lesson_app(2)
    async with app.run_test() as pilot:
        await press(pilot)
        await press(pilot, "pagedown")
        before = app.screen.frame.counts
        await press(pilot, "end", "n", "a", "l", "tab", "]", "m")
        assert app.screen.frame.counts == before
        await press(pilot, "right", "pageup")
        assert (app.screen.guide.page, app.screen.frame.counts) == (0, before)
        await press(pilot, "1", "4", "escape")
        assert isinstance(app.screen, LearnScreen) and "√" not in screen_text(app)


@pytest.mark.parametrize("size", [(72, 24), (50, 30), (120, 30)])
async def test_the_words_are_whole_in_a_narrower_terminal_and_beside_the_board(size):
    app = lesson_app(5)
    async with app.run_test(size=size) as pilot:
        await press(pilot)
        for _ in COURSE[4].pages:
            await press(pilot)
            visit = app.screen.guide.visit
            for words in (visit.text, visit.prompt, *visit.options):
                assert_on_screen(app, words)
            await press(pilot, "pagedown")
