"""The attempt that is on the board. A lucky start fills it in a few milliseconds, which the eye
cannot follow, so its path is drawn over several frames."""

from math import ceil

from ...playback.updates import BoardUpdate, Marks, Tracker
from ...solver.search.limits import LimitedSearch

_FRAMES_TO_FILL_A_BOARD = 10


class Picture:
    def __init__(self, attempt: LimitedSearch) -> None:
        self.attempt = attempt
        self.tracker = Tracker()
        self._frames = 0

    @property
    def lags(self) -> bool:
        """Whether it has yet to catch up with its attempt."""
        return self._depth() < len(self.attempt.search.path)

    def grow(self) -> None:
        self._frames += 1

    def finish(self) -> None:
        self._frames = _FRAMES_TO_FILL_A_BOARD

    def update(self) -> BoardUpdate:
        return self.tracker.update(self.attempt.search, Marks(), most_depth=self._depth())

    def _depth(self) -> int:
        return ceil(self.attempt.search.board.area * self._frames / _FRAMES_TO_FILL_A_BOARD)
