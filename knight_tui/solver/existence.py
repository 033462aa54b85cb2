"""Which boards and starts have a tour, and why the others have none. Every answer takes O(1)."""

from .board import Board, Square, require_board

_TRIED_IN_FULL = "a search of every route shows"

# For boards three high, by length: the starts that fail although no general rule forbids them.
_HOPELESS_STARTS = {
    4: {(row, col) for row in range(3) for col in (1, 2)},
    7: {(1, 3)},
    8: {(1, 2), (1, 5)},
}


def why_no_tour(board: Board, start: Square | None = None, closed: bool = False) -> str | None:
    """The reason that no such tour exists, or None when one does."""
    require_board(board, start)
    reason = _why_no_tour_at_all(board)
    if reason is None and closed:
        return _why_no_closed_tour(board)
    if reason is None and start is not None:
        return why_wrong_colour(board, start) or _why_not_from(board, start)
    return reason


def why_wrong_colour(board: Board, start: Square) -> str | None:
    if board.area % 2 and sum(start) % 2:
        return (
            "A knight changes colour at every move, so a tour must start on the corners' "
            f"colour, which has one square more. {start} is of the other."
        )
    return None


def _why_no_tour_at_all(board: Board) -> str | None:
    match sorted(board):
        case [1, 1]:
            return None
        case [1, _] | [2, 2]:
            return f"A knight has no move at all on {board}."
        case [2, _]:
            return (
                f"On {board} every move goes two squares along the board, so the knight never "
                "reaches the square beside its start."
            )
        case [3, 3]:
            return "No move leads to or from the centre of 3x3."
        case [4, 4]:
            return (
                "The four centre squares of 4x4 are the only links between six pieces: the four "
                "corners and two rings. Four links can join five pieces at most."
            )
        case [3, 5 | 6]:
            return f"{board} is too cramped: {_TRIED_IN_FULL} that each one strands a square."
    return None


def _why_no_closed_tour(board: Board) -> str | None:
    if board.area == 1:
        return "A knight has no move on 1x1, so it cannot return to its start."
    if board.area % 2:
        return (
            "A knight changes colour at every move, so a closed tour has an even number of "
            f"squares. {board} has an odd number."
        )
    if min(board) == 4:
        return _why_four_wide_fails(board, "a closed tour")
    if sorted(board) in ([3, 4], [3, 8]):
        return f"{board} has open tours, but {_TRIED_IN_FULL} that none of them closes."
    return None


def _why_not_from(board: Board, start: Square) -> str | None:
    across, along = start if board.rows <= board.cols else start[::-1]
    if min(board) == 4 and across in (1, 2):
        return _why_four_wide_fails(board, "a tour from an inner square")
    if min(board) == 3 and (across, along) in _HOPELESS_STARTS.get(max(board), ()):
        return f"{board} has tours, but {_TRIED_IN_FULL} that none starts on {start}."
    return None


def _why_four_wide_fails(board: Board, tour: str) -> str:
    lines = "rows" if board.rows == 4 else "columns"
    return (
        f"The outer {lines} lead only to the inner, so {tour} alternates them, as it does "
        "colours, and misses half the outer squares."
    )
