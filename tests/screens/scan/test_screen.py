import pytest

from knight_tui.screens.scan.start_map import StartMap
from knight_tui.solver import Limits, Outcome
from knight_tui.solver.scan import Attempt, Scan
from tests.helpers import transcript
from tests.screens.driving import app_on, fill, press, problem, settle, tell, text_of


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


async def test_the_map_of_every_start_marks_each_one_and_follows_the_selection():
    app = app_on(8, scan=Scan(6, 6))
    async with app.run_test() as pilot:
        await press(pilot, "n")
        await fill(pilot, last="7", backtracks="20", all=True)
        luck = app.scan.query_one(StartMap)
        words = text_of(luck)
        assert "Lucky starts on 7x7" in words and "50% win" in words
        # The key has one more of each mark.
        assert [words.count(mark) for mark in "√■ø◄"] == [3 + 1, 3 + 1, 4 + 1, 1]
        await press(pilot, "home")
        assert "6x6" in text_of(luck) and "100% win" in text_of(luck)
    assert "7: 3 of 6 starts found a tour (50%)" in app.scan.transcript()


async def test_the_map_of_an_ordinary_scan_points_at_the_selected_start():
    app = app_on(8, scan=Scan(4, 4))
    async with app.run_test() as pilot:
        await press(pilot, "home", "down")
        words = text_of(app.scan.query_one(StartMap))
        assert "Starts on 4x4" in words and "0 × ×◄" in words


def scanned_at_once(scan):
    async def act(pilot):
        scanner = pilot.app.screen.scanner

        def work():
            scanner.start(scan._replace(every_start=True))
            while scanner.advance():
                pass

        await tell(pilot, work)

    return act


@pytest.mark.parametrize(
    ("first", "last", "size"),
    [(11, 15, (80, 24)), (60, 60, (80, 24)), (43, 44, (140, 45)), (15, 15, (40, 12))],
    ids=["tiles", "shared-pixels", "large", "tiny"],
)
def test_the_look_of_the_lucky_starts(snap_compare, first, last, size):
    act = scanned_at_once(Scan(first, last, limits=Limits(max_backtracks=0)))
    assert snap_compare(app_on(8, scan=Scan(2, 2)), terminal_size=size, run_before=act)
