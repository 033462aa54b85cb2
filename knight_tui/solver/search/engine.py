"""Backtracking in Python, one step at a time. exercise.py has the same search as a recursion.

At every step the knight does one of two things:

* **Move.** It takes the next untried choice that leads to a free square.
* **Backtrack.** With no such choice left, it is taken off its square, and carries on with the
  choices that it left untried on the square before.

A recursive search keeps those untried choices on the call stack. This one keeps them in a list,
so it can stop after any step and carry on later, and no board is too deep for it.

It needs no history to run backwards. If a move from the knight's square has been tried, the last
step took that move back. If none has, the last step was the move to this square.

Invariant: _offered[i] holds all the choices from _path[i], and _untried[i] is the tail of that
list which has not been tried. Cost: O(1) a step, and O(squares) memory.
"""

from collections.abc import Callable, Sequence
from itertools import compress, count
from operator import ne

from .cells import CellMap
from .interface import Goal, Opening, PathChange, Search, Snapshot
from .orderings import Choices, Ordering, listed


class PythonSearch(Search):
    def __init__(
        self,
        cell_map: CellMap,
        new_ordering: Callable[[Sequence[bool]], Ordering],
        opening: Opening,
        goal: Goal,
    ) -> None:
        """`new_ordering` is handed the list of free cells, which this search keeps up to date."""
        self._cell_map = cell_map
        self._new_ordering = new_ordering
        self._opening = opening
        self._goal = goal
        self._backtracks = 0
        self._exhausted = False
        self._clear_board()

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
    def path(self) -> Sequence[int]:
        return self._path

    @property
    def free(self) -> Sequence[bool]:
        return self._free

    @property
    def backtracks(self) -> int:
        return self._backtracks

    @property
    def exhausted(self) -> bool:
        return self._exhausted

    def moves_from(self, depth: int) -> tuple[list[int], list[int]]:
        offered, untried = listed(self._offered[depth - 1]), listed(self._untried[depth - 1])
        return offered[: len(offered) - len(untried)], untried

    def keys(self) -> Sequence[int] | None:
        return self._ordering.keys(self._path[-1])

    def why_cut(self) -> str | None:
        return self._ordering.why_cut(self._path[-1])

    def run(self, steps: int, max_backtracks: int | None = None) -> PathChange:
        depth = len(self._path)
        if self._exhausted:
            return PathChange(depth, depth)
        for cell in self._opening.cells[depth : depth + steps]:
            self._visit(cell)
            steps -= 1
        if steps == 0 or (self.found and depth < len(self._path)):
            return PathChange(depth, len(self._path))
        allowed = steps if max_backtracks is None else max_backtracks - self._backtracks
        lowest, highest, taken_back = self._explore(steps, allowed)
        self._backtracks += len(taken_back)
        return PathChange(min(depth, lowest), highest, taken_back)

    def _explore(self, steps: int, backtracks_left: int) -> PathChange:
        # This is the hot loop, so it works on locals, with _visit() and _take_back() written in.
        path, offered, untried, free = self._path, self._offered, self._untried, self._free
        enter, leave, jumps = self._ordering.enter, self._ordering.leave, self._cell_map.jumps
        area, given = self.shape.area, self.given_moves
        depth = lowest = highest = len(path)
        taken_back: list[int] = []
        here, choices = path[-1], untried[depth - 1]

        for _ in range(steps):
            while choices is not None:
                move, choices = choices
                target = here + jumps[move]
                if free[target]:
                    break
            else:  # Backtrack: no choice leads to a free square.
                if depth == given:
                    self._exhausted = True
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
                        self._exhausted = True
                        break
                here, choices = path[-1], untried[depth - 1]
                continue

            # Move, and remember what is left to try from the square behind.
            untried[depth - 1] = choices
            here = target
            free[here] = False
            path.append(here)
            offered[depth] = choices = enter(here)
            depth += 1
            if depth >= highest:
                highest = depth
                if depth == area:
                    break

        untried[depth - 1] = choices
        return PathChange(lowest, highest, taken_back)

    def rewind(self, steps: int) -> PathChange:
        path = self._path
        lowest = highest = len(path)
        undone: list[int] = []
        for _ in range(min(steps, self.steps)):
            self._exhausted = False
            if tried := self.tried_cells() if path else self._opening.cells[:1]:
                self._visit(tried[-1])
                self._untried[len(path) - 1] = None
                self._backtracks -= 1
                undone.append(tried[-1])
                highest = max(highest, len(path))
            else:
                self._carry_on_from(self._take_back(), already_tried=False)
                lowest = min(lowest, len(path))
        return PathChange(lowest, highest, undone)

    def restore(self, snapshot: Snapshot) -> PathChange:
        differences = compress(count(), map(ne, self._path, snapshot.path))
        shared = next(differences, min(len(self._path), len(snapshot.path)))
        self._cut_back_to(shared)
        for cell in snapshot.path[shared:]:
            self._carry_on_from(cell, already_tried=True)
            self._visit(cell)
        if snapshot.last_tried is not None:
            self._carry_on_from(snapshot.last_tried, already_tried=True)
        self._backtracks = snapshot.backtracks
        return PathChange(shared, len(self._path))

    def branch(self, depth: int, cell: int | None = None) -> None:
        self._cut_back_to(depth)
        if cell is not None:
            self._visit(cell)
        self._opening = Opening(self._path.copy(), given=len(self._path) > 1)
        self._backtracks = 0

    def _clear_board(self) -> None:
        self._free = self._cell_map.table(lambda _: True, False)
        self._ordering = self._new_ordering(self._free)
        self._path: list[int] = []
        self._offered: list[Choices] = [None] * self.shape.area
        self._untried: list[Choices] = [None] * self.shape.area

    def _visit(self, cell: int) -> None:
        top = len(self._path)
        self._free[cell] = False
        self._path.append(cell)
        self._offered[top] = self._untried[top] = self._ordering.enter(cell)

    def _take_back(self) -> int:
        cell = self._path.pop()
        self._ordering.leave(cell)
        self._free[cell] = True
        return cell

    def _cut_back_to(self, depth: int) -> None:
        """Leave the knight on the square of this number, with all its choices untried."""
        self._exhausted = False
        if depth == 0:
            self._clear_board()  # far quicker than lifting the squares of a large board
            return
        while len(self._path) > depth:
            self._take_back()
        self._untried[depth - 1] = self._offered[depth - 1]

    def _carry_on_from(self, target: int, already_tried: bool) -> None:
        """Count as tried every choice of the knight's that comes before the move to `target`."""
        if self.in_opening:
            return
        top = len(self._path) - 1
        move = self._cell_map.jumps.index(target - self._path[top])
        choices = self._offered[top]
        while choices is not None and choices[0] != move:
            choices = choices[1]
        self._untried[top] = choices[1] if choices and already_tried else choices
