"""The diagrams of docs/algorithms.md, drawn from the solver's own answers."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from knight_tui.solver import Board, Square, Strategy, solve, why_no_tour

Link = tuple[Square, Square]

UNIT, MARGIN, CAPTION = 26, 18, 26
BLUE, RED, GREY = "#2f6f9f", "#c0392b", "#b9b2a0"
BLOCK = 6


class Panel(NamedTuple):
    caption: str
    board: Board
    links: dict[str, list[Link]]
    """By colour, the last on top."""
    crossed: Sequence[Square] = ()
    in_blocks: bool = False


def diagrams() -> dict[str, str]:
    return {
        "construction": _row(
            _seed(),
            _built("2. Splice a piece on", Board(6, 12)),
            _built("3. Repeat, across and down", Board(12, 18)),
        ),
        "no-tour": _row(
            _moves("2xn: no way across", Board(2, 7), _reached_from_corner(Board(2, 7))),
            _moves("3x3: a lone centre", Board(3, 3), crossed=[(1, 1)]),
            _moves("4x4: six pieces", Board(4, 4), _avoids_centre, _CENTRE),
            _moves("3x5: by search", Board(3, 5)),
            _moves("3x6: by search", Board(3, 6)),
        ),
        "no-start": _row(
            _starts("Odd by odd", Board(5, 5)),
            _moves("4xn: outer leads to inner", Board(4, 7), _leaves_top, _barred(Board(4, 7))),
            *(_starts(f"3x{cols}", Board(3, cols)) for cols in (4, 7, 8)),
        ),
    }


_CENTRE = [(1, 1), (1, 2), (2, 1), (2, 2)]


def _avoids_centre(link: Link) -> bool:
    return not set(link) & set(_CENTRE)


def _leaves_top(link: Link) -> bool:
    return (0, 3) in link


def _reached_from_corner(board: Board) -> Callable[[Link], bool]:
    reached = [(0, 0)]
    for square in reached:
        reached += [near for near in board.neighbours(square) if near not in reached]
    return lambda link: link[0] in reached


def _barred(board: Board) -> list[Square]:
    return [square for square in board.squares() if why_no_tour(board, square)]


def _starts(caption: str, board: Board) -> Panel:
    return Panel(caption, board, {}, _barred(board))


def _moves(
    caption: str,
    board: Board,
    stressed: Callable[[Link], bool] = lambda link: True,
    crossed: Sequence[Square] = (),
) -> Panel:
    links = [(a, b) for a in board.squares() for b in board.neighbours(a) if a < b]
    return Panel(caption, board, {GREY: links, BLUE: list(filter(stressed, links))}, crossed)


def _cycle(board: Board) -> list[Link]:
    path = list(solve(board, Strategy("blocks")).tour or ())
    return [(min(link), max(link)) for link in pairwise([*path, path[0]])]


def _seed() -> Panel:
    links, grown = _cycle(Board(BLOCK, BLOCK)), _cycle(Board(BLOCK, 2 * BLOCK))
    cut = [link for link in links if link not in grown]
    return Panel("1. Cut a corner link", Board(BLOCK, BLOCK), {BLUE: links, RED: cut})


def _built(caption: str, board: Board) -> Panel:
    def block(square: Square) -> Square:
        return square[0] // BLOCK, square[1] // BLOCK

    links = _cycle(board)
    splices = [(a, b) for a, b in links if block(a) != block(b)]
    return Panel(caption, board, {BLUE: links, RED: splices}, in_blocks=True)


def _row(*panels: Panel) -> str:
    parts, x = [], MARGIN
    for panel in panels:
        width = max(panel.board.cols * UNIT, 7 * len(panel.caption))
        left = x + (width - panel.board.cols * UNIT) // 2
        parts += [
            f'<text x="{x + width // 2}" y="{MARGIN + 10}">{panel.caption}</text>',
            f'<g transform="translate({left} {MARGIN + CAPTION}) scale({UNIT})">',
            *_drawing(panel),
            "</g>",
        ]
        x += width + MARGIN
    height = max(panel.board.rows for panel in panels) * UNIT + CAPTION + 2 * MARGIN
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{x}" height="{height}" fill="#1f2733" '
        'font-family="Helvetica, Arial, sans-serif" font-size="13" text-anchor="middle">'
        f'<rect width="{x}" height="{height}" rx="8" fill="#fff"/>'
    )
    return "\n".join([opening, *parts, "</svg>\n"])


def _drawing(panel: Panel) -> Iterable[str]:
    rows, cols = panel.board
    dark = "".join(f"M{c} {r}h1v1h-1z" for r, c in panel.board.squares() if (r + c) % 2)
    yield f'<rect width="{cols}" height="{rows}" fill="#fbf8f1"/><path d="{dark}" fill="#e6dfcf"/>'
    down, across = (BLOCK, BLOCK) if panel.in_blocks else panel.board
    frame = [f"M0 {row}H{cols}" for row in range(0, rows + 1, down)]
    frame += [f"M{col} 0V{rows}" for col in range(0, cols + 1, across)]
    yield _strokes(frame, "#8a8270", 0.04)
    for colour, links in panel.links.items():
        lines = [f"M{a[1]}.5 {a[0]}.5L{b[1]}.5 {b[0]}.5" for a, b in links]
        yield _strokes(lines, colour, {GREY: 0.03, BLUE: 0.06, RED: 0.14}[colour])
    yield _strokes([f"M{c}.3 {r}.3l.4 .4m0-.4l-.4 .4" for r, c in panel.crossed], RED, 0.1)


def _strokes(lines: list[str], colour: str, width: float) -> str:
    pen = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    return f'<path d="{"".join(lines)}" {pen}/>' if lines else ""
