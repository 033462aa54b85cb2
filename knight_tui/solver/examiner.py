"""Could a backtracking search with this rule have made this tour?

A search tries its moves in the rule's order, and stops at the first tour. So it passes over a move
only if no tour lies that way, and the puzzle solver can say whether one does.
"""

from collections.abc import Iterable
from itertools import islice, pairwise

from .departures import ALL_MOVES, Departure, MoveRule, departures
from .problem.board import PUZZLE_LIMIT, Square
from .problem.problem import Problem
from .problem.results import Outcome
from .search.cells import CellMap
from .search.limits import Budget
from .search.strategy import CYCLES
from .solving import Task, find_tour

_MOST_FREE_FOR_A_MISTAKE = 100
_MOST_MOVES_FOR_A_MISTAKE = 300_000


class Undecided(Exception):
    """The solver has reached a limit, which the message names."""


class Examiner:
    def __init__(
        self,
        problem: Problem,
        path: Iterable[Square],
        budget: Budget,
        most_squares: int | None = None,
    ) -> None:
        """The path must be legal, and it is gone through more than once.

        On a board of more than `most_squares`, the solver is not asked.
        """
        self._most_squares = most_squares
        self._problem = problem
        self._path = path
        self._budget = budget
        self._known: dict[tuple[int, Square], bool] = {}
        """For a step and a square: whether a tour lies that way."""
        self.has_departed = False
        """Whether first_unexplained met any departure."""

    def first_unexplained(self, rule: MoveRule) -> Departure | None:
        """The first that backtracking does not explain, since a tour does lie that way."""
        for departure in departures(self._problem.shape, self._path, rule):
            self.has_departed = True
            if not departure.is_dead_end and self._leads_to_a_tour(departure):
                return departure
        return None

    def fits(self, rule: MoveRule) -> bool:
        """Whether a mistaken rule is shown to explain the path. False proves nothing."""
        if self._makes_a_move_outside(rule):
            return False
        found = departures(self._problem.shape, self._path, rule)
        try:
            return all(self._would_come_back(departure, rule) for departure in found)
        except Undecided:
            return False

    def _makes_a_move_outside(self, rule: MoveRule) -> bool:
        if rule.tried == ALL_MOVES:
            return False
        allowed = {self._problem.shape.moves[move] for move in rule.tried}
        for here, there in pairwise(self._path):
            if (there[0] - here[0], there[1] - here[1]) not in allowed:
                return True
        return False

    def _would_come_back(self, departure: Departure, rule: MoveRule) -> bool:
        """Whether a search with the rule is shown to find no tour by way of the better square."""
        if departure.is_dead_end:
            return True
        if self._problem.shape.area - departure.step > _MOST_FREE_FOR_A_MISTAKE:
            return False  # it would have had to backtrack through too many squares
        if not self._leads_to_a_tour(departure):
            return True
        return rule.tried != ALL_MOVES and self._runs_out(departure, rule)

    def _leads_to_a_tour(self, departure: Departure) -> bool:
        if self._problem.board.area > PUZZLE_LIMIT:
            raise Undecided(f"the solver takes boards of up to {PUZZLE_LIMIT:,} squares")
        if departure.better == self._problem.end:  # it would come too soon
            return False
        if self._most_squares is not None and self._problem.board.area > self._most_squares:
            raise Undecided("on so large a board that takes a while: give --timeout to find out")
        question = (departure.step, departure.better)
        if question not in self._known:
            self._known[question] = self._ask_the_solver(departure)
        return self._known[question]

    def _ask_the_solver(self, departure: Departure) -> bool:
        given = [*islice(self._path, departure.step - 1), departure.better]
        result = find_tour(Task(self._problem.replace(given=given), CYCLES, self._budget))
        if result.outcome is Outcome.GAVE_UP:
            raise Undecided(
                f"the solver ran out of time at step {departure.step:,}: raise --timeout"
            )
        return result.outcome is Outcome.FOUND

    def _runs_out(self, departure: Departure, rule: MoveRule) -> bool:
        """Whether a short search with only the rule's moves shows that they make no tour there."""
        cell_map = CellMap(self._problem.shape)
        jumps = [cell_map.jumps[move] for move in rule.tried]
        free = cell_map.table(lambda _: True, False)
        for square in islice(self._path, departure.step - 1):
            free[cell_map.cell(square)] = False
        moves_left = _MOST_MOVES_FOR_A_MISTAKE

        def fails(cell: int, squares_left: int) -> bool:
            nonlocal moves_left
            moves_left -= 1
            if not squares_left or moves_left < 0:
                return False
            free[cell] = False
            targets = [cell + jump for jump in jumps if free[cell + jump]]
            has_failed = all(fails(target, squares_left - 1) for target in targets)
            free[cell] = True
            return has_failed

        return fails(cell_map.cell(departure.better), cell_map.shape.area - departure.step)
