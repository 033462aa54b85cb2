import re

import pytest

from knight_tui.app import KnightApp, Launch
from knight_tui.playback.setup import Setup
from knight_tui.screens.scan.ledger import Ledger
from knight_tui.screens.scan.luck_map import LuckMap
from knight_tui.screens.scan.timer import AttemptTimer
from knight_tui.solver import Limits, Outcome, Problem
from knight_tui.solver.scan import Attempt, Scan, starts
from tests.helpers import Clock, transcript
from tests.screens.driving import app_on, fill, press, problem, screen_text, settle, tell, text_of


async def test_a_range_can_be_typed():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "2", "n")
        await fill(pilot, first="5", last="1")
        assert "5 is above 1" in problem(pilot)
        await fill(pilot, first="1", last="5", seconds="nan")
        assert "not a time" in problem(pilot)
        await fill(pilot, seconds="1")
        assert text_of(app.scan.sizes).count("has no tour") == 3
        assert "found a tour on 2 of 5 sizes" in app.scan.frame.sentence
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
        ledger = app.scan.ledger = Ledger(Scan(2000, 2000))
        attempts = app.scan.attempts
        ledger.extend(many, None)
        await press(pilot, "up")
        before = text_of(attempts).partition("» (99, 998)")
        assert before[1]
        ledger.extend(many[:50], None)
        await tell(pilot, lambda: None)
        assert text_of(attempts).partition("» (99, 998)")[:2] == before[:2]
        await press(pilot, "end")
        assert "» (0, 49)" in text_of(attempts)


async def test_the_opening_leaves_the_tab_keys_alone():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "2")
        assert all(f"Sizes {sizes}" in screen_text(app) for sizes in ("1 to 5", "190 to", "490 to"))
        await press(pilot, "3", "4", "5")
        assert app.current_mode == "play"


async def test_the_board_follows_the_chosen_attempt_and_comes_back():
    app = app_on(8, scan=Scan(4, 6))
    async with app.run_test() as pilot:
        await settle(pilot)
        (board,) = app.scan.boards
        last_tour = list(board.position.tour())
        await press(pilot, "pageup")
        assert (board.position.board, len(board.position.path)) == ((5, 5), 25)
        await press(pilot, "home", "down")
        assert next(iter(board.position.tour())) == (0, 1) and board.position.marks.stuck
        await press(pilot, "end")
        assert list(board.position.tour()) == last_tour


async def test_ruled_out_starts_are_listed_and_the_timer_counts_what_is_limited():
    app = app_on(8, scan=Scan(3, 3, limits=Limits(max_backtracks=1_000)))
    async with app.run_test() as pilot:
        await press(pilot, "home")
        rows = re.findall(r"(\(\d, \d\)) +. (\w+)", text_of(app.scan.attempts))
        assert rows == [("(0, 0)", "exhausted"), ("(0, 1)", "ruled"), ("(1, 1)", "exhausted")]
        assert "15 of 1,000 backtracks" in text_of(app.scan.query_one(AttemptTimer))
        assert len(app.scan.board.position.path) == app.scan.ledger.selected.deepest == 8


async def test_the_map_of_every_start_marks_each_one_and_follows_the_selection():
    app = app_on(8, scan=Scan(6, 6))
    async with app.run_test() as pilot:
        await press(pilot, "n")
        await fill(pilot, last="7", backtracks="20", all=True)
        luck = app.scan.query_one(LuckMap)
        words = text_of(luck)
        assert "Lucky starts on 7x7" in words and "50% win" in words
        # Every square has a mark, and the key has one more of each.
        assert (words.count("√") + words.count("■"), words.count("ø")) == (25 + 2, 24 + 1)
        await press(pilot, "home")
        assert "6x6" in text_of(luck) and "100% win" in text_of(luck)
    assert "7: 3 of 6 starts found a tour (50%)" in app.scan.transcript()


async def test_an_ordinary_scan_has_no_map_and_lists_only_the_sizes_that_have_begun():
    app = app_on(8, scan=Scan(1, 1))
    async with app.run_test() as pilot:
        await tell(pilot, app.screen.scanner.start_paused, Scan(190, 200))
        assert not app.scan.query_one(LuckMap).display
        assert "191" not in text_of(app.scan.sizes)


def scanned_at_once(scan):
    async def act(pilot):
        scanner = pilot.app.screen.scanner

        def work():
            scanner.start(scan)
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
    act = scanned_at_once(Scan(first, last, limits=Limits(max_backtracks=0), every_start=True))
    assert snap_compare(app_on(8, scan=Scan(2, 2)), terminal_size=size, run_before=act)


async def test_a_large_terminal_has_the_scan_in_the_middle():
    app = app_on(8, scan=Scan(1, 5))
    async with app.run_test(size=(190, 50)) as pilot:
        await settle(pilot)
        stage = app.scan.stage.region
        assert stage.x == 190 - stage.right > 0


async def test_a_small_terminal_lists_nine_starts_however_many_sizes_have_begun():
    app = app_on(8, scan=Scan(1, 1))
    async with app.run_test(size=(80, 24)) as pilot:
        await scanned_at_once(Scan(180, 191, limits=Limits(max_backtracks=0)))(pilot)
        assert len(re.findall(r"\(\d+, \d+\)", text_of(app.scan.attempts))) >= 9


async def test_the_triangle_waits_from_the_first_frame_of_a_paused_scan():
    app = KnightApp(Launch(Setup(Problem(8)), "scan", Scan(6, 6), paused=True), Clock())
    async with app.run_test() as pilot:
        await settle(pilot)
        waiting = re.findall(r"\((\d), (\d)\) +○ waiting", text_of(app.scan.attempts))
        assert [tuple(map(int, start)) for start in waiting] == list(starts(6))
        words = screen_text(app)
        assert "super deluxe" in words and "paused" in words and "searching" not in words
        assert "visited first" in words
        await pilot.click(app.scan.attempts, offset=(5, 6))
        await press(pilot, "down", "enter", "space")
        assert text_of(app.scan.attempts).count("not needed") == 5


async def test_a_start_that_is_ruled_out_has_its_reason_in_view():
    app = app_on(8, scan=Scan(3, 3))
    async with app.run_test() as pilot:
        await settle(pilot)
        assert "changes colour" in text_of(app.scan.attempts)


async def test_a_scan_of_one_start_counts_the_stuck_sizes_and_never_says_no_tour():
    app = app_on(8)
    async with app.run_test() as pilot:
        await press(pilot, "2", "n")
        await fill(pilot, first="4", last="7", start="0,1", backtracks="10")
        assert "stuck on 1 of 4 sizes" in app.scan.frame.sentence
        assert "no tour" not in text_of(app.scan.sizes)
    assert app.scan.scanner.transcript().startswith("4: (0, 1) : Gave up\n5: (0, 1) : Found no")
