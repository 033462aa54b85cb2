"""Marking special squares in the views that have no numbers."""

from textual.geometry import Region

from ..canvas import Canvas
from ..glyphs import CLUE, CURSOR, KNIGHT, START
from ..palette import ink_on
from .bitmaps import draw_knight
from .scene import Badge, Scene
from .viewport import View


def draw_badges(canvas: Canvas, scene: Scene) -> None:
    """Each takes a whole character, however small its square, so that none is ever lost."""
    viewport, palette = scene.viewport, scene.palette
    badges = list(scene.badges())
    if scene.position.path and not scene.heat:
        start = scene.position.cell_map.square(scene.position.path[0])
        if viewport.shows(start):
            badges.insert(
                0, Badge(start, START, f"bold {ink_on(palette.steps[0])}", palette.steps[0])
            )
    if viewport.scale.height >= 1 and not scene.heat:
        marked = {badge.square for badge in badges}
        badges += [
            Badge(square, letter, f"bold {palette.letter}", palette.reachable[sum(square) % 2])
            for square, letter in scene.position.marks.letters.items()
            if viewport.shows(square) and square not in marked
        ]
    position = scene.position
    badges[:0] = [
        Badge(square, CLUE, f"bold {palette.text}", palette.clue)
        for square in position.marks.clues
        if viewport.shows(square) and not position.number(square)
    ]
    if scene.cursor and viewport.shows(scene.cursor):
        badges.append(Badge(scene.cursor, CURSOR, f"bold {ink_on(palette.text)}", palette.text))
    for square, glyph, ink, paper in badges:
        region = viewport.region(square).intersection(viewport.area)
        if viewport.scale.drawing is View.LINES and region.height > 1:  # leave the lines on show
            region = Region(region.x + (region.width - 3) // 2, region.y + region.height // 2, 3, 1)
        canvas.fill(region, paper)
        if glyph != KNIGHT or not draw_knight(canvas, region, ink_on(paper), paper):
            canvas.write(
                region.x + (region.width - 1) // 2, region.y + region.height // 2, glyph, ink
            )
