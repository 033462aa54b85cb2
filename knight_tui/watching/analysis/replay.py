"""Playing a walk again on a board of our own, to find the first step that the rule forbids."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from weakref import WeakKeyDictionary

from ...running.processes import Heartbeat
from ...solver.problem.board import Board, Square, is_knight_move
from ...solver.problem.existence import why_wrong_colour
from ...solver.search.cells import CellMap
from ...solver.search.orderings import Degrees, Warnsdorff
from ...solver.search.pruning import Pruned
from ..record.recording import Walk
from .findings import Misstep, Order, Rule, Symptom

_STEPS_BETWEEN_HEARTBEATS = 2_000
_EVERY_MOVE = Rule(may_go_on=True, allows_pruning=False)

# A verdict asks the same question of one walk many times, so each answer is kept. The key has the
# walk's length too, because a new walk may still be cut short.
_answers: WeakKeyDictionary[Walk, dict[tuple[Rule, int], Misstep | None]] = WeakKeyDictionary()


def legal_steps(walk: Walk, board: Board) -> int:
    """Count the steps before the first move that is not a knight's move to a free square."""
    path: dict[Square, None] = {}  # a set that keeps its order
    for step in range(len(walk)):
        square = walk.square(step)
        if not walk.is_move(step):
            path.popitem()
            continue
        is_a_move = not path or is_knight_move(next(reversed(path)), square)
        if square in path or not (is_a_move and board.holds(square)):
            return step
        path[square] = None
    return len(walk)


def second_tries_that_count(walk: Walk, board: Board) -> Iterator[int]:
    """Yield the moves that come straight after a backtrack, and that put backtracking to the test.

    Where no tour can follow, the rule lets a program skip moves, so a fault would not show there.
    Moves in such positions count only if the program never skips a move anywhere in the walk.
    """
    leaves_none_out = first_misstep(walk, board, _EVERY_MOVE, lambda: None) is None
    replay = ReplayBoard(board)
    for step in range(legal_steps(walk, board)):
        if not walk.is_move(step):
            replay.backtrack()
            continue
        if step > 0 and not walk.is_move(step - 1) and (leaves_none_out or not replay.is_lost):
            yield step
        replay.move(walk.square(step))


def first_misstep(walk: Walk, board: Board, rule: Rule, heartbeat: Heartbeat) -> Misstep | None:
    """Return the first step of the walk that breaks the rule, or None if no step does."""
    answers, question = _answers.setdefault(walk, {}), (rule, len(walk))
    if question not in answers:
        answers[question] = _Replay(walk, board, rule).run(heartbeat)
    return answers[question]


class ReplayBoard:
    """A board that takes legal steps, and knows when a tour has plainly become impossible."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.path: list[Square] = []
        self._cell_map = CellMap(board)
        self._free = self._cell_map.table(lambda _: True, False)
        self._degrees = Degrees(self._cell_map)
        self._pruned = Pruned(Warnsdorff(self._degrees), self._cell_map, self._free)
        self._is_lost = [False]  # one flag for the empty board, and one for each step of the path

    def move(self, square: Square) -> None:
        cell = self._cell_map.cell(square)
        self._free[cell] = False
        is_cut = self._pruned.enter(cell) is None and len(self.path) + 1 < self.board.area
        if not self.path and why_wrong_colour(self.board, square):
            is_cut = True
        self._is_lost.append(is_cut or self._is_lost[-1])
        self.path.append(square)

    def backtrack(self) -> None:
        cell = self._cell_map.cell(self.path.pop())
        self._pruned.leave(cell)
        self._free[cell] = True
        self._is_lost.pop()

    @property
    def is_lost(self) -> bool:
        """Whether it is plain to see that no tour can follow."""
        return self._is_lost[-1]

    def is_free(self, square: Square) -> bool:
        return self.board.holds(square) and self._free[self._cell_map.cell(square)]

    def candidates(self) -> dict[Square, int]:
        """Map each free square that is one jump away to its degree, in the order of the jumps."""
        cell_map, free, degree = self._cell_map, self._free, self._degrees.of
        here = cell_map.cell(self.path[-1])
        targets = (here + jump for jump in cell_map.jumps)
        return {cell_map.square(cell): degree[cell] for cell in targets if free[cell]}

    def allows(self, square: Square) -> bool:
        return self.is_free(square) and (not self.path or is_knight_move(self.path[-1], square))

    def may_pass_over(self, square: Square, looks_for_a_split: bool = True) -> bool:
        """Say whether --prune would cut this move, or the move splits the free squares in two."""
        if self.is_lost:
            return True
        self.move(square)
        is_hopeless = self.is_lost or (looks_for_a_split and self._free_squares_are_split())
        self.backtrack()
        return is_hopeless

    def _free_squares_are_split(self) -> bool:
        left = self.board.area - len(self.path)
        if not left:
            return False
        group = [self._free.index(True)]
        seen = set(group)
        for cell in group:
            for jump in self._cell_map.jumps:
                if self._free[cell + jump] and cell + jump not in seen:
                    seen.add(cell + jump)
                    group.append(cell + jump)
        return len(group) < left


@dataclass(slots=True, eq=False)
class _Call:
    """A call that has not returned. It holds cells, which are quicker to use than squares."""

    step: int
    cell: int
    moves: list[int]
    untried: list[int]


class _Replay:
    """One replay of a walk, which checks each step against the rule."""

    def __init__(self, walk: Walk, board: Board, rule: Rule) -> None:
        self._walk = walk
        self._board = board
        self._rule = rule
        self._cells = CellMap(board)
        self._free = self._cells.table(lambda _: True, False)
        self._degrees = Degrees(self._cells).of  # we keep these up to date only for free cells
        self._calls: list[_Call] = []
        self._comes_before: set[tuple[int, int]] = set()  # the order of jumps seen so far
        # This board is slow, and is brought up to date only when a move has been passed over.
        self._pruning_board: ReplayBoard | None = None
        self._calls_on_it: list[_Call] = []

    def run(self, heartbeat: Heartbeat) -> Misstep | None:
        """Make each step of the walk in turn, and return the first that is wrong."""
        steps, last = self._walk.steps, self._walk.last_real_move()
        if (
            self._rule.may_stop_short
            and len(self._walk.path_before(last + 1)) == self._board.area - 1
        ):
            steps = steps[: last + 1]
        # This loop may make a million steps, so it keeps what it needs in local variables.
        calls, free, degrees, jumps = self._calls, self._free, self._degrees, self._cells.jumps
        cell_of = cache(lambda at: self._cells.cell(at) if self._board.holds(at) else None)
        full = None if self._rule.may_go_on else self._board.area
        for step, square in enumerate(map(attrgetter("square"), steps)):
            if step % _STEPS_BETWEEN_HEARTBEATS == 0:
                heartbeat()
            if square is None:
                call = calls[-1]
                if len(calls) == full:
                    return Misstep(Symptom.SEARCHED_ON, step, self._knight())
                if call.untried and (better := self._missed_by(call)):
                    return Misstep(Symptom.GAVE_UP_EARLY, step, self._knight(), better=better)
                for near in call.moves:
                    degrees[near] += 1
                free[calls.pop().cell] = True
                continue
            cell = cell_of(square)
            if cell is None or (calls and cell not in calls[-1].untried):
                return self._illegal(step, square)
            if calls:
                calls[-1].untried.remove(cell)
                if calls[-1].untried and (sooner := self._better_than(cell)):
                    return self._out_of_order(step, cell, sooner)
            free[cell] = False
            moves = [cell + jump for jump in jumps if free[cell + jump]]
            for near in moves:
                degrees[near] -= 1
            calls.append(_Call(step, cell, moves, moves.copy()))
        return None

    def _missed_by(self, call: _Call) -> Square | None:
        """Return a move that this call should have tried, unless we forced it to return."""
        return None if call.step in self._walk.emptied else self._next_due()

    def _knight(self) -> Square | None:
        return self._cells.square(self._calls[-1].cell) if self._calls else None

    def _illegal(self, step: int, square: Square) -> Misstep:
        """Say what is wrong with a move to a square that is not among the untried moves."""
        knight = self._knight()
        if knight and not is_knight_move(knight, square):
            symptom = Symptom.NOT_A_MOVE
        elif not self._board.holds(square):
            symptom = Symptom.OFF_THE_BOARD
        elif not self._free[self._cells.cell(square)]:
            symptom = Symptom.VISITED
        else:
            symptom = Symptom.TRIED_TWICE
        return Misstep(symptom, step, knight, square, self._next_due() if knight else None)

    def _out_of_order(self, step: int, taken: int, better: int) -> Misstep:
        return Misstep(
            symptom=Symptom.OUT_OF_ORDER,
            step=step,
            knight=self._knight(),
            taken=self._cells.square(taken),
            better=self._cells.square(better),
            taken_degree=self._degrees[taken],
            better_degree=self._degrees[better],
        )

    def _better_than(self, taken: int) -> int | None:
        """Find an untried move that the order puts before the one that was taken."""
        call, degrees = self._calls[-1], self._degrees
        if self._rule.order is Order.DEGREE:
            lower = [cell for cell in call.untried if degrees[cell] < degrees[taken]]
            for cell in sorted(lower, key=degrees.__getitem__) if lower else ():
                # A program that tries this move later did not prune it, and so has its order
                # wrong. But a program may leave a dead end, of degree 0, to the last.
                is_put_off = degrees[cell] > 0 and cell in self._tried_by(call)
                if is_put_off or not self._may_pass_over(cell):
                    return cell
        elif self._rule.order is Order.FIXED:
            for cell in self._tried_by(call):
                if cell in call.untried:
                    if (cell - call.cell, taken - call.cell) in self._comes_before:
                        return cell
                    self._comes_before.add((taken - call.cell, cell - call.cell))
        return None

    def _tried_by(self, call: _Call) -> list[int]:
        walk = self._walk
        return [self._cells.cell(walk.square(move)) for move in walk.moves_from(call.step)]

    def _next_due(self) -> Square | None:
        """Return the untried move of lowest degree that the program may not skip, if any."""
        for cell in sorted(self._calls[-1].untried, key=self._degrees.__getitem__):
            if not self._may_pass_over(cell):
                return self._cells.square(cell)
        return None

    def _may_pass_over(self, cell: int) -> bool:
        """Say whether pruning is allowed, and no tour can follow the move to this cell."""
        if not self._rule.allows_pruning:
            return False
        board = self._pruning_board = self._pruning_board or ReplayBoard(self._board)
        made, wanted = self._calls_on_it, self._calls
        while made and (len(made) > len(wanted) or made[-1] is not wanted[len(made) - 1]):
            made.pop()
            board.backtrack()
        for call in wanted[len(made) :]:
            made.append(call)
            board.move(self._cells.square(call.cell))
        return board.may_pass_over(self._cells.square(cell))
