"""Backtracking: depth-first search for a knight's tour, one step at a time.

At every step the knight does one of two things:

* **Move.** It takes the next untried choice that leads to a free square.
* **Backtrack.** With no such choice left, it is taken off its square, and carries on with the
  choices that it left untried on the square before.

A recursive search keeps those untried choices on the call stack. This one keeps them in a list,
so it can stop after any step and carry on later, and no board is too deep for it.

Invariant: untried[i] holds the choices not yet tried from path[i], and a cell is free exactly when
it is on the board and not on the path. Cost: O(1) a step, and O(squares) memory.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .choices import Choices, Ordering
from .grid import Grid


class Stretch(NamedTuple):
    """What some steps did. In all, they backtracked to depth `lowest` and moved on from there."""

    lowest: int
    highest: int
    taken_back: list[int]


class Search:
    def __init__(
        self, grid: Grid, free: list[bool], ordering: Ordering, opening: Sequence[int], kept: int
    ) -> None:
        """Begin with the cells of `opening`, and never take back the first `kept` of them."""
        self.grid = grid
        self.free = free
        self.ordering = ordering
        self.opening = opening
        self.kept = kept
        self.path: list[int] = []
        self.untried: list[Choices] = []
        self.backtracks = 0
        self.exhausted = False

    @property
    def moves(self) -> int:
        return len(self.path) + self.backtracks

    @property
    def steps(self) -> int:
        return self.moves + self.backtracks

    @property
    def found(self) -> bool:
        return len(self.path) == self.grid.board.area

    @property
    def closed(self) -> bool:
        return self.found and self.path[0] - self.path[-1] in self.grid.jumps

    def place(self, cell: int) -> None:
        self.free[cell] = False
        self.path.append(cell)
        self.untried.append(self.ordering.enter(cell))

    def lift(self) -> int:
        cell = self.path.pop()
        self.untried.pop()
        self.ordering.leave(cell)
        self.free[cell] = True
        return cell

    def run(self, steps: int, max_backtracks: int | None = None) -> Stretch:
        """Take up to `steps` steps.

        Stops early at a tour, when nothing is left to try, or rather than exceed max_backtracks
        in all. Running on from a tour looks for the next one.
        """
        depth = len(self.path)
        if self.exhausted:
            return Stretch(depth, depth, [])
        for cell in self.opening[depth : depth + steps]:
            self.place(cell)
            steps -= 1
        if steps == 0 or (self.found and depth < len(self.path)):
            return Stretch(depth, len(self.path), [])
        allowed = steps if max_backtracks is None else max_backtracks - self.backtracks
        lowest, highest, taken_back = self._explore(steps, allowed)
        self.backtracks += len(taken_back)
        return Stretch(min(depth, lowest), highest, taken_back)

    def _explore(self, steps: int, backtracks_left: int) -> Stretch:
        # This is the hot loop, so it works on locals, with place() and lift() written in.
        path, untried, free, jumps = self.path, self.untried, self.free, self.grid.jumps
        enter, leave = self.ordering.enter, self.ordering.leave
        area = self.grid.board.area
        depth = lowest = highest = len(path)
        taken_back: list[int] = []
        here, choices = path[-1], untried.pop()

        for _ in range(steps):
            while choices is not None:
                move, choices = choices
                target = here + jumps[move]
                if free[target]:
                    break
            else:  # Backtrack: no choice leads to a free square.
                if depth == self.kept:
                    self.exhausted = True
                    break
                if backtracks_left <= 0:
                    break
                backtracks_left -= 1
                leave(here)
                free[here] = True
                taken_back.append(path.pop())
                depth -= 1
                if depth < lowest:
                    lowest = depth
                    if depth == 0:
                        self.exhausted = True
                        return Stretch(lowest, highest, taken_back)
                here, choices = path[-1], untried.pop()
                continue

            # Move, and remember what is left to try from the square behind.
            untried.append(choices)
            here = target
            free[here] = False
            path.append(here)
            choices = enter(here)
            depth += 1
            if depth >= highest:
                highest = depth
                if depth == area:
                    break

        untried.append(choices)
        return Stretch(lowest, highest, taken_back)
