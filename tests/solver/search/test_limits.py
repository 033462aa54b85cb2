from types import SimpleNamespace

from knight_tui.solver.search import limits


def test_the_clock_leaves_out_suspensions_but_not_slow_work(monkeypatch):
    now = SimpleNamespace(wall=0, running=0)
    fake = SimpleNamespace(monotonic=lambda: now.wall, process_time=lambda: now.running)
    monkeypatch.setattr(limits, "time", fake)
    clock, readings = limits.AwakeClock(), []
    # A short wait for a core, a long piece of work on a busy machine, and a suspension.
    for wall, running in [(0.25, 0), (5, 1), (60, 0.001), (0.25, 0.25)]:
        now.wall, now.running = now.wall + wall, now.running + running
        readings.append(clock())
    assert readings == [0.25, 5.25, 5.25, 5.5]
