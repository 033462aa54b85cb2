import threading
from queue import Empty, SimpleQueue

import pytest

from knight_tui.playback.pump import Pump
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
