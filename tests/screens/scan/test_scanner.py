from knight_tui.screens.scan.scanner import Scanner
from knight_tui.solver import Limits, Strategy
from knight_tui.solver.scan import Scan
from tests.helpers import Clock, transcript


def begun(scan, clock, slices=10):
    scanner = Scanner(clock)
    scanner.start(scan)
    for _ in range(slices):
        scanner.work()
    return scanner


def test_the_lines_are_the_exercises_and_survive_a_second_run():
    scanner = begun(Scan(1, 5), Clock(), 100)
    assert scanner.frame().over
    scanner.again()
    while scanner.work() == 0:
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
        scanner.work()
        go()
    scanner.work()
    frame = scanner.frame()
    assert (frame.shown.seconds, frame.running, frame.news) == (0.5, True, ())
    clock.now += 0.5
    scanner.work()
    assert scanner.frame().news[0].timed_out


def test_skipping_and_stopping():
    scanner = begun(Scan(62, 62), Clock())
    scanner.skip()
    scanner.work()
    scanner.stop()
    assert [attempt.reason for attempt in scanner.frame().news] == ["Skipped."]
    assert scanner.transcript() == "62: (0, 0) : (0, 1) : \n"


def test_a_new_tie_rule_takes_over_without_losing_the_list():
    scanner = begun(Scan(61, 62), Clock(), 20)
    run = scanner.frame().run
    scanner.adjust(Scan(61, 62, Strategy("deluxe", "centre")))
    while scanner.work() == 0:
        pass
    frame = scanner.frame()
    assert (frame.run, frame.news[-1].start, frame.news[-1].outcome) == (run, (0, 0), "found")


def test_a_limit_that_is_too_short():
    frame = begun(Scan(100, 100, limits=Limits(timeout=1)), Clock(1)).frame()
    assert frame.is_warning and "--timeout" in frame.sentence


def test_a_large_board_is_drawn_less_often_but_misses_no_move():
    scanner = begun(Scan(500, 500), Clock(), 1)
    pictures = []
    for _ in range(7):
        scanner.work()
        pictures += scanner.frame().updates
    assert len(pictures) == 2
    scanner.toggle_pause()
    last = scanner.frame()
    assert sum(len(update.moves) for update in (*pictures, *last.updates)) == last.shown.moves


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
    while scanner.work() == 0:
        pass
    after = scanner.frame()
    assert (len(before.news), after.run, len(after.news)) == (3, before.run + 1, 10)
