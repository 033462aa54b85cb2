"""A whole tour of a shaped board looks like part of a tour of the rectangle around it."""

from ...solver import Board, Square
from ...solver.problem.board import PUZZLE_LIMIT
from .readings import SMALLEST_SHAPED_TOUR, Judgement

_MOST_HOLES_NAMED = 4


def with_note_on_holes(judgement: Judgement, as_puzzle: bool) -> Judgement:
    """Where the unvisited squares might be holes, a doubt says so, and how to make them holes."""
    verdict = judgement.verdict
    if verdict.complete or verdict.fault or judgement.clues:
        return judgement
    empty = _squares_like_holes(judgement, as_puzzle)
    if not empty:
        return judgement
    if len(empty) <= _MOST_HOLES_NAMED:
        how = "give " + " ".join(f"--hole {row},{col}" for row, col in sorted(empty))
    else:
        how = "give --hole ROW,COL for each"
    if not judgement.reading.is_list:
        how = f"write # there, or {how}"
    if len(empty) == 1:
        return judgement.with_doubts(f"It is a whole tour if the empty square is a hole: {how}")
    return judgement.with_doubts(
        f"It is a whole tour if the {len(empty):,} empty squares are holes: {how}"
    )


def _squares_like_holes(judgement: Judgement, as_puzzle: bool) -> set[Square]:
    """All the unvisited squares, if they might be holes. Otherwise none."""
    length = judgement.verdict.length
    if length < SMALLEST_SHAPED_TOUR or judgement.board.area > PUZZLE_LIMIT:
        return set()
    if judgement.shape.holes:
        return set()  # it has its own way to show a hole
    visited = set(judgement.reading.path)
    empty = set(judgement.board.squares()) - visited
    if _is_symmetric(visited, judgement.board):
        return empty
    if as_puzzle or judgement.reading.is_list:
        return set()
    if judgement.reading.has_blanks or length >= len(empty):
        return empty
    return set()


def _is_symmetric(squares: set[Square], board: Board) -> bool:
    last_row = board.rows - 1
    last_col = board.cols - 1
    is_mirrored = all((row, last_col - col) in squares for row, col in squares)
    is_same_upside_down = all((last_row - row, col) in squares for row, col in squares)
    is_same_half_turned = all((last_row - row, last_col - col) in squares for row, col in squares)
    return is_mirrored or is_same_upside_down or is_same_half_turned
