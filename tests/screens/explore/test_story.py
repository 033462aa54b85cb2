import pytest

from knight_tui.screens.explore.panels.story_card import StoryCard
from knight_tui.solver.scan import Scan
from tests.screens.driving import app_on, fill, press, screen_text, send_key, until
from tests.screens.scenes import first_run


def card_words(app):
    card = app.screen.query_one(StoryCard)
    return str(card.content) if card.display else None


@pytest.mark.parametrize("size", [(80, 24), (190, 50)])
async def test_each_chapter_ends_by_offering_the_next(size):
    app = first_run()
    async with app.run_test(size=size) as pilot:
        await press(pilot, "enter")
        assert card_words(app) == "Can a knight visit every square exactly once?"
        await press(pilot, ">")
        assert "0 backtracks" in card_words(app) and "plain search" in card_words(app)
        await press(pilot, "enter", ">")
        assert "8,815 backtracks" in card_words(app) and "large board" in card_words(app)
        await pilot.click(StoryCard)
        await press(pilot, "]")
        assert "super deluxe" in card_words(app) and "or click here" in screen_text(app)
        send_key(app, "enter")
        await until(lambda: app.scan and app.scan.frame and app.scan.frame.scan)
        assert app.screen is app.scan and app.scan.frame.scan == Scan(191, 191)


async def test_the_card_is_only_about_the_searches_of_the_story():
    app = first_run()
    async with app.run_test() as pilot:
        await press(pilot, "right", "space", "space")
        assert card_words(app)
        await press(pilot, "n")
        await fill(pilot, size="6")
        await press(pilot, ">", "enter")
        assert card_words(app) is None and app.screen.frame.setup.problem.board == (6, 6)


async def test_enter_belongs_to_a_panel_that_is_chosen():
    app = first_run()
    async with app.run_test() as pilot:
        await press(pilot, ">", "tab", "tab", "up", "enter")
        assert card_words(app) is None and app.screen.frame.counts.depth == 63


async def test_a_board_that_was_asked_for_has_no_story():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, ">")
        assert card_words(app) is None
