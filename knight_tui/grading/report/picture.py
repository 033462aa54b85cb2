"""The board just before a wrong step, as an SVG picture for a page of feedback."""

from ...formats import svg
from ...solver.problem.board import Square
from ...solver.problem.shape import Shape
from ...solver.problem.tour import Tour
from ..results import WrongStep

_WRONG, _DUE, _KNIGHT = "#c0392b", "#1e8449", "#9c4a00"


def picture_of(step: WrongStep) -> str:
    board, path, knight = step.board, step.path, step.path[-1]
    points = " ".join(f"{col},{row}" for row, col in path)
    pieces = [
        svg.empty_board(Tour.from_squares(Shape(board), path)),
        f'<polyline fill="none" stroke="{svg.ROUTE}" stroke-width="0.04" points="{points}"/>\n',
    ]
    texts = []
    for square, colour, sign in ((step.taken, _WRONG, "✗"), (step.better, _DUE, "✓")):
        if square and board.holds(square):
            pieces.append(_arrow(knight, square, colour))
            pieces.append(svg.disc(square, 0.33, colour, colour))
            texts.append(svg.text_on(square, sign, "#fff"))
    for number, square in enumerate(path, 1):
        if square != step.taken:
            pieces.append(
                svg.disc(square, 0.27, _KNIGHT if square == knight else "#fff", svg.ROUTE)
            )
            texts.append(svg.text_on(square, number, "#fff" if square == knight else svg.INK))
    for index in range(board.rows):
        texts.append(svg.text_on((index, -0.63), index, svg.INK, ' font-size="20"'))
        texts.append(svg.text_on((-0.66, index), index, svg.INK, ' font-size="20"'))
    return "".join([*pieces, svg.lettered(texts), svg.CLOSING])


def _arrow(origin: Square, target: Square, colour: str) -> str:
    return (
        f'<path d="M{origin[1]} {origin[0]}L{target[1]} {target[0]}" stroke="{colour}" '
        'stroke-width="0.07" stroke-dasharray="0.14 0.09"/>\n'
    )
