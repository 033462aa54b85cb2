"""The README's moving pictures: the real screens, frame by frame, as SVG files with no script."""

from collections import defaultdict
from collections.abc import Iterator
from html import escape
from itertools import accumulate, groupby
from typing import NamedTuple

from textual.app import App

from knight_tui.solver.scan import Scan
from knight_tui.widgets.braille import BITS, BLANK
from tests.screens.driving import app_on, press, tell
from tests.screens.scenes import first_run

SIZE = (110, 30)
_CELL_WIDTH, _CELL_HEIGHT = 10, 20
_SLICES_IN_A_SECOND = 128
_SLICES_IN_A_FRAME = 16


class Shape(NamedTuple):
    """A filled outline or a text. Shapes on lower layers are drawn first."""

    layer: int
    colour: str
    outline: str = ""
    text: str = ""


class Film:
    def __init__(self) -> None:
        self._seconds: list[float] = []  # for which each frame is shown
        self._frames_of: defaultdict[Shape, list[int]] = defaultdict(list)

    def shoot(self, app: App, seconds: float) -> None:
        for shape in _shapes_on(app):
            self._frames_of[shape].append(len(self._seconds))
        self._seconds.append(seconds)

    def as_svg(self) -> str:
        """Write each shape once, in a group with the others that show in the same frames."""
        groups: defaultdict[tuple[int, tuple[int, ...]], list[Shape]] = defaultdict(list)
        for shape, frames in self._frames_of.items():
            groups[shape.layer, tuple(frames)].append(shape)
        width, height = SIZE[0] * _CELL_WIDTH, SIZE[1] * _CELL_HEIGHT
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="16.6" '
            'shape-rendering="crispEdges">'
        ]
        for (_, frames), shapes in sorted(groups.items()):
            is_in_the_still = len(self._seconds) - 1 in frames  # for a viewer that cannot animate
            opening = f'<g opacity="{int(is_in_the_still)}">{self._animation(frames)}'
            lines.append(f"{opening}{_drawn(shapes)}</g>")
        return "\n".join([*lines, "</svg>\n"])

    def _animation(self, frames: tuple[int, ...]) -> str:
        *beginnings, total = accumulate(self._seconds, initial=0)
        runs = groupby(range(len(beginnings)), key=lambda frame: frame in frames)
        changes = [(beginnings[next(run)] / total, int(is_shown)) for is_shown, run in runs]
        times = ";".join(f"{time:.4f}" for time, _ in changes)
        values = ";".join(str(value) for _, value in changes)
        return (
            f'<animate attributeName="opacity" calcMode="discrete" dur="{total:.1f}s" '
            f'repeatCount="indefinite" keyTimes="{times}" values="{values}"/>'
        )


def _drawn(shapes: list[Shape]) -> str:
    elements = []
    for colour, alike in groupby(sorted(shapes), key=lambda shape: shape.colour):
        outlines, texts = zip(*((shape.outline, shape.text) for shape in alike), strict=True)
        path = f'<path d="{"".join(outlines)}"/>' if any(outlines) else ""
        elements.append(f'<g fill="{colour}">{path}{"".join(texts)}</g>')
    return "".join(elements)


def _shapes_on(app: App) -> Iterator[Shape]:
    """Blocks and braille dots become outlines, since fonts draw them in many ways."""
    background = app.current_theme.background
    yield Shape(0, background, _box(0, 0, SIZE[0] * _CELL_WIDTH, SIZE[1] * _CELL_HEIGHT))
    for row, strip in enumerate(app.screen._compositor.render_strips()):  # noqa: SLF001
        x, y = 0, row * _CELL_HEIGHT
        for text, style, _ in strip:
            ink, paper = (
                colour.get_truecolor().hex if colour else background
                for colour in (style.color, style.bgcolor)
            )
            width = len(text) * _CELL_WIDTH
            if paper != background:
                yield Shape(1, paper, _box(x, y, width, _CELL_HEIGHT))
            outline = "".join(
                _outline_of(char, x + at * _CELL_WIDTH, y) for at, char in enumerate(text)
            )
            if outline:
                yield Shape(2, ink, outline)
            letters = "".join(" " if _outline_of(char, 0, 0) else char for char in text)
            if letters.strip():
                yield Shape(3, ink, text=_text(letters, x, y, is_bold=bool(style.bold)))
            x += width


def _outline_of(char: str, x: int, y: int) -> str:
    if char == "▄":
        return _box(x, y + _CELL_HEIGHT // 2, _CELL_WIDTH, _CELL_HEIGHT // 2)
    dots = ord(char) - BLANK
    if not 0 < dots <= 0xFF:
        return ""
    return "".join(
        _box(x + 1 + 5 * across, y + 1 + 5 * down, 3, 3)
        for down, pair in enumerate(BITS)
        for across, bit in enumerate(pair)
        if dots & bit
    )


def _box(x: int, y: int, width: int, height: int) -> str:
    return f"M{x} {y}h{width}v{height}h-{width}z"


def _text(letters: str, x: int, y: int, is_bold: bool) -> str:
    x += (len(letters) - len(letters.lstrip())) * _CELL_WIDTH
    letters = letters.strip().replace(" ", "\N{NO-BREAK SPACE}")  # SVG would merge spaces
    weight = ' font-weight="bold"' if is_bold else ""
    place = f'x="{x}" y="{y + 16}" textLength="{len(letters) * _CELL_WIDTH}"'
    return f"<text {place}{weight}>{escape(letters)}</text>"


async def film_of_the_board() -> str:
    film = Film()
    async with first_run().run_test(size=SIZE) as pilot:
        await press(pilot)
        player = pilot.app.screen.player
        for step in range(1, 64):
            film.shoot(pilot.app, 1 if step < 4 else 0.2)
            await tell(pilot, player.advance, 1)
        film.shoot(pilot.app, 5)
    return film.as_svg()


async def film_of_the_scan() -> str:
    film = Film()
    async with app_on(8, scan=Scan(1, 1)).run_test(size=SIZE) as pilot:
        await press(pilot)
        scanner, clock = pilot.app.screen.scanner, pilot.app.clock

        def run_for_a_frame(scan: Scan | None = None) -> None:
            if scan:
                scanner.start(scan)
            scanner.set_covered(False)
            for _ in range(_SLICES_IN_A_FRAME):
                clock.now += 1 / _SLICES_IN_A_SECOND
                scanner.advance()
            scanner.set_covered(True)

        await tell(pilot, run_for_a_frame, Scan(190, 190))
        while not pilot.app.screen.frame.over:
            film.shoot(pilot.app, 0.25)
            await tell(pilot, run_for_a_frame)
        film.shoot(pilot.app, 4)
    return film.as_svg()
