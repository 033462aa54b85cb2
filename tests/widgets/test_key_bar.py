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
        assert labels(pilot)[-6:] == ["q", "Quit", ":", "Commands", "?", "Help"]


async def test_a_narrow_terminal_drops_whole_keys_and_keeps_the_palette_and_the_help():
    async with app_on(8).run_test(size=(40, 12)) as pilot:
        await press(pilot)
        assert labels(pilot) == ["space", "Pause", ":", "Commands", "?", "Help"]


async def test_a_wide_terminal_shows_no_more_than_eight_keys():
    async with app_on(8).run_test(size=(200, 45)) as pilot:
        await press(pilot, "tab", "tab")
        assert len(labels(pilot)) == 2 * 8


async def test_each_sign_of_a_pair_is_its_own_key():
    async with app_on(8).run_test(size=(120, 30)) as pilot:
        await press(pilot, "right", "right")
        screen = pilot.app.screen
        for sign, steps in [("←", 2), ("→", 3)]:
            await pilot.click(KeyBar, offset=(text_of(screen.query_one(KeyBar)).index(sign), 0))
            await press(pilot)
            assert screen.frame.counts.steps == steps
