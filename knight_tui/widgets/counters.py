"""A search's state and its live counters."""

from ..playback.frames import Counts, State
from .canvas import Canvas
from .palette import SHADES
from .panel import Panel, spread

_GLYPHS = {
    State.PLAYING: "▶",
    State.REWINDING: "◀",
    State.PAUSED: "‖",
    State.JUMPING: "»",
    State.FOUND: "✓",
    State.NO_TOUR: "✗",
    State.GAVE_UP: "■",
}


def state_label(state: State) -> str:
    return f"{_GLYPHS[state]} {state}"


class Counters(Panel[tuple[State, Counts, str]]):
    """Shows (state, counts, a remark such as the speed). Its last lines go first when short."""

    def draw(self, canvas: Canvas, value: tuple[State, Counts, str]) -> None:
        state, counts, remark = value
        palette = canvas.palette
        inks = {
            State.FOUND: palette.good,
            State.NO_TOUR: palette.bad,
            State.GAVE_UP: palette.warning,
        }
        spread(canvas, 0, state_label(state), remark, f"bold {inks.get(state, palette.knight)}")
        canvas.write(0, 1, "─" * canvas.width, palette.squares[0])
        for x in range(canvas.width * counts.depth // counts.area):
            canvas.write(x, 1, "━", palette.steps[x * SHADES // canvas.width])
        spread(canvas, 2, "Squares", f"{counts.depth:,} of {counts.area:,}")
        spread(canvas, 3, "Moves", f"{counts.moves:,}")
        spread(canvas, 4, "Backtracks", f"{counts.backtracks:,}")
        spread(canvas, 5, "Deepest", f"{counts.deepest:,}")
