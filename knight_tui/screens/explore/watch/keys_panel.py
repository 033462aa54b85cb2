"""The keys that the student's program put in its queue, beside the true degrees."""

from ....widgets.canvas import Canvas
from ....widgets.glyphs import FAULT
from ..frame import ExploreFrame
from ..panels.panel import InsidePanel
from .view import KeyRow

_MOST_ROWS = 12
_SQUARE_AT = 6
_KEY_WIDTH = 7
_DEGREE_WIDTH = 8


class KeysPanel(InsidePanel):
    TITLE = "Heap"

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        if frame.program is None:
            return
        rows, palette = frame.program.keys[:_MOST_ROWS], canvas.palette
        y = top
        if rows:
            _write_columns(canvas, y, ["index", "square", "key", "degree"], palette.faint)
            for row in rows:
                y += 1
                _draw_row(canvas, y, row, frame.program.keys_are_in_doubt)
            y += 2
        canvas.paragraph(y, frame.program.about_keys, palette.muted)


def _draw_row(canvas: Canvas, y: int, row: KeyRow, keys_are_in_doubt: bool) -> None:
    palette = canvas.palette
    ink = palette.faint if row.degree is None else palette.text
    degree = "-" if row.degree is None else str(row.degree)
    # A right program may scale its keys, so we mark them only if its order is wrong.
    if keys_are_in_doubt and row.degree is not None and row.key != degree:
        ink, degree = f"bold {palette.bad}", f"{FAULT} {degree}"
    index = "-" if row.item is None else str(row.item)
    square = f"{row.letter or ' '} {row.square}" if row.square else "  ?"
    _write_columns(canvas, y, [index, square, row.key or "none", degree], ink)


def _write_columns(canvas: Canvas, y: int, columns: list[str], ink: str) -> None:
    index, square, key, degree = columns
    canvas.write(0, y, index.rjust(_SQUARE_AT - 1), ink)
    canvas.write(_SQUARE_AT + 1, y, square, ink)
    right = key.rjust(_KEY_WIDTH) + degree.rjust(_DEGREE_WIDTH)
    trimmed = right.lstrip()
    canvas.write(canvas.width - len(trimmed), y, trimmed, ink)
