"""What the screens with a board share: a worker thread that feeds it, and their common keys.

A dialog is imported when it is opened, so that the first frame does not wait for its widgets.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Generic, ParamSpec, TypeVar, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from ...playback.frames import Frame
from ...playback.player import Player
from ...playback.pump import Driver, Pump
from ...playback.timeline import FIRST_STEP
from ...solver.problem.board import Square
from ...widgets.board import BoardView, View
from ...widgets.caption import Caption
from ...widgets.controls import Controls, Playhead
from ...widgets.key_bar import KeyBar
from ...widgets.top_bar import TopBar
from .background import in_a_thread
from .keys import FOOTER_RANKING, KeyGroups
from .stage import Stage

F = TypeVar("F", bound=Frame)
P = ParamSpec("P")


class Guide(Widget):
    """A lesson's card. It sits on an ordinary screen, watches its frames and limits its keys."""

    KEYS: ClassVar[KeyGroups]

    def begin(self) -> None:
        raise NotImplementedError

    def allows(self, action: str) -> bool:
        raise NotImplementedError

    def observe(self, frame: Frame) -> None:
        raise NotImplementedError

    def point_at(self, square: Square) -> None:
        """The reader has clicked on a square, perhaps to answer a question."""
        raise NotImplementedError


class BoardScreen(Screen[bool], Generic[F]):
    ALLOW_SELECT = False
    TAB: ClassVar[str]
    WIDTH_FOR_A_LESSON_BESIDE: ClassVar[int] = 120
    KEYS: ClassVar[KeyGroups]
    RANKING: ClassVar[Sequence[str]] = FOOTER_RANKING

    @dataclass
    class FrameReady(Message, bubble=False):
        frame: Frame

    def __init__(self, driver: Driver[F], guide: Guide | None) -> None:
        super().__init__(classes="-lesson" if guide else None)
        self.guide = guide
        self.stage = Stage()
        self._styled_for = ""  # the theme
        self.frame: F | None = None
        self.boards: list[BoardView] = []
        self.pump = Pump(driver, self._deliver)
        self._set_covered = driver.set_covered

    def show(self, frame: F, previous: F | None) -> None:
        """Bring the panels up to date. The boards get their own messages."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self._styled_for = self.app.theme
        self._take_the_classes_of_its_size()
        yield TopBar("learn" if self.guide else self.TAB)
        with self.stage:
            with Horizontal(id="body"):
                yield from self.compose_body()
            yield from self.compose_caption()
            yield from self.compose_foot()
        # A lesson has no buttons for the speed, so its footer may offer any key that works.
        spare = [label for label in FOOTER_RANKING if self.guide and label not in self.RANKING]
        yield KeyBar([*self.RANKING, *spare])

    def compose_body(self) -> ComposeResult:
        """The boards and their panels."""
        raise NotImplementedError

    def compose_caption(self) -> ComposeResult:
        yield Caption()

    def compose_foot(self) -> ComposeResult:
        if self.guide:
            yield self.guide

    def centre_the_stage(self) -> None:
        self.stage.centre_on(self.boards)

    def on_board_view_refitted(self) -> None:
        self.centre_the_stage()

    def on_board_view_keys_changed(self) -> None:
        self.refresh_bindings()

    def on_resize(self) -> None:
        if self.guide:
            self.set_class(self.size.width >= self.WIDTH_FOR_A_LESSON_BESIDE, "-lesson-beside")
        self.call_after_refresh(self.centre_the_stage)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "show_numbers":
            return any(board.hides_its_numbers for board in self.boards)
        return self.allows(action) and self.suits_the_moment(action)

    def allows(self, action: str) -> bool:
        return self.guide is None or action == "help" or self.guide.allows(action)

    def suits_the_moment(self, action: str) -> bool:
        """Keys with two meanings have the one that suits, and the footer labels them for that."""
        return True

    def tell(self, command: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Have the worker thread call one of the driver's methods."""
        self.pump.send(partial(command, *args, **kwargs))

    def announce(self, sentence: str | None) -> None:
        if sentence:
            self.notify(sentence, markup=False)

    def on_mount(self) -> None:
        self.boards = list(self.query(BoardView))
        if self.guide:
            self.guide.begin()
        self.run_worker(self._work())

    def on_unmount(self) -> None:
        self.pump.stop()

    def on_screen_suspend(self) -> None:
        self.tell(self._set_covered, True)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = self.app.theme != self._styled_for  # restyling is slow
        self._styled_for = self.app.theme
        self.tell(self._set_covered, False)

    def on_board_screen_frame_ready(self, message: FrameReady) -> None:
        frame = cast(F, message.frame)
        previous = self.frame
        self.frame = frame
        # Were these posted by the worker, the panels could be drawn before the boards had heard.
        for board, update in zip(self.boards, frame.updates, strict=False):
            board.post_message(BoardView.Stepped(update))
        self.show(frame, previous)
        if self.guide:
            self.guide.observe(frame)
        # Asked of a board, this waits its turn behind the repaints that were just requested.
        self.boards[-1].call_after_refresh(self.pump.acknowledge)

    def action_help(self) -> None:
        from .help import HelpScreen

        self.app.push_screen(HelpScreen(self.guide.KEYS if self.guide else self.KEYS))

    def action_next_view(self) -> None:
        view = self.boards[0].next_view()
        for board in self.boards:
            board.set_view(view)

    def action_show_numbers(self) -> None:
        for board in self.boards:
            board.set_view(View.NUMBERS)

    def action_zoom(self, levels: int) -> None:
        for board in self.boards:
            board.zoom(levels)

    def action_pan(self, down: float, across: float) -> None:
        for board in self.boards:
            board.pan(down, across)

    def action_follow(self) -> None:
        for board in self.boards:
            board.follow()

    def _take_the_classes_of_its_size(self) -> None:
        """Textual gives them only after the widgets are styled, and then styles them all again."""
        width, height = self.app.size
        for length, breakpoints in (
            (width, self.app.HORIZONTAL_BREAKPOINTS),
            (height, self.app.VERTICAL_BREAKPOINTS),
        ):
            reached = [name for least, name in breakpoints or () if length >= least]
            self.add_class(*reached[-1:], update=False)
        if self.guide and width >= self.WIDTH_FOR_A_LESSON_BESIDE:
            self.add_class("-lesson-beside", update=False)

    def _compositor_refresh(self) -> None:
        """While the app is starting, Textual would draw the whole screen and throw that away."""
        if not self.app._batch_count:  # noqa: SLF001
            super()._compositor_refresh()

    async def _work(self) -> None:
        await in_a_thread(self.pump.run)

    def _deliver(self, frame: F) -> None:
        self.post_message(self.FrameReady(frame))


class SteppingScreen(BoardScreen[F]):
    """What Explore and Race share: the keys and controls that move through time."""

    player: Player

    def __init__(self, driver: Driver[F], guide: Guide | None) -> None:
        super().__init__(driver, guide)
        self.moving = True
        self.controls = Controls()

    def compose_foot(self) -> ComposeResult:
        yield self.guide or self.controls

    def show_playhead(self, playhead: Playhead) -> None:
        self.controls.show(playhead)
        if playhead.is_moving != self.moving:
            self.moving = playhead.is_moving
            self.refresh_bindings()

    def on_controls_dragged(self, event: Controls.Dragged) -> None:
        self._seek(event.step)

    def suits_the_moment(self, action: str) -> bool:
        if action == "pause":
            return self.moving
        if action == "play":
            return not self.moving
        return True

    def action_play(self) -> None:
        self.tell(self.player.play, 1)

    def action_pause(self) -> None:
        self.action_play()

    def action_rewind(self) -> None:
        self.tell(self.player.play, -1)

    def action_step(self, direction: int) -> None:
        self.tell(self.player.step, direction)

    def action_speed(self, levels: int) -> None:
        self.tell(self.player.pace.shift, levels)

    def action_restart(self) -> None:
        self.tell(self.player.restart)

    def action_seek_start(self) -> None:
        self._seek(FIRST_STEP)

    def action_seek_end(self) -> None:
        self.tell(self.player.seek_end)

    def action_ask_step(self) -> None:
        from .step_form import step_form

        playhead = self.controls.value
        self.app.push_screen(step_form(playhead.step if playhead else FIRST_STEP), self._seek)

    def _seek(self, step: int | None) -> None:
        if step:
            self.tell(self.player.seek, step)
