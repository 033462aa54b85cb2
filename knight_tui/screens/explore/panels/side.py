"""The side column of Explore: the state, and as many panels as there is room for."""

from textual.app import ComposeResult
from textual.containers import Right, Vertical
from textual.geometry import Size
from textual.message import Message
from textual.widgets import Static, Tab, Tabs

from ....widgets.counters import Counters, StateLine
from ....widgets.top_bar import TabRow
from ..frame import ExploreFrame
from .choices import ChoicesPanel
from .panel import InsidePanel
from .pockets import PocketsPanel
from .recursion import RecursionPanel

PANELS = ("choices", "code", "recursion", "heap")
_FIRST_COLUMN = ("choices", "recursion")

_ROOM_FOR_TWO = Size(100, 38)
_ROOM_FOR_ALL = Size(136, 42)
_SECOND_COLUMN_WIDTH = 38
_ROOMY_SCREEN_WIDTH = 110
_ROOMY_COLUMN_WIDTH = 39

_WELCOME = """[b]Can a knight visit every square exactly once?[/]
New? Press [b $accent]4[/] for lessons, or [b $accent]5[/] to play."""


class Side(Vertical):
    """One column, as wide as its widest panel. With all on show, code and heap stand beside it.

    The chosen panel is always on show, and is the one that the up and down keys work on.
    """

    class Chose(Message):
        """The user has clicked on another panel's tab."""

    def __init__(
        self, in_lesson: bool, code: InsidePanel, heap: InsidePanel, first: str = PANELS[0]
    ) -> None:
        super().__init__(id="side", classes="side")
        self.chosen = first
        self.widening = 0  # by how many columns it is wider than with its first panel
        self._first = first
        self._in_lesson = in_lesson
        self._turn = 0
        self.panels: dict[str, InsidePanel] = {
            "choices": ChoicesPanel(),
            "code": code,
            "recursion": RecursionPanel(),
            "heap": heap,
        }
        self._workings = Vertical(self.panels["code"], self.panels["heap"], id="workings")
        self._state = StateLine()
        self._counters = Counters()
        self._pockets = PocketsPanel()
        self._tabs = TabRow(*(Tab(name.title(), id=name) for name in PANELS), active=first)
        self._tab_line = Right(self._tabs)  # a wider panel grows to the left, and must not move it

    def compose(self) -> ComposeResult:
        yield self._state
        yield self._tab_line
        yield self.panels["choices"]
        yield self._pockets
        yield self.panels["recursion"]
        yield self._workings
        yield self._counters
        yield Static(_WELCOME, id="welcome")

    def show(self, frame: ExploreFrame) -> None:
        remark = frame.speed if self._in_lesson else frame.remark  # a lesson has no controls
        self._state.show((frame.state, remark))
        self._counters.show(frame.counts)
        self._pockets.show((frame.pockets, frame.counts.depth))
        self._pockets.display = bool(frame.pockets) and self.panels["choices"].display
        on_show = [panel for panel in self.panels.values() if panel.display]
        if frame.is_a_blur and len(on_show) > 1:
            # Nobody can read them at this speed, so they take turns, and keys answer sooner.
            on_show[self._turn % len(on_show)].show(frame)
            self._turn += 1
        else:
            for panel in self.panels.values():
                panel.show(frame)

    def choose(self, name: str) -> None:
        self.chosen = name
        self._tabs.active = name
        self.fit_panels()

    def fit_panels(self) -> None:
        shown = self._panels_that_fit(self.chosen)
        for name, panel in self.panels.items():
            panel.place(
                is_shown=name in shown, has_heading=len(shown) > 1, has_the_keys=name == self.chosen
            )
        has_choices = "choices" in shown
        has_second_column = shown == set(PANELS)
        self._state.display = has_choices or not self._in_lesson
        self._tab_line.display = not self._in_lesson
        self._pockets.display = has_choices and self._pockets.display
        self._counters.display = has_choices
        self._workings.display = "code" in shown or "heap" in shown
        self._workings.set_class(has_second_column, "-beside")
        width = self._width_with(shown)
        if has_second_column:
            # What a wide listing asks for goes to its own column.
            self._workings.styles.width = width - max(map(self._width_for, _FIRST_COLUMN))
        else:
            self._workings.styles.width = None
        self.styles.width = width
        if self.display and not self._in_lesson:
            self.widening = width - self._width_with(self._panels_that_fit(self._first))
        else:
            self.widening = 0

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        event.stop()
        if self._tabs.active != self.chosen:
            self.choose(self._tabs.active)
            self.post_message(self.Chose())

    def _width_with(self, shown: set[str]) -> int:
        width = max(map(self._width_for, shown))
        return width + _SECOND_COLUMN_WIDTH if shown == set(PANELS) else width

    def _width_for(self, name: str) -> int:
        screen_width = self.screen.size.width
        width = self.panels[name].column_width(screen_width)
        return max(width, _ROOMY_COLUMN_WIDTH) if screen_width >= _ROOMY_SCREEN_WIDTH else width

    def _panels_that_fit(self, chosen: str) -> set[str]:
        width, height = self.screen.size
        if self._in_lesson or width < _ROOM_FOR_TWO.width or height < _ROOM_FOR_TWO.height:
            return {chosen}
        if chosen == "choices":
            return {"choices", "recursion"}
        if width < _ROOM_FOR_ALL.width or height < _ROOM_FOR_ALL.height:
            return {"choices", chosen}
        return set(PANELS)
