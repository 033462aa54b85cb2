"""The bar across the top: a tab for each screen, and what this one is showing.

It is painted, since Textual's Tabs are a dozen widgets, which would delay the first frame.
"""

from collections.abc import Sequence

from textual import events
from textual.geometry import Region

from .canvas import Canvas, Painted, fitted
from .glyphs import KNIGHT

SCREENS = ("explore", "scan", "race", "learn", "play")
_WIDTH_FOR_NAMES = 72
_FIRST_TAB_COLUMN = 3


class TopBar(Painted):
    ALLOW_SELECT = False

    def __init__(self, current: str) -> None:
        super().__init__()
        self._current = current
        self._parts: Sequence[str] = ()
        self._tab_columns: dict[str, range] = {}
        self._title_columns = range(0)

    def show(self, parts: Sequence[str]) -> None:
        """Set the phrases of the title. The last are dropped in a narrow terminal."""
        if parts != self._parts:
            self._parts = parts
            self.repaint()

    def paint(self, canvas: Canvas) -> None:
        palette = canvas.palette
        canvas.fill(Region(0, 0, canvas.width, 1), palette.surface)
        canvas.write(1, 0, KNIGHT, f"bold {palette.accent}")
        x = _FIRST_TAB_COLUMN
        for key, name in enumerate(SCREENS, 1):
            is_named = canvas.width >= _WIDTH_FOR_NAMES or name == self._current
            label = f" {key} {name.title()} " if is_named else f" {key} "
            if name == self._current:
                canvas.write(x, 0, label, f"bold {palette.background}", palette.accent)
            else:
                canvas.write(x, 0, label, palette.muted)
            self._tab_columns[name] = range(x, x + len(label))
            x += len(label)
        end = canvas.width - 1
        title = fitted(self._parts, end - x - 1)
        self._title_columns = range(end - len(title), end)
        canvas.write(self._title_columns.start, 0, title, palette.text)

    async def on_click(self, event: events.Click) -> None:
        """A tab shows its screen. The title asks for something else to show, as the key n does."""
        if event.x in self._title_columns:
            self.app.simulate_key("n")
        for name, columns in self._tab_columns.items():
            if event.x in columns and name != self._current:
                await self.run_action(f"app.show('{name}')")
                return
