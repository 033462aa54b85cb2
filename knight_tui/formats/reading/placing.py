"""Placing a list of squares on a board, which the list itself does not state."""

from array import array
from collections.abc import Sequence

from ...solver.problem.board import Board
from .readings import Known, Reading, SquareList
from .tokens import FILES

_N_FILES = range(14 * 26, 15 * 26)  # na to nz


def from_coordinates(path: SquareList, lines: Sequence[int], known: Known) -> list[Reading]:
    """From 0, and also from 1 or as (column, row) wherever those are plausible."""
    ways = {"counting from 0": path}
    if min(path.rows) > 0 and min(path.cols) > 0:
        from_one = SquareList(_less_one(path.rows), _less_one(path.cols))
        if all(map((known.size or span(from_one)).holds, known.holes)):
            ways["counting from 1"] = from_one
    if known.size and not any(_fits(way, known.size) for way in ways.values()):
        for words, way in list(ways.items()):
            if _fits(swapped := SquareList(way.cols, way.rows), known.size):
                ways[f"as (column, row), {words}"] = swapped
    return [_placed(way, lines, known)._replace(assumption=words) for words, way in ways.items()]


def from_names(names: Sequence[int], lines: Sequence[int], known: Known) -> list[Reading]:
    ranks, files = (array("q", map(part, names)) for part in (FILES.__rfloordiv__, FILES.__rmod__))
    is_wide = known.size and known.size.cols > max(files)
    if min(files) in _N_FILES and max(files) in _N_FILES and not is_wide:
        files = array("q", (file % 26 for file in files))  # in na5, the n is the piece
    reading = _placed(SquareList(_less_one(ranks), files), lines, known)
    rows = array("q", map(reading.shape.board.rows.__sub__, ranks))  # ranks count from the bottom
    return [reading._replace(path=SquareList(rows, files))]


def span(path: SquareList) -> Board:
    return Board(max(max(path.rows) + 1, 1), max(max(path.cols) + 1, 1))


def _placed(path: SquareList, lines: Sequence[int], known: Known) -> Reading:
    board = known.size or span(path)
    side = path.rows if board.rows > board.cols else path.cols
    shape = known.shape(board, source=f"line {lines[side.index(max(side))]}")
    return Reading(shape, path, lines, is_list=True)


def _fits(path: SquareList, board: Board) -> bool:
    return max(path.rows) < board.rows and max(path.cols) < board.cols


def _less_one(numbers: Sequence[int]) -> Sequence[int]:
    return array("q", map((-1).__add__, numbers))
