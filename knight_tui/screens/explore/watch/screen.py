"""Explore, with a student's program on the board and in the panels."""

from typing import ClassVar

from textual.binding import BindingType

from ....playback.setup import Setup
from ....solver.problem.problem import Problem
from ....solver.search.limits import Clock
from ....watching.watch import Subject
from ....widgets.board import BoardView
from ...common.board_screen import Guide
from ...common.keys import EVERYWHERE, FOOTER_RANKING, LOOKING, PLAYING, KeyGroups, bindings_of, key
from ..frame import ExploreFrame
from ..keys import JUMPING
from ..panels.side import Side
from ..screen import ExploreScreen
from .explorer import ProgramExplorer
from .keys_panel import KeysPanel
from .source_panel import SourcePanel

_PLAYING_A_RECORDING = [binding for binding in PLAYING if binding.action != "restart"]

WATCH: KeyGroups = {
    "Your program": [
        key(
            "exclamation_mark",
            "seek_verdict",
            "Go to the wrong step",
            shown_as="!",
            footer="Verdict",
        ),
        key("r", "restart", "Run it again (or save it)", footer="Run again"),
        key("escape", "escape", "Stop building, or a jump", shown_as="esc"),
    ],
    "Time": [*_PLAYING_A_RECORDING, *JUMPING],
    "Panels": [
        key("tab", "next_panel(1)", "Code, recursion, heap", footer="Panels"),
        key("shift+tab", "next_panel(-1)"),
        key("down", "run_line(1)", "Scroll, or choose a call", shown_as="↑↓", footer="Scroll"),
        key("up", "run_line(-1)"),
        key("up", "choose_call(-1)", shown_as="↑↓", footer="Call"),
        key("down", "choose_call(1)"),
        key("enter", "rewind_to_call", "Rewind to that call", shown_as="enter", footer="Rewind"),
    ],
    "Look": [
        key("o", "degrees", "Show every degree"),
        *LOOKING,
        key("full_stop", "toggle_panel('side')", "Hide the panels; the chart", shown_as=". ,"),
        key("comma", "toggle_panel('chart')"),
    ],
    "Everywhere": EVERYWHERE,
}

_NEED_STEPS = ("seek_verdict", "play", "pause", "step", "speed", "seek_start", "dead_end")
_FIRST_IN_THE_FOOTER = ("Pause", "Play", "Step", "Verdict", "Run again", "Panels")


class ProgramScreen(ExploreScreen, inherit_bindings=False):
    KEYS = WATCH
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(WATCH)
    RANKING = tuple(dict.fromkeys([*_FIRST_IN_THE_FOOTER, "Scroll", *FOOTER_RANKING]))

    WIDTH_FOR_A_LESSON_BESIDE = 160

    player: ProgramExplorer

    def __init__(self, subject: Subject, clock: Clock, guide: Guide | None = None) -> None:
        self._subject = subject
        super().__init__(Setup(Problem(1)), clock, guide)
        self.board = BoardView(is_candid=False)  # that 4x4 has no tour is beside the point here

    def new_explorer(self, setup: Setup, clock: Clock) -> ProgramExplorer:
        return ProgramExplorer(self._subject, clock)

    def new_side(self) -> Side:
        first = "choices" if self._subject.command else "code"
        in_lesson = self.guide is not None
        return Side(in_lesson=in_lesson, code=SourcePanel(), heap=KeysPanel(), first=first)

    def show(self, frame: ExploreFrame, previous: ExploreFrame | None) -> None:
        super().show(frame, previous)
        if previous and _has_steps(previous) != _has_steps(frame):
            self.refresh_bindings()

    def title_of(self, frame: ExploreFrame) -> list[str]:
        return list(frame.program.title) if frame.program else []

    def allows(self, action: str) -> bool:
        return action != "candidate" and super().allows(action)  # a recording cannot be steered

    def suits_the_moment(self, action: str) -> bool:
        if action in _NEED_STEPS and not (self.frame and _has_steps(self.frame)):
            return False
        return super().suits_the_moment(action)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        event.prevent_default()

    def on_unmount(self) -> None:
        following = self.player.following
        if following:
            following.stop()

    def action_seek_verdict(self) -> None:
        self.tell(self.player.seek_verdict)

    async def action_escape(self) -> None:
        self.tell(self.player.stop_following)


def _has_steps(frame: ExploreFrame) -> bool:
    return frame.program is not None and frame.program.has_steps
