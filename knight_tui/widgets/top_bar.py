"""The bar across the top: a tab for each screen, and what this one is showing."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label, Tab, Tabs

from .caption import Phrases
from .glyphs import KNIGHT

SCREENS = ("explore", "scan", "race", "learn", "play")
_WIDTH_FOR_NAMES = 72


class TabRow(Tabs, can_focus=False):
    """Tabs in one line. Their screen has keys for them, so they leave it the arrows."""


class TopBar(Horizontal):
    def __init__(self, current: str) -> None:
        super().__init__()
        self._current = current

    def compose(self) -> ComposeResult:
        yield Label(KNIGHT, id="emblem")
        yield TabRow(*(Tab("", id=name) for name in SCREENS), active=self._current)
        yield Phrases()

    def show(self, parts: Sequence[str]) -> None:
        """The most important first: the last are dropped in a narrow terminal."""
        self.query_one(Phrases).parts = parts

    def on_resize(self) -> None:
        width = 0
        for key, tab in enumerate(self.query(Tab), 1):
            is_named = tab.id == self._current or self.size.width >= _WIDTH_FOR_NAMES
            tab.label = f"{key} {str(tab.id).title()}" if is_named else str(key)
            width += len(tab.label_text) + 2
        self.query_one(TabRow).styles.width = width

    async def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        event.stop()
        if event.tab.id != self._current:
            event.tabs.active = self._current  # the other screen has a bar of its own
            await self.run_action(f"app.show('{event.tab.id}')")
