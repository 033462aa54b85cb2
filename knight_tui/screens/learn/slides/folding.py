"""Folding a square board three times, until only the scan's triangle of starts is left."""

from enum import Enum
from typing import NamedTuple, Self

from ....solver.problem.board import Board, Square


class Fold(Enum):
    RIGHT_ONTO_LEFT = "right onto left"
    BOTTOM_ONTO_TOP = "bottom onto top"
    ALONG_THE_DIAGONAL = "along the diagonal"

    def mirror(self, square: Square, size: int) -> Square:
        """The square that lies against this one, once the board is folded."""
        row, col = square
        match self:
            case Fold.RIGHT_ONTO_LEFT:
                return row, size - 1 - col
            case Fold.BOTTOM_ONTO_TOP:
                return size - 1 - row, col
            case Fold.ALONG_THE_DIAGONAL:
                return col, row

    def lifts(self, square: Square, size: int) -> bool:
        """Whether the square is on the half that is folded over."""
        return self.mirror(square, size) < square


class Folded(NamedTuple):
    """A board after some folds, with a tour whose start is followed through them."""

    size: int
    tour: tuple[Square, ...] = ()
    folds: tuple[Fold, ...] = ()

    @property
    def board(self) -> Board:
        return Board(self.size, self.size)

    def is_left(self, square: Square) -> bool:
        return not any(fold.lifts(square, self.size) for fold in self.folds)

    @property
    def starts_left(self) -> int:
        return sum(map(self.is_left, self.board.squares()))

    @property
    def title(self) -> str:
        if not self.folds:
            return f"The whole board: {self.starts_left} starts"
        return f"Folded {self.folds[-1].value}: {self.starts_left} starts"

    def after(self, fold: Fold) -> Self:
        folded = self._replace(folds=(*self.folds, fold))
        if not (self.tour and fold.lifts(self.tour[0], self.size)):
            return folded
        return folded._replace(tour=tuple(fold.mirror(square, self.size) for square in self.tour))
