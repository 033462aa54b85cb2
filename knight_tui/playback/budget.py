"""--timeout and --max-backtracks on a screen, where only time spent searching counts."""

from ..solver.limited import Clock, out_of_backtracks, why_out_of_backtracks, why_timed_out
from ..solver.results import Limits
from ..solver.search import Search


class Budget:
    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._timeout, self.max_backtracks = limits
        self._clock = clock
        self._seconds = 0.0
        self._running_since: float | None = None

    def tick(self, running: bool) -> None:
        if self._timeout is None:
            return
        now = self._clock()
        if self._running_since is not None:
            self._seconds += now - self._running_since
        self._running_since = now if running else None

    def spent(self, search: Search) -> str | None:
        """The limit that has been reached, if any. It is said once, and then the limits lift."""
        if self.max_backtracks is not None and out_of_backtracks(search, self.max_backtracks):
            reason = why_out_of_backtracks(self.max_backtracks)
        elif self._timeout is not None and self._seconds >= self._timeout:
            reason = why_timed_out(self._timeout)
        else:
            return None
        self._timeout = self.max_backtracks = None
        return reason
