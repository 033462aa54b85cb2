"""The dialog that lists the ladder of puzzles."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from ...widgets.glyphs import SUCCESS
from ..common.popup import CloseButton, Popup
from .game import GameFrame
from .ladder import LADDER

EMPTY_BOARD = len(LADDER)
"""The entry after the last puzzle."""


class PuzzleList(Popup[int]):
    """Dismisses with a rung of the ladder, or with EMPTY_BOARD."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,n", "dismiss")]

    def __init__(self, frame: GameFrame) -> None:
        super().__init__()
        self._frame = frame

    def compose(self) -> ComposeResult:
        empty_board = Content.assemble(
            (f"{'':6}{'An empty board':20}", "bold"), "any size or piece"
        )
        entries = OptionList(*map(self._entry, range(len(LADDER))), empty_board)
        entries.highlighted = self._frame.game_state.rung or 0
        with Vertical(id="puzzles", classes="dialog") as box:
            box.border_title = "Puzzles, from easy to hard"
            box.border_subtitle = "enter opens · esc closes"
            yield entries
            yield CloseButton()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)

    def _entry(self, rung: int) -> Content:
        title, problem = LADDER[rung]
        about = [f"{problem.shape.area:2} squares"]
        if problem.holes:
            about.append("holes")
        if problem.closed:
            about.append("closed")
        if problem.end:
            about.append("an end")
        if problem.clues:
            about.append("clues")
        tick = SUCCESS if rung in self._frame.solved_rungs else " "
        return Content.assemble((f"{tick} {rung + 1:2}  {title:20}", "bold"), ", ".join(about))
