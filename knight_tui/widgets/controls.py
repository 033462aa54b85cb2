"""The row of controls under a search: buttons, and a bar through time that can be dragged.

Textual has no slider, and each of its Buttons would add to the wait for the first frame.
"""

from dataclasses import dataclass
from typing import NamedTuple

from textual import events
from textual.message import Message

from .canvas import Canvas
from .glyphs import BACKWARDS, CURRENT, FORWARDS, PAUSED
from .panel import Panel

_SPEED_WIDTH = len(" 100,000/s ")
_SHORTEST_BAR = 4
_MARGIN = 2


class Playhead(NamedTuple):
    step: int
    last_step: int  # at the end of the bar
    speed: str
    is_moving: bool


class Controls(Panel[Playhead]):
    """Each button runs the screen's action, as its key does."""

    ALLOW_SELECT = False

    @dataclass
    class Dragged(Message):
        step: int

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, range] = {}  # the columns of each, by its action
        self.bar = range(0)
        self._last_step_when_grabbed: int | None = None

    def draw(self, canvas: Canvas, value: Playhead) -> None:
        self.buttons = {}
        play = f"{PAUSED} Pause" if value.is_moving else f"{FORWARDS} Play".center(8)
        x = self._draw_button(canvas, _MARGIN, f"│{BACKWARDS}", "seek_start")
        x = self._draw_button(canvas, x + 1, "←", "step(-1)")
        x = self._draw_button(canvas, x + 1, play, "pause" if value.is_moving else "play")
        x = self._draw_button(canvas, x + 1, "→", "step(1)")
        x = self._draw_button(canvas, x + 1, f"{FORWARDS}│", "seek_end")

        speed_left = canvas.width - _MARGIN - _SPEED_WIDTH - len(" - ") - len(" + ")
        self.bar = range(x + 2, speed_left - 2)
        if len(self.bar) >= _SHORTEST_BAR:
            self._draw_bar(canvas, value)
        else:
            self.bar = range(0)
        if speed_left > x:
            x = self._draw_button(canvas, speed_left, "-", "speed(-1)")
            canvas.write(x, 0, value.speed.center(_SPEED_WIDTH), canvas.palette.text)
            self._draw_button(canvas, x + _SPEED_WIDTH, "+", "speed(1)")

    async def on_click(self, event: events.Click) -> None:
        for action, columns in self.buttons.items():
            if event.x in columns:
                await self.screen.run_action(action)
                return

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.value and event.x in self.bar:
            self._last_step_when_grabbed = self.value.last_step
            self.capture_mouse()
            self._drag_to(event.x)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._drag_to(event.x)

    def on_mouse_up(self) -> None:
        if self._last_step_when_grabbed is not None:
            self.release_mouse()
            self.suppress_click()  # it may have been let go over a button

    def on_mouse_release(self) -> None:
        self._last_step_when_grabbed = None

    def _drag_to(self, x: int) -> None:
        if self._last_step_when_grabbed is None or not self.bar:
            return
        share = min(max((x - self.bar.start) / (len(self.bar) - 1), 0), 1)
        self.post_message(self.Dragged(1 + round(share * (self._last_step_when_grabbed - 1))))

    def _draw_button(self, canvas: Canvas, x: int, label: str, action: str) -> int:
        """Gives the column after it."""
        palette = canvas.palette
        text = f" {label} "
        if action in ("play", "pause"):
            canvas.write(x, 0, text, f"bold {palette.background}", palette.accent)
        else:
            canvas.write(x, 0, text, f"bold {palette.text}", palette.rule)
        self.buttons[action] = range(x, x + len(text))
        return x + len(text)

    def _draw_bar(self, canvas: Canvas, value: Playhead) -> None:
        palette = canvas.palette
        share = (value.step - 1) / max(value.last_step - 1, 1)
        behind = round(min(max(share, 0), 1) * (len(self.bar) - 1))
        canvas.write(self.bar.start, 0, "─" * len(self.bar), palette.faint)
        canvas.write(self.bar.start, 0, "─" * behind + CURRENT, f"bold {palette.accent}")
