import threading
from queue import Empty, SimpleQueue

import pytest

from knight_tui.playback.pump import IDLE, Pump
from knight_tui.playback.setup import Setup
from knight_tui.screens.explore.explorer import Explorer
from knight_tui.solver import Problem, Strategy
from tests.helpers import Clock
from tests.processes import PATIENCE


def test_one_frame_is_in_flight_while_the_search_runs_on():
    explorer = Explorer(Setup(Problem(9), Strategy("plain")), Clock())
    explorer.pace.shift(99)
    frames = SimpleQueue()
    pump = Pump(explorer, frames.put)
    worker = threading.Thread(target=pump.run, daemon=True)
    worker.start()
    try:
        first = frames.get(timeout=PATIENCE)
        with pytest.raises(Empty):
            frames.get(timeout=0.3)
        pump.acknowledge()
        assert frames.get(timeout=PATIENCE).counts.steps > first.counts.steps
    finally:
        pump.stop()
        worker.join(PATIENCE)
    assert not worker.is_alive()


class ShortSearch:
    """Busy until its first frame has been taken. Each frame says whether it has ended."""

    busy_interval = 10 * PATIENCE

    def __init__(self):
        self.changed = True
        self.has_shown_a_frame = False
        self.has_ended = False

    def work(self):
        if self.has_shown_a_frame and not self.has_ended:
            self.has_ended = True
            self.changed = True
        return IDLE if self.has_ended else 0

    def frame(self):
        self.has_shown_a_frame = True
        return "ended" if self.has_ended else "searching"


def test_the_end_of_a_search_is_shown_without_waiting_out_the_busy_interval():
    frames = SimpleQueue()
    pump = Pump(ShortSearch(), frames.put)
    worker = threading.Thread(target=pump.run, daemon=True)
    worker.start()
    try:
        assert frames.get(timeout=PATIENCE) == "searching"
        pump.acknowledge()
        assert frames.get(timeout=PATIENCE) == "ended"
    finally:
        pump.stop()
        worker.join(PATIENCE)
