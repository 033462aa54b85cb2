"""A scan that can be watched, paused and steered. Its attempts run one at a time.

Between two attempts it waits until the last has been seen. No attempt is slowed or held back,
so the board, the figures and the timer of a frame are all of one moment.
"""

from collections import Counter
from dataclasses import dataclass

from ...formats import sentences
from ...formats.transcript import ScanTranscript
from ...playback.pump import IDLE
from ...playback.updates import BoardUpdate
from ...solver.problem.board import Square
from ...solver.problem.results import NO_LIMITS, Outcome
from ...solver.problem.words import plural
from ...solver.scan import (
    Attempt,
    Scan,
    ScanOrder,
    count_starts,
    is_last_start,
    ruled_out,
)
from ...solver.search.limits import Clock
from ...solver.search.strategy import Strategy
from .rerun import Rerun
from .shown_attempt import ShownAttempt

SKIPPED = "Skipped."
STOPPED_BY_USER = "Stopped."

_FRAMES_TO_SEE_A_TOUR = 25
_FRAMES_TO_SEE_ONE_OF_MANY_TOURS = 4
_MANY_TOURS_IN_A_ROW = 3
_FRAMES_TO_SEE_A_MAP = 40
_FEWEST_FRAMES_FOR_A_MAP = 50
_SECONDS_TO_WAIT = 0.01

_LIMIT_TOO_SHORT = (
    "Time ran out before the first backtrack, so the limit is too short for this board on this "
    "machine. Raise it with --timeout, or press n."
)
_LOOK_AT_A_ROW = "Choose a row to see it."
_EVERY_START = "One eighth of the starts get a try, and the rest mirror them."


@dataclass(frozen=True)
class ScanFrame:
    """`news` follows on from the last frame's, unless `run` has changed."""

    updates: tuple[BoardUpdate, ...]
    scan: Scan | None
    run: int
    news: tuple[Attempt, ...]
    unfinished: Attempt | None  # running, or stopped half-way
    shown: Attempt | None  # the one on the board
    paused: bool
    over: bool
    sentence: str
    is_warning: bool


@dataclass(frozen=True)
class _Run:
    """A scan that is under way."""

    order: ScanOrder
    transcript: ScanTranscript


class Scanner:
    busy_interval = 1 / 14  # the timer must tick ten times a second at least

    def __init__(self, clock: Clock) -> None:
        self.gave_up = False
        self._clock = clock
        self._what_next = _LOOK_AT_A_ROW
        self._changed = True
        self._scan: Scan | None = None
        self._run: _Run | None = None
        self._runs_begun = 0
        self._running: ShownAttempt | None = None
        self._stopped: Attempt | None = None
        self._shown: ShownAttempt | None = None
        self._replay: Rerun | None = None  # it takes the board from the one that is shown
        self._strategies: dict[tuple[int, Square], Strategy] = {}  # of each attempt
        self._endings: Counter[Outcome] = Counter()  # of the sizes
        self._stuck = 0  # attempts
        self._tours_in_a_row = 0  # since the last stuck attempt
        self._running_has_met_a_frame = False
        self._news: list[Attempt] = []  # the attempts that have ended since the last frame
        self._text: list[str] = []
        self._frames_to_wait = 0
        self._paused = False
        self._covered = False
        self._too_short = False

    @property
    def changed(self) -> bool:
        """A wait is counted in frames, so it asks for them."""
        return self._changed or self._is_waiting()

    @changed.setter
    def changed(self, changed: bool) -> None:
        self._changed = changed

    def start(self, scan: Scan, what_next: str = _LOOK_AT_A_ROW) -> None:
        """Begin a scan. `what_next` is the last sentence that is shown when it is over."""
        self.stop()
        self._what_next = what_next
        order = ScanOrder(scan)
        self._scan = scan
        self._run = _Run(order, ScanTranscript(order, self._text.append))
        self._runs_begun += 1
        self._news.clear()
        self._strategies.clear()
        self._endings.clear()
        self._stuck = 0
        self._tours_in_a_row = 0
        self._stopped = None
        self._shown = None
        self._replay = None
        self._frames_to_wait = 0
        self._paused = False
        self._too_short = False
        self.gave_up = False

    def adjust(self, scan: Scan) -> None:
        """New limits or ties take over from the present attempt. A new range starts afresh.

        So does a scan of one start or of every start, whose result must come from a single rule.
        """
        is_alike = self._scan and scan.sizes() == self._scan.sizes()
        if self._run and is_alike and _is_the_exercise(scan) and _is_the_exercise(self._scan):
            self._scan = scan
            self._running = None
            self._too_short = False
        else:
            self.start(scan)

    def again(self) -> None:
        if self._scan:
            self.start(self._scan)

    def stop(self) -> None:
        if self._run is None:
            return
        if self._running:
            self._running.run.reason = STOPPED_BY_USER
            self._stopped = self._end_attempt(self._running)
            self._run.transcript.name_the_next_start()
        self._run.transcript.break_off()
        self._run = None

    def skip(self) -> None:
        """Skip the running attempt, or else the wait after the last one."""
        if self._running:
            self._running.run.reason = SKIPPED
            self._record(self._end_attempt(self._running))
        self._frames_to_wait = 0

    def look_back(self, attempt: Attempt | None) -> None:
        """Put an earlier attempt on the board, or else the newest. The clock waits meanwhile."""
        if self._running:
            self._running.run.budget.set_running(False)
        self._replay = None
        if attempt and self._scan:
            strategy = self._strategies.get((attempt.size, attempt.start), self._scan.strategy)
            self._replay = Rerun(attempt, strategy)
        if self._shown:
            self._shown.draw_afresh()
        self._set_the_clock_going()

    def start_paused(self, scan: Scan) -> None:
        self.start(scan)
        self._paused = True

    def finish(self, scan: Scan) -> None:
        """Let this scan run to its end, unless it has already got there."""
        if scan != self._scan:
            self.start(scan)
        self._paused = False
        self._set_the_clock_going()

    def toggle_pause(self) -> None:
        self._paused = not self._paused and self._run is not None
        self._set_the_clock_going()

    def set_covered(self, covered: bool) -> None:
        self._covered = covered
        self._set_the_clock_going()

    def transcript(self) -> str:
        """Stop, and give the lines of every run in the exercise's form, unfinished ones too."""
        self.stop()
        return "".join(self._text)

    def work(self) -> float:
        if self._replay and not self._replay.is_done:
            self._replay.advance()
            self._changed = True
            self._set_the_clock_going()
            return 0
        if self._is_waiting():
            return _SECONDS_TO_WAIT
        return 0 if self.advance() else IDLE

    def advance(self) -> bool:
        """Do one slice of the scan, without waiting for the eye. Say whether there was one."""
        if self._stands_still or not (self._scan and self._run and self._run.order.next):
            return False
        self._changed = True
        if self._running:
            self._running.advance()
            if self._running.run.outcome:
                self._record(self._end_attempt(self._running))
            return True
        size, start = self._run.order.next
        verdict = ruled_out(size, start)
        if verdict:
            self._record(verdict)
            return True
        self._running = ShownAttempt(self._scan.begin(size, start, self._clock))
        self._running_has_met_a_frame = False
        if not self._scan.every_start:
            self._shown = self._running
        return True

    def frame(self) -> ScanFrame:
        # Trying every start, most attempts end between two frames. Half of one would only flicker.
        if self._running and (self._running_has_met_a_frame or self._stands_still):
            self._shown = self._running
        self._running_has_met_a_frame = True
        unfinished = self._stopped
        if self._running and self._running is self._shown:
            unfinished = self._running.attempt
        picture = self._replay.picture if self._replay else self._shown
        if self._replay:
            shown: Attempt | None = self._replay.attempt
        else:
            shown = unfinished or (picture.attempt if picture else None)
        frame = ScanFrame(
            updates=(picture.update(),) if picture else (),
            scan=self._scan,
            run=self._runs_begun,
            news=tuple(self._news),
            unfinished=unfinished,
            shown=shown,
            paused=self._paused and self._run is not None,
            over=self._run is None,
            sentence=self._sentence(),
            is_warning=self._too_short and self._replay is None,
        )
        self._news.clear()
        self._count_towards_the_wait(frame)
        return frame

    @property
    def _tries_every_start(self) -> bool:
        return self._scan is not None and self._scan.every_start

    @property
    def _stands_still(self) -> bool:
        is_replaying = self._replay is not None and not self._replay.is_done
        return self._paused or self._covered or is_replaying

    def _set_the_clock_going(self) -> None:
        if self._running:
            self._running.run.budget.set_running(not self._stands_still)

    def _end_attempt(self, picture: ShownAttempt) -> Attempt:
        """End the running attempt, and give its figures."""
        picture.run.budget.set_running(False)
        picture.end(picture.attempt)
        self._running = None
        self._shown = picture
        return picture.attempt

    def _record(self, attempt: Attempt) -> None:
        run = self._run
        assert run is not None and self._scan is not None
        if attempt.moves:
            self._strategies[attempt.size, attempt.start] = self._scan.strategy
        run.transcript.name_the_next_start()  # only now, since `adjust` may begin an attempt again
        ending = run.order.record(attempt)
        if ending:
            run.transcript.end_the_size(ending)
            self._endings[ending] += 1
        self._news.append(attempt)
        if attempt.is_stuck:
            self._stuck += 1
            self._tours_in_a_row = 0
        if attempt.outcome is Outcome.FOUND:
            self._tours_in_a_row += 1
        if attempt.limit_too_short:
            self._too_short = True
        if ending is Outcome.GAVE_UP:
            self.gave_up = True
        if run.order.next is None:
            self._run = None

    def _is_waiting(self) -> bool:
        """Whether the next attempt is held back, until more frames have been drawn."""
        if self._run is None or self._running or self._stands_still:
            return False
        return self._frames_to_wait > 0 or self._has_a_frame_of_news()

    def _has_a_frame_of_news(self) -> bool:
        if not self._news:
            return False
        last = self._news[-1]
        if not self._tries_every_start:
            return last.moves > 0
        is_plenty = len(self._news) * _FEWEST_FRAMES_FOR_A_MAP >= count_starts(last.size)
        return is_plenty or is_last_start(last.size, last.start)

    def _count_towards_the_wait(self, frame: ScanFrame) -> None:
        if frame.news:
            self._frames_to_wait = self._frames_to_see(frame.news[-1])
        elif frame.unfinished:
            self._frames_to_wait = 0
        elif self._frames_to_wait > 0:
            self._frames_to_wait -= 1

    def _frames_to_see(self, attempt: Attempt) -> int:
        """Return how long to show this attempt. A tour is shown briefly if tours are no news."""
        if self._tries_every_start:
            return _FRAMES_TO_SEE_A_MAP if is_last_start(attempt.size, attempt.start) else 0
        if attempt.outcome is not Outcome.FOUND:
            return 0
        has_one_start = self._scan and self._scan.only_start
        if has_one_start or self._tours_in_a_row >= _MANY_TOURS_IN_A_ROW:
            return _FRAMES_TO_SEE_ONE_OF_MANY_TOURS
        return _FRAMES_TO_SEE_A_TOUR

    def _sentence(self) -> str:
        if self._scan is None:
            return ""
        if self._replay:
            return self._replay.sentence()
        if self._too_short:
            return _LIMIT_TOO_SHORT
        if self._run is None and self._scan.every_start:
            return (
                "The scan is over. Click a start on the map, or use the arrows, to see its path. "
                "Press n to see whether another tie rule is luckier."
            )
        if self._run is None:
            is_complete = self._endings.total() == len(self._scan.sizes())
            ending = "The scan is over." if is_complete else "The scan was stopped."
            return f"{ending} {self._results(self._scan)} {self._what_next}"
        if self._paused:
            has_begun = self._running or self._run.order.share.searched
            return "Paused, and so is the clock." if has_begun else "Space starts the scan."
        if self._running and self._running.run.budget.used_overtime:
            return sentences.OVERTIME
        if self._scan.every_start and self._scan.limits == NO_LIMITS:
            return f"{_EVERY_START} A stuck start takes a whole second: n sets a shorter limit."
        if self._scan.every_start:
            return f"{_EVERY_START} n chooses another tie rule."
        if self._scan.only_start:
            return f"Each size gets only one start. {self._results(self._scan)}"
        return (
            "A lucky start fills the board at once. An unlucky one leaves squares behind and "
            "is stuck. When its time is up, super deluxe tries the next."
        )

    def _results(self, scan: Scan) -> str:
        sizes = self._endings.total()
        tours = self._endings[Outcome.FOUND]
        if scan.only_start:
            return sentences.sizes_stuck(scan.only_start, self._stuck, sizes)
        if scan.first == scan.last and tours and self._stuck:
            return f"It gave up {plural(self._stuck, 'stuck start')}, and then found a tour."
        starts = plural(len(self._strategies), "start")
        finished = plural(sizes, "size" if sizes == len(scan.sizes()) else "finished size")
        return f"It searched {starts}, and found a tour on {tours} of {finished}."


def _is_the_exercise(scan: Scan | None) -> bool:
    """Say whether this scan tries the triangle until its first tour, as super deluxe does."""
    return scan is not None and not (scan.every_start or scan.only_start)
