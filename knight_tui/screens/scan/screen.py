"""The Scan screen: the super-deluxe scan, attempt by attempt."""

from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.message import Message

from ...playback.setup import Setup, describe
from ...solver.problem.problem import Problem
from ...solver.scan import Scan
from ...solver.search.limits import Clock
from ...solver.search.strategy import DELUXE
from ...widgets.caption import Caption
from ...widgets.top_bar import TopBar
from ..common.board_screen import BoardScreen, Guide
from ..common.keys import bindings_of
from ..common.styles import read_styles
from . import keys
from .attempt_table import AttemptTable
from .form import scan_form
from .ledger import Ledger
from .ledger_table import LedgerTable
from .luck_map import LuckMap
from .menu import ScanOpening
from .scan_board import ColourKey, ScanBoard
from .scanner import ScanFrame, Scanner
from .size_table import SizeTable
from .timer import AttemptTimer

_NAME = "super deluxe"
_SUGGESTED = Scan(190, 200)

_AFTER_THE_STORY = "That is super deluxe. Now press 4 to learn to write it, or esc for more scans."

_ONLY_IN_THE_OPENING = {"preset", "begin", "results"}
_NOT_IN_THE_OPENING = {"select", "select_size", "select_edge", "explore", "restart", "presets"}


class ScanScreen(BoardScreen[ScanFrame]):
    TAB = "scan"
    WIDTH_FOR_A_LESSON_BESIDE = 150
    KEYS = keys.SCAN
    RANKING = keys.SCAN_RANKING
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(KEYS)

    @dataclass
    class Explore(Message):
        setup: Setup

    def __init__(self, scan: Scan | None, clock: Clock, guide: Guide | None = None) -> None:
        self.scanner = Scanner(clock)
        super().__init__(self.scanner, guide)
        read_styles(self, beside=__file__)
        self.ledger: Ledger | None = None
        self.board = ScanBoard()
        self.sizes = SizeTable()
        self.attempts = AttemptTable()
        self._opening = ScanOpening()
        self.set_class(scan is None and guide is None, "-opening")
        if scan:
            self.scanner.start(scan)

    def compose_body(self) -> ComposeResult:
        yield self._opening
        yield Vertical(self.sizes, self.attempts, LuckMap(), id="record", classes="side")
        yield Vertical(AttemptTimer(), self.board, id="live")

    def compose_caption(self) -> ComposeResult:
        yield ColourKey()
        yield from super().compose_caption()

    def end_the_story(self, scan: Scan) -> None:
        """Run the scan with which Explore's story ends."""
        self.tell(self.scanner.start, scan, _AFTER_THE_STORY)

    def centre_the_stage(self) -> None:
        """The style sheet does that. The tables must not shift with each new size of board."""

    def show(self, frame: ScanFrame, previous: ScanFrame | None) -> None:
        self.query_one(Caption).show((frame.sentence, frame.is_warning))
        if previous is None or (previous.paused, previous.over) != (frame.paused, frame.over):
            self.refresh_bindings()
        scan = frame.scan
        if scan is None:
            self.query_one(TopBar).show([_NAME])
            return
        if self.ledger is None or previous is None or previous.run != frame.run:
            self.ledger = Ledger(scan)
            self.set_class(scan.every_start, "-every-start")
            self.set_class(scan.only_start is not None, "-one-start")
            self.board.has_a_close_up = not scan.every_start
            self._set_opening(False)
        self.ledger.extend(frame.news, frame.unfinished)
        self.ledger.is_over = frame.over
        self.ledger.is_paused = frame.paused
        self.query_one(TopBar).show(_title_of(scan))
        if frame.shown:
            self.query_one(AttemptTimer).show((frame.shown, scan.limits_in_force))
        self.sizes.show(self.ledger)
        if scan.every_start:
            self.query_one(LuckMap).show(self.ledger)
        elif not scan.only_start:
            self.attempts.show(self.ledger)

    def transcript(self) -> str:
        """Stop, and give the exercise's lines for all that has been scanned."""
        self.pump.stop(seconds_to_wait=2)
        return self.scanner.transcript()

    def on_scan_opening_picked(self, event: ScanOpening.Picked) -> None:
        if event.scan:
            self.tell(self.scanner.start, event.scan)
        else:
            self.action_set_up()

    def on_ledger_table_picked(self, event: LedgerTable.Picked) -> None:
        self._look_back()
        if event.wants_to_explore and self.allows("explore"):
            self.action_explore()

    def suits_the_moment(self, action: str) -> bool:
        if action in (_NOT_IN_THE_OPENING if self.has_class("-opening") else _ONLY_IN_THE_OPENING):
            return False
        is_over = self.frame is not None and self.frame.over
        is_paused = self.frame is not None and self.frame.paused
        match action:
            case "pause":
                return not is_over and not is_paused
            case "resume":
                return not is_over and is_paused
            case "skip" | "stop":
                return not is_over
            case "presets":
                return is_over
            case "results":
                return self.ledger is not None
        return True

    def action_pause(self) -> None:
        self.tell(self.scanner.toggle_pause)

    def action_resume(self) -> None:
        self.action_pause()

    def action_skip(self) -> None:
        self.tell(self.scanner.skip)

    def action_stop(self) -> None:
        self.tell(self.scanner.stop)

    def action_restart(self) -> None:
        self.tell(self.scanner.again)

    def action_set_up(self) -> None:
        form = scan_form((self.frame and self.frame.scan) or _SUGGESTED)
        self.app.push_screen(form, self._adjust)

    def action_presets(self) -> None:
        self._set_opening(True)

    def action_results(self) -> None:
        self._set_opening(False)

    def action_preset(self, direction: int) -> None:
        self._opening.shift(direction)

    def action_begin(self) -> None:
        self._opening.pick()

    def action_select(self, direction: int) -> None:
        if self.ledger:
            self.ledger.move(direction)
            self._look_back()

    def action_select_size(self, direction: int) -> None:
        if self.ledger:
            self.ledger.choose_size(self.ledger.selection.size + direction)
            self._look_back()

    def action_select_edge(self, direction: int) -> None:
        if self.ledger is None:
            return
        if direction < 0:
            self.ledger.choose(self.ledger.scan.first, 0)
        else:
            self.ledger.choose_size(self.ledger.scan.last)
        self._look_back()

    def action_explore(self) -> None:
        attempt = self.ledger.selected if self.ledger else None
        if attempt and self.frame and self.frame.scan:
            problem = Problem(attempt.size, attempt.start)
            self.post_message(self.Explore(Setup(problem, self.frame.scan.strategy)))

    def _adjust(self, scan: Scan | None) -> None:
        if scan:
            self.tell(self.scanner.adjust, scan)

    def _set_opening(self, is_on_show: bool) -> None:
        self.set_class(is_on_show, "-opening")
        self.refresh_bindings()

    def _look_back(self) -> None:
        """The board follows the selection. The frame that comes of this redraws the tables."""
        if self.ledger:
            self.tell(self.scanner.look_back, self.ledger.chosen)


def _title_of(scan: Scan) -> list[str]:
    algorithm, *choices = describe(scan.strategy)
    sizes = f"size {scan.first}" if scan.first == scan.last else f"{scan.first} to {scan.last}"
    if scan.only_start:
        return [f"{algorithm} from {scan.only_start}", sizes, *choices]
    name = _NAME if algorithm == DELUXE.algorithm else f"{algorithm} scan"
    return [name, sizes, *choices]
