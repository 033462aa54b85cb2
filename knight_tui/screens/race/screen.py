"""The Race screen: two searches, side by side."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Center, Horizontal, Vertical

from ...playback.setup import describe
from ...solver.search.limits import Clock
from ...widgets.board import BoardView
from ...widgets.caption import Caption, Phrases
from ...widgets.counters import Counters, StateBar
from ...widgets.top_bar import TopBar
from ..common.keys import bindings_of
from ..common.watching import Guide, SteppingScreen
from . import keys
from .form import race_form
from .race import Contest, Race, RaceFrame


class RaceScreen(SteppingScreen[RaceFrame]):
    KEYS = keys.RACE
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(KEYS)

    def __init__(self, contest: Contest, clock: Clock, guide: Guide | None = None) -> None:
        self.player: Race = Race(contest, clock)
        super().__init__(self.player, guide)

    def compose(self) -> ComposeResult:
        yield from self.compose_top("race")
        with Horizontal(id="body"):
            for _ in range(2):
                with Vertical(classes="lane"):
                    yield Phrases()
                    yield BoardView()
                    yield Center(StateBar())
                    yield Center(Counters())
        yield from self.compose_bottom()

    def show(self, frame: RaceFrame, previous: RaceFrame | None) -> None:
        contest = frame.contest
        problem = contest.problem
        self.query_one(TopBar).show(
            [str(problem.board), frame.speed, f"from {problem.first_square}"]
        )
        for lane, strategy, (state, counts) in zip(
            self.query(".lane"), contest.strategies, frame.lanes, strict=True
        ):
            algorithm, *details = describe(strategy)
            lane.query_one(Phrases).parts = [algorithm.title(), *details]
            lane.query_one(StateBar).show(state, counts, f"step {counts.steps:,}")
            lane.query_one(Counters).show(counts)
        self.query_one(Caption).show((frame.sentence, False))
        self.set_moving(frame.moving)

    def action_set_up(self) -> None:
        if self.frame:
            self.app.push_screen(race_form(self.frame.contest), self._open)

    def _open(self, contest: Contest | None) -> None:
        if contest:
            self.tell(self.player.open, contest)
