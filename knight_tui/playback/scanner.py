"""A scan that can be watched, paused and steered. Its attempts run one at a time."""

from dataclasses import dataclass

from ..formats import sentences
from ..solver.problem.results import Outcome
from ..solver.scan import Attempt, Scan, ScanOrder, attempt_so_far, ruled_out
from ..solver.search.limits import Clock, LimitedSearch
from .marks import Marks
from .pump import IDLE
from .updates import BoardUpdate, Tracker

SKIPPED = "Skipped."

_SQUARES_FOR_A_SKIPPED_PICTURE = 100_000
_MOST_SKIPPED_PICTURES = 2


@dataclass(frozen=True)
class ScanFrame:
    """`news` follows on from the last frame's, unless `run` has changed."""

    updates: tuple[BoardUpdate, ...]
    scan: Scan | None
    run: int
    news: tuple[Attempt, ...]
    shown: Attempt | None  # the one on the board: running, or else the last
    running: bool
    paused: bool
    over: bool
    sentence: str
    is_warning: bool


class Scanner:
    busy_interval = 1 / 14  # the timer must tick ten times a second at least

    def __init__(self, clock: Clock) -> None:
        self.changed = True
        self.gave_up = False
        self._clock = clock
        self._scan: Scan | None = None
        self._order: ScanOrder | None = None
        self._attempt: LimitedSearch | None = None
        self._shown: LimitedSearch | None = None
        self._tracker = Tracker()
        self._news: list[Attempt] = []
        self._text: list[str] = []
        self._run = self._skipped_pictures = 0
        self._paused = self._covered = self._too_short = False

    def start(self, scan: Scan) -> None:
        self.stop()
        self._scan, self._order = scan, ScanOrder(scan)
        self._news.clear()
        self._run += 1
        self._paused = self._too_short = self.gave_up = False

    def adjust(self, scan: Scan) -> None:
        """New limits or ties take over from the present attempt. A new range starts afresh."""
        if self._order and self._scan and scan.sizes() == self._scan.sizes():
            self._scan, self._attempt, self._too_short = scan, None, False
        else:
            self.start(scan)

    def again(self) -> None:
        if self._scan:
            self.start(self._scan)

    def stop(self) -> None:
        if self._attempt and self._order and self._order.next:
            self._attempt.budget.set_running(False)
            self._text.append(sentences.scan_start(*self._order.next))
        self._order = self._attempt = None
        if self._text and not self._text[-1].endswith("\n"):
            self._text.append("\n")

    def skip(self) -> None:
        if self._attempt:
            self._attempt.reason = SKIPPED
            self._finish(self._attempt)

    def start_paused(self, scan: Scan) -> None:
        self.start(scan)
        self._paused = True

    def finish(self, scan: Scan) -> None:
        """Let this scan run to its end, unless it has already got there."""
        if scan != self._scan:
            self.start(scan)
        self._paused = False
        self.set_covered(self._covered)

    def toggle_pause(self) -> None:
        self._paused = not self._paused and self._order is not None
        self.set_covered(self._covered)

    def set_covered(self, covered: bool) -> None:
        self._covered = covered
        if self._attempt:
            self._attempt.budget.set_running(not (covered or self._paused))

    def transcript(self) -> str:
        """Stop, and give the lines of every run in the exercise's form, unfinished ones too."""
        self.stop()
        return "".join(self._text)

    def work(self) -> float:
        if self._paused or self._covered or not (self._scan and self._order and self._order.next):
            return IDLE
        self.changed = True
        if self._attempt:
            self._tracker.forward(self._attempt.advance())
            if self._attempt.outcome:
                self._finish(self._attempt)
        elif verdict := ruled_out(*self._order.next):
            self._record(verdict)
        else:
            self._attempt = self._shown = self._scan.begin(*self._order.next, self._clock)
            self._tracker = Tracker()
        return 0

    def frame(self) -> ScanFrame:
        shown, news = self._shown, tuple(self._news)
        self._news.clear()
        return ScanFrame(
            (self._tracker.update(shown.search, Marks()),) if shown and self._picture_due() else (),
            self._scan,
            self._run,
            news,
            attempt_so_far(shown) if shown else None,
            self._attempt is not None,
            self._paused and self._order is not None,
            self._order is None,
            self._sentence(),
            self._too_short,
        )

    def _picture_due(self) -> bool:
        """Drawing is paid for out of the attempt's second, and a large board needs most of it."""
        if self._attempt and not (self._paused or self._covered):
            area = self._attempt.search.board.area
            skips = min(area // _SQUARES_FOR_A_SKIPPED_PICTURE, _MOST_SKIPPED_PICTURES)
            if self._skipped_pictures < skips:
                self._skipped_pictures += 1
                return False
        self._skipped_pictures = 0
        return True

    def _finish(self, attempt: LimitedSearch) -> None:
        attempt.budget.set_running(False)
        self._attempt = None
        self._record(attempt_so_far(attempt))

    def _record(self, attempt: Attempt) -> None:
        assert self._order is not None
        ending = self._order.record(attempt)
        self._news.append(attempt)
        self._too_short |= attempt.limit_too_short
        self._text.append(sentences.scan_start(attempt.size, attempt.start))
        if ending:
            self._text.append(sentences.scan_ending(attempt.size, ending) + "\n")
            self.gave_up |= ending is Outcome.GAVE_UP
        if self._order.next is None:
            self._order = None

    def _sentence(self) -> str:
        if self._scan is None:
            return "Press n to choose the sizes to scan."
        if self._too_short:
            return sentences.LIMIT_TOO_SHORT.removesuffix(".") + ", or press n."
        if self._order is None:
            return "The scan is over. Enter opens an attempt in Explore, and r runs it again."
        if self._paused:
            return "Paused, and so is the clock." if self._attempt else "Space starts the scan."
        if self._attempt and self._attempt.budget.used_overtime:
            return sentences.OVERTIME
        return (
            "A lucky start finds a tour almost at once, and a stuck one may never. So each start "
            "gets only a short try, and the first tour settles the size."
        )
