"""Slowing a scan to a pace that the eye can follow.

A lucky start fills its board in a few milliseconds. So its picture is drawn over several frames,
and the next attempt waits for that. No attempt is slowed, so its time is still the true one.
"""

from ...solver.problem.results import Outcome
from ...solver.scan import Attempt, count_starts, is_last_start
from .scanner import ScanFrame, Scanner

_FRAMES_TO_SEE_A_TOUR = 15
_FRAMES_TO_SEE_A_MAP = 40
_FEWEST_FRAMES_FOR_A_MAP = 50
_WAIT = 0.01


class PacedScan:
    """Drives a scanner, and holds it between attempts until enough frames have been drawn."""

    busy_interval = Scanner.busy_interval

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner
        self._run = self._frames_to_wait = 0

    @property
    def changed(self) -> bool:
        return self._scanner.changed or self._scanner.picture_lags or self._is_waiting()

    @changed.setter
    def changed(self, changed: bool) -> None:
        self._scanner.changed = changed

    def set_covered(self, covered: bool) -> None:
        self._scanner.set_covered(covered)

    def skip(self) -> None:
        """Skip the running attempt, or else the wait after the last one."""
        self._scanner.skip()
        self._scanner.finish_picture()
        self._frames_to_wait = 0

    def work(self) -> float:
        return _WAIT if self._is_waiting() else self._scanner.work()

    def frame(self) -> ScanFrame:
        frame = self._scanner.frame(gradually=True)
        if frame.news:
            self._frames_to_wait = self._frames_to_see(frame.news[-1])
        elif frame.run != self._run or frame.running:
            self._frames_to_wait = 0
        elif self._frames_to_wait and not self._scanner.picture_lags:
            self._frames_to_wait -= 1
        self._run = frame.run
        return frame

    def _is_waiting(self) -> bool:
        scanner = self._scanner
        return scanner.is_between_attempts and bool(
            self._frames_to_wait or scanner.picture_lags or self._has_a_frame_of_news()
        )

    def _has_a_frame_of_news(self) -> bool:
        if not (news := self._scanner.news):
            return False
        last = news[-1]
        if not self._scanner.tries_every_start:
            return last.moves > 0
        is_plenty = len(news) * _FEWEST_FRAMES_FOR_A_MAP >= count_starts(last.size)
        return is_plenty or is_last_start(last.size, last.start)

    def _frames_to_see(self, attempt: Attempt) -> int:
        if self._scanner.tries_every_start:
            return _FRAMES_TO_SEE_A_MAP if is_last_start(attempt.size, attempt.start) else 0
        return _FRAMES_TO_SEE_A_TOUR if attempt.outcome is Outcome.FOUND else 0
