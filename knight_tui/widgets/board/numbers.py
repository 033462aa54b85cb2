"""The numbered view: a chessboard with a step number, degree or count on each square."""

from typing import NamedTuple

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

_UNITS = {"k": 1_000, "M": 1_000_000}


class _Face(NamedTuple):
    """How a square looks, apart from a candidate's letter."""

    text: str
    ink: str
    paper: str
    degree: int | None = None  # if that is what the text says


def paint_numbers(canvas: Canvas, scene: Scene) -> None:
    viewport = scene.viewport
    palette = scene.palette
    marks = scene.position.marks
    badges = {badge.square: badge for badge in scene.badges()}
    for row in viewport.rows:
        for col in viewport.cols:
            square = row, col
            region = viewport.region(square)
            if square in scene.position.shape.holes:
                face = _Face(HOLE, palette.faint, palette.background)
            elif scene.heat:
                face = _heat(scene, square, region.width)
            else:
                face = _face(scene, square, badges.get(square))
            if square in (scene.cursor, marks.chosen_call):
                face = face._replace(ink=f"bold {ink_on(palette.text)}", paper=palette.text)
                if not face.text and square not in marks.letters:
                    face = face._replace(text=CURSOR)
            _draw(canvas, scene, square, region, face)
    if scene.position.marks.forced:
        draw_forced_moves(canvas, scene)
    elif not (scene.heat or scene.degrees):
        draw_trail(canvas, scene)


def _face(scene: Scene, square: Square, badge: Badge | None) -> _Face:
    position = scene.position
    palette = scene.palette
    marks = position.marks
    colour = sum(square) % 2
    number = position.number(square)
    if badge and badge.glyph == FAULT:
        label = number or marks.clues.get(square) or marks.later.get(square, "")
        return _Face(f"{FAULT}{label}", badge.ink, badge.paper)
    if badge and (badge.glyph in (KNIGHT, SUCCESS) or not scene.degrees):
        return _Face(badge.glyph, badge.ink, badge.paper)
    if number:
        paper = palette.visited[colour][scene.shade(number)]
        return _Face(str(number), ink_on(paper), paper)
    is_candidate = square in marks.letters
    paper = palette.reachable[colour] if is_candidate else palette.squares[colour]
    if square in marks.clues:
        paper = paper if is_candidate else palette.clue
        return _Face(marks.clues[square], f"bold underline {palette.text}", paper)
    if scene.degrees:
        degree = position.degree(square)
        if badge:
            return _Face(f"({degree})", badge.ink, badge.paper, degree)
        return _Face(
            f"({degree})", palette.letter if is_candidate else palette.muted, paper, degree
        )
    if square in marks.later:
        return _Face(str(marks.later[square]), palette.faint, paper)
    if scene.choosing_start and not can_start(position.board, square):
        return _Face(BARRED, palette.faint, paper)
    return _Face("", palette.text, paper)


def _heat(scene: Scene, square: Square, width: int) -> _Face:
    entries = scene.position.entries(scene.position.cell_map.cell(square))
    if entries:
        text = _brief(entries, width - 1)
        paper = scene.palette.heat_of(entries, scene.most_entries)
    else:
        text = ""
        paper = scene.palette.squares[sum(square) % 2]
    if square == scene.position.knight:
        text = KNIGHT
    return _Face(text, ink_on(paper), paper)


def _brief(number: int, width: int) -> str:
    """The number, in thousands or millions if it must be, or a plain sign that it is large."""
    if len(str(number)) <= width:
        return str(number)
    for name, unit in _UNITS.items():
        text = f"{round(number / unit)}{name}"
        if number >= unit and len(text) <= width:
            return text
    return "#"


def _draw(canvas: Canvas, scene: Scene, square: Square, region: Region, face: _Face) -> None:
    text, ink, paper, degree = face
    canvas.fill(region, paper, ink.split()[-1] if "underline" in ink else ink)
    if text == KNIGHT and draw_knight(canvas, region, ink_on(paper), paper):
        return
    letter = None if scene.heat else scene.position.marks.letters.get(square)
    if letter:
        _draw_candidate(canvas, scene, square, region, face, letter)
    elif degree is None or not draw_lettering(canvas, region, [(str(degree), ink)], paper):
        _write(canvas, region, text, ink)


def _draw_candidate(
    canvas: Canvas, scene: Scene, square: Square, region: Region, face: _Face, letter: str
) -> None:
    """Its letter, with as much of the square's own text as there is room for."""
    marks = scene.position.marks
    is_bright = square in (scene.cursor, marks.better)
    letter_ink = f"bold {ink_on(face.paper) if is_bright else scene.palette.letter}"
    is_next = square == marks.next
    is_alone = face.text in ("", BARRED)

    if is_alone or face.degree is not None:
        inked = [(letter, letter_ink)]
        if face.degree is not None:
            degree_ink = face.ink if square == scene.cursor else scene.palette.text
            inked.append((str(face.degree), degree_ink))
        if draw_lettering(canvas, region, inked, face.paper, underlined=is_next):
            return

    if is_next:
        letter_ink = f"underline {letter_ink}"
    if is_alone:
        _write(canvas, region, letter, letter_ink)
    elif region.height > 1:
        _write(canvas, region.translate((0, -1)), letter, letter_ink)
        _write(canvas, region, face.text, face.ink)
    elif face.degree is not None:
        _write(canvas, region, f"{letter}:{face.degree}", letter_ink)
    elif len(face.text) < region.width:
        _write(canvas, region, letter + face.text, letter_ink)
    else:
        _write(canvas, region, letter, letter_ink)


def _write(canvas: Canvas, region: Region, text: str, ink: str) -> None:
    """In the middle. In squares of one line, numbers go at the right, as in a table."""
    spare = region.width - len(text)
    indent = spare if region.height == 1 and text.isdigit() else spare // 2
    canvas.write(region.x + indent, region.y + region.height // 2, text, ink)
