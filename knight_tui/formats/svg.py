"""A tour as a figure for a report or a slide.

One unit is one square. The route is a polyline through (column, row) points, which is also how a
saved figure is read back. A very long route goes on in further polylines, each beginning with the
last point of the one before.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from ..solver.problem.board import Square
from ..solver.problem.shape import Shape
from ..solver.problem.tour import Tour

LARGEST_NUMBERED = 30
_LONGEST_ATTRIBUTE = 9_900_000
"""libxml2, which many viewers use, refuses more than 10 MB."""
_PADDING = " " * 10_000 + "\n"
"""libxml2 lets go of what it has read only in a long gap between elements."""
_POINTS_IN_A_PIECE = 1024
_MOST_PIXELS_A_SQUARE = 64
_PIXELS_ACROSS = 1000
_LEAST_WITH_THREE_DIGITS = 100

PAPER = "#fbf8f1"
INK = "#1f2733"
ROUTE = "#2f6f9f"
END = "#c0392b"
_START = "#1e8449"
_DARK_SQUARE = "#e6dfcf"
_FRAME = "#8a8270"
_CANDIDATE = "#9c4a00"
_DEGREE = "#5c5647"
_HOLE = "#4a463c"

CLOSING = "</g>\n</svg>\n"


def tour_svg(tour: Tour, labels: Mapping[Square, str]) -> Iterator[str]:
    yield empty_board(tour)
    yield from route(tour)
    if labels:
        yield lettered(_label(square, text) for square, text in labels.items())
    yield CLOSING


def empty_board(tour: Tour) -> str:
    """The start of the file. Whatever follows is drawn with (column, row) at a square's centre."""
    rows, cols = tour.board
    longest = max(rows, cols)
    margin = max(0.25, longest / 50)
    width = cols + 2 * margin
    height = rows + 2 * margin
    pixels = min(_MOST_PIXELS_A_SQUARE, max(_PIXELS_ACROSS / longest, 1))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" data-board="{tour.board}" '
        f"{_shape_attributes(tour.shape)}"
        f'width="{width * pixels:.0f}" height="{height * pixels:.0f}" '
        f'viewBox="{-margin:.2f} {-margin:.2f} {width:.2f} {height:.2f}">\n'
        f"<title>{tour.shape.piece.capitalize()}'s tour of {tour.board}: {_kind_of(tour)}</title>\n"
        f'<rect width="{cols}" height="{rows}" fill="{PAPER}"/>\n'
        f'<path d="{_dark_squares(rows, cols)}" stroke="{_DARK_SQUARE}" stroke-dasharray="1"/>\n'
        f"{_holes(tour.shape)}"
        f'<rect width="{cols}" height="{rows}" fill="none" stroke="{_FRAME}" '
        f'stroke-width="{1.5 / pixels:.3f}"/>\n'
        f'<g transform="translate(0.5 0.5)">\n'
    )


def _kind_of(tour: Tour) -> str:
    if tour.closed:
        return "closed"
    return "open" if tour.complete else "partial"


def _shape_attributes(shape: Shape) -> str:
    """What format version 2 adds. A hole is written as column,row, like a point of the route."""
    if shape.is_plain:
        return ""
    holes = " ".join(f"{col},{row}" for row, col in sorted(shape.holes))
    short, long = shape.leaper
    return f'data-version="2" data-leaper="{short},{long}" data-holes="{holes}" '


def _holes(shape: Shape) -> str:
    outlines = "".join(f"M{col} {row}h1v1h-1z" for row, col in sorted(shape.holes))
    return f'<path d="{outlines}" fill="{_HOLE}"/>\n' if outlines else ""


def lettered(texts: Iterable[str], size: int = 27) -> str:
    """Text is set large and scaled down, since some viewers round tiny fonts badly."""
    return (
        f'<g transform="scale(0.01)" font-family="Helvetica, Arial, sans-serif" '
        f'font-size="{size}" text-anchor="middle">\n{"".join(texts)}</g>\n'
    )


def text_on(square: tuple[float, float], text: object, ink: str, more: str = "") -> str:
    x, y = square[1] * 100, square[0] * 100 + 10
    return f'<text x="{x:g}" y="{y:g}" fill="{ink}"{more}>{text}</text>\n'


def _label(square: Square, text: str) -> str:
    is_candidate = text[0].isalpha()
    if is_candidate:
        return text_on(square, text, _CANDIDATE, ' font-weight="bold"')
    return text_on(square, text, _DEGREE)


def _dark_squares(rows: int, cols: int) -> str:
    """A dashed line along each row, or each column if there are fewer of those."""
    if rows <= cols:
        return "".join(f"M{1 - row % 2} {row}.5H{cols}" for row in range(rows))
    return "".join(f"M{col}.5 {1 - col % 2}V{rows}" for col in range(cols))


def route(tour: Tour) -> Iterator[str]:
    numbered = max(tour.board) <= LARGEST_NUMBERED
    pen = f'fill="none" stroke="{ROUTE}" stroke-width="{0.05 if numbered else 0.13}"'
    polyline = f'<polyline {pen} stroke-linejoin="round" points="'
    yield polyline
    squares = iter(tour)
    first = last = next(iter(tour))
    length = 0
    while batch := list(islice(squares, _POINTS_IN_A_PIECE)):
        if length > _LONGEST_ATTRIBUTE:
            length = 0
            yield f'"/>\n{_PADDING}{polyline}{last[1]},{last[0]} '
        points = "".join(f"{col},{row} " for row, col in batch)
        yield points
        last = batch[-1]
        length += len(points)
    yield '"/>\n'
    if tour.closed:
        closing = f"M{last[1]} {last[0]}L{first[1]} {first[0]}"
        yield f'<path d="{closing}" {pen} stroke-dasharray="0.12"/>\n'
    ends = {last: END, first: _START}
    if numbered:
        yield from _numbers(tour, ends)
    else:
        radius = max(0.45, max(tour.board) / 120)
        for square, colour in ends.items():
            yield disc(square, radius, colour, "#fff")


def _numbers(tour: Tour, ends: dict[Square, str]) -> Iterator[str]:
    size, radius = number_sizes(len(tour))
    for square in tour:
        yield disc(square, radius, ends.get(square, "#fff"), ends.get(square, ROUTE))
    texts = []
    for number, square in enumerate(tour, 1):
        texts.append(text_on(square, number, "#fff" if square in ends else INK))
    yield lettered(texts, size)


def number_sizes(highest: int) -> tuple[int, float]:
    """The size of the type, and the radius of the disc behind it."""
    if highest < _LEAST_WITH_THREE_DIGITS:
        return 27, 0.25
    return 25, 0.3


def disc(square: Square, radius: float, fill: str, edge: str) -> str:
    return (
        f'<circle cx="{square[1]}" cy="{square[0]}" r="{radius:.2f}" fill="{fill}" '
        f'stroke="{edge}" stroke-width="{radius / 10:.3f}"/>\n'
    )
