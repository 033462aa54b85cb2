"""The numbered view: a chessboard with a number, degree or count on each square."""

from itertools import product
from typing import NamedTuple

from textual.geometry import Region

from ...formats.writing import HOLE
from ...solver.problem.board import Square
from ...solver.problem.existence import can_start
from ..canvas import Canvas
from ..glyphs import BARRED, CURSOR, FAULT, KNIGHT, SUCCESS
from ..palette import blend, ink_on
from .knight import draw_knight
from .lines import draw_forced_moves, draw_latest_move
from .scene import Badge, Scene

_UNITS = {"k": 1_000, "M": 1_000_000}
_STRENGTH_OF_A_QUIET_MARK = 0.7


class _Face(NamedTuple):
    """How a square looks, apart from a candidate's letter."""

    text: str
    paper: str
    style: str = ""  # such as "bold"
    is_quiet: bool = False

    @property
    def ink(self) -> str:
        colour = ink_on(self.paper)
        if self.is_quiet:
            colour = blend(self.paper, colour, _STRENGTH_OF_A_QUIET_MARK)
        return f"{self.style} {colour}".strip()


def paint_numbers(canvas: Canvas, scene: Scene) -> None:
    viewport = scene.viewport
    marks = scene.position.marks
    badges = {badge.square: badge for badge in scene.badges()}
    spared: set[tuple[int, int]] = set()  # no line may touch the knight or a text
    for square in product(viewport.rows, viewport.cols):
        region = viewport.region(square)
        if square in scene.position.shape.holes:
            face = _Face(HOLE, scene.palette.background, is_quiet=True)
        elif scene.heat:
            face = _heat(scene, square, region.width)
        else:
            face = _face(scene, square, badges.get(square))
        if square in (scene.cursor, marks.chosen_call):
            face = _Face(face.text, scene.palette.board.cursor, "bold")
            if not face.text and square not in marks.letters:
                face = face._replace(text=CURSOR)
        _draw(canvas, scene, square, region, face)
        if face.text == KNIGHT:
            spared.update(product(region.column_range, region.line_range))
        elif face.text:
            spared.update(_around(region, face.text))
    if marks.forced:
        draw_forced_moves(canvas, scene)
    elif not (scene.heat or scene.degrees):
        draw_latest_move(canvas, scene, spared)


def _around(region: Region, text: str) -> list[tuple[int, int]]:
    """The characters of a text in the middle of a square, and one more on either side."""
    left = region.x + (region.width - len(text)) // 2
    y = region.y + region.height // 2
    return [(x, y) for x in range(left - 1, left + len(text) + 1)]


def _face(scene: Scene, square: Square, badge: Badge | None) -> _Face:
    position = scene.position
    colours = scene.palette.board
    marks = position.marks
    colour = sum(square) % 2
    number = position.number(square)
    shows_its_degree = square in marks.letters and marks.shows_degrees
    if badge and badge.glyph in (FAULT, SUCCESS) and shows_its_degree:
        return _Face(f"{badge.glyph}{position.degree(square)}", badge.paper, "bold")
    if badge and badge.glyph == FAULT:
        label = number or marks.clues.get(square) or marks.later.get(square, "")
        return _Face(f"{FAULT}{label}", badge.paper, "bold")
    if badge and (badge.glyph in (KNIGHT, SUCCESS) or not scene.degrees):
        return _Face(badge.glyph, badge.paper, "bold")
    if number:
        return _Face(str(number), scene.paper_of(square), "bold")
    is_candidate = square in marks.letters
    paper = colours.candidate[colour] if is_candidate else colours.free[colour]
    if square in marks.clues:
        paper = paper if is_candidate else colours.clue[colour]
        return _Face(marks.clues[square], paper, "bold underline")
    if scene.degrees or (is_candidate and marks.shows_degrees):
        return _Face(f"({position.degree(square)})", badge.paper if badge else paper)
    if square in marks.later:
        return _Face(str(marks.later[square]), paper, is_quiet=True)
    if scene.choosing_start and not is_candidate and not can_start(position.board, square):
        return _Face(BARRED, paper, is_quiet=True)
    return _Face("", paper)


def _heat(scene: Scene, square: Square, width: int) -> _Face:
    entries = scene.position.entries(scene.position.cell_map.cell(square))
    if entries:
        text = _brief(entries, width - 1)
        paper = scene.palette.heat_of(entries, scene.most_entries)
    else:
        text = ""
        paper = scene.palette.board.ground[sum(square) % 2]
    if square == scene.position.knight:
        text = KNIGHT
    return _Face(text, paper)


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
    if face.text == KNIGHT:
        number = None if scene.heat else len(scene.position.path)
        draw_knight(canvas, region, face.paper, number)
        return
    ink = face.ink
    # Blanks that have the text's ink join it in one run, but they must not be underlined.
    canvas.fill(region, face.paper, ink.replace("underline ", ""))
    marks = scene.position.marks
    if square in marks.letters and not scene.heat:
        _draw_candidate(canvas, region, face, marks.letters[square], is_next=square == marks.next)
    elif face.text:
        _write(canvas, region, face.text, ink)


def _draw_candidate(
    canvas: Canvas, region: Region, face: _Face, letter: str, is_next: bool
) -> None:
    """Its letter, with as much of the square's own text as there is room for."""
    style = "bold underline" if is_next else "bold"
    ink = f"{style} {ink_on(face.paper)}"
    if not face.text:
        _write(canvas, region, letter, ink)
    elif region.height == 2:
        _write(canvas, region.translate((0, -1)), letter, ink)
        _write(canvas, region, face.text, face.ink)
    elif region.height > 2:
        x = region.x + (region.width - len(f"{letter} {face.text}")) // 2
        y = region.y + region.height // 2
        canvas.write(x, y, letter, ink)
        canvas.write(x + 2, y, face.text, face.ink)
    elif face.text.startswith("("):
        _write(canvas, region, f"{letter}:{face.text.strip('()')}", ink)
    elif len(face.text) < region.width:
        _write(canvas, region, letter + face.text, ink)
    else:
        _write(canvas, region, letter, ink)


def _write(canvas: Canvas, region: Region, text: str, ink: str) -> None:
    """In the middle. In squares of one line, numbers go at the right, as in a table."""
    spare = region.width - len(text)
    indent = spare if region.height == 1 and text.isdigit() else spare // 2
    canvas.write(region.x + indent, region.y + region.height // 2, text, ink)
