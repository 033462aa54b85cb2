"""What a search offers. The rest of the program sees a search only through this.

A search owns its state. Only run, rewind, restore and branch change it; asking never does.
"""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..problem.board import Board, Square
from ..problem.shape import Shape
from ..problem.tour import Tour
from .cells import CellMap


class PathChange(NamedTuple):
    """What some steps did. In all, they cut the path to depth `lowest` and moved on from there."""

    lowest: int
    highest: int
    tally: Mapping[int, int]  # how many times each cell was taken back, if it was at all

    @property
    def taken_back(self) -> list[int]:
        return list(self.tally)


class Snapshot(NamedTuple):
    """All that is needed to return to a step. The default is the moment before the first."""

    path: Sequence[int] = ()
    last_tried: int | None = None  # the cell last taken back from where the knight stands
    backtracks: int = 0

    @property
    def steps(self) -> int:
        return len(self.path) + 2 * self.backtracks


class Opening(NamedTuple):
    """The cells that a search begins with. If they are `given`, it never takes them back."""

    cells: Sequence[int]
    given: bool


class Goal(NamedTuple):
    """What a tour must do, besides visiting every square."""

    last_cells: frozenset[int] | None  # it must end on one of these
    clues: Mapping[int, int]  # the cell of each of these steps


class Loop(ABC):
    """The inner part of a search, which is written twice: in loop.py, and again in C."""

    path: list[int]
    free: Sequence[bool]

    @abstractmethod
    def explore(self, steps: int, backtracks: int, given: int) -> tuple[PathChange, bool]:
        """Take up to `steps` steps, of which up to `backtracks` may be backtracks.

        It stops when the board is full, and never takes back the first `given` cells. It also says
        whether everything has been tried.
        """

    @abstractmethod
    def rewind(self, steps: int, to_depth: int, opening: Opening) -> PathChange:
        """Undo this many steps, or as many as bring the path down to this depth."""

    @abstractmethod
    def visit(self, cell: int) -> None:
        """Put the knight on a free cell, with all its choices untried."""

    @abstractmethod
    def cut_back_to(self, depth: int) -> None:
        """Leave the knight on the square of this number, with all its choices untried."""

    @abstractmethod
    def carry_on_after(self, target: int) -> None:
        """Count as tried the knight's move to `target`, and every choice before it."""

    # A Search passes these three questions on.

    @abstractmethod
    def moves_from(self, depth: int) -> tuple[list[int], list[int]]: ...

    @abstractmethod
    def keys(self) -> Sequence[int] | None: ...

    @abstractmethod
    def why_cut(self) -> str | None: ...


class Search(ABC):
    def __init__(self, cell_map: CellMap, opening: Opening, goal: Goal) -> None:
        self._cell_map = cell_map
        self._opening = opening
        self._goal = goal
        self._backtracks = 0

    @property
    def cell_map(self) -> CellMap:
        return self._cell_map

    @property
    def opening(self) -> Opening:
        return self._opening

    @property
    def goal(self) -> Goal:
        return self._goal

    @property
    def backtracks(self) -> int:
        return self._backtracks

    @property
    @abstractmethod
    def path(self) -> Sequence[int]:
        """The cells from the start to the knight."""

    @property
    @abstractmethod
    def free(self) -> Sequence[bool]:
        """For each cell, whether it is on the board and not on the path."""

    @property
    @abstractmethod
    def exhausted(self) -> bool:
        """Whether everything has been tried."""

    @abstractmethod
    def moves_from(self, depth: int) -> tuple[list[int], list[int]]:
        """The moves from the path's square of this number, in order: those used, and the rest."""

    @abstractmethod
    def keys(self) -> Sequence[int] | None:
        """Each move's key in the queue where the knight stands, or None if there is no queue."""

    @abstractmethod
    def why_cut(self) -> str | None:
        """Why no move will be tried from where the knight stands, if that has been decided."""

    @abstractmethod
    def run(self, steps: int, max_backtracks: int | None = None) -> PathChange:
        """Take up to `steps` steps.

        It stops early at a tour, when nothing is left to try, or rather than exceed
        max_backtracks in all. Running on from a tour looks for the next one.
        """

    @abstractmethod
    def rewind(self, steps: int, to_depth: int | None = None) -> PathChange:
        """Undo up to `steps` steps, but none once the path is down to `to_depth`.

        The tally is of the backtracks that were undone.
        """

    @abstractmethod
    def restore(self, snapshot: Snapshot) -> PathChange:
        """Go to an earlier or later step of this same search."""

    @abstractmethod
    def branch(self, depth: int, cell: int | None = None) -> None:
        """Begin afresh, with the path's first `depth` cells and then `cell` as the opening."""

    # The rest follows from the above, whatever the engine.

    @property
    def board(self) -> Board:
        return self.cell_map.board

    @property
    def shape(self) -> Shape:
        return self.cell_map.shape

    @property
    def moves(self) -> int:
        return len(self.path) + self.backtracks

    @property
    def steps(self) -> int:
        return self.moves + self.backtracks

    @property
    def found(self) -> bool:
        """A whole path that was given, or made by hand, may still miss the goal."""
        return self.is_full and self.ends_well and self.keeps_to_clues

    @property
    def ends_well(self) -> bool:
        return self.goal.last_cells is None or self.path[-1] in self.goal.last_cells

    @property
    def keeps_to_clues(self) -> bool:
        path = self.path
        clues = self.goal.clues
        return all(path[step - 1] == cell for step, cell in clues.items() if step <= len(path))

    @property
    def is_full(self) -> bool:
        return len(self.path) == self.shape.area

    @property
    def closed(self) -> bool:
        return self.found and self.path[0] - self.path[-1] in self.cell_map.jumps

    @property
    def given_moves(self) -> int:
        return len(self.opening.cells) if self.opening.given else 0

    @property
    def in_opening(self) -> bool:
        """Whether the next move is the opening's, and not the search's own choice."""
        return len(self.path) < len(self.opening.cells)

    @property
    def start(self) -> Square:
        return self.cell_map.square(self.opening.cells[0])

    def is_free(self, square: Square) -> bool:
        return self.board.holds(square) and self.free[self.cell_map.cell(square)]

    def tried_cells(self) -> list[int]:
        """The cells already tried from where the knight stands, and taken back, in order."""
        return [] if self.in_opening else self._free_targets(self.moves_from(len(self.path))[0])

    def has_move(self) -> bool:
        """Whether the next step is a move."""
        if self.in_opening:
            return not self.exhausted
        return bool(self._free_targets(self.moves_from(len(self.path))[1]))

    def at_dead_end(self) -> bool:
        """Whether the knight has just landed on a square from which the search cannot move."""
        return bool(self.path) and not (self.found or self.has_move() or self.tried_cells())

    def snapshot(self) -> Snapshot:
        tried = self.tried_cells()
        return Snapshot(array("I", self.path), tried[-1] if tried else None, self.backtracks)

    def tour_so_far(self) -> Tour:
        cell_map = self.cell_map
        cells = list(self.path)
        return Tour(self.shape, len(cells), self.closed, lambda: cell_map.places(cells))

    def _free_targets(self, moves: list[int]) -> list[int]:
        here = self.path[-1]
        jumps = self.cell_map.jumps
        free = self.free
        return [here + jumps[move] for move in moves if free[here + jumps[move]]]
