from itertools import groupby

import pytest

from knight_tui.playback.position import Position
from knight_tui.screens.scan.pace import PacedScan
from knight_tui.screens.scan.scanner import Scanner
from knight_tui.solver import Limits
from knight_tui.solver.scan import Scan
from tests.helpers import Clock


def paced(scan):
    scanner = Scanner(Clock())
    scanner.start(scan)
    return PacedScan(scanner)


def frames_of(driver, slices_a_frame=10**6):
    """Each frame, with the length of the path that is then on the board."""
    position = None
    while driver.changed or driver.work() == 0:
        for _ in range(slices_a_frame):
            if driver.work():
                break
        driver.changed = False
        frame = driver.frame()
        for update in frame.updates:
            if position is None or position.shape != update.shape:
                position = Position(update.shape)
            position.apply(update)
        yield frame, len(position.path) if position else 0


def test_an_instant_tour_is_drawn_bit_by_bit_and_then_left_on_show():
    depths = [(frame.shown.size, depth) for frame, depth in frames_of(paced(Scan(10, 12)))]
    tens = [depth for size, depth in depths if size == 10]
    assert tens == [*range(10, 100, 10), *[100] * 15]
    assert depths[-1] == (12, 144)


def test_skipping_ends_the_wait():
    driver = paced(Scan(10, 12))
    frames = frames_of(driver)
    next(frames)
    driver.skip()
    assert next(frames)[0].shown.size == 11


def test_a_map_of_every_start_grows_slowly_and_then_stays():
    frames = [
        frame
        for frame, _ in frames_of(paced(Scan(39, 40, limits=Limits(None, 0), every_start=True)))
    ]
    assert sum(len(frame.news) for frame in frames) == 2 * 210
    runs = [(has, len(list(run))) for has, run in groupby(bool(frame.news) for frame in frames)]
    assert runs == [(True, 42), (False, 40), (True, 42)]


@pytest.mark.parametrize("slices_a_frame", [1, 2, 5])
def test_trying_every_start_the_board_is_always_that_of_the_attempt_on_show(slices_a_frame):
    driver = paced(Scan(7, 8, limits=Limits(None, 3000), every_start=True))
    shown = [(frame.shown, depth) for frame, depth in frames_of(driver, slices_a_frame)]
    assert shown[-1][0].start == (3, 3)
    assert all(depth == each.moves - each.backtracks for each, depth in shown if each)
