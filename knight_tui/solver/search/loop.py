"""Backtracking, one step at a time. exercise.py has the same search as a recursion.

At every step the knight does one of two things:

* **Move.** It takes the next untried choice that leads to a free square.
* **Backtrack.** With no such choice left, it is taken off its square, and carries on with the
  choices that it left untried on the square before.

A recursive search keeps those untried choices on the call stack. This one keeps them in a list,
so it can stop after any step and carry on later, and no board is too deep for it.

It needs no history to run backwards. If a move from the knight's square has been tried, the last
step took that move back. If none has, the last step was the move to this square.

Invariant: _offered[i] holds all the choices from path[i], and _untried[i] is the tail of that
list which has not been tried. Cost: O(1) a step, and O(squares) memory.
"""

from collections.abc import Callable, Sequence

from .cells import CellMap
from .interface import Loop, Opening, PathChange
from .orderings import Choices, Ordering, listed


class PythonLoop(Loop):
    free: list[bool]

    def __init__(
        self, cell_map: CellMap, new_ordering: Callable[[Sequence[bool]], Ordering]
    ) -> None:
        """`new_ordering` is handed the list of free cells, which this loop keeps up to date."""
        self._cell_map = cell_map
        self._new_ordering = new_ordering
        self._clear_board()

    def explore(self, steps: int, backtracks: int, given: int) -> tuple[PathChange, bool]:
        # Nearly all of a search's time is spent here, so it works on local names.
        path, free, offered, untried = self.path, self.free, self._offered, self._untried
        enter, leave, jumps = self._ordering.enter, self._ordering.leave, self._cell_map.jumps
        area, exhausted = self._cell_map.shape.area, False
        depth = lowest = highest = len(path)
        tally: dict[int, int] = {}

        for _ in range(steps):
            here, choices = path[-1], untried[depth - 1]
            target = None
            while choices is not None:
                move, choices = choices
                if free[here + jumps[move]]:
                    target = here + jumps[move]
                    break

            if target is not None:  # Move, and remember what is left to try from here.
                untried[depth - 1] = choices
                free[target] = False
                path.append(target)
                offered[depth] = untried[depth] = enter(target)
                depth += 1
                if depth > highest:
                    highest = depth
                if depth == area:
                    break
            elif depth > given and backtracks > 0:  # Backtrack.
                leave(here)
                free[path.pop()] = True
                tally[here] = tally.get(here, 0) + 1
                backtracks -= 1
                depth -= 1
                if depth < lowest:
                    lowest = depth
                if depth == 0:
                    exhausted = True
                    break
            else:  # The next step would be a backtrack, and that is not allowed.
                untried[depth - 1] = None
                exhausted = depth == given
                break

        return PathChange(lowest, highest, tally), exhausted

    def rewind(self, steps: int, to_depth: int, opening: Opening) -> PathChange:
        path = self.path
        lowest = highest = len(path)
        tally: dict[int, int] = {}
        for _ in range(steps):
            if len(path) <= to_depth:
                break
            cell = self._last_taken_back(opening)
            if cell is not None:  # Undo a backtrack.
                self.visit(cell)
                self._untried[len(path) - 1] = None
                tally[cell] = tally.get(cell, 0) + 1
                highest = max(highest, len(path))
            else:  # Undo a move.
                cell = self._take_back()
                if len(path) >= len(opening.cells):
                    self._untried[len(path) - 1] = self._choices_from(cell)
                lowest = min(lowest, len(path))
        return PathChange(lowest, highest, tally)

    def visit(self, cell: int) -> None:
        top = len(self.path)
        self.free[cell] = False
        self.path.append(cell)
        self._offered[top] = self._untried[top] = self._ordering.enter(cell)

    def cut_back_to(self, depth: int) -> None:
        if depth == 0:
            self._clear_board()  # far quicker than lifting the squares of a large board
            return
        while len(self.path) > depth:
            self._take_back()
        self._untried[depth - 1] = self._offered[depth - 1]

    def carry_on_after(self, target: int) -> None:
        choices = self._choices_from(target)
        self._untried[len(self.path) - 1] = choices[1] if choices else None

    def moves_from(self, depth: int) -> tuple[list[int], list[int]]:
        offered = listed(self._offered[depth - 1])
        untried = listed(self._untried[depth - 1])
        return offered[: len(offered) - len(untried)], untried

    def keys(self) -> Sequence[int] | None:
        return self._ordering.keys(self.path[-1])

    def why_cut(self) -> str | None:
        return self._ordering.why_cut(self.path[-1])

    def _clear_board(self) -> None:
        self.path = []
        self.free = self._cell_map.table(lambda _: True, False)
        self._ordering = self._new_ordering(self.free)
        self._offered: list[Choices] = [None] * self._cell_map.shape.area
        self._untried = self._offered.copy()

    def _take_back(self) -> int:
        cell = self.path.pop()
        self._ordering.leave(cell)
        self.free[cell] = True
        return cell

    def _last_taken_back(self, opening: Opening) -> int | None:
        """The cell that the last step left, if that step was a backtrack."""
        if not self.path:
            return opening.cells[0]
        if len(self.path) < len(opening.cells):
            return None
        used, _ = self.moves_from(len(self.path))
        targets = (self.path[-1] + self._cell_map.jumps[move] for move in reversed(used))
        return next((target for target in targets if self.free[target]), None)

    def _choices_from(self, target: int) -> Choices:
        """The knight's choices, from the move to `target` onwards."""
        move = self._cell_map.jumps.index(target - self.path[-1])
        choices = self._offered[len(self.path) - 1]
        while choices is not None and choices[0] != move:
            choices = choices[1]
        return choices
