"""Explore, with a student's program on the board and in the panels."""

from typing import ClassVar

from textual.binding import BindingType

from ....playback.frames import State
from ....playback.setup import Setup
from ....solver.problem.problem import Problem
from ....solver.search.limits import Clock
from ....watching.subjects import Subject
from ....widgets.board import BoardView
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
        key("exclamation_mark", "seek_fault", "Go to the wrong step", shown_as="!", footer="Fault"),
        key("r", "restart", "Build and run it again", footer="Run again"),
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
        key("o", "degrees", "Show every degree", footer="Degrees"),
        *LOOKING,
        key("full_stop", "toggle_panel('side')", "Hide the panels; the chart", shown_as=". ,"),
        key("comma", "toggle_panel('chart')"),
    ],
    "Everywhere": EVERYWHERE,
}

_FIRST_IN_THE_FOOTER = ("Help", "Quit", "Pause", "Play", "Step", "Fault", "Run again", "Panels")


class ProgramScreen(ExploreScreen, inherit_bindings=False):
    KEYS = WATCH
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(WATCH)
    RANKING = tuple(dict.fromkeys([*_FIRST_IN_THE_FOOTER, "Scroll", *FOOTER_RANKING]))

    player: ProgramExplorer

    def __init__(self, subject: Subject, clock: Clock) -> None:
        self._subject = subject
        super().__init__(Setup(Problem(1)), clock)

    def new_explorer(self, setup: Setup, clock: Clock) -> ProgramExplorer:
        return ProgramExplorer(self._subject, clock)

    def new_side(self) -> Side:
        first = "code" if self._subject.file else "choices"
        return Side(in_lesson=False, code=SourcePanel(), heap=KeysPanel(), first=first)

    def show(self, frame: ExploreFrame, previous: ExploreFrame | None) -> None:
        super().show(frame, previous)
        if previous and _has_a_fault(previous) != _has_a_fault(frame):
            self.refresh_bindings()

    def title_of(self, frame: ExploreFrame) -> list[str]:
        return list(frame.program.title) if frame.program else []

    def allows(self, action: str) -> bool:
        return action != "candidate"  # a recording cannot be steered

    def suits_the_moment(self, action: str) -> bool:
        if action == "seek_fault":
            return self.frame is not None and _has_a_fault(self.frame)
        if action == "pause" and self.frame and self.frame.state is State.RUNNING:
            return False
        return super().suits_the_moment(action)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        event.prevent_default()

    def action_seek_fault(self) -> None:
        self.tell(self.player.seek_fault)


def _has_a_fault(frame: ExploreFrame) -> bool:
    return frame.program is not None and frame.program.has_a_fault
