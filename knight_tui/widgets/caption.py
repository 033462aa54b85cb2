"""Words that are never cut in the middle, since half a number would be another number."""

from .canvas import Canvas, wrapped
from .panel import Panel


class Caption(Panel[tuple[str, bool]]):
    """Shows (sentence, whether it is a warning). It breaks and cuts between words only."""

    def draw(self, canvas: Canvas, value: tuple[str, bool]) -> None:
        sentence, is_warning = value
        lines = wrapped(sentence, canvas.width - 2, canvas.height)
        ink = canvas.palette.warning if is_warning else canvas.palette.text
        for y, line in enumerate(lines, canvas.height - len(lines)):
            canvas.write((canvas.width - len(line)) // 2, y, line, ink)
