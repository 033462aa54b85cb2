"""A search as an SVG that plays by itself, over and over, with no script.

Each move is a shape that is on show from its own step until it is taken back. A viewer that cannot
animate shows the finished tour, which is also what is read back from the file.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from ..solver.listing import Event
from ..solver.problem.board import Square
from ..solver.problem.tour import Tour
from . import svg

MOST_STEPS = 2_000
STEPS_A_SECOND = 4

_SECONDS_ON_THE_TOUR = 3
_STEPS_ON_A_CROSS = 2
_KNIGHT = "#e8a317"


class _Loop:
    """The timing of one run of the animation, counted in steps."""

    def __init__(self, steps: int, speed: float) -> None:
        self.length = steps + _SECONDS_ON_THE_TOUR * speed
        self._seconds = self.length / speed

    def changing(self, attribute: str, values: Sequence[tuple[float, object]]) -> str:
        """Give the attribute each value from its step on. The first step must be 0."""
        times = ";".join(f"{step / self.length:.6f}" for step, _ in values)
        settings = ";".join(str(setting) for _, setting in values)
        return (
            f'<animate attributeName="{attribute}" calcMode="discrete" dur="{self._seconds:.3f}s" '
            f'repeatCount="indefinite" keyTimes="{times}" values="{settings}"/>'
        )

    def shown(self, shapes: str, first: float, end: float, when_still: int = 0) -> str:
        """The shapes, on show from step `first` until step `end`."""
        values = [(first, 1), (end, 0)]
        if first > 0:
            values.insert(0, (0, 0))
        return f'<g opacity="{when_still}">{self.changing("opacity", values)}\n{shapes}</g>\n'


def animated_svg(tour: Tour, events: Iterable[Event], steps: int, speed: float) -> Iterator[str]:
    """The first MOST_STEPS of the `steps` events that lead to the tour, and then the tour."""
    shown = list(islice(events, MOST_STEPS))
    loop = _Loop(len(shown), speed)
    yield svg.empty_board(tour)
    ending = "".join(svg.route(tour))
    if steps > len(shown):
        words = f"after {steps - len(shown):,} more steps"
        below = tour.board.rows - 0.4, (tour.board.cols - 1) / 2
        ending += svg.lettered([svg.text_on(below, words, svg.INK)], size=20)
    yield loop.shown(ending, len(shown), loop.length, when_still=1)
    yield from _search(shown, loop, *svg.number_sizes(len(tour)))
    yield svg.CLOSING


def _search(events: list[Event], loop: _Loop, size: int, radius: float) -> Iterator[str]:
    path: list[tuple[Square, int]] = []  # each square, and the step at which it was visited
    lines = []
    discs = []
    crosses = []
    knight = []  # its square after each step

    def leave(step: int) -> None:
        square, since = path.pop()
        disc = svg.disc(square, radius, "#fff", svg.ROUTE)
        number = svg.lettered([svg.text_on(square, len(path) + 1, svg.INK)], size)
        discs.append(loop.shown(disc + number, since, step))
        if path:
            (row, col), _ = path[-1]
            pen = f'stroke="{svg.ROUTE}" stroke-width="0.05"'
            line = f'<path d="M{col} {row}L{square[1]} {square[0]}" {pen}/>'
            lines.append(loop.shown(line, since, step))

    for step, (is_backtrack, square, _) in enumerate(events):
        if is_backtrack:
            leave(step)
            cross = f"M{square[1] - 0.2:.1f} {square[0] - 0.2:.1f}l.4 .4m0-.4l-.4 .4"
            pen = f'stroke="{svg.END}" stroke-width="0.09"'
            end = min(step + _STEPS_ON_A_CROSS, len(events))
            crosses.append(loop.shown(f'<path d="{cross}" {pen}/>', step, end))
        else:
            path.append((square, step))
        knight.append(path[-1][0])
    while path:
        leave(len(events))

    rows = [(step, row) for step, (row, _) in enumerate(knight)]
    cols = [(step, col) for step, (_, col) in enumerate(knight)]
    moving = loop.changing("cx", cols) + loop.changing("cy", rows)
    yield loop.shown(f'<circle r="0.42" fill="{_KNIGHT}">{moving}</circle>', 0, len(events))
    yield from (*crosses, *lines, *discs)
