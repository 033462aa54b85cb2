"""Growing a route downwards, one piece at a time.

A corner has only two moves, so a route that passes through it uses both. One of them lies along
the bottom edge. Cut that link, and join its two squares to the two ends of a piece laid below:
the route now takes in the piece as well, and the piece brings two new corners.
"""

from ..problem.board import Board, Square
from . import small
from .patch import Patch

SHORTEST_PIECE = 6
"""In rows, on a board that is at least five wide."""

_NARROW_PIECES = {3: 4, 4: 3}
"""For each narrower width, the rows in a piece."""

_LONGEST_BLOCK = 10
_FEWEST_ATTACHED = 5


def can_grow(patch: Patch) -> bool:
    """Whether the bottom edge has the corner links that growing will cut."""
    corners = [patch.joins(*_corner_link(patch, right)) for right in (False, True)]
    return all(corners) if patch.cols == 4 else any(corners)


def grown(patch: Patch, above: int, below: int) -> Patch:
    """The route with this many more rows above and below. `patch` is left as it is."""
    if not (above or below):
        return patch
    patch = Patch(patch.cols, patch.links.copy())
    if above:
        patch = patch.turned()
        _grow_down(patch, above)
        patch = patch.turned()
    _grow_down(patch, below)
    return patch


def widened(patch: Patch, left: int, right: int) -> Patch:
    return grown(patch.transposed(), left, right).transposed()


def _grow_down(patch: Patch, rows: int) -> None:
    """Narrow boards grow by 4 or 3 rows. Others grow by 6, after one piece of 6, 8 or 10."""
    if not rows:
        return
    height = _NARROW_PIECES.get(patch.cols, SHORTEST_PIECE)
    _attach(patch, _piece(height + rows % height, patch.cols))
    pieces = rows // height - 1
    # A piece is laid as it is or mirrored, as the one above dictates, so the rows soon repeat
    # every two pieces. Only a few are attached, and the last two but one are then copied.
    copies = max(pieces - _FEWEST_ATTACHED, 0) // 2
    if pieces:
        piece = _piece(height, patch.cols)
        for _ in range(pieces - 2 * copies):
            _attach(patch, piece)
        end = len(patch.links) - len(piece.links)
        patch.links[end:end] = patch.links[end - 2 * len(piece.links) : end] * copies


def _piece(rows: int, cols: int) -> Patch:
    if cols == 4:
        return small.double_piece()
    width = first_length(cols)
    return widened(small.piece(Board(rows, width)), 0, cols - width)


def first_length(length: int) -> int:
    """The side of a small block that can be grown to this length."""
    if length <= _LONGEST_BLOCK:
        return length
    return 5 if length % 2 else 6  # pieces are of even length


def _attach(patch: Patch, piece: Patch) -> None:
    top = patch.rows
    cols = patch.cols
    if cols == 4:
        sides = [False, True]
    elif patch.joins(*_corner_link(patch, right=False)):
        sides = [False]
    else:
        sides = [True]
        piece = piece.mirrored()
    cuts = [_corner_link(patch, right) for right in sides]
    patch.links += piece.links
    for corner, inner in cuts:
        patch.toggle(corner, inner)
        for square in (corner, inner):
            patch.toggle(square, _loose_end(patch, top, square))


def _corner_link(patch: Patch, right: bool) -> tuple[Square, Square]:
    bottom = patch.rows - 1
    if right:
        last = patch.cols - 1
        return (bottom, last), (bottom - 1, last - 2)
    return (bottom, 0), (bottom - 1, 2)


def _loose_end(patch: Patch, top: int, square: Square) -> Square:
    """The end of the new piece, which begins at row `top`, that is a move from square."""
    for row, col in Board(patch.rows, patch.cols).neighbours(square):
        if row >= top and patch.links[row * patch.cols + col].bit_count() == 1:
            return row, col
    raise AssertionError(f"no loose end near {square}")
