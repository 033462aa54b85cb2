"""What the three screens share: a worker thread feeding their boards, and changing the view."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Generic, ParamSpec, TypeVar, cast

from textual.message import Message
from textual.screen import Screen

from ..playback.frames import Frame
from ..playback.pump import Driver, Pump
from ..widgets.board import BoardView
from .background import in_a_thread
from .help import HelpScreen
from .keys import KeyGroups

F = TypeVar("F", bound=Frame)
P = ParamSpec("P")


class WatchScreen(Screen[None], Generic[F]):
    ALLOW_SELECT = False
    KEYS: ClassVar[KeyGroups]

    @dataclass
    class FrameReady(Message, bubble=False):
        frame: Frame

    def __init__(self, driver: Driver[F]) -> None:
        super().__init__()
        self.frame: F | None = None
        self.boards: list[BoardView] = []
        self.pump = Pump(driver, self._deliver)
        self._set_covered = driver.set_covered

    def show(self, frame: F, previous: F | None) -> None:
        """Bring the panels up to date. The boards get their own messages."""
        raise NotImplementedError

    def tell(self, command: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Have the worker thread call one of the driver's methods."""
        self.pump.send(partial(command, *args, **kwargs))

    def on_mount(self) -> None:
        self.boards = list(self.query(BoardView))
        self.run_worker(self._work())

    def on_unmount(self) -> None:
        self.pump.stop()

    def on_screen_suspend(self) -> None:
        self.tell(self._set_covered, True)

    def on_screen_resume(self) -> None:
        self.tell(self._set_covered, False)

    def on_watch_screen_frame_ready(self, message: FrameReady) -> None:
        frame = cast(F, message.frame)
        previous, self.frame = self.frame, frame
        self.show(frame, previous)
        # Asked of a board, this waits its turn behind the repaints that were just requested.
        self.boards[-1].call_after_refresh(self.pump.acknowledge)

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self.KEYS))

    def action_next_view(self) -> None:
        for board in self.boards:
            board.next_view()

    def action_zoom(self, levels: int) -> None:
        for board in self.boards:
            board.zoom(levels)

    def action_pan(self, down: float, across: float) -> None:
        for board in self.boards:
            board.pan(down, across)

    def action_follow(self) -> None:
        for board in self.boards:
            board.follow()

    async def _work(self) -> None:
        await in_a_thread(self.pump.run)

    def _deliver(self, frame: F) -> None:
        # The panels hear through the screen, so it goes first, or they would miss this repaint.
        self.post_message(self.FrameReady(frame))
        for board, update in zip(self.boards, frame.updates, strict=False):
            board.post_message(BoardView.Stepped(update))
