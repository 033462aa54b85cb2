from knight_tui.solver import Strategy
from tests.screens.driving import app_on, fill, press


async def test_it_opens_on_plain_against_deluxe_and_takes_other_rivals():
    app = app_on(6)
    async with app.run_test() as pilot:
        await press(pilot, "3", "right", "right")
        assert app.screen.frame.contest.strategies == (Strategy("plain"), Strategy("deluxe"))
        assert [len(board.position.path) for board in app.screen.boards] == [3, 3]
        await press(pilot, "n")
        await fill(pilot, size="5", right="deluxe, centre ties", **{"left prune": True})
        assert app.screen.frame.contest.strategies == (
            Strategy("plain", prune=True),
            Strategy("deluxe", "centre"),
        )
        assert [board.position.board for board in app.screen.boards] == [(5, 5)] * 2
