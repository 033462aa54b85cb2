"""The Explore screen: one search, as in a debugger."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.geometry import Size
from textual.message import Message

from ...playback.frames import State
from ...playback.setup import Setup, describe
from ...solver.problem.results import Outcome, Result
from ...solver.problem.shape import KNIGHT
from ...solver.search.limits import Clock
from ...solver.solving import is_search
from ...widgets.board import BoardView, View
from ...widgets.caption import Caption
from ...widgets.controls import Playhead
from ...widgets.counters import STATE_GLYPHS
from ...widgets.top_bar import TopBar
from ..common.board_screen import Guide, SteppingScreen
from ..common.keys import bindings_of
from . import keys, story
from .explorer import Explorer
from .frame import ExploreFrame
from .panels.choices import ChoicesPanel
from .panels.code import CodePanel
from .panels.depth_chart import DepthChart
from .panels.heap import HeapPanel
from .panels.recursion import RecursionPanel
from .panels.side import PANELS, Side

_ONLY_WITH_CURSOR = {"move_here", "start_here", "drop_cursor"}
_ONLY_WITHOUT_CURSOR = {"step", "take_cursor"}
_PANEL_OF_ACTION = {
    "run_line": "code",
    "choose_call": "recursion",
    "rewind_to_call": "recursion",
    "step_heap": "heap",
    "restart_heap": "heap",
}

_ROOM_FOR_THE_SIDE = Size(72, 16)
_HEIGHT_FOR_THE_CHART = 38


class ExploreScreen(SteppingScreen[ExploreFrame]):
    TAB = "explore"
    KEYS = keys.EXPLORE
    RANKING: ClassVar[Sequence[str]] = keys.EXPLORE_RANKING
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(KEYS)

    class ScanWanted(Message):
        """The story has come to its last chapter, which the Scan screen tells."""

    def __init__(
        self, setup: Setup, clock: Clock, guide: Guide | None = None, tells_story: bool = False
    ) -> None:
        self.player: Explorer = self.new_explorer(setup, clock)
        super().__init__(self.player, guide)
        self.board = BoardView()
        self.side = self.new_side()
        self.came_from_scan = False
        self._tells_story = tells_story
        self._page: story.Page | None = None
        self.side.set_class(tells_story, "-story", update=False)  # mounting will apply the style
        self._chart = DepthChart()
        self._is_stuck = False
        self._asked_for: dict[str, bool] = {"chart": False} if guide else {}

    def new_explorer(self, setup: Setup, clock: Clock) -> Explorer:
        return Explorer(setup, clock)

    def new_side(self) -> Side:
        return Side(in_lesson=self.guide is not None, code=CodePanel(), heap=HeapPanel())

    def compose_body(self) -> ComposeResult:
        yield Vertical(self.board, Vertical(self._chart, id="chart"))
        yield self.side

    def show(self, frame: ExploreFrame, previous: ExploreFrame | None) -> None:
        self.query_one(TopBar).show(self.title_of(frame))
        self.side.show(frame)
        self._show_story(frame)
        self._chart.show((frame.chart, frame.counts))
        self.query_one(Caption).show((frame.sentence, frame.is_warning))
        counts = frame.counts
        self.show_playhead(
            Playhead(counts.steps, counts.steps_in_sight, frame.speed, frame.state.moving)
        )
        if self._is_stuck != (frame.state is State.STUCK):
            self._is_stuck = frame.state is State.STUCK
            self.refresh_bindings()

    def title_of(self, frame: ExploreFrame) -> list[str]:
        """Return the phrases of the top bar's title, with the most important first."""
        problem = frame.setup.problem
        title = [str(problem.board)]
        if problem.leaper != KNIGHT:
            title.append(problem.shape.piece)
        title += describe(frame.setup.strategy)
        if problem.closed:
            title.append("closed")
        title.append(f"from {problem.first_square}")
        if self.guide:
            return title[:1]  # the other phrases use terms that a lesson may not have taught yet
        if self.side.display:
            return title
        squares = f"{STATE_GLYPHS[frame.state]} {frame.counts.depth:,}/{frame.counts.area:,}"
        return [squares, frame.speed, *title]

    def _show_story(self, frame: ExploreFrame) -> None:
        """Update the story card. Hide it if any panel but Choices is chosen, to free Enter."""
        is_wanted = self._tells_story and self.side.chosen == PANELS[0]
        page = story.page_for(frame) if is_wanted else None
        if page != self._page:
            self._page = page
            self.side.show_story(page)
            self.refresh_bindings()

    def centre_the_stage(self) -> None:
        has_tall_panels = self.side.display and not self.guide
        self.stage.centre_on(self.boards, has_tall_panels)

    def show_panel(self, name: str | None) -> None:
        """Choose the side column's panel of this name, or hide the column if the name is None."""
        self._asked_for["side"] = name is not None
        self.side.choose(name or PANELS[0])
        self.on_resize()
        self.refresh_bindings()

    def open(self, setup: Setup | None) -> None:
        if setup:
            self.board.put_cursor(None)
            self.tell(self.player.open, setup)

    def on_mount(self) -> None:
        self.on_resize()  # fitting the panels now saves laying the screen out twice

    def on_resize(self) -> None:
        """Show the side column and the chart if they fit, unless the user has toggled them."""
        width, height = self.size
        room = {
            "side": width >= _ROOM_FOR_THE_SIDE.width and height >= _ROOM_FOR_THE_SIDE.height,
            "chart": height >= _HEIGHT_FOR_THE_CHART,
        }
        for name, fits in room.items():
            self.query_one(f"#{name}").display = self._asked_for.get(name, fits)
        self.side.fit_panels()
        self.board.slack = self.side.slack if self.side.display else 0
        if self.frame:
            self.show(self.frame, self.frame)

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        letters = self.board.position.marks.letters if self.board.position else {}
        if self.guide:
            if event.square in letters and self.allows("candidate"):
                self.action_candidate(letters[event.square])
            else:
                self.guide.point_at(event.square)
            return
        was_pointing = self.board.cursor is not None
        self.board.put_cursor(event.square)
        if event.is_right:
            self.action_start_here()
        elif was_pointing or (event.square in letters and not self.moving):
            self.action_move_here()
        else:
            self.tell(self.player.point_at, event.square)

    def on_choices_panel_picked(self, event: ChoicesPanel.Picked) -> None:
        if self.allows("candidate"):
            self.action_candidate(event.letter)
        elif self.guide:
            self.app.simulate_key(event.letter.lower())  # the lesson may be asking for a letter

    def on_recursion_panel_picked(self, event: RecursionPanel.Picked) -> None:
        if self.allows("rewind_to_call"):
            self.tell(self.player.rewind_to_call, event.depth)

    def on_side_chose(self) -> None:
        self.on_resize()
        self.refresh_bindings()

    def on_depth_chart_picked(self, event: DepthChart.Picked) -> None:
        self.tell(self.player.seek, event.step)

    def suits_the_moment(self, action: str) -> bool:
        if action in _PANEL_OF_ACTION:
            is_chosen = self.side.display and self.side.chosen == _PANEL_OF_ACTION[action]
            return is_chosen and self.board.cursor is None
        if action == "heap_arrays":
            return self.side.display and self.side.panels["heap"].display
        if action == "next_chapter":
            return bool(self._page and self._page.offer) and self.board.cursor is None
        if action == "pocket_when_stuck":
            return self._is_stuck
        if action in _ONLY_WITH_CURSOR:
            return self.board.cursor is not None
        if action in _ONLY_WITHOUT_CURSOR:
            return self.board.cursor is None
        return super().suits_the_moment(action)

    def on_mouse_down(self) -> None:
        """Drop the board's cursor when the mouse is pressed on the row of controls.

        While there is a cursor, the step actions are off, so the ← and → buttons would do nothing.
        """
        if self.board.cursor and self.controls.is_mounted and self.controls.is_mouse_over:
            self.board.put_cursor(None)

    def action_play(self) -> None:
        if self.board.cursor:
            self.board.put_cursor(None)
        super().action_play()

    def action_next_panel(self, shift: int) -> None:
        names = self.side.names
        index = names.index(self.side.chosen)
        if self.side.display:  # if the column is hidden, Tab only shows it again
            index += shift
        self.show_panel(names[index % len(names)])

    def action_run_line(self, direction: int) -> None:
        self.tell(self.player.run_line, direction)

    def action_choose_call(self, shift: int) -> None:
        self.tell(self.player.choose_call, shift)

    def action_rewind_to_call(self) -> None:
        self.tell(self.player.rewind_to_call)

    def action_step_heap(self, shift: int) -> None:
        self.tell(self.player.step_heap, shift)

    def action_restart_heap(self) -> None:
        self.tell(self.player.show_heap_step, 0)

    def action_heap_arrays(self) -> None:
        self.tell(self.player.toggle_heap_arrays)

    def action_next_chapter(self) -> None:
        if not (self.frame and story.chapter_of(self.frame.setup)):
            return
        chapter = story.chapter_after(self.frame.setup)
        if chapter:
            self.board.degrees = False
            self.board.set_view(View.AUTO)
            self.open(chapter.setup)
        else:
            self.post_message(self.ScanWanted())

    def action_dead_end(self, direction: int) -> None:
        self.tell(self.player.seek_dead_end, direction)

    def action_pocket(self) -> None:
        self.tell(self.player.seek_lost_pocket)

    def action_pocket_when_stuck(self) -> None:
        self.action_pocket()

    def action_take_cursor(self) -> None:
        self.action_cursor(0, 0)

    def action_cursor(self, down: int, across: int) -> None:
        self.board.put_cursor(self.board.cursor_after(down, across))
        if self.board.cursor:
            self.tell(self.player.point_at, self.board.cursor)

    def action_move_here(self) -> None:
        if self.board.cursor:
            self.tell(self.player.move_by_hand, self.board.cursor)

    def action_start_here(self) -> None:
        square = self.board.cursor
        if square:
            self.board.put_cursor(None)
            self.tell(self.player.start_from, square)

    def action_candidate(self, letter: str) -> None:
        self.tell(self.player.move_to_candidate, letter)

    def action_undo(self) -> None:
        self.tell(self.player.undo)

    def action_hint(self) -> None:
        self.tell(self.player.hint)

    def action_drop_cursor(self) -> None:
        self.board.put_cursor(None)
        self.tell(self.player.interrupt)

    async def action_escape(self) -> None:
        is_busy = self.frame and self.frame.state in (State.JUMPING, State.SOLVING)
        if self.came_from_scan and not is_busy:
            await self.run_action("app.show('scan')")
        else:
            self.tell(self.player.interrupt)

    def action_degrees(self) -> None:
        self.board.toggle_degrees()

    def action_toggle_panel(self, name: str) -> None:
        self._asked_for[name] = not self.query_one(f"#{name}").display
        self.on_resize()

    def action_set_up(self) -> None:
        from .form import explore_form

        if self.frame:
            self.app.push_screen(explore_form(self.frame.setup), self.open)

    def action_load(self) -> None:
        from ..common.file_forms import OpenForm

        if self.frame:
            self.app.push_screen(OpenForm("Open a tour", self.frame.setup.with_file), self.open)

    def action_save(self) -> None:
        from ..common.file_forms import SaveForm

        frame = self.frame
        position = self.board.position
        if not (frame and position and position.path):
            self.notify("There is no move to save.", severity="warning")
            return
        algorithm = frame.setup.strategy.algorithm
        result = Result(Outcome.FOUND, tour=position.tour(), algorithm=algorithm)
        if is_search(algorithm):
            result = result._replace(moves=frame.counts.moves, backtracks=frame.counts.backtracks)
        form = SaveForm(result, self.board.labels(), f"tour-{position.board}.txt")
        self.app.push_screen(form, self.announce)
