"""Which squares are on show, how large, and where."""

from enum import StrEnum
from math import ceil, floor
from typing import NamedTuple, Self

from textual.geometry import Region, Size

from ...solver.problem.board import Board, Square


class View(StrEnum):
    AUTO = "auto"
    NUMBERS = "numbers"
    LINES = "lines"
    PICTURE = "picture"
    HEAT = "heat"


class Scale(NamedTuple):
    """How a square is drawn, and its size in characters. Only a picture has fractions."""

    drawing: View
    width: float
    height: float

    def fits(self, board: Board, room: Size) -> bool:
        return (
            _span(board.cols, self.width) <= room.width
            and _span(board.rows, self.height) <= room.height
        )


_SQUARE_SIZES = ((3, 1), (4, 2), (5, 2), (7, 3), (9, 4), (11, 5), (13, 6), (15, 7))
"""In characters."""

_SMALLEST_FOR_LINES = (2, 1)
_PIXEL_SIZES = (1, 2, 4, 6, 8, 10)


def scales(view: View, board: Board, room: Size) -> list[Scale]:
    """The zoom levels of a view, from the smallest."""
    narrowest = len(str(board.area)) + 1
    numbers = [
        Scale(View.NUMBERS, max(width, narrowest), height) for width, height in _SQUARE_SIZES
    ]
    lines = [Scale(View.LINES, *size) for size in (_SMALLEST_FOR_LINES, *_SQUARE_SIZES)]
    pictures = [Scale(View.PICTURE, size, size / 2) for size in _picture_sizes(board, room)]
    small_pictures = [scale for scale in pictures if scale.height <= 1]
    ladder = {
        View.NUMBERS: numbers,
        View.LINES: lines,
        View.PICTURE: pictures,
        View.HEAT: small_pictures + numbers,
        View.AUTO: small_pictures + numbers,
    }
    return list(dict.fromkeys(ladder[view]))


def _picture_sizes(board: Board, room: Size) -> list[float]:
    """Return the pixels to a square at each zoom level of the picture, from the smallest.

    Where whole pixels would leave much of the room empty, one level fills the room exactly.

    >>> _picture_sizes(Board(20, 20), Size(45, 17))[:3]
    [1, 1.7, 2]
    """
    sizes: list[float] = [*_PIXEL_SIZES]
    size = min(room.width / board.cols, 2 * room.height / board.rows)
    if 1 < size < 2:
        sizes.append(size)
    while 0 < size < 1:
        sizes.append(size)
        size *= 2
    return sorted(sizes)


def best_fit(ladder: list[Scale], board: Board, room: Size) -> int:
    return max((level for level, scale in enumerate(ladder) if scale.fits(board, room)), default=0)


class Viewport(NamedTuple):
    """The squares of `rows` and `cols` are drawn in `area`."""

    scale: Scale
    rows: range
    cols: range
    area: Region

    @classmethod
    def around(cls, centre: tuple[float, float], board: Board, scale: Scale, room: Region) -> Self:
        rows = _window(centre[0], board.rows, scale.height, room.height)
        cols = _window(centre[1], board.cols, scale.width, room.width)
        width = min(_span(len(cols), scale.width), room.width)
        height = min(_span(len(rows), scale.height), room.height)
        corner = room.x + (room.width - width) // 2, room.y + (room.height - height) // 2
        return cls(scale, rows, cols, Region(*corner, width, height))

    @property
    def centre(self) -> tuple[float, float]:
        return (self.rows.start + self.rows.stop) / 2, (self.cols.start + self.cols.stop) / 2

    def shows(self, square: Square) -> bool:
        return square[0] in self.rows and square[1] in self.cols

    def region(self, square: Square) -> Region:
        """Where a square is drawn: one character at the least."""
        _, width, height = self.scale
        x = self.area.x + floor((square[1] - self.cols.start) * width)
        y = self.area.y + floor((square[0] - self.rows.start) * height)
        return Region(x, y, max(int(width), 1), max(int(height), 1))

    def square_at(self, x: int, y: int) -> Square | None:
        if not self.area.contains(x, y):
            return None
        row = int((y - self.area.y + 0.25) / self.scale.height)
        col = int((x - self.area.x + 0.5) / self.scale.width)
        return self.rows[min(row, len(self.rows) - 1)], self.cols[min(col, len(self.cols) - 1)]


_SLACK = 1e-6
"""A board scaled to fit exactly must not lose a line to rounding."""


def _span(squares: int, size: float) -> int:
    return max(ceil(squares * size - _SLACK), 1)


def _window(centre: float, squares: int, size: float, room: int) -> range:
    shown = min(squares, max(int(room / size + _SLACK * squares), 1))
    first = min(max(round(centre - shown / 2), 0), squares - shown)
    return range(first, first + shown)
