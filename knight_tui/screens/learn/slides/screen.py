"""The screen that shows a lesson's slides."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.widgets import Label

from ....widgets.board import BoardView
from ...common.board_screen import BoardScreen, Guide
from ...common.keys import EVERYWHERE, KeyGroups, bindings_of, key
from .drawing import FoldedBoard, SlideText
from .slide import Projector, Slide

SLIDES: KeyGroups = {
    "Slides": [
        key("down", "turn_slide(1)", "On or back", shown_as="↑↓", footer="Step"),
        key("up", "turn_slide(-1)"),
    ],
    "Everywhere": EVERYWHERE,
}


class SlideScreen(BoardScreen[Slide]):
    TAB = "learn"
    KEYS = SLIDES
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(SLIDES)

    def __init__(self, guide: Guide) -> None:
        self.projector = Projector()
        super().__init__(self.projector, guide)

    def compose_body(self) -> ComposeResult:
        yield Vertical(Label(markup=False), FoldedBoard(), id="folded")
        yield Vertical(Label(markup=False), BoardView(), id="still")
        yield SlideText()

    def centre_the_stage(self) -> None:
        """The style sheet does that."""

    def show(self, frame: Slide, previous: Slide | None) -> None:
        self.query_one("#folded").display = frame.folded is not None
        self.query_one("#still").display = bool(frame.updates)
        self.query_one(SlideText).display = bool(frame.lines)
        self.query_one("#still Label").display = bool(frame.board_title)
        self.query_one("#still Label", Label).update(frame.board_title)
        self.query_one(SlideText).set_class(bool(frame.updates), "-beside-a-board")
        self.query_one(SlideText).show(frame)
        if frame.folded:
            self.query_one("#folded Label", Label).update(frame.folded.title)
            self.query_one(FoldedBoard).show(frame.folded)

    def action_turn_slide(self, shift: int) -> None:
        self.tell(self.projector.turn, shift)
