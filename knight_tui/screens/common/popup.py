"""A dialog in which nothing is typed, so that a click outside it may close it."""

from typing import TypeVar

from textual import events
from textual.screen import ModalScreen
from textual.widgets import Button

T = TypeVar("T")


class CloseButton(Button, can_focus=False):
    def __init__(self) -> None:
        super().__init__("Close", compact=True, action="screen.dismiss")


class Popup(ModalScreen[T | None]):
    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.dismiss()
