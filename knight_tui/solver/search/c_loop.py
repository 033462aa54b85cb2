"""The optional C engine: whether it is in use, and a Loop that hands its work to _loop.c."""

import os
from collections.abc import Sequence
from functools import cache

from ..problem.errors import InputError
from .cells import CellMap
from .interface import Goal, Loop, Opening, PathChange

_ORDERINGS = ("plain", "course", "first", "centre", "lookahead", "random")
_LONGEST_LEAP = 2**31 - 1
_CHECKSUM_PRIME = 1_000_000_007  # as in setup.py
_SOURCE = os.path.join(os.path.dirname(__file__), "_loop.c")


def engine_name() -> str:
    """Which engine searches: "C" or "Python". The variable KNIGHT_TUI_ENGINE can choose."""
    wanted = os.environ.get("KNIGHT_TUI_ENGINE", "")
    choice = wanted.strip().lower()
    if choice not in ("", "c", "python"):
        raise InputError(f"KNIGHT_TUI_ENGINE must be python or c, not {wanted!r:.60}")
    if choice != "python" and is_built():
        return "C"
    if choice == "c":
        raise InputError(
            "KNIGHT_TUI_ENGINE asks for the C engine, but that is not built: "
            "install a C compiler, and then knight-tui again"
        )
    return "Python"


@cache
def is_built() -> bool:
    """Whether the C engine is there. In a clone, it must also be as new as its source."""
    try:
        from ._loop import SOURCE_CHECKSUM
    except ImportError:
        return False
    if not os.path.exists(_SOURCE):
        return True
    with open(_SOURCE, "rb") as source:
        if int.from_bytes(source.read()) % _CHECKSUM_PRIME == SOURCE_CHECKSUM:
            return True
    from warnings import warn

    warn(
        "_loop.c has changed since it was built, so the search runs in Python. "
        "To build it again, run: pip install -e .",
        stacklevel=1,
    )
    return False


def can_run(cell_map: CellMap, ordering: str) -> bool:
    """`ordering` is "plain", or the name of deluxe's tie rule. Any other runs in Python."""
    fits = cell_map.shape.leaper[1] <= _LONGEST_LEAP
    return engine_name() == "C" and ordering in _ORDERINGS and fits


class CLoop(Loop):
    """`path` is a copy, which is brought up to date after each change."""

    def __init__(
        self, cell_map: CellMap, ordering: str, seed: int, prune: bool, goal: Goal
    ) -> None:
        from . import _loop

        moves = zip(cell_map.jumps, cell_map.shape.moves, strict=True)
        self._cell_map = cell_map
        self._goal = goal
        self._is_plain = ordering == "plain"
        self._twin = _loop.Loop(
            squares=cell_map.squares_as_bytes(),
            width=cell_map.width,
            moves=tuple((jump, down, across) for jump, (down, across) in moves),
            ordering=ordering,
            seed=seed % 2**64,  # only so many bits of it count, in Python too
            prune=prune,
            has_ending=goal.last_cells is not None,
            last_cells=tuple(goal.last_cells or ()),
            clues=tuple(goal.clues.items()),
        )
        self.path = []
        self.free = memoryview(self._twin).cast("?")

    def explore(self, steps: int, backtracks: int, given: int) -> tuple[PathChange, bool]:
        lowest, highest, tally, exhausted = self._twin.explore(steps, backtracks, given)
        self.path[lowest:] = self._twin.path_after(lowest)
        return PathChange(lowest, highest, tally), exhausted

    def rewind(self, steps: int, to_depth: int, opening: Opening) -> PathChange:
        start = opening.cells[0]
        length = len(opening.cells)
        lowest, highest, tally, _ = self._twin.rewind(steps, to_depth, start, length)
        self.path[lowest:] = self._twin.path_after(lowest)
        return PathChange(lowest, highest, tally)

    def visit(self, cell: int) -> None:
        self._twin.visit(cell)
        self.path.append(cell)

    def cut_back_to(self, depth: int) -> None:
        self._twin.cut_back_to(depth)
        del self.path[depth:]

    def carry_on_after(self, target: int) -> None:
        self._twin.carry_on_after(target)

    def moves_from(self, depth: int) -> tuple[list[int], list[int]]:
        moves, tried = self._twin.moves_from(depth)
        shape = self._cell_map.shape
        targets = shape.targets(self._cell_map.square(self.path[depth - 1]))
        # In Python, plain search is not offered the moves that leave the board.
        offered = {move for move in moves if not self._is_plain or shape.holds(targets[move])}
        used = [move for move in moves[:tried] if move in offered]
        untried = [move for move in moves[tried:] if move in offered]
        return used, untried

    def keys(self) -> Sequence[int] | None:
        keys = self._twin.keys()
        return None if keys is None else list(keys)

    def why_cut(self) -> str | None:
        cut = self._twin.cut()
        if not cut:
            return None
        # Imported late, so that a search with no cuts does not wait for it.
        from .pruning import NO_WAY_TO_END, STRANDED, why_against_clues

        clue = why_against_clues(self._cell_map, self._goal.clues, len(self.path), self.path[-1])
        return (clue, STRANDED, NO_WAY_TO_END)[cut - 1]  # as in the C file's `Cut`
