from knight_tui.widgets.key_bar import KeyBar
from tests.screens.driving import app_on, press, text_of


def labels(pilot):
    return text_of(pilot.app.screen.query_one(KeyBar)).split()


async def test_a_click_presses_the_key_and_its_label_follows_the_state():
    async with app_on(8).run_test() as pilot:
        await press(pilot)
        assert labels(pilot)[:4] == ["space", "Pause", "←→", "Step"]
        await pilot.click(KeyBar, offset=(3, 0))
        await press(pilot)
        assert labels(pilot)[:2] == ["space", "Play"]
        assert labels(pilot)[-4:] == ["q", "Quit", "?", "Help"]


async def test_a_narrow_terminal_drops_whole_keys_and_keeps_the_help():
    async with app_on(8).run_test(size=(40, 12)) as pilot:
        await press(pilot)
        assert labels(pilot) == ["space", "Pause", "←→", "Step", "?", "Help"]


async def test_a_wide_terminal_shows_more_keys():
    async with app_on(8).run_test(size=(140, 45)) as pilot:
        await press(pilot)
        assert {"Panels", "Degrees", "Ends"} <= set(labels(pilot))
