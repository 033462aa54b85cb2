"""Playing a walk again on a board of our own, to find the first step that the rule forbids."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from ...running.processes import Heartbeat
from ...solver.problem.board import Board, Square, is_knight_move
from ...solver.search.cells import CellMap
from ...solver.search.orderings import Degrees
from ..record.recording import Walk
from .replay_board import ReplayBoard
from .rules import Order, Rule

_STEPS_BETWEEN_HEARTBEATS = 2_000
_EVERY_MOVE = Rule(may_go_on=True, allows_pruning=False)


class Symptom(StrEnum):
    """What can be seen to be wrong, whatever its cause."""

    NOT_A_MOVE = "not_a_move"
    OFF_THE_BOARD = "off_the_board"
    VISITED = "visited"
    TRIED_TWICE = "tried_twice"
    OUT_OF_ORDER = "out_of_order"
    GAVE_UP_EARLY = "gave_up_early"
    SEARCHED_ON = "searched_on"  # after the board was full
    STOPPED = "stopped"  # for good, with no tour and with moves left to try
    NO_MOVE = "no_move"  # the first call returned at once
    WENT_ON = "went_on"  # to another start, after a tour
    WRONG_SIZE = "wrong_size"  # it did not search the board that it was given
    CRASH = "crash"
    ENDLESS_LOOP = "endless_loop"
    CLOCK = "clock"  # a scan did not give a start its one second


class Misstep(NamedTuple):
    """`step` is its index in the walk, and so also the number of right steps before it."""

    symptom: Symptom
    step: int
    knight: Square | None = None
    taken: Square | None = None  # where a wrong move went
    better: Square | None = None  # where the knight should have gone
    taken_degree: int = 0
    better_degree: int = 0


def legal_steps(walk: Walk, board: Board) -> int:
    """How many steps come before the first that no board could show."""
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
    """Give the moves that follow a backtrack, and that show it to be right.

    Where all is lost, a move may be left out. So those count only if it leaves none out.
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
    replay = _Replay(walk, board, rule)
    for step, (square, _, _, _) in enumerate(walk.steps):
        if step % _STEPS_BETWEEN_HEARTBEATS == 0:
            heartbeat()
        misstep = replay.backtrack(step) if square is None else replay.move(step, square)
        if misstep:
            return misstep
    return None


class _Call(NamedTuple):
    """A square of the path. Its moves are cells, which are quicker to work with than squares."""

    step: int
    cell: int
    moves: list[int]
    untried: list[int]


class _Replay:
    def __init__(self, walk: Walk, board: Board, rule: Rule) -> None:
        self._walk = walk
        self._board = board
        self._rule = rule
        self._cells = CellMap(board)
        self._free = self._cells.table(lambda _: True, False)
        self._degrees = Degrees(self._cells).of  # kept right for the free cells only
        self._calls: list[_Call] = []
        self._comes_before: set[tuple[int, int]] = set()  # pairs of jumps, for a fixed order
        # This board is slow, and is brought up to date only when a move has been passed over.
        self._pruning_board: ReplayBoard | None = None
        self._calls_on_it: list[_Call] = []

    def move(self, step: int, square: Square) -> Misstep | None:
        cell, free, degrees = self._cells.cell(square), self._free, self._degrees
        if not self._board.holds(square):
            return self._illegal(step, square)
        if self._calls:
            untried = self._calls[-1].untried
            if cell not in untried:
                return self._illegal(step, square)
            untried.remove(cell)
            if untried and (better := self._better_than(cell)):
                return self._out_of_order(step, cell, better)
        free[cell] = False
        moves = [cell + jump for jump in self._cells.jumps if free[cell + jump]]
        for near in moves:
            degrees[near] -= 1
        self._calls.append(_Call(step, cell, moves, moves.copy()))
        return None

    def backtrack(self, step: int) -> Misstep | None:
        call = self._calls[-1]
        if len(self._calls) == self._board.area and not self._rule.may_go_on:
            return Misstep(Symptom.SEARCHED_ON, step, self._knight())
        if call.untried and call.step not in self._walk.emptied and (better := self._next_due()):
            return Misstep(Symptom.GAVE_UP_EARLY, step, self._knight(), better=better)
        for near in call.moves:
            self._degrees[near] += 1
        self._free[call.cell] = True
        self._calls.pop()
        return None

    def _knight(self) -> Square | None:
        return self._cells.square(self._calls[-1].cell) if self._calls else None

    def _illegal(self, step: int, square: Square) -> Misstep:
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
            for cell in sorted(lower, key=degrees.__getitem__):
                # To try it later is not to cut it. But a dead end may be left to the last.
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
        for cell in sorted(self._calls[-1].untried, key=self._degrees.__getitem__):
            if not self._may_pass_over(cell):
                return self._cells.square(cell)
        return None

    def _may_pass_over(self, cell: int) -> bool:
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
