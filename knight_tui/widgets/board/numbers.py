"""The numbered view: a chessboard with a step number, degree or count on each square."""

from textual.geometry import Region

from ...formats.writing import HOLE
from ...solver.problem.board import Square
from ...solver.problem.existence import can_start
from ..canvas import Canvas
from ..glyphs import BARRED, CURSOR, FAULT, KNIGHT, SUCCESS
from ..palette import ink_on
from .bitmaps import draw_knight, draw_lettering
from .lines import draw_forced_moves, draw_trail
from .scene import Badge, Scene


def paint_numbers(canvas: Canvas, scene: Scene) -> None:
    viewport = scene.viewport
    badges = {badge.square: badge for badge in scene.badges()}
    for row in viewport.rows:
        for col in viewport.cols:
            square = row, col
            region = viewport.region(square)
            if square in scene.position.shape.holes:
                text, ink, paper = HOLE, scene.palette.faint, scene.palette.background
            elif scene.heat:
                text, ink, paper = _heat(scene, square, region.width)
            else:
                text, ink, paper = _face(scene, square, badges.get(square))
            if square in (scene.cursor, scene.position.marks.chosen_call):
                paper = scene.palette.text
                ink = f"bold {ink_on(paper)}"
                text = text or ("" if square in scene.position.marks.letters else CURSOR)
            _draw(canvas, scene, square, region, text, ink, paper)
    if scene.position.marks.forced:
        draw_forced_moves(canvas, scene)
    elif not (scene.heat or scene.degrees):
        draw_trail(canvas, scene)


def _face(scene: Scene, square: Square, badge: Badge | None) -> tuple[str, str, str]:
    """The text, ink and paper of a square."""
    position, palette, colour = scene.position, scene.palette, sum(square) % 2
    number = position.number(square)
    marks = position.marks
    if badge and badge.glyph == FAULT:
        label = number or marks.clues.get(square) or marks.later.get(square, "")
        return f"{FAULT}{label}", badge.ink, badge.paper
    if badge and (badge.glyph in (KNIGHT, SUCCESS) or not scene.degrees):
        return badge.glyph, badge.ink, badge.paper
    if number:
        paper = palette.visited[colour][scene.shade(number)]
        return str(number), ink_on(paper), paper
    is_candidate = square in marks.letters
    paper = (palette.reachable if is_candidate else palette.squares)[colour]
    if square in marks.clues:
        paper = paper if is_candidate else palette.clue
        return marks.clues[square], f"bold underline {palette.text}", paper
    if square in marks.later and not scene.degrees:
        return str(marks.later[square]), palette.faint, paper
    if scene.degrees:
        ink = badge.ink if badge else palette.letter if is_candidate else palette.muted
        return f"({position.degree(square)})", ink, badge.paper if badge else paper
    if scene.choosing_start and not can_start(position.board, square):
        return BARRED, palette.faint, paper
    return "", palette.text, paper


def _heat(scene: Scene, square: Square, width: int) -> tuple[str, str, str]:
    entries = scene.position.entries(scene.position.cell_map.cell(square))
    palette, most = scene.palette, scene.most_entries
    paper = palette.heat_of(entries, most) if entries else palette.squares[sum(square) % 2]
    text = _brief(entries, width - 1) if entries else ""
    return KNIGHT if square == scene.position.knight else text, ink_on(paper), paper


def _brief(number: int, width: int) -> str:
    """The number, in thousands or millions if it must be, or a plain sign that it is large."""
    forms = [str(number)]
    forms += [
        f"{round(number / unit)}{name}" for unit, name in ((1e3, "k"), (1e6, "M")) if number >= unit
    ]
    return next((form for form in forms if len(form) <= width), "#")


def _draw(
    canvas: Canvas, scene: Scene, square: Square, region: Region, text: str, ink: str, paper: str
) -> None:
    canvas.fill(region, paper, ink.split()[-1] if "underline" in ink else ink)
    if text == KNIGHT and draw_knight(canvas, region, ink_on(paper), paper):
        return
    marks = scene.position.marks
    letter = "" if scene.heat else marks.letters.get(square, "")
    is_bright = square in (scene.cursor, marks.better)
    letter_ink = f"bold {ink_on(paper) if is_bright else scene.palette.letter}"
    is_degree = text.startswith("(")
    if is_degree or (letter and text in ("", BARRED)):
        degree_ink = scene.palette.text if letter and square != scene.cursor else ink
        inked = [(letter, letter_ink)] * bool(letter) + [(text[1:2], degree_ink)] * is_degree
        if draw_lettering(canvas, region, inked, paper, square == marks.next):
            return
    if square == marks.next:
        letter_ink = f"underline {letter_ink}"
    if letter and text in ("", BARRED):
        text, ink = letter, letter_ink
    elif letter and region.height > 1:
        canvas.write(
            region.x + (region.width - 1) // 2,
            region.y + region.height // 2 - 1,
            letter,
            letter_ink,
        )
    elif letter:
        both = letter + text if len(text) < region.width else letter
        text, ink = f"{letter}:{text[1]}" if is_degree else both, letter_ink
    spare = region.width - len(text)
    x = region.x + (spare if region.height == 1 and text.isdigit() else spare // 2)
    canvas.write(x, region.y + region.height // 2, text, ink)
