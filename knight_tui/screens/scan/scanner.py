"""A scan that can be watched, paused and steered. Its attempts run one at a time."""

from dataclasses import dataclass
from math import ceil

from ...formats import sentences
from ...playback.pump import IDLE
from ...playback.updates import BoardUpdate, Marks, Tracker
from ...solver.problem.results import NO_LIMITS, Outcome
from ...solver.scan import Attempt, Scan, ScanOrder, attempt_so_far, ruled_out
from ...solver.search.limits import Clock, LimitedSearch

SKIPPED = "Skipped."

_SQUARES_FOR_A_SKIPPED_PICTURE = 100_000
_MOST_SKIPPED_PICTURES = 2
_FRAMES_TO_FILL_A_BOARD = 10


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
        self._tracker = self._shown_tracker = Tracker()
        self._has_met_a_frame = False  # said of the running attempt
        self.news: list[Attempt] = []
        """The attempts that have ended since the last frame."""
        self._text: list[str] = []
        self._run = self._skipped_pictures = self._frames_shown = 0
        self._paused = self._covered = self._too_short = False

    @property
    def tries_every_start(self) -> bool:
        return self._scan is not None and self._scan.every_start

    @property
    def is_between_attempts(self) -> bool:
        """Whether the next piece of work would begin an attempt."""
        return not (self._attempt or self._paused or self._covered) and self._order is not None

    @property
    def picture_lags(self) -> bool:
        """Whether the board, if it is drawn gradually, has yet to catch up with its attempt."""
        if self._shown is None or self.tries_every_start:
            return False
        return self._depth_shown(self._shown) < len(self._shown.search.path)

    def finish_picture(self) -> None:
        self._frames_shown = _FRAMES_TO_FILL_A_BOARD

    def start(self, scan: Scan) -> None:
        self.stop()
        self._scan, self._order = scan, ScanOrder(scan)
        self.news.clear()
        self._run += 1
        self.finish_picture()
        self._paused = self._too_short = self.gave_up = False

    def adjust(self, scan: Scan) -> None:
        """New limits or ties take over from the present attempt. A new range starts afresh.

        So does a scan of every start, since its share must come from a single rule.
        """
        is_alike = self._scan and scan.sizes() == self._scan.sizes()
        if self._order and is_alike and not (scan.every_start or self.tries_every_start):
            self._scan, self._attempt, self._too_short = scan, None, False
        else:
            self.start(scan)

    def again(self) -> None:
        if self._scan:
            self.start(self._scan)

    def stop(self) -> None:
        if self._attempt:
            self._attempt.budget.set_running(False)
        if self._order and self._order.every_start:
            if self._order.share.searched and self._order.share.untried:
                self._text.append(sentences.scan_share(self._order.share))
        elif self._attempt and self._order and self._order.next:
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
            self._attempt = self._scan.begin(*self._order.next, self._clock)
            self._tracker, self._has_met_a_frame = Tracker(), False
            if not self._scan.every_start:
                self._show(self._attempt)
        return 0

    def frame(self, gradually: bool = False) -> ScanFrame:
        # Trying every start, most attempts end between two frames. Half of one would only flicker.
        if self._attempt and (self._has_met_a_frame or self._paused or self._covered):
            self._show(self._attempt)
        self._has_met_a_frame = True
        shown, news = self._shown, tuple(self.news)
        self.news.clear()
        self._frames_shown += 1
        if not gradually or self.tries_every_start or self._paused or self._covered:
            self.finish_picture()
        updates = []
        if shown and self._picture_due():
            depth = self._depth_shown(shown)
            updates.append(self._shown_tracker.update(shown.search, Marks(), depth))
        return ScanFrame(
            tuple(updates),
            self._scan,
            self._run,
            news,
            attempt_so_far(shown) if shown else None,
            self._attempt is not None and self._attempt is shown,
            self._paused and self._order is not None,
            self._order is None,
            self._sentence(),
            self._too_short,
        )

    def _show(self, attempt: LimitedSearch) -> None:
        if attempt is not self._shown:
            self._shown, self._shown_tracker, self._frames_shown = attempt, self._tracker, 0

    def _depth_shown(self, attempt: LimitedSearch) -> int:
        return ceil(attempt.search.board.area * self._frames_shown / _FRAMES_TO_FILL_A_BOARD)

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
        self._show(attempt)
        self._record(attempt_so_far(attempt))

    def _record(self, attempt: Attempt) -> None:
        assert self._order is not None
        ending = self._order.record(attempt)
        self.news.append(attempt)
        self._too_short |= attempt.limit_too_short
        self.gave_up |= ending is Outcome.GAVE_UP
        if not self._order.every_start:
            self._text.append(sentences.scan_start(attempt.size, attempt.start))
            if ending:
                self._text.append(sentences.scan_ending(attempt.size, ending) + "\n")
        elif ending:
            self._text.append(sentences.scan_share(self._order.share) + "\n")
        if self._order.next is None:
            self._order = None

    def _sentence(self) -> str:
        if self._scan is None:
            return "Press n to choose the sizes to scan."
        if self._too_short:
            return sentences.LIMIT_TOO_SHORT.removesuffix(".") + ", or press n."
        if self._order is None and self._scan.every_start:
            return (
                "The scan is over. The arrows choose a start, and Enter opens it in Explore. "
                "Press n to see whether another tie rule is luckier."
            )
        if self._order is None:
            return "The scan is over. Enter opens an attempt in Explore, and r runs it again."
        if self._paused:
            has_begun = self._attempt or self._order.share.searched
            return "Paused, and so is the clock." if has_begun else "Space starts the scan."
        if self._attempt and self._attempt.budget.used_overtime:
            return sentences.OVERTIME
        if self._scan.every_start:
            hint = " A stuck start takes a whole second: n sets a shorter limit."
            return (
                "Every start in one eighth of the board gets a try. Green ones led to a tour."
                + (hint if self._scan.limits == NO_LIMITS else " n chooses another tie rule.")
            )
        return (
            "A lucky start finds a tour almost at once, and a stuck one may never. So each start "
            "gets only a short try, and the first tour settles the size."
        )
