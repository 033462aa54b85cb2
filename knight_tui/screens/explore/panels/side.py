"""The side column of Explore: the state, and as many panels as there is room for."""

from itertools import count

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Size
from textual.message import Message
from textual.widgets import Tab, Tabs

from ....widgets.counters import Counters, StateBar
from ....widgets.top_bar import TabRow
from ..frame import ExploreFrame
from .choices import ChoicesPanel
from .code import CodePanel
from .heap import HeapPanel
from .panel import InsidePanel
from .pockets import PocketsPanel
from .recursion import RecursionPanel

PANELS = ("choices", "code", "recursion", "heap")

_ROOM_FOR_TWO = Size(100, 38)
_ROOM_FOR_ALL = Size(136, 42)


class Side(Vertical):
    """The chosen panel is always on show, and is the one that the up and down keys work on."""

    class Chose(Message):
        """The user has clicked on another panel's tab."""

    def __init__(self, in_lesson: bool) -> None:
        super().__init__(id="side")
        self.chosen = PANELS[0]
        self._in_lesson = in_lesson
        self._turns = count()
        panels = (ChoicesPanel(), CodePanel(), RecursionPanel(), heap := HeapPanel())
        heap.shows_arrays = not in_lesson  # there, the tree is enough to take in
        self.panels: dict[str, InsidePanel] = dict(zip(PANELS, panels, strict=True))
        self._state, self._counters, self._pockets = StateBar(), Counters(), PocketsPanel()
        self._tabs = TabRow(*(Tab(name.title(), id=name) for name in PANELS))

    def compose(self) -> ComposeResult:
        yield self._state
        yield self._tabs
        yield self.panels["choices"]
        yield self._pockets
        yield self.panels["recursion"]
        with Vertical(id="workings"):  # when all are on show, this is a column of its own
            yield self.panels["code"]
            yield self.panels["heap"]
        yield self._counters

    def show(self, frame: ExploreFrame) -> None:
        self._state.show(frame.state, frame.counts, frame.speed)
        self._counters.show(frame.counts)
        self._pockets.show((frame.pockets, frame.counts.depth))
        self._pockets.display = bool(frame.pockets) and self.panels["choices"].display
        panels = list(self.panels.values())
        if frame.is_a_blur and self.has_class("-several"):
            # Nobody can read them at this speed, so they take turns, and keys answer sooner.
            panels = [panel for panel in panels if panel.display]
            panels = [panels[next(self._turns) % len(panels)]]
        for panel in panels:
            panel.show(frame)

    def choose(self, name: str) -> None:
        self.chosen = self._tabs.active = name
        self.fit_panels()

    def fit_panels(self) -> None:
        shown = self._panels_that_fit()
        for name, panel in self.panels.items():
            panel.display = name in shown
            panel.has_heading, panel.has_the_keys = len(shown) > 1, name == self.chosen
            panel.repaint()
        self.query_one("#workings").display = bool(shown & {"code", "heap"})
        self._pockets.display &= "choices" in shown
        self._counters.display = "choices" in shown
        self._tabs.display = not self._in_lesson
        self._state.display = "choices" in shown or not self._in_lesson
        self.set_class(shown == {"choices"}, "-slim")
        self.set_class(len(shown) > 1, "-several")
        self.set_class(len(shown) == len(PANELS), "-all")

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        event.stop()
        if self._tabs.active != self.chosen:
            self.choose(self._tabs.active)
            self.post_message(self.Chose())

    def _panels_that_fit(self) -> set[str]:
        width, height = self.screen.size
        if self._in_lesson or width < _ROOM_FOR_TWO.width or height < _ROOM_FOR_TWO.height:
            return {self.chosen}
        if self.chosen == "choices":
            return {"choices", "recursion"}
        if width < _ROOM_FOR_ALL.width or height < _ROOM_FOR_ALL.height:
            return {"choices", self.chosen}
        return set(PANELS)
