"""A board widget's own copy of the position, kept in step by updates."""

from array import array
from collections import deque
from collections.abc import Mapping

from ..formats.notation import chess_name
from ..solver.problem.board import Board, Square
from ..solver.problem.shape import Shape
from ..solver.problem.tour import Tour
from ..solver.problem.words import plural
from ..solver.search.cells import CellMap
from .updates import BoardUpdate, Marks

_FOOTPRINTS = 8


class Position:
    def __init__(self, board: Board | Shape) -> None:
        self.cell_map = CellMap(board)
        self.shape = self.cell_map.shape
        self.board = self.cell_map.board
        self.path = array("I")  # the garbage collector would walk all of a long list
        self.numbers = array("I", [0]) * self.cell_map.size
        self.taken_back: Mapping[int, int] = {}
        self.marks = Marks()
        self.footprints: deque[int] = deque(maxlen=_FOOTPRINTS)
        """The cells most lately backtracked from. They fade as the knight moves on."""

    def apply(self, update: BoardUpdate) -> None:
        path = self.path
        numbers = self.numbers
        depth = update.backtrack_to
        lifted = path[depth:]
        if update.backtracked:
            self.footprints.extend(reversed(lifted[:_FOOTPRINTS]))
        elif lifted or len(update.moves) > 1:
            self.footprints.clear()
        elif update.moves and self.footprints:
            self.footprints.popleft()
        if depth == 0:  # a restart. On a large board, this is far quicker than lifting each move
            numbers = self.numbers = array("I", [0]) * self.cell_map.size
        else:
            for cell in lifted:
                numbers[cell] = 0
        del path[depth:]
        path.extend(update.moves)
        for number, cell in enumerate(update.moves, depth + 1):
            numbers[cell] = number
        self.taken_back = update.taken_back
        self.marks = update.marks

    @property
    def knight(self) -> Square | None:
        return self.cell_map.square(self.path[-1]) if self.path else None

    def number(self, square: Square) -> int:
        """Return the square's number along the path, or 0 if it is not on the path."""
        return self.numbers[self.cell_map.cell(square)]

    def degree(self, square: Square) -> int:
        shape = self.shape
        return shape.degree(square, lambda near: shape.holds(near) and not self.number(near))

    def entries(self, cell: int) -> int:
        """How often the knight has landed on the cell."""
        times_left = self.taken_back.get(cell, 0)
        return times_left + 1 if self.numbers[cell] else times_left

    def tour(self) -> Tour:
        return Tour.from_squares(self.shape, map(self.cell_map.square, self.path))

    def describe(self, square: Square) -> list[str]:
        number = self.number(square)
        if square in self.shape.holes:
            return [f"{square} {chess_name(square, self.board)}", "a hole"]
        return [
            f"{square} {chess_name(square, self.board)}",
            f"number {number:,}" if number else f"degree {self.degree(square)}",
            f"entered {plural(self.entries(self.cell_map.cell(square)), 'time')}",
        ]
