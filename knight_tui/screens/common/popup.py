"""What all dialogs share, and the kind in which nothing is typed."""

from typing import TypeVar

from textual import events
from textual.await_complete import AwaitComplete
from textual.screen import ModalScreen
from textual.widgets import Button

from .styles import read_styles

T = TypeVar("T")


class CloseButton(Button, can_focus=False):
    def __init__(self) -> None:
        super().__init__("Close", compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.screen.dismiss()


class StyledModal(ModalScreen[T]):
    def __init__(self) -> None:
        super().__init__()
        read_styles(self, beside=__file__)

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Only once. The second half of a double click would close the screen below."""
        if not self.is_active:
            return AwaitComplete()
        return super().dismiss(result)


class Popup(StyledModal[T | None]):
    """A click outside it closes it."""

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss()
