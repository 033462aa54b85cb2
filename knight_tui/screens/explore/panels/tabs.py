"""The line of tabs over Explore's panels."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual import events
from textual.message import Message

from ....widgets.canvas import Canvas
from ....widgets.panel import Panel

_PADDING = 2


class PanelTabs(Panel[tuple[Sequence[str], str]]):
    """Draws a tab for each panel. Its value is the pair (all their names, the chosen name)."""

    ALLOW_SELECT = False

    @dataclass
    class Picked(Message):
        name: str

    def __init__(self) -> None:
        super().__init__()
        self._columns: dict[str, range] = {}

    def draw(self, canvas: Canvas, value: tuple[Sequence[str], str]) -> None:
        names, chosen = value
        palette = canvas.palette
        self._columns.clear()
        has_room_to_pad = sum(len(name) + _PADDING + 1 for name in names) - 1 <= canvas.width
        x = 0
        for name in names:
            label = name.title().center(len(name) + (_PADDING if has_room_to_pad else 0))
            if name == chosen:
                canvas.write(x, 0, label, f"bold {palette.background}", palette.accent)
            else:
                canvas.write(x, 0, label, palette.text, palette.rule)
            self._columns[name] = range(x, x + len(label) + 1)
            x += len(label) + 1

    def on_click(self, event: events.Click) -> None:
        for name, columns in self._columns.items():
            if event.x in columns:
                self.post_message(self.Picked(name))
