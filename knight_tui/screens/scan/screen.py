"""The Scan screen: the super-deluxe scan, attempt by attempt."""

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message

from ...playback.setup import Setup, describe
from ...solver.problem.board import Square
from ...solver.problem.problem import Problem
from ...solver.scan import Attempt, Scan
from ...solver.search.limits import Clock
from ...widgets.board import BoardView
from ...widgets.caption import Caption
from ...widgets.top_bar import TopBar
from ..common.keys import bindings_of
from ..common.watching import Guide, WatchScreen
from . import keys
from .attempts import AttemptList
from .form import scan_form
from .luck_map import Luck, LuckMap, SizeRecord
from .outcomes import RUNNING, Look, look_of
from .pace import PacedScan
from .scanner import ScanFrame, Scanner
from .start_map import StartMap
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
        self._paced = PacedScan(self.scanner)
        super().__init__(self._paced, guide)
        self.attempts = AttemptList()
        self._asks_first = scan is None and guide is None
        if scan:
            self.scanner.start(scan)
        self._looks: dict[int, dict[Square, Look]] = {}
        self._records: dict[int, SizeRecord] = {}

    def compose(self) -> ComposeResult:
        yield from self.compose_top("scan")
        with Horizontal(id="body"):
            with Vertical(id="record", classes="side"):
                yield self.attempts
                yield StartMap()
                yield LuckMap()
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
        if (scan := frame.scan) is None:
            return
        if previous is None or previous.run != frame.run:
            self.attempts.reset(scan.last)
            self._looks.clear()
            self._records.clear()
            self.set_class(scan.every_start, "-every-start")
        for attempt in frame.news:
            if scan.every_start:
                self._record_of(attempt.size).add(attempt)
            else:
                self._looks.setdefault(attempt.size, {})[attempt.start] = look_of(attempt)
        self.attempts.extend(frame.news, frame.shown if frame.running else None)
        sizes = (
            f"size {scan.first}"
            if scan.first == scan.last
            else f"sizes {scan.first} to {scan.last}"
        )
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
            size, start = event.attempt.size, event.attempt.start
            self.post_message(self.Explore(Setup(Problem(size, start), self.frame.scan.strategy)))

    def suits_the_moment(self, action: str) -> bool:
        over, paused = (self.frame.over, self.frame.paused) if self.frame else (False, False)
        if action in ("pause", "resume"):
            return not over and paused == (action == "resume")
        return not over if action in ("skip", "stop") else True

    def action_pause(self) -> None:
        self.tell(self.scanner.toggle_pause)

    def action_resume(self) -> None:
        self.action_pause()

    def action_skip(self) -> None:
        self.tell(self._paced.skip)

    def action_stop(self) -> None:
        self.tell(self.scanner.stop)

    def action_again(self) -> None:
        self.tell(self.scanner.again)

    def action_set_up(self) -> None:
        form = scan_form((self.frame and self.frame.scan) or _SUGGESTED)
        self.app.push_screen(
            form, lambda scan: self.tell(self.scanner.adjust, scan) if scan else None
        )

    def action_select(self, lines: int) -> None:
        self.attempts.move_cursor(lines)

    def action_select_edge(self, direction: int) -> None:
        self.attempts.move_cursor(direction * self.attempts.count)

    def action_page(self, pages: int) -> None:
        self.attempts.turn_page(pages)

    def action_explore(self) -> None:
        self.attempts.choose()

    def _show_map(self) -> None:
        """The map is of the selected attempt's size."""
        selected = self.attempts.attempt_at(self.attempts.cursor)
        if selected and self.frame and (scan := self.frame.scan):
            if scan.every_start:
                self._show_luck(selected, scan)
            else:
                self._show_starts(selected.size)

    def _show_starts(self, size: int) -> None:
        looks, running = self._looks.get(size, {}).copy(), self.attempts.running
        if running and running.size == size:
            looks[running.start] = RUNNING
        self.query_one(StartMap).show((size, looks))

    def _show_luck(self, selected: Attempt, scan: Scan) -> None:
        record = self._record_of(selected.size)
        sizes = range(max(selected.size - _SIZES_COMPARED + 1, scan.first), selected.size + 1)
        nearby = [self._record_of(size).share for size in sizes]
        strategy = ", ".join(describe(scan.strategy))
        self.query_one(LuckMap).show(Luck(record, record.share, selected.start, strategy, nearby))

    def _record_of(self, size: int) -> SizeRecord:
        if size not in self._records:
            self._records[size] = SizeRecord(size)
        return self._records[size]
