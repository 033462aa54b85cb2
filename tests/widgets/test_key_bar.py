import gc
import weakref

from knight_tui.widgets.key_bar import KeyBar
from tests.screens.driving import app_on, press


async def test_relabelling_lets_go_of_the_old_keys():
    async with app_on(8).run_test() as pilot:
        keys = weakref.WeakSet()
        for _ in range(20):
            await press(pilot, "space")
            keys.update(pilot.app.screen.query_one(KeyBar).children)
        gc.collect()
        assert 0 < len(keys) <= 4 * len(pilot.app.screen.query_one(KeyBar).children)
