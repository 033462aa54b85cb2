"""A tour as a figure for a report or a slide.

One unit is one square. The route is a polyline through (column, row) points, which is also how a
saved figure is read back. A very long route goes on in further polylines, each beginning with the
last point of the one before.
"""

from collections.abc import Iterator
from itertools import islice

from ..solver.problem.board import Square
from ..solver.problem.tour import Tour

_LARGEST_NUMBERED = 30
_LONGEST_ATTRIBUTE = 9_900_000
"""libxml2, which many viewers use, refuses more than 10 MB."""
_PADDING = " " * 10_000 + "\n"
"""libxml2 lets go of what it has read only in a long gap between elements."""
_PAPER, _DARK_SQUARE, _FRAME, _INK = "#fbf8f1", "#e6dfcf", "#8a8270", "#1f2733"
_ROUTE, _START, _END = "#2f6f9f", "#1e8449", "#c0392b"


def tour_svg(tour: Tour) -> Iterator[str]:
    rows, cols = tour.board
    longest = max(rows, cols)
    margin = max(0.25, longest / 50)
    width, height = cols + 2 * margin, rows + 2 * margin
    pixels = min(64, max(1000 / longest, 1))
    kind = "closed" if tour.closed else "open" if tour.complete else "partial"
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" data-board="{tour.board}" '
        f'width="{width * pixels:.0f}" height="{height * pixels:.0f}" '
        f'viewBox="{-margin:.2f} {-margin:.2f} {width:.2f} {height:.2f}">\n'
        f"<title>Knight's tour of {tour.board}: {kind}</title>\n"
        f'<rect width="{cols}" height="{rows}" fill="{_PAPER}"/>\n'
        f'<path d="{_dark_squares(rows, cols)}" stroke="{_DARK_SQUARE}" stroke-dasharray="1"/>\n'
        f'<rect width="{cols}" height="{rows}" fill="none" stroke="{_FRAME}" '
        f'stroke-width="{1.5 / pixels:.3f}"/>\n'
        f'<g transform="translate(0.5 0.5)">\n'
    )
    yield from _route(tour, numbered=longest <= _LARGEST_NUMBERED)
    yield "</g>\n</svg>\n"


def _dark_squares(rows: int, cols: int) -> str:
    """A dashed line along each row, or each column if there are fewer of those."""
    if rows <= cols:
        return "".join(f"M{1 - row % 2} {row}.5H{cols}" for row in range(rows))
    return "".join(f"M{col}.5 {1 - col % 2}V{rows}" for col in range(cols))


def _route(tour: Tour, numbered: bool) -> Iterator[str]:
    pen = f'fill="none" stroke="{_ROUTE}" stroke-width="{0.05 if numbered else 0.13}"'
    yield (opening := f'<polyline {pen} stroke-linejoin="round" points="')
    squares = iter(tour)
    first = last = next(iter(tour))
    length = 0
    while batch := list(islice(squares, 1024)):
        if length > _LONGEST_ATTRIBUTE:
            length = 0
            yield f'"/>\n{_PADDING}{opening}{last[1]},{last[0]} '
        yield (points := "".join(f"{col},{row} " for row, col in batch))
        last, length = batch[-1], length + len(points)
    yield '"/>\n'
    if tour.closed:
        closing = f"M{last[1]} {last[0]}L{first[1]} {first[0]}"
        yield f'<path d="{closing}" {pen} stroke-dasharray="0.12"/>\n'
    ends = {last: _END, first: _START}
    if numbered:
        yield from _numbers(tour, ends)
    else:
        radius = max(0.45, max(tour.board) / 120)
        for square, colour in ends.items():
            yield _disc(square, radius, colour, "#fff")


def _numbers(tour: Tour, ends: dict[Square, str]) -> Iterator[str]:
    # Text is set large and scaled down, since some viewers round tiny fonts badly.
    size = 27 if len(tour) < 100 else 25
    radius = 0.25 if len(tour) < 100 else 0.3
    for square in tour:
        yield _disc(square, radius, ends.get(square, "#fff"), ends.get(square, _ROUTE))
    yield (
        f'<g transform="scale(0.01)" font-family="Helvetica, Arial, sans-serif" '
        f'font-size="{size}" text-anchor="middle">\n'
    )
    for number, (row, col) in enumerate(tour, 1):
        ink = "#fff" if (row, col) in ends else _INK
        yield f'<text x="{col * 100}" y="{row * 100 + 10}" fill="{ink}">{number}</text>\n'
    yield "</g>\n"


def _disc(square: Square, radius: float, fill: str, edge: str) -> str:
    return (
        f'<circle cx="{square[1]}" cy="{square[0]}" r="{radius:.2f}" fill="{fill}" '
        f'stroke="{edge}" stroke-width="{radius / 10:.3f}"/>\n'
    )
