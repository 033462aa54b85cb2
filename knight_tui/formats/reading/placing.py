"""Placing a list of squares on a board, which the list itself does not state."""

from array import array
from collections.abc import Callable, Sequence

from ...solver.problem.board import Board
from .readings import BOARD_LIMIT, Reading, SquareList, require_readable

LineOf = Callable[[int], int]
"""From a square's index in the list to its line in the file."""


def coordinate_readings(path: SquareList, size: Board | None, line_of: LineOf) -> list[Reading]:
    """From 0, and also from 1 or as (column, row) wherever those are plausible."""
    rest = SquareList(path.rows[1:], path.cols[1:])
    if len(rest) >= 12 and path[0] == _span(rest) and Board(*path[0]).area == len(rest):
        path, size = rest, size or Board(*path[0])  # the first line gave the size
    board = size or _smallest_board(path, line_of)
    path = _chained(path)
    options = [Reading(board, path, "counting from 0")]
    if min(path.rows) > 0 and min(path.cols) > 0:
        from_one = SquareList(_less_one(path.rows), _less_one(path.cols))
        options.append(Reading(size or _span(from_one), from_one, "counting from 1"))
    if size and not any(_fits(option.path, size) for option in options):
        options += [
            Reading(size, swapped, f"as (column, row), {option.assumption}")
            for option in options
            if _fits(swapped := SquareList(option.path.cols, option.path.rows), size)
        ]
    return options


def chess_readings(names: SquareList, size: Board | None, line_of: LineOf) -> list[Reading]:
    """`names` holds ranks, which count up from the bottom, and files."""
    board = size or _smallest_board(SquareList(_less_one(names.rows), names.cols), line_of)
    rows = array("q", map(board.rows.__sub__, names.rows))
    return [Reading(board, _chained(SquareList(rows, names.cols)))]


def _chained(path: SquareList) -> SquareList:
    """Moves written as from and to, as in "a1-b3 b3-c5", name most squares twice."""
    sides = path.rows, path.cols
    if len(path) < 4 or len(path) % 2 or any(side[1:-1:2] != side[2::2] for side in sides):
        return path
    return SquareList(*(array("q", [side[0], *side[1::2]]) for side in sides))


def _smallest_board(path: SquareList, line_of: LineOf) -> Board:
    board = _span(path)
    if board.area > BOARD_LIMIT:
        side = path.rows if board.rows > board.cols else path.cols
        require_readable(board, f"line {line_of(side.index(max(side)))}")
    return board


def _span(path: SquareList) -> Board:
    return Board(max(max(path.rows) + 1, 1), max(max(path.cols) + 1, 1))


def _fits(path: SquareList, board: Board) -> bool:
    return max(path.rows) < board.rows and max(path.cols) < board.cols


def _less_one(numbers: Sequence[int]) -> Sequence[int]:
    return array("q", map((-1).__add__, numbers))
