"""Could a backtracking search with this rule have made this tour?

A search tries its moves in the rule's order, and stops at the first tour. So it passes over a move
only if no tour lies that way, and the puzzle solver can say whether one does.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from ..solver.problem.board import PUZZLE_LIMIT, Square
from ..solver.problem.problem import Problem
from ..solver.problem.results import Outcome
from ..solver.search.cells import CellMap
from ..solver.search.limits import Budget
from ..solver.search.strategy import Strategy
from ..solver.solving import Task, find_tour

ALL_MOVES = tuple(range(8))

_MOST_FREE_FOR_A_MISTAKE = 100
_MOST_MOVES_FOR_A_MISTAKE = 300_000


class Undecided(Exception):
    """The solver has reached a limit, which the message names."""


class Rule(NamedTuple):
    """The order in which a program tries its moves."""

    by_degree: bool = True  # or else in move order
    counted: tuple[int, ...] = ALL_MOVES  # the moves that its degrees count
    tried: tuple[int, ...] = ALL_MOVES
    updates_degrees: bool = True


RULES = {"deluxe": Rule(), "plain": Rule(by_degree=False)}


class Departure(NamedTuple):
    """At this step the path passed over `better`, which the rule tries first."""

    step: int
    better: Square


class Examiner:
    def __init__(self, problem: Problem, path: Iterable[Square], budget: Budget) -> None:
        """The path must be legal, and it is gone through more than once."""
        self._problem, self._path, self._budget = problem, path, budget
        self._cell_map = CellMap(problem.shape)
        self._known: dict[Departure, bool] = {}
        self.has_departed = False
        """Whether first_unexplained met any departure."""

    def first_unexplained(self, rule: Rule) -> Departure | None:
        """The first that backtracking does not explain, since a tour does lie that way."""
        for departure, is_a_dead_end in self._departures(rule):
            self.has_departed = True
            if not is_a_dead_end and self._leads_to_a_tour(departure):
                return departure
        return None

    def fits(self, rule: Rule) -> bool:
        """Whether a mistaken rule is shown to explain the path. False proves nothing: to be quick,
        it drops a rule that would have had to backtrack through many free squares."""
        shape = self._problem.shape
        unused = {shape.moves[move] for move in ALL_MOVES if move not in rule.tried}
        moves = zip(self._path, islice(self._path, 1, None), strict=False) if unused else ()
        if any((there[0] - here[0], there[1] - here[1]) in unused for here, there in moves):
            return False
        try:
            return all(
                shape.area - departure.step <= _MOST_FREE_FOR_A_MISTAKE
                and (
                    not self._leads_to_a_tour(departure)
                    or (unused and self._runs_out(departure, rule))
                )
                for departure, is_a_dead_end in self._departures(rule)
                if not is_a_dead_end
            )
        except Undecided:
            return False

    def _departures(self, rule: Rule) -> Iterator[tuple[Departure, bool]]:
        """Each move that was passed over, and whether it leads straight into a dead end."""
        cell_map, shape, jumps = self._cell_map, self._problem.shape, self._cell_map.jumps

        def degree_on_the_empty_board(square: Square) -> int:
            targets = shape.targets(square)
            return sum(shape.holds(targets[move]) for move in rule.counted)

        free = cell_map.table(lambda _: True, False)
        degree = cell_map.table(degree_on_the_empty_board, 0)
        lowering = [jumps[move] for move in rule.counted if rule.updates_degrees]
        tried = [jumps[move] for move in rule.tried]
        options: list[int] = []
        for step, here in enumerate(map(cell_map.cell, self._path), 1):
            if rule.by_degree:
                passed_over = [cell for cell in options if degree[cell] < degree[here]]
                passed_over.sort(key=degree.__getitem__)
            else:
                passed_over = options[: options.index(here)] if options else []
            for cell in passed_over:
                is_a_dead_end = not any(free[cell + jump] for jump in jumps)
                yield Departure(step, cell_map.square(cell)), is_a_dead_end
            free[here] = False
            for jump in lowering:
                degree[here - jump] -= 1
            options = [here + jump for jump in tried if free[here + jump]]

    def _leads_to_a_tour(self, departure: Departure) -> bool:
        if self._problem.board.area > PUZZLE_LIMIT:
            raise Undecided(f"the solver takes boards of up to {PUZZLE_LIMIT:,} squares")
        if departure not in self._known and departure.better != self._problem.end:
            given = [*islice(self._path, departure.step - 1), departure.better]
            result = find_tour(
                Task(self._problem.replace(given=given), Strategy("cycles"), self._budget)
            )
            if result.outcome is Outcome.GAVE_UP:
                raise Undecided(
                    f"the solver ran out of time at step {departure.step:,}: raise --timeout"
                )
            self._known[departure] = result.outcome is Outcome.FOUND
        return self._known.get(departure, False)

    def _runs_out(self, departure: Departure, rule: Rule) -> bool:
        """Whether a short search with only the rule's moves shows that they make no tour there."""
        cell_map = self._cell_map
        free, jumps = cell_map.table(lambda _: True, False), [cell_map.jumps[n] for n in rule.tried]
        for square in islice(self._path, departure.step - 1):
            free[cell_map.cell(square)] = False
        moves_left = _MOST_MOVES_FOR_A_MISTAKE

        def fails(cell: int, squares_left: int) -> bool:
            nonlocal moves_left
            moves_left -= 1
            if not squares_left or moves_left < 0:
                return False
            free[cell] = False
            has_failed = all(
                fails(cell + jump, squares_left - 1) for jump in jumps if free[cell + jump]
            )
            free[cell] = True
            return has_failed

        return fails(cell_map.cell(departure.better), cell_map.shape.area - departure.step)
