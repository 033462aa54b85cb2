"""The side column of Play: the puzzle, its rules, and how the game is going."""

from ...widgets.canvas import Canvas
from ...widgets.glyphs import CURRENT, SUCCESS, WAITING
from ...widgets.panel import Panel, spread
from .game import GameFrame
from .ladder import LADDER, goal_of

_EDITOR_KEYS = (
    ("enter", "Cut or mend a hole"),
    ("t", "Set or clear the start"),
    ("e", "Set or clear the end"),
    ("c", "Closed tour or open"),
    ("n", "Another size or piece"),
    ("s l", "Save; open"),
    ("esc", "Done: play it"),
)


class PuzzlePanel(Panel[GameFrame]):
    def draw(self, canvas: Canvas, value: GameFrame) -> None:
        standing, palette = value.standing, canvas.palette
        canvas.write(
            0, 0, "Editing" if value.is_editing else standing.title, f"bold {palette.knight}"
        )
        y = 2 if standing.rung is None or value.is_editing else _draw_ladder(canvas, value)
        y = canvas.paragraph(y, goal_of(standing.problem), palette.text) + 1
        if value.is_editing:
            for line, (key, meaning) in enumerate(_EDITOR_KEYS, y):
                canvas.write(5 - len(key), line, key, f"bold {palette.knight}")
                canvas.write(6, line, meaning, palette.muted)
            return
        spread(canvas, y, "Squares", f"{len(standing.path):,} of {standing.problem.shape.area:,}")
        spread(canvas, y + 1, "Hints", f"{value.hints:,}")
        spread(canvas, y + 2, "Undos", f"{value.undos:,}")
        if value.is_won:
            canvas.write(0, y + 4, f"{SUCCESS} Solved", f"bold {palette.good}")


def _draw_ladder(canvas: Canvas, frame: GameFrame) -> int:
    """A dot for each puzzle. Gives the next line to use."""
    palette = canvas.palette
    for rung in range(len(LADDER)):
        glyph, ink = (
            (CURRENT, palette.knight) if rung == frame.standing.rung else (WAITING, palette.faint)
        )
        if rung in frame.solved_rungs:
            glyph, ink = SUCCESS, palette.good
        canvas.write(2 * rung, 1, glyph, ink)
    return 3
