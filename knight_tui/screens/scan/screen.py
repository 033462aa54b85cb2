"""The Scan screen: the super-deluxe scan, attempt by attempt."""

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message

from ...playback.setup import Setup, describe
from ...solver.problem.problem import Problem
from ...solver.scan import Scan
from ...solver.search.limits import Clock
from ...widgets.board import BoardView
from ...widgets.caption import Caption
from ...widgets.top_bar import TopBar
from ..common.keys import bindings_of
from ..common.watching import Guide, WatchScreen
from . import keys
from .attempts import AttemptList
from .form import scan_form
from .outcomes import SizeRecord
from .scanner import ScanFrame, Scanner
from .start_map import StartMap, Starts
from .timer import AttemptTimer

_SUGGESTED = Scan(190, 200)
_SIZES_COMPARED = 12


class ScanScreen(WatchScreen[ScanFrame]):
    KEYS = keys.SCAN
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(KEYS)

    @dataclass
    class Explore(Message):
        setup: Setup

    def __init__(self, scan: Scan | None, clock: Clock, guide: Guide | None = None) -> None:
        self.scanner = Scanner(clock)
        super().__init__(self.scanner, guide)
        self.attempts = AttemptList()
        self._asks_first = scan is None and guide is None
        if scan:
            self.scanner.start(scan)
        self._records: dict[int, SizeRecord] = {}

    def compose(self) -> ComposeResult:
        yield from self.compose_top("scan")
        with Horizontal(id="body"):
            with Vertical(id="record", classes="side"):
                yield self.attempts
                yield StartMap()
            with Vertical(id="live"):
                yield AttemptTimer()
                yield BoardView()
        yield from self.compose_bottom()

    def on_mount(self) -> None:
        if self._asks_first:
            self.call_after_refresh(self.action_set_up)

    def show(self, frame: ScanFrame, previous: ScanFrame | None) -> None:
        self.query_one(Caption).show((frame.sentence, frame.is_warning))
        if previous is None or (previous.paused, previous.over) != (frame.paused, frame.over):
            self.refresh_bindings()
        scan = frame.scan
        if scan is None:
            return
        if previous is None or previous.run != frame.run:
            self.attempts.reset(scan.last)
            self._records.clear()
            self.set_class(scan.every_start, "-every-start")
        for attempt in frame.news:
            self._record_of(attempt.size).add(attempt)
        self.attempts.extend(frame.news, frame.shown if frame.running else None)
        sizes = f"sizes {scan.first} to {scan.last}"
        if scan.first == scan.last:
            sizes = f"size {scan.first}"
        self.query_one(TopBar).show([sizes, *describe(scan.strategy)])
        if frame.shown:
            self.query_one(AttemptTimer).show(frame.shown, scan.limits_in_force)
        self._show_map()

    def transcript(self) -> str:
        """Stop, and give the exercise's lines for all that has been scanned."""
        self.pump.stop(seconds_to_wait=2)
        return self.scanner.transcript()

    def on_attempt_list_moved(self) -> None:
        self._show_map()

    def on_attempt_list_chosen(self, event: AttemptList.Chosen) -> None:
        if self.frame and self.frame.scan and self.allows("explore"):
            problem = Problem(event.attempt.size, event.attempt.start)
            self.post_message(self.Explore(Setup(problem, self.frame.scan.strategy)))

    def suits_the_moment(self, action: str) -> bool:
        is_over = self.frame is not None and self.frame.over
        is_paused = self.frame is not None and self.frame.paused
        match action:
            case "pause":
                return not is_over and not is_paused
            case "resume":
                return not is_over and is_paused
            case "skip" | "stop":
                return not is_over
        return True

    def action_pause(self) -> None:
        self.tell(self.scanner.toggle_pause)

    def action_resume(self) -> None:
        self.action_pause()

    def action_skip(self) -> None:
        self.tell(self.scanner.skip)

    def action_stop(self) -> None:
        self.tell(self.scanner.stop)

    def action_again(self) -> None:
        self.tell(self.scanner.again)

    def action_set_up(self) -> None:
        form = scan_form((self.frame and self.frame.scan) or _SUGGESTED)
        self.app.push_screen(form, self._adjust)

    def action_select(self, lines: int) -> None:
        self.attempts.move_cursor(lines)

    def action_select_edge(self, direction: int) -> None:
        self.attempts.move_cursor(direction * self.attempts.count)

    def action_page(self, pages: int) -> None:
        self.attempts.turn_page(pages)

    def action_explore(self) -> None:
        self.attempts.choose()

    def _adjust(self, scan: Scan | None) -> None:
        if scan:
            self.tell(self.scanner.adjust, scan)

    def _show_map(self) -> None:
        """The map is of the selected attempt's size."""
        selected = self.attempts.attempt_at(self.attempts.cursor)
        scan = self.frame.scan if self.frame else None
        if selected is None or scan is None:
            return
        size = selected.size
        record = self._record_of(size)
        running = self.attempts.running
        # In a scan of every start, the mark of the running attempt would only flicker.
        is_marked = running is not None and running.size == size and not scan.every_start
        compared = range(max(size - _SIZES_COMPARED + 1, scan.first), size + 1)
        starts = Starts(
            record=record,
            share=record.share,
            selected=selected.start,
            running=running.start if running and is_marked else None,
            every_start=scan.every_start,
            strategy=", ".join(describe(scan.strategy)),
            nearby=[self._record_of(each).share for each in compared],
        )
        self.query_one(StartMap).show(starts)

    def _record_of(self, size: int) -> SizeRecord:
        if size not in self._records:
            self._records[size] = SizeRecord(size)
        return self._records[size]
