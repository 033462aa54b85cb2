"""A sentence that is never cut within a word, and so never within a number."""

import re
from textwrap import wrap

from .canvas import Canvas
from .panel import Panel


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
