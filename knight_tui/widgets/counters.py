"""A search's state and its live counters."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import ProgressBar

from ..playback.frames import Counts, State
from ..solver.problem.words import plural
from . import glyphs
from .canvas import Canvas
from .panel import Panel, spread

STATE_GLYPHS = {
    State.PLAYING: glyphs.FORWARDS,
    State.REWINDING: glyphs.BACKWARDS,
    State.PAUSED: glyphs.PAUSED,
    State.JUMPING: glyphs.JUMPING,
    State.SOLVING: glyphs.JUMPING,
    State.RUNNING: glyphs.JUMPING,
    State.FOUND: glyphs.SUCCESS,
    State.NO_TOUR: glyphs.TAKEN_BACK,
    State.GAVE_UP: glyphs.STOPPED,
    State.NOT_RUN: glyphs.STOPPED,
    State.RIGHT: glyphs.SUCCESS,
    State.WRONG_STEP: glyphs.FAULT,
    State.ENDED: glyphs.STOPPED,
}


class StateBar(Vertical):
    """The state, above a bar that shows how much of the board is filled."""

    def compose(self) -> ComposeResult:
        yield StateLine()
        yield ProgressBar(1, show_eta=False, show_percentage=False)

    def on_resize(self) -> None:
        """The bar rounds its share to the width that it had at the time, so it is told again."""
        bar = self.query_one(ProgressBar)
        share = bar.progress
        bar.progress = 0
        bar.progress = share

    def show(self, state: State, counts: Counts, remark: str) -> None:
        self.query_one(StateLine).show((state, remark))
        self.query_one(ProgressBar).progress = counts.depth / counts.area


class StateLine(Panel[tuple[State, str]]):
    """Shows (state, a remark such as the speed)."""

    def draw(self, canvas: Canvas, value: tuple[State, str]) -> None:
        state, remark = value
        palette = canvas.palette
        inks = {
            State.FOUND: palette.good,
            State.RIGHT: palette.good,
            State.NO_TOUR: palette.bad,
            State.WRONG_STEP: palette.bad,
            State.GAVE_UP: palette.warning,
        }
        label = f"{STATE_GLYPHS[state]} {state}"
        spread(canvas, 0, label, remark, f"bold {inks.get(state, palette.knight)}")


class Counters(Panel[Counts]):
    """Its last lines go first when it is short of room, and a single line has two figures."""

    def draw(self, canvas: Canvas, value: Counts) -> None:
        squares = f"{value.depth:,} of {value.area:,}"
        if canvas.height == 1:
            spread(canvas, 0, squares, plural(value.backtracks, "backtrack"), canvas.palette.text)
            return
        spread(canvas, 0, "Squares", squares)
        spread(canvas, 1, "Moves", f"{value.moves:,}")
        spread(canvas, 2, "Backtracks", f"{value.backtracks:,}")
        spread(canvas, 3, "Deepest", f"{value.deepest:,}")
