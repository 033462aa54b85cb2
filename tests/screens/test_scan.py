from knight_tui.solver import Limits, Outcome
from knight_tui.solver.scan import Attempt, Scan
from tests.helpers import transcript
from tests.screens.driving import app_on, fill, press, problem, settle, text_of


async def test_a_range_can_be_typed():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "2")
        await fill(pilot, first="5", last="1")
        assert "5 is above 1" in problem(pilot)
        await fill(pilot, first="1", last="5", seconds="nan")
        assert "not a time" in problem(pilot)
        await fill(pilot, seconds="1")
        assert text_of(app.scan.attempts).count("exhausted") == 6
    assert app.scan.scanner.transcript() == transcript("scan-1-5")


async def test_enter_explores_an_attempt_and_escape_returns():
    app = app_on(8, scan=Scan(62, 62, limits=Limits(max_backtracks=0)))
    async with app.run_test() as pilot:
        await press(pilot, "home", "down")
        before = text_of(app.scan.attempts)
        await press(pilot, "enter")
        assert (app.screen.frame.setup.problem.board, app.screen.board.position.knight) == (
            (62, 62),
            (0, 1),
        )
        await press(pilot, "escape")
        assert (app.screen, text_of(app.scan.attempts)) == (app.scan, before)


async def test_a_long_list_follows_until_the_user_moves():
    app = app_on(8, scan=Scan(1, 1))
    many = [Attempt(2000, divmod(at, 1000), Outcome.GAVE_UP, None, 5) for at in range(100_000)]
    async with app.run_test() as pilot:
        await settle(pilot)
        attempts = app.scan.attempts
        attempts.extend(many, None)
        await settle(pilot)
        assert "(99, 999)" in text_of(attempts)
        await press(pilot, "pageup")
        before = text_of(attempts)
        attempts.extend(many[:50], None)
        await settle(pilot)
        assert text_of(attempts) == before
        await press(pilot, "end")
        assert "(0, 49)" in text_of(attempts)
