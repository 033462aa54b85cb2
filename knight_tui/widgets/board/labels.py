"""Row and column numbers along a board's edges, as many as there is room for."""

from itertools import count
from math import ceil

from ..canvas import Canvas
from .viewport import Viewport


def draw_labels(canvas: Canvas, viewport: Viewport) -> None:
    _, width, height = viewport.scale
    area = viewport.area
    rows = viewport.rows
    cols = viewport.cols
    ink = canvas.palette.faint
    gap = 1 if width >= 2 else 3  # over tiny squares, the numbers need more air
    for col in _every(cols, (len(str(cols[-1])) + gap) / width):
        region = viewport.region((rows[0], col))
        spare = region.width - len(str(col))
        if height == 1:
            spare += 1  # such squares have their numbers at the right
        canvas.write(region.x + max(spare, 0) // 2, area.y - 1, str(col), ink)
    for row in _every(rows, (1 if height >= 1 else 2) / height):
        region = viewport.region((row, cols[0]))
        canvas.write(area.x - len(str(row)) - 1, region.y + region.height // 2, str(row), ink)


def _every(lines: range, least_gap: float) -> range:
    """Every line, or every 2nd, 5th, 10th and so on."""
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if gap >= least_gap)
    first = ceil(lines.start / gap) * gap
    return range(first, lines.stop, gap)
