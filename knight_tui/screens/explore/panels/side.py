"""The side column of Explore: the state, and as many panels as there is room for."""

from textual.app import ComposeResult
from textual.containers import Right, Vertical
from textual.geometry import Size
from textual.message import Message

from ....widgets.counters import Counters, StateLine
from ..frame import ExploreFrame
from ..story import Page
from .choices import ChoicesPanel
from .panel import InsidePanel
from .pockets import PocketsPanel
from .recursion import RecursionPanel
from .story_card import StoryCard
from .tabs import PanelTabs

PANELS = ("choices", "code", "recursion", "heap")
_FIRST_COLUMN = ("choices", "recursion")
_SECOND_COLUMN = ("code", "heap")

_ROOM_FOR_TWO = Size(100, 38)
_ROOM_FOR_ALL = Size(180, 42)
_ROOMY_SCREEN_WIDTH = 110
_ROOMY_COLUMN_WIDTH = 39


class Side(Vertical):
    """The column of panels. In a large terminal, Code and Heap stand in a margin to its right.

    The chosen panel is always on show, and is the one that the up and down keys work on. The
    column keeps room for its widest panel whichever is chosen, so that the board stays still.
    """

    class Chose(Message):
        """The chosen panel has changed, because a tab was clicked or its panel went away."""

    def __init__(
        self, in_lesson: bool, code: InsidePanel, heap: InsidePanel, first: str = PANELS[0]
    ) -> None:
        super().__init__(id="side", classes="side")
        self.chosen = first
        self.names = list(PANELS)  # the names of the panels that have a tab
        self.slack = 0  # how many more columns the widest panel would take from the board
        self.story_card = StoryCard()
        self._in_lesson = in_lesson
        self._turn = 0
        self.panels: dict[str, InsidePanel] = {
            "choices": ChoicesPanel(),
            "code": code,
            "recursion": RecursionPanel(),
            "heap": heap,
        }
        self._code_and_heap = Vertical(self.panels["code"], self.panels["heap"], id="code-and-heap")
        self._state = StateLine()
        self._counters = Counters()
        self._pockets = PocketsPanel()
        self._tabs = PanelTabs()
        self._tab_line = Right(
            self._tabs
        )  # aligned right, the tabs stay still as the column widens

    def compose(self) -> ComposeResult:
        yield self._state
        yield self._tab_line
        yield self.panels["choices"]
        yield self._pockets
        yield self.panels["recursion"]
        yield self._code_and_heap
        yield self._counters
        yield self.story_card

    def show(self, frame: ExploreFrame) -> None:
        # A lesson has no speed slider, so the speed is shown in the remark's place.
        remark = frame.speed if self._in_lesson else frame.remark
        self._offer_the_panels_that_suit(frame)
        self._state.show((frame.state, remark))
        self._counters.show(frame.counts)
        self._pockets.show((frame.pockets, frame.counts.depth))
        self._pockets.display = bool(frame.pockets) and self.panels["choices"].display
        on_show = [panel for panel in self.panels.values() if panel.display]
        if frame.is_too_fast_to_see and len(on_show) > 1:
            # Nobody can read the panels at this speed. Redrawing one at a time keeps keys quick.
            on_show[self._turn % len(on_show)].show(frame)
            self._turn += 1
        else:
            for panel in self.panels.values():
                panel.show(frame)

    def show_story(self, page: Page | None) -> None:
        self.set_class(page is not None, "-story")
        self.set_class(page is not None and bool(page.offer), "-offering")
        if page:
            self.story_card.show(page)

    def choose(self, name: str) -> None:
        self.chosen = name
        self.fit_panels()

    def fit_panels(self) -> None:
        self._tabs.show((self.names, self.chosen))
        shown = self._panels_that_fit(self.chosen)
        for name, panel in self.panels.items():
            panel.place(
                is_shown=name in shown, has_heading=len(shown) > 1, is_chosen=name == self.chosen
            )
        has_choices = "choices" in shown
        has_second_column = self._has_room_for_all()
        self._state.display = has_choices or not self._in_lesson
        self._tab_line.display = not self._in_lesson
        self._pockets.display = has_choices and self._pockets.display
        self._counters.display = has_choices
        self._code_and_heap.display = "code" in shown or "heap" in shown
        self._code_and_heap.set_class(has_second_column, "-beside")
        column = _FIRST_COLUMN if has_second_column else PANELS
        width = max(self._width_for(name) for name in shown if name in column)
        self.styles.width = width
        self.slack = 0 if self._in_lesson else max(map(self._width_for, column)) - width
        second_width = max(map(self._width_for, _SECOND_COLUMN)) if has_second_column else 0
        self.styles.margin = (0, second_width, 0, 0)
        self._code_and_heap.styles.width = second_width or None
        self._code_and_heap.styles.offset = (width - 2 if has_second_column else 0, 0)

    def on_panel_tabs_picked(self, event: PanelTabs.Picked) -> None:
        self.choose(event.name)
        self.post_message(self.Chose())

    def _offer_the_panels_that_suit(self, frame: ExploreFrame) -> None:
        names = [name for name in PANELS if self.panels[name].suits(frame)]
        if names != self.names:
            self.names = names
            self.choose(self.chosen if self.chosen in names else names[0])
            self.post_message(self.Chose())

    def _has_room_for_all(self) -> bool:
        width, height = self.screen.size
        is_large = width >= _ROOM_FOR_ALL.width and height >= _ROOM_FOR_ALL.height
        return is_large and not self._in_lesson

    def _width_for(self, name: str) -> int:
        screen_width = self.screen.size.width
        width = self.panels[name].column_width(screen_width)
        return max(width, _ROOMY_COLUMN_WIDTH) if screen_width >= _ROOMY_SCREEN_WIDTH else width

    def _panels_that_fit(self, chosen: str) -> set[str]:
        width, height = self.screen.size
        if self._in_lesson or width < _ROOM_FOR_TWO.width or height < _ROOM_FOR_TWO.height:
            return {chosen}
        if self._has_room_for_all():
            return set(self.names)
        return {"choices", "recursion" if chosen == "choices" else chosen}
