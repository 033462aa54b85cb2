"""What all dialogs share, and the kind in which nothing is typed."""

from typing import TypeVar

from textual import events
from textual.await_complete import AwaitComplete
from textual.command import CommandPalette
from textual.screen import ModalScreen, Screen
from textual.widgets import Button

from .styles import read_styles

T = TypeVar("T")


class CloseButton(Button, can_focus=False):
    def __init__(self) -> None:
        super().__init__("Close", compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        self.screen.dismiss()


class ClosesOnce(Screen[T]):
    """A screen that ignores a second request to close it, which would close the screen below.

    Such a request comes from the second half of a double click, or from a key typed ahead.
    List this class last among a screen's bases, since Textual takes the styles from the first.
    """

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        if not self.is_active:
            return AwaitComplete()
        return super().dismiss(result)


class Commands(CommandPalette, ClosesOnce[None]):
    """Textual's command palette."""


class StyledModal(ModalScreen[T], ClosesOnce[T]):
    def __init__(self) -> None:
        super().__init__()
        read_styles(self, beside=__file__)


class Popup(StyledModal[T | None]):
    """A click outside it closes it."""

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss()
