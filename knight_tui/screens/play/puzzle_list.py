"""The dialog that lists the ladder of puzzles."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList

from ...widgets.glyphs import SUCCESS
from .game import GameFrame
from .ladder import LADDER
from .standing import Standing


class PuzzleList(ModalScreen[Standing | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,p", "dismiss(None)")]

    def __init__(self, frame: GameFrame) -> None:
        super().__init__()
        self._frame = frame

    def compose(self) -> ComposeResult:
        entries = OptionList(*map(self._entry, range(len(LADDER))), id="puzzles", classes="dialog")
        entries.border_title = "Puzzles, from easy to hard"
        entries.border_subtitle = "enter opens · esc cancels"
        entries.highlighted = self._frame.standing.rung or 0
        yield entries

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(Standing.on_the_ladder(event.option_index))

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
