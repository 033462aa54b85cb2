"""Text that never cuts a word, and so never a number: a sentence, or one short line."""

import re
from collections.abc import Sequence
from textwrap import wrap

from .canvas import Canvas, fitted
from .panel import Panel


class Line(Panel[Sequence[str]]):
    """Shows as many of its parts as fit: at the left, or centred if it has that class."""

    def draw(self, canvas: Canvas, value: Sequence[str]) -> None:
        text = fitted(value, canvas.width, " ")
        x = (canvas.width - len(text)) // 2 if self.has_class("centred") else 0
        canvas.write(x, 0, text, f"bold {canvas.palette.muted}")


class Caption(Panel[tuple[str, bool]]):
    """Shows (sentence, whether it is a warning). It breaks and cuts between words only."""

    def draw(self, canvas: Canvas, value: tuple[str, bool]) -> None:
        sentence, is_warning = value
        # A square such as (3, 4) stays on one line.
        glued = re.sub(r"(\(-?\d+,) ", "\\1\u00a0", sentence)
        lines = wrap(
            glued,
            max(canvas.width, 3),
            break_long_words=False,
            max_lines=canvas.height,
            placeholder=" …",
        )
        ink = canvas.palette.warning if is_warning else canvas.palette.text
        for y, line in enumerate(lines, canvas.height - len(lines)):
            canvas.write((canvas.width - len(line)) // 2, y, line.replace("\u00a0", " "), ink)
