"""The exercise's degree matrix, kept up to date move by move.

Invariant: of[cell] is the number of free cells a knight's move from cell, visited or not.
"""

from .grid import Grid


class Degrees:
    def __init__(self, grid: Grid) -> None:
        self.of = grid.degrees()
        self._jumps = grid.jumps

    def visit(self, cell: int) -> tuple[int, ...]:
        """Count cell as visited, and return the new degrees of its eight targets."""
        # Written out eight times: a loop here is the slowest part of the whole search.
        degree = self.of
        j0, j1, j2, j3, j4, j5, j6, j7 = self._jumps
        degree[to] = d0 = degree[to := cell + j0] - 1
        degree[to] = d1 = degree[to := cell + j1] - 1
        degree[to] = d2 = degree[to := cell + j2] - 1
        degree[to] = d3 = degree[to := cell + j3] - 1
        degree[to] = d4 = degree[to := cell + j4] - 1
        degree[to] = d5 = degree[to := cell + j5] - 1
        degree[to] = d6 = degree[to := cell + j6] - 1
        degree[to] = d7 = degree[to := cell + j7] - 1
        return d0, d1, d2, d3, d4, d5, d6, d7

    def unvisit(self, cell: int) -> None:
        degree = self.of
        for jump in self._jumps:
            degree[cell + jump] += 1
