"""The bar across the top: a tab for each screen, and what this one is showing."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label, Tab, Tabs

from .caption import Phrases
from .glyphs import KNIGHT

SCREENS = ("explore", "scan", "race", "learn", "play")
_WIDTH_FOR_NAMES = 72


class TabRow(Tabs, can_focus=False):
    """Tabs in one line. Their screen has keys for them, so they leave it the arrows."""


class _Title(Phrases):
    """What the screen is showing. A click on it asks for something else, as the key n does."""

    def on_click(self, event: events.Click) -> None:
        is_on_the_words = event.x >= self.size.width - self.render().cell_length
        if self.parts and is_on_the_words:
            self.app.simulate_key("n")


class TopBar(Horizontal):
    def __init__(self, current: str) -> None:
        super().__init__()
        self._current = current
        self._labels: list[str] = []

    def compose(self) -> ComposeResult:
        yield Label(KNIGHT, id="emblem")
        self._labels = self._labels_that_fit()
        tabs = (Tab(label, id=name) for label, name in zip(self._labels, SCREENS, strict=True))
        row = TabRow(*tabs, active=self._current)
        row.styles.width = _width_of(self._labels)
        yield row
        yield _Title()

    def show(self, parts: Sequence[str]) -> None:
        """The most important first: the last are dropped in a narrow terminal."""
        self.query_one(Phrases).parts = parts

    def on_resize(self) -> None:
        if self._labels == self._labels_that_fit():
            return  # even the same label would have the screen laid out again
        self._labels = self._labels_that_fit()
        for tab, label in zip(self.query(Tab), self._labels, strict=True):
            tab.label = label
        self.query_one(TabRow).styles.width = _width_of(self._labels)

    async def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        event.stop()
        if event.tab.id != self._current:
            event.tabs.active = self._current  # the other screen has a bar of its own
            await self.run_action(f"app.show('{event.tab.id}')")

    def _labels_that_fit(self) -> list[str]:
        has_room = self.app.size.width >= _WIDTH_FOR_NAMES
        return [
            f"{key} {name.title()}" if has_room or name == self._current else str(key)
            for key, name in enumerate(SCREENS, 1)
        ]


def _width_of(labels: list[str]) -> int:
    return sum(len(f" {label} ") for label in labels)
