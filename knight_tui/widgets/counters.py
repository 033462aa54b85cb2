"""A search's state and its live counters."""

from ..playback.frames import Counts, State
from . import glyphs
from .canvas import Canvas
from .palette import Palette
from .panel import Panel, spread

STATE_GLYPHS = {
    State.PLAYING: glyphs.FORWARDS,
    State.STUCK: glyphs.FAULT,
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


def state_label(state: State, palette: Palette) -> tuple[str, str]:
    """Its text and its ink."""
    inks = {
        State.FOUND: palette.good,
        State.RIGHT: palette.good,
        State.NO_TOUR: palette.bad,
        State.WRONG_STEP: palette.bad,
        State.STUCK: palette.warning,
        State.GAVE_UP: palette.warning,
    }
    return f"{STATE_GLYPHS[state]} {state}", f"bold {inks.get(state, palette.accent)}"


class StateLine(Panel[tuple[State, str]]):
    """Shows (state, a remark such as the step's number)."""

    def draw(self, canvas: Canvas, value: tuple[State, str]) -> None:
        state, remark = value
        label, ink = state_label(state, canvas.palette)
        if len(label) + len(remark) >= canvas.width:
            remark = ""  # the state matters more
        spread(canvas, 0, label, remark, ink)


class Counters(Panel[Counts]):
    """Its last lines go first when it is short of room."""

    def draw(self, canvas: Canvas, value: Counts) -> None:
        spread(canvas, 0, "Squares", f"{value.depth:,} of {value.area:,}")
        spread(canvas, 1, "Moves", f"{value.moves:,}")
        spread(canvas, 2, "Backtracks", f"{value.backtracks:,}")
        spread(canvas, 3, "Deepest", f"{value.deepest:,}")
