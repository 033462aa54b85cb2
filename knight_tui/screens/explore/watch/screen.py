"""Explore, with a student's program on the board and in the panels."""

from typing import ClassVar

from textual.app import ComposeResult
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
from .verdict_card import VerdictCard

_PLAYING_A_RECORDING = [binding for binding in PLAYING if binding.action != "restart"]

WATCH: KeyGroups = {
    "Your program": [
        key(
            "exclamation_mark",
            "seek_verdict",
            "Go to the wrong step",
            shown_as="!",
            footer="Wrong step",
        ),
        key("slash", "evidence", "What it printed, and more notes", shown_as="/", footer="Output"),
        key("r", "restart", "Run it again, as saving it does", footer="Run again"),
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

_WORK_WITH_NO_BOARD = ("restart", "escape", "help", "run_line")
_BRING_THE_BOARD_BACK = ("evidence", "seek_verdict")
_FIRST_IN_THE_FOOTER = ("Pause", "Play", "Step", "Wrong step", "Output", "Run again", "Panels")


class ProgramScreen(ExploreScreen, inherit_bindings=False):
    KEYS = WATCH
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(WATCH)
    RANKING = tuple(dict.fromkeys([*_FIRST_IN_THE_FOOTER, "Scroll", *FOOTER_RANKING]))

    WIDTH_FOR_A_LESSON_BESIDE = 160

    player: ProgramExplorer

    def __init__(self, subject: Subject, clock: Clock, guide: Guide | None = None) -> None:
        self._subject = subject
        self._card = VerdictCard()
        self._shows_the_evidence = False
        super().__init__(Setup(Problem(1)), clock, guide)
        self.board = BoardView(is_candid=False)  # the board need not say that 4x4 has no tour

    def new_explorer(self, setup: Setup, clock: Clock) -> ProgramExplorer:
        return ProgramExplorer(self._subject, clock)

    def new_side(self) -> Side:
        first = "choices" if self._subject.command else "code"
        in_lesson = self.guide is not None
        return Side(in_lesson=in_lesson, code=SourcePanel(), heap=KeysPanel(), first=first)

    def compose_foot(self) -> ComposeResult:
        yield from super().compose_foot()
        if not self.guide:
            yield self._card

    def show(self, frame: ExploreFrame, previous: ExploreFrame | None) -> None:
        super().show(frame, previous)
        verdict = frame.program.verdict if frame.program else ""
        if isinstance(verdict, str):
            self._card.show_stage(verdict)
        else:
            self._card.show_report(verdict)
        self._fit_the_card()
        if previous and previous.program and previous.program.verdict is not verdict:
            self.refresh_bindings()

    def centre_the_stage(self) -> None:
        if not self.has_class("-card-alone"):
            super().centre_the_stage()

    def title_of(self, frame: ExploreFrame) -> list[str]:
        return list(frame.program.title) if frame.program else []

    def allows(self, action: str) -> bool:
        return action != "candidate" and super().allows(action)  # a recording cannot be steered

    def suits_the_moment(self, action: str) -> bool:
        if self.has_class("-card-alone"):
            return action in _WORK_WITH_NO_BOARD or (
                action in _BRING_THE_BOARD_BACK and self._has_steps
            )
        if action == "seek_verdict" and not self._has_a_wrong_step:
            return False
        return super().suits_the_moment(action)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        event.prevent_default()

    def on_unmount(self) -> None:
        following = self.player.following
        if following:
            following.stop()

    def action_seek_verdict(self) -> None:
        self._shows_the_evidence = False
        self.tell(self.player.seek_verdict)

    def action_evidence(self) -> None:
        self._shows_the_evidence = not self._shows_the_evidence
        self._fit_the_card()

    def action_run_line(self, direction: int) -> None:
        if self.has_class("-card-alone"):
            self._card.scroll_relative(y=direction, animate=False)
        else:
            super().action_run_line(direction)

    async def action_escape(self) -> None:
        if self._shows_the_evidence and self._has_steps:
            self.action_evidence()
        else:
            self.tell(self.player.stop_following)

    @property
    def _has_steps(self) -> bool:
        return bool(self.frame and self.frame.program and self.frame.program.has_steps)

    @property
    def _has_a_wrong_step(self) -> bool:
        verdict = self.frame.program.verdict if self.frame and self.frame.program else ""
        return not isinstance(verdict, str) and verdict.finding is not None

    def _fit_the_card(self) -> None:
        """Give the card the whole screen if that was asked for, or if there is nothing to play."""
        is_alone = not self.guide and (self._shows_the_evidence or not self._has_steps)
        if is_alone != self.has_class("-card-alone"):
            self.set_class(is_alone, "-card-alone")
            self._card.scroll_home(animate=False)
            self.refresh_bindings()
