import pytest
from textual.widgets import Select

from knight_tui.screens.common.forms import Field
from knight_tui.solver import Strategy
from tests.screens.driving import app_on, press, screen_text


def fields_on_show(app):
    return {
        str(field.children[0].content): field.region.offset
        for field in app.screen.query(Field)
        if field.display
    }


@pytest.mark.parametrize("choosing", [["left"], ["p"], ["space", "up", "enter"]])
async def test_plain_on_6x6(choosing):
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "n", "6", "down", "down", *choosing, "enter")
        setup = app.screen.frame.setup
        assert (setup.problem.board, setup.strategy) == ((6, 6), Strategy("plain"))


async def test_down_passes_the_list_without_opening_it():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "n", "down", "down", "down")
        assert app.focused.id == "submit"
        assert not any(each.expanded for each in app.screen.query(Select))


async def test_more_options_come_on_request_and_no_field_ever_moves():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "n")
        first = fields_on_show(app)
        assert list(first) == ["Size", "Start", "Algorithm"]
        await pilot.click("#more")
        await press(pilot)
        every = fields_on_show(app)
        assert every.items() > first.items()
        for _ in range(5):
            await press(pilot, "up", "right", "down")
            assert fields_on_show(app) == every


async def test_enter_starts_from_a_tick_and_an_option_in_force_is_not_hidden():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "n", *["down"] * 4, "enter", "down", "space", "enter")
        assert app.screen.frame.setup.strategy.prune
        await press(pilot, "n")
        assert "[x] yes" in screen_text(app)
