"""The choice that a search faces where the knight stands, laid out for a person to read."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..exercise import OFF_BOARD
from ..problem.board import Square
from .interface import Search
from .orderings import listed, queue_order

# The exercise's partial tour of 21 squares of 8x8, as row and column digits.
_DIGITS = "00 21 02 10 31 50 71 63 75 67 46 27 06 14 26 07 15 03 11 30 51"
WORKED_EXAMPLE = [(int(digits[0]), int(digits[1])) for digits in _DIGITS.split()]


class MoveStatus(Enum):
    UNTRIED = auto()
    TRIED = auto()
    VISITED = auto()
    OFF_BOARD = auto()


class Entry(NamedTuple):
    """One of the eight moves. Only a candidate, whose square is free, has a letter or a tie."""

    move: int
    square: Square
    degree: int
    status: MoveStatus
    letter: str = ""
    tied: bool = False


class Decision(NamedTuple):
    """`entries` are in the order tried. `why_cut` is why none will be, if the branch is cut."""

    entries: tuple[Entry, ...] = ()
    why_cut: str | None = None
    keys: Sequence[int] | None = None  # of the eight moves, if a queue orders them
    given_next: Square | None = None  # where a given move goes, whatever the order says

    def with_status(self, status: MoveStatus) -> list[Entry]:
        return [entry for entry in self.entries if entry.status is status]

    @property
    def candidates(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.letter]

    @property
    def next(self) -> Entry | None:
        untried = self.with_status(MoveStatus.UNTRIED)
        if self.given_next:
            return next(entry for entry in untried if entry.square == self.given_next)
        return untried[0] if untried and not self.why_cut else None


def decision(search: Search) -> Decision:
    if not search.path:
        return Decision()
    shape = search.shape
    squares = shape.targets(search.cell_map.square(search.path[-1]))
    tried = list(map(search.cell_map.square, search.tried_cells()))
    degrees = {at: shape.degree(at, search.is_free) for at in squares if shape.holds(at)}
    keys = search.keys()
    used, untried = search.moves_from(len(search.path))
    # A cut leaves the search no moves, and plain search leaves out those that are off the board.
    every_move = listed(queue_order(keys)) if keys else range(8)
    order = dict.fromkeys([*used, *untried, *every_move])  # each move once, where it first comes
    # Letters go in the order of trying. The exercise's own go by degree, and then by move.
    candidates = [squares[move] for move in order if search.is_free(squares[move])]
    if _is_at_the_worked_example(search):
        candidates.sort(key=lambda square: (degrees[square], squares.index(square)))

    def entry(move: int) -> Entry:
        square = squares[move]
        if square not in degrees:
            return Entry(move, square, OFF_BOARD, MoveStatus.OFF_BOARD)
        if square not in candidates:
            return Entry(move, square, degrees[square], MoveStatus.VISITED)
        status = MoveStatus.TRIED if square in tried else MoveStatus.UNTRIED
        tied = sum(degrees[other] == degrees[square] for other in candidates) > 1
        letter = "ABCDEFGH"[candidates.index(square)]
        return Entry(move, square, degrees[square], status, letter=letter, tied=tied)

    entries = tuple(map(entry, order))
    if search.in_opening:
        given_next = search.cell_map.square(search.opening.cells[len(search.path)])
        return Decision(entries, keys=keys, given_next=given_next)
    return Decision(entries, why_cut=search.why_cut() if candidates else None, keys=keys)


def _is_at_the_worked_example(search: Search) -> bool:
    if search.board != (8, 8) or len(search.path) != len(WORKED_EXAMPLE):
        return False
    return list(map(search.cell_map.square, search.path)) == WORKED_EXAMPLE


def choice_just_made(search: Search) -> tuple[list[int], bool]:
    """For the search's own move to the knight's square: the degrees that it chose among, the
    chosen square's first; and whether another move had been tried before it."""
    knight = search.cell_map.square(search.path[-1])
    targets = search.shape.targets(search.cell_map.square(search.path[-2]))

    def was_free(square: Square) -> bool:
        return square == knight or search.is_free(square)

    used, untried = search.moves_from(len(search.path) - 1)
    others = [targets[move] for move in untried if search.is_free(targets[move])]
    degrees = [search.shape.degree(square, was_free) for square in [knight, *others]]
    return degrees, any(search.is_free(targets[move]) for move in used)
