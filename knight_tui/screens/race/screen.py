"""The Race screen: two searches, side by side."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical

from ...playback.setup import describe
from ...solver.search.limits import Clock
from ...widgets.board import BoardView
from ...widgets.caption import Caption
from ...widgets.controls import Playhead
from ...widgets.top_bar import TopBar
from ..common.board_screen import Guide, SteppingScreen
from ..common.keys import bindings_of
from ..common.styles import read_styles
from . import keys
from .form import race_form
from .lane import LaneHeading
from .race import Contest, Race, RaceFrame


class RaceScreen(SteppingScreen[RaceFrame]):
    TAB = "race"
    KEYS = keys.RACE
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(KEYS)

    def __init__(self, contest: Contest, clock: Clock, guide: Guide | None = None) -> None:
        self.player: Race = Race(contest, clock)
        super().__init__(self.player, guide)
        read_styles(self, beside=__file__)
        self._headings = (LaneHeading(), LaneHeading())

    def compose_body(self) -> ComposeResult:
        for heading in self._headings:
            yield Vertical(heading, BoardView(), classes="lane")

    def show(self, frame: RaceFrame, previous: RaceFrame | None) -> None:
        problem = frame.contest.problem
        step = max(lane.counts.steps for lane in frame.lanes)
        last_step = max(lane.counts.steps_in_sight for lane in frame.lanes)
        self.query_one(TopBar).show(
            [str(problem.board), f"step {step:,}", f"from {problem.first_square}"]
        )
        strategies = frame.contest.strategies
        are_alike = strategies[0].algorithm == strategies[1].algorithm
        for heading, strategy, lane in zip(self._headings, strategies, frame.lanes, strict=True):
            algorithm, *details = describe(strategy, in_full=are_alike)
            heading.show(([algorithm.title(), *details], lane))
        self.query_one(Caption).show((frame.sentence, False))
        self.show_playhead(Playhead(step, last_step, frame.speed, frame.moving))

    def on_board_view_refitted(self) -> None:
        for heading, board in zip(self._headings, self.boards, strict=False):
            if board.viewport:
                heading.over = board.viewport.area
                heading.repaint()

    def action_set_up(self) -> None:
        if self.frame:
            self.app.push_screen(race_form(self.frame.contest), self._open)

    def _open(self, contest: Contest | None) -> None:
        if contest:
            self.tell(self.player.open, contest)
