from collections import Counter
from itertools import groupby

import pytest

from knight_tui.playback.position import Position
from knight_tui.screens.scan.scanner import Scanner
from knight_tui.solver import Limits, Outcome, Strategy
from knight_tui.solver.scan import Scan
from tests.helpers import Clock, transcript


def begun(scan, clock, slices=10):
    scanner = Scanner(clock)
    scanner.start(scan)
    for _ in range(slices):
        scanner.advance()
    return scanner


def test_the_lines_are_the_exercises_and_survive_a_second_run():
    scanner = begun(Scan(1, 5), Clock(), 100)
    assert scanner.frame().over
    scanner.again()
    while scanner.advance():
        pass
    assert scanner.transcript() == 2 * transcript("scan-1-5")


def test_the_deadline_stands_still_while_paused_or_covered():
    clock = Clock()
    scanner = begun(Scan(62, 62), clock)
    for stop, go in [
        (scanner.toggle_pause,) * 2,
        (lambda: scanner.set_covered(True), lambda: scanner.set_covered(False)),
    ]:
        clock.now += 0.25
        stop()
        clock.now += 50
        scanner.advance()
        go()
    scanner.advance()
    frame = scanner.frame()
    assert (frame.unfinished.seconds, frame.news) == (0.5, ())
    clock.now += 0.5
    scanner.advance()
    assert scanner.frame().news[0].timed_out


def test_skipping_and_stopping():
    scanner = begun(Scan(62, 62), Clock())
    scanner.skip()
    scanner.advance()
    scanner.stop()
    assert [attempt.reason for attempt in scanner.frame().news] == ["Skipped."]
    assert scanner.transcript() == "62: (0, 0) : (0, 1) : \n"


def test_a_new_tie_rule_takes_over_without_losing_the_list():
    scanner = begun(Scan(61, 62), Clock(), 20)
    run = scanner.frame().run
    scanner.adjust(Scan(61, 62, Strategy("deluxe", "centre")))
    while scanner.advance():
        pass
    frame = scanner.frame()
    assert (frame.run, frame.news[-1].start, frame.news[-1].outcome) == (run, (0, 0), "found")


def test_a_limit_that_is_too_short():
    frame = begun(Scan(100, 100, limits=Limits(timeout=1)), Clock(1)).frame()
    assert frame.is_warning and "--timeout" in frame.sentence


def test_every_start_gives_shares_and_says_where_it_was_stopped():
    scanner = begun(Scan(6, 8, limits=Limits(None, 0), every_start=True), Clock(), 15)
    assert scanner.transcript().splitlines() == [
        "6: 6 of 6 starts found a tour (100%)",
        "7: 0 of 1 start found a tour (0%); 1 gave up; 1 more ruled out by colour; "
        "stopped with 8 still to try",
    ]


def test_a_share_never_mixes_two_tie_rules():
    scan = Scan(8, 8, every_start=True)
    scanner = begun(scan, Clock(), 6)
    before = scanner.frame()
    scanner.adjust(scan._replace(strategy=Strategy("deluxe", "centre")))
    while scanner.advance():
        pass
    after = scanner.frame()
    assert (len(before.news), after.run, len(after.news)) == (3, before.run + 1, 10)


def started(scan):
    return begun(scan, Clock(), slices=0)


def frames_of(scanner, slices_a_frame=10**6):
    """Each frame, with the board as it then is."""
    position = None
    while scanner.changed or scanner.work() == 0:
        for _ in range(slices_a_frame):
            if scanner.work():
                break
        scanner.changed = False
        frame = scanner.frame()
        for update in frame.updates:
            if position is None or position.shape != update.shape:
                position = Position(update.shape)
            position.apply(update)
        yield frame, position


def test_an_instant_tour_is_drawn_at_once_and_then_left_on_show():
    frames = frames_of(started(Scan(10, 12)))
    depths = [(frame.shown.size, len(board.path)) for frame, board in frames]
    assert depths == [(10, 100)] * 26 + [(11, 121)] * 26 + [(12, 144)]


def test_a_run_of_tours_is_shown_briskly_until_a_start_gets_stuck():
    frames = frames_of(started(Scan(58, 65, limits=Limits(None, 1_000))))
    tours = Counter(frame.shown.size for frame, _ in frames if frame.shown.outcome is Outcome.FOUND)
    assert tours == {58: 26, 59: 26, 60: 5, 61: 5, 62: 26, 63: 26, 64: 5, 65: 1}


def test_skipping_ends_the_wait():
    scanner = started(Scan(10, 12))
    frames = frames_of(scanner)
    next(frames)
    scanner.skip()
    assert next(frames)[0].shown.size == 11


def test_a_map_of_every_start_grows_slowly_and_then_stays():
    frames = [
        frame
        for frame, _ in frames_of(started(Scan(39, 40, limits=Limits(None, 0), every_start=True)))
    ]
    assert sum(len(frame.news) for frame in frames) == 2 * 210
    runs = [(has, len(list(run))) for has, run in groupby(bool(frame.news) for frame in frames)]
    assert runs == [(True, 42), (False, 40), (True, 42)]


@pytest.mark.parametrize("slices_a_frame", [1, 2, 5])
@pytest.mark.parametrize(
    "scan",
    [
        Scan(1, 5),
        Scan(190, 190, limits=Limits(None, 20_000)),
        Scan(7, 8, limits=Limits(None, 3000), every_start=True),
    ],
    ids=["small", "large", "every-start"],
)
def test_in_each_frame_the_board_has_as_many_squares_as_the_search(scan, slices_a_frame):
    """Once an attempt is over, that is as many as it ever had."""
    for frame, board in frames_of(started(scan), slices_a_frame):
        if frame.unfinished:
            assert frame.shown == frame.unfinished
            assert len(board.path) == frame.shown.moves - frame.shown.backtracks
        elif frame.shown:
            assert len(board.path) == frame.shown.deepest
    assert frame.over


def test_a_stuck_knight_is_seen_to_thrash_on_a_board_that_is_nearly_full():
    knights = set()
    for frame, board in frames_of(started(Scan(62, 62, limits=Limits(None, 50_000))), 1):
        attempt = frame.unfinished
        if attempt and attempt.start == (0, 0) and attempt.backtracks:
            assert len(board.path) > 0.95 * 62 * 62
            assert board.marks.pockets
            assert board.marks.pockets.isdisjoint(board.tour())
            knights.add(board.knight)
    assert len(knights) > 1


def test_looking_back_shows_the_deepest_path_of_each_attempt():
    scanner = started(Scan(61, 62, limits=Limits(None, 20_000)))
    attempts = [attempt for frame, _ in frames_of(scanner) for attempt in frame.news]
    assert any(attempt.backtracks for attempt in attempts)
    for attempt in attempts:
        scanner.look_back(attempt)
        scanner.changed = True
        *_, (frame, board) = frames_of(scanner)
        assert (frame.shown, len(board.path)) == (attempt, attempt.deepest)
