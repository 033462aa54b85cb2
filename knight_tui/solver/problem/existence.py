"""Which boards and starts have a tour, and why the others have none. Every answer takes O(1)."""

from .board import Board, Square, is_knight_move
from .problem import Problem
from .results import Cause, Reason

_TRIED_IN_FULL = "a search of every route shows"

# For boards three high, by length: the starts that fail although no general rule forbids them.
_HOPELESS_STARTS = {
    4: {(row, col) for row in range(3) for col in (1, 2)},
    7: {(1, 3)},
    8: {(1, 2), (1, 5)},
}


def why_impossible(problem: Problem) -> Reason | None:
    """The reason to say no without a search. None means yes, unless it has moves or is a puzzle."""
    board = problem.board
    start = problem.start
    if not problem.shape.is_plain:
        return None
    if reason := _why_no_tour_at_all(board, start or (0, 0)):
        return reason
    if problem.closed:
        return _why_no_closed_tour(board) or _why_not_closed(problem)
    if start is None:
        return None
    return why_wrong_colour(board, start) or _why_not_from(board, start)


def can_start(board: Board, square: Square) -> bool:
    """Whether some tour of the empty board begins on the square."""
    return not (
        _why_no_tour_at_all(board, square)
        or why_wrong_colour(board, square)
        or _why_not_from(board, square)
    )


def why_wrong_colour(board: Board, start: Square) -> Reason | None:
    if board.area % 2 and sum(start) % 2:
        words = (
            "A knight changes colour at every move, so a tour must start on the corners' "
            f"colour, which has one square more. {start} is of the other."
        )
        return Reason(words, Cause.COLOURS, start, steps=[(1, start)], by_colour=True)
    return None


def _why_no_tour_at_all(board: Board, start: Square) -> Reason | None:
    match sorted(board):
        case [1, 1]:
            return None
        case [1, _] | [2, 2]:
            return Reason(f"A knight has no move at all on {board}.", Cause.NO_MOVE, start)
        case [2, _]:
            words = (
                f"On {board} every move goes two squares along the board, so the knight never "
                "reaches the square beside its start."
            )
            row, col = start
            beside = (1 - row, col) if board.rows == 2 else (row, 1 - col)
            return Reason(words, Cause.CUT_OFF, beside)
        case [3, 3]:
            return Reason("No move leads to or from the centre of 3x3.", Cause.CUT_OFF, (1, 1))
        case [4, 4]:
            words = (
                "The four centre squares of 4x4 are the only links between six pieces: the four "
                "corners and two rings. Four links can join five pieces at most."
            )
            return Reason(words, Cause.BOTTLENECK, (1, 1), (1, 2), (2, 1), (2, 2))
        case [3, 5 | 6]:
            words = f"{board} is too cramped: {_TRIED_IN_FULL} that each one strands a square."
            return Reason(words, Cause.EXHAUSTED)
    return None


def _why_no_closed_tour(board: Board) -> Reason | None:
    if board.area == 1:
        words = "A knight has no move on 1x1, so it cannot return to its start."
        return Reason(words, Cause.NO_MOVE, (0, 0), closed=True)
    if board.area % 2:
        words = (
            "A knight changes colour at every move, so a closed tour has an even number of "
            f"squares. {board} has an odd number."
        )
        return Reason(words, Cause.COLOURS, closed=True, by_colour=True)
    if min(board) == 4:
        words = _why_four_wide_fails(board, "a closed tour")
        return Reason(words, Cause.COLOURS, closed=True, by_colour=True)
    if sorted(board) in ([3, 4], [3, 8]):
        words = f"{board} has open tours, but {_TRIED_IN_FULL} that none of them closes."
        return Reason(words, Cause.EXHAUSTED, closed=True)
    return None


def _why_not_closed(problem: Problem) -> Reason | None:
    given = problem.given
    if len(given) == problem.board.area and not is_knight_move(given[-1], given[0]):
        words = "The given tour is whole, but it is not closed."
        steps = [(1, given[0]), (len(given), given[-1])]
        return Reason(words, Cause.NOT_CLOSED, given[0], given[-1], steps=steps, closed=True)
    return None


def _why_not_from(board: Board, start: Square) -> Reason | None:
    across, along = start if board.rows <= board.cols else start[::-1]
    if min(board) == 4 and across in (1, 2):
        words = _why_four_wide_fails(board, f"a tour from {start}")
        return Reason(words, Cause.COLOURS, start, steps=[(1, start)], by_colour=True)
    if min(board) == 3 and (across, along) in _HOPELESS_STARTS.get(max(board), ()):
        words = f"{board} has tours, but {_TRIED_IN_FULL} that none starts on {start}."
        return Reason(words, Cause.EXHAUSTED, start, steps=[(1, start)])
    return None


def _why_four_wide_fails(board: Board, tour: str) -> str:
    lines = "rows" if board.rows == 4 else "columns"
    return (
        f"The outer {lines} are half the board and lead only to the inner, so {tour} alternates "
        "them. It meets outer squares of one colour only."
    )
