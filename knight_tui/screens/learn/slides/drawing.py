"""The two widgets that only slides have: lines of text, and a folded board."""

from textual.geometry import Region

from ....widgets.board.labels import draw_labels
from ....widgets.board.viewport import View, Viewport, best_fit, scales
from ....widgets.canvas import Canvas, wrapped
from ....widgets.glyphs import START
from ....widgets.palette import ink_on
from ....widgets.panel import Panel
from .folding import Folded
from .slide import Slide, SlideLine, Tone

_GAP_BEFORE_AN_ASIDE = 3
_A_START = "*"


class SlideText(Panel[Slide]):
    def draw(self, canvas: Canvas, value: Slide) -> None:
        """As one block, in the middle. Lines that are still to come have their room kept."""
        every_line = [*value.lines, *value.lines_to_come]
        with_asides = [line for line in every_line if line.aside]
        aside_at = max((len(line.text) for line in with_asides), default=0) + _GAP_BEFORE_AN_ASIDE
        widths = [len(line.text) for line in every_line]
        widths += [aside_at + len(line.aside) for line in with_asides]
        left = max((canvas.width - max(widths, default=0)) // 2, 0)
        y = max((canvas.height - len(every_line)) // 2, 0)
        for line in value.lines:
            y = _draw_line(canvas, left, y, line, left + aside_at)


def _draw_line(canvas: Canvas, x: int, y: int, line: SlideLine, aside_at: int) -> int:
    """It gives the next free line. In a narrow terminal, a line takes several."""
    palette = canvas.palette
    inks = {
        Tone.PLAIN: palette.text,
        Tone.QUIET: palette.faint,
        Tone.COMMAND: f"bold {palette.accent}",
        Tone.LIT: f"bold {palette.text}",
    }
    if line.tone is Tone.LIT:
        canvas.fill(Region(0, y, canvas.width, 1), palette.lit)
    canvas.write(aside_at, y, line.aside, palette.muted)
    for part in wrapped(line.text, canvas.width - x) or [""]:
        canvas.write(x, y, part, inks[line.tone])
        y += 1
    return y


class FoldedBoard(Panel[Folded]):
    """The squares that have been folded away are dark, and each of the others has a star."""

    def draw(self, canvas: Canvas, value: Folded) -> None:
        colours = canvas.palette.board
        viewport = _viewport_for(value, canvas)
        draw_labels(canvas, viewport)
        for square in filter(viewport.shows, value.board.squares()):
            chequer = colours.free if value.is_left(square) else colours.ground
            paper = chequer[sum(square) % 2]
            mark = _A_START if value.is_left(square) else ""
            if square in value.tour[:1]:
                paper, mark = colours.cursor, START
            region = viewport.region(square)
            canvas.fill(region, paper)
            x, y = region.x + region.width // 2, region.y + region.height // 2
            canvas.write(x, y, mark, f"bold {ink_on(paper)}")


def _viewport_for(folded: Folded, canvas: Canvas) -> Viewport:
    """As a BoardView would choose, with room for the labels and a caption."""
    room = Region(2, 1, max(canvas.width - 2, 1), max(canvas.height - 2, 1))
    ladder = scales(View.NUMBERS, folded.board, room.size)
    scale = ladder[best_fit(ladder, folded.board, room.size)]
    return Viewport.around((0, 0), folded.board, scale, room)
