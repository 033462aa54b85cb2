"""The card that greets a win, with a button that leads on."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Button, Label

from ...widgets.glyphs import FORWARDS, SUCCESS
from .game import GameFrame
from .ladder import LADDER


class _NextButton(Button, can_focus=False):
    """Its key is Enter, which the screen must see."""


class WinCard(Vertical):
    def compose(self) -> ComposeResult:
        yield Label(f"{SUCCESS} Solved!", id="cheer")
        yield Label(id="ahead")
        yield _NextButton(compact=True)

    def show(self, frame: GameFrame) -> None:
        self.display = frame.is_won and not frame.is_editing
        if not self.display:
            return
        game_state = frame.game_state
        if game_state.rung is not None and game_state.has_next_puzzle:
            ahead = f"Next: {LADDER[game_state.rung + 1].title}"
            label = f"Next {FORWARDS}"
        else:
            ahead = "Every square, once."
            label = "More puzzles"
        self.query_one("#ahead", Label).update(ahead)
        self.query_one(Button).label = label
