"""Marking special squares in the views that have no numbers."""

from textual.geometry import Region

from ..canvas import Canvas
from ..glyphs import CLUE, CURSOR, KNIGHT, START
from .knight import draw_knight
from .scene import Badge, Scene
from .viewport import View

_WIDTH_OVER_LINES = 3  # a wider badge would hide the lines through its square


def draw_badges(canvas: Canvas, scene: Scene) -> None:
    """Draw each badge on a whole character, however small its square, so that none is lost."""
    viewport = scene.viewport
    for badge in _badges(scene):
        if not viewport.shows(badge.square):
            continue
        region = viewport.region(badge.square).intersection(viewport.area)
        is_over_lines = viewport.scale.drawing is View.LINES and region.height > 1
        if badge.glyph == KNIGHT and is_over_lines:
            number = len(scene.position.path)
            width = min(len(f" {KNIGHT} {number} "), region.width)
            draw_knight(canvas, _middle_of(region, width), badge.paper, number)
        elif badge.glyph == KNIGHT:
            draw_knight(canvas, region, badge.paper)
        else:
            region = _middle_of(region, _WIDTH_OVER_LINES) if is_over_lines else region
            canvas.fill(region, badge.paper)
            x = region.x + (region.width - 1) // 2
            canvas.write(x, region.y + region.height // 2, badge.glyph, badge.ink)


def _middle_of(square: Region, width: int) -> Region:
    return Region(square.x + (square.width - width) // 2, square.y + square.height // 2, width, 1)


def _badges(scene: Scene) -> list[Badge]:
    """The most important come last, and so are drawn on top."""
    position = scene.position
    colours = scene.palette.board
    clues = [
        Badge.chequered(square, CLUE, colours.clue)
        for square in position.marks.clues
        if scene.viewport.shows(square) and not position.number(square)
    ]
    badges = []
    if position.path and not scene.heat:
        start = position.cell_map.square(position.path[0])
        badges.append(Badge.solid(start, START, colours.steps[0]))
    badges += scene.badges()
    if scene.viewport.scale.height >= 1 and not scene.heat:
        marked = {badge.square for badge in badges}
        for square, letter in position.marks.letters.items():
            if square not in marked:
                badges.append(Badge.chequered(square, letter, colours.candidate))
    if scene.cursor:
        badges.append(Badge.solid(scene.cursor, CURSOR, colours.cursor))
    return clues + badges
