"""The side column of Play: the puzzle, its rules, and how the game is going."""

from ...widgets.canvas import Canvas
from ...widgets.glyphs import CURRENT, SUCCESS, WAITING
from ...widgets.panel import Panel, spread
from .game import GameFrame
from .ladder import LADDER, goal_of

_KEY_WIDTH = len("enter")
_EDITOR_KEYS = (
    ("enter", "Cut or mend a hole"),
    ("t", "Set or clear the start"),
    ("$", "Set or clear the end"),
    ("@", "Closed tour or open"),
    ("n", "Another size or piece"),
    ("s l", "Save; open"),
    ("esc", "Done: play it"),
)


class PuzzlePanel(Panel[GameFrame]):
    def draw(self, canvas: Canvas, value: GameFrame) -> None:
        game_state = value.game_state
        palette = canvas.palette
        title = "Editing" if value.is_editing else game_state.title
        canvas.write(0, 0, title, f"bold {palette.accent}")
        y = 2
        if game_state.rung is not None and not value.is_editing:
            _draw_ladder(canvas, value)
            y += 1
        y = canvas.paragraph(y, goal_of(game_state.problem), palette.text) + 1
        if value.is_editing:
            for line, (key, meaning) in enumerate(_EDITOR_KEYS, y):
                canvas.write(_KEY_WIDTH - len(key), line, key, f"bold {palette.accent}")
                canvas.write(_KEY_WIDTH + 1, line, meaning, palette.muted)
            return
        spread(
            canvas, y, "Squares", f"{len(game_state.path):,} of {game_state.problem.shape.area:,}"
        )
        spread(canvas, y + 1, "Hints", f"{value.hints:,}")
        spread(canvas, y + 2, "Undos", f"{value.undos:,}")


def _draw_ladder(canvas: Canvas, frame: GameFrame) -> None:
    """A dot for each puzzle, under the title."""
    palette = canvas.palette
    for rung in range(len(LADDER)):
        if rung in frame.solved_rungs:
            canvas.write(2 * rung, 1, SUCCESS, palette.good)
        elif rung == frame.game_state.rung:
            canvas.write(2 * rung, 1, CURRENT, palette.accent)
        else:
            canvas.write(2 * rung, 1, WAITING, palette.faint)
