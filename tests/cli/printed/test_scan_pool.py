import ctypes
import sys
from types import SimpleNamespace

from knight_tui.cli import stopping
from knight_tui.cli.printed import scan_pool
from knight_tui.solver import Limits
from knight_tui.solver.scan import Scan
from tests.processes import PATIENCE


def test_a_win_does_not_cut_short_the_starts_before_it(start_method):
    # On 190x190 the fifth start wins at once, while the four before it have far to go.
    with scan_pool.ScanPool(Scan(190, 190, limits=Limits(None, 150_000)), 5) as pool:
        attempts = [pool.attempt(190, (0, col)) for col in range(5)]
    assert [attempt.backtracks for attempt in attempts] == [150_000] * 4 + [0]


def test_a_win_calls_off_the_starts_after_it(start_method):
    # With no limit, some of the later starts would search for ever.
    with scan_pool.ScanPool(Scan(70, 70, limits=Limits(10**6)), 4) as pool:
        assert pool.attempt(70, (0, 0)).outcome == "found"
        later = [future.result(timeout=PATIENCE) for future in pool._running]
    assert "gave_up" in [attempt.outcome for attempt in later]


def test_what_differs_on_windows(monkeypatch):
    ignoring = []
    kernel32 = SimpleNamespace(SetConsoleCtrlHandler=lambda _, ignore: ignoring.append(ignore))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    with stopping.signals_blocked():
        assert ignoring == [True]
    assert (ignoring, scan_pool.ScanPool(Scan(1, 5), 256)._jobs) == ([True, False], 61)
