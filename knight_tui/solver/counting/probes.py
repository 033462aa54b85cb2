"""Random walks that estimate the size of the search (Knuth, 1975).

A walk that chose each of its moves with chance p1, p2, ... stands for 1 / (p1 * p2 * ...) walks of
its length. That holds for any chances, so they are picked to make the estimate steady. Each probe
returns the logarithm of its estimate, since the estimate itself outgrows a float.
"""

from math import inf, log
from random import Random

from ..problem.existence import can_start
from ..problem.problem import Problem
from ..search.cells import CellMap
from ..search.orderings import Degrees

NOTHING = -inf

_WEIGHT = [1.0] + [degree**-1.5 for degree in range(1, 9)]
"""By degree: a walk that favours cramped squares finishes a tour far more often."""


class Prober:
    def __init__(self, problem: Problem, seed: int) -> None:
        board = problem.board
        cell_map = CellMap(board)
        cell = cell_map.cell
        self._area = board.area
        self._near: list[list[int]] = [[]] * cell_map.size
        for square in board.squares():
            self._near[cell(square)] = list(map(cell, board.neighbours(square)))
        self._degrees = Degrees(cell_map).of
        self._random = Random(seed).random
        # Every closed tour passes through the corner, and arrives there from (1, 2) one way round.
        start = (0, 0) if problem.closed else problem.start
        self._last = cell((1, 2)) if problem.closed else None
        starts = [start] if start else list(board.squares())
        self._starts = list(map(cell, starts))
        self._tour_starts = [cell(square) for square in starts if can_start(board, square)]

    def tours(self) -> float:
        """Walk, never making a move that provably ends all hope of a tour."""
        # A walk never goes back, so it lowers only the degrees of free squares, in a copy.
        near = self._near
        degree = self._degrees.copy()
        free = [True] * len(near)
        last = self._last
        options = self._tour_starts
        urgent: list[int] = []
        scale = 0.0
        for left in reversed(range(self._area)):
            here, odds = self._choose(options, degree)
            scale += log(odds)
            free[here] = False
            for square in urgent:
                if square != here:
                    last = square
            options = []
            urgent = []
            for square in near[here]:
                if free[square]:
                    degree[square] = exits = degree[square] - 1
                    if exits == 0 and left > 1:
                        return NOTHING
                    if square != last or left == 1:
                        options.append(square)
                        if exits == 1:
                            urgent.append(square)
            # An urgent square is next or else last, and the last square's colour is fixed.
            most_urgent = 2 if last is None and left % 2 else 1
            if len(urgent) > most_urgent or (left and not options):
                return NOTHING
            if len(urgent) == most_urgent:
                options = urgent
        return scale

    def moves(self) -> float:
        """Walk evenly until stuck, adding up how many moves plain search makes at each depth."""
        free = [True] * len(self._near)
        options = self._starts
        total = 0
        walks = 1
        while options:
            walks *= len(options)
            total += walks
            here = options[int(self._random() * len(options))]
            free[here] = False
            options = [square for square in self._near[here] if free[square]]
        return log(total)

    def _choose(self, options: list[int], degree: list[int]) -> tuple[int, float]:
        """One of the options, and one over the chance that it had."""
        if len(options) == 1:
            return options[0], 1.0
        total = 0.0
        for square in options:
            total += _WEIGHT[degree[square]]
        point = self._random() * total
        for square in options:
            point -= _WEIGHT[degree[square]]
            if point < 0:
                break
        return square, total / _WEIGHT[degree[square]]
