"""Row and column numbers along a board's edges, as many as there is room for."""

from itertools import count

from ..canvas import Canvas
from .viewport import Viewport


def draw_labels(canvas: Canvas, viewport: Viewport) -> None:
    area, (_, width, height) = viewport.area, viewport.scale
    rows, cols, ink = viewport.rows, viewport.cols, canvas.palette.faint
    for col in _every(cols, (len(str(cols[-1])) + 1 + 2 * (width < 2)) / width):
        region = viewport.region((rows[0], col))
        indent = max(region.width - len(str(col)) + (height == 1), 0) // 2
        canvas.write(region.x + indent, area.y - 1, str(col), ink)
    for row in _every(rows, (1 if height >= 1 else 2) / height):
        region = viewport.region((row, cols[0]))
        canvas.write(area.x - len(str(row)) - 1, region.y + region.height // 2, str(row), ink)


def _every(lines: range, least_gap: float) -> range:
    """Every line, or every 2nd, 5th, 10th and so on."""
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if gap >= least_gap)
    return range(-(-lines.start // gap) * gap, lines.stop, gap)
