"""Playing a walk again on a board of our own, to find the first step that the rule forbids.

The rule: try every free move, in order of degree with any ties, or in plain's order. Passing over
a move is no fault where it is plain to see that no tour lies that way.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from ...running.processes import Heartbeat
from ...solver.problem.board import Board, Square, is_knight_move
from ...solver.problem.existence import why_wrong_colour
from ...solver.search.cells import CellMap
from ...solver.search.orderings import Degrees, Warnsdorff
from ...solver.search.pruning import Pruned
from ..record.recording import Walk

_STEPS_BETWEEN_HEARTBEATS = 2_000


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


class ReplayBoard:
    """A board on which a walk's legal steps are made."""

    def __init__(self, board: Board, allows_pruning: bool = True) -> None:
        self.board = board
        self._allows_pruning = allows_pruning
        self.path: list[Square] = []
        self._cell_map = CellMap(board)
        self._free = self._cell_map.table(lambda _: True, False)
        self._degrees = Degrees(self._cell_map)
        self._pruned = Pruned(Warnsdorff(self._degrees), self._cell_map, self._free)
        self._is_lost = [False]  # before the start, and then at each square of the path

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
        """The free squares a move from the knight, in move order, each with its degree."""
        cell_map, free, degree = self._cell_map, self._free, self._degrees.of
        here = cell_map.cell(self.path[-1])
        targets = (here + jump for jump in cell_map.jumps)
        return {cell_map.square(cell): degree[cell] for cell in targets if free[cell]}

    def why_illegal(self, square: Square) -> Symptom | None:
        if self.path and not is_knight_move(self.path[-1], square):
            return Symptom.NOT_A_MOVE
        if not self.board.holds(square):
            return Symptom.OFF_THE_BOARD
        return None if self.is_free(square) else Symptom.VISITED

    def may_pass_over(self, square: Square, looks_for_a_split: bool = True) -> bool:
        """Whether --prune would cut this move, or it would split the free squares in two."""
        if not self._allows_pruning:
            return False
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
    """The moves that follow a backtrack. Where all is lost, leaving them out would be no fault."""
    replay = ReplayBoard(board)
    for step in range(legal_steps(walk, board)):
        if not walk.is_move(step):
            replay.backtrack()
            continue
        if step > 0 and not walk.is_move(step - 1) and not replay.is_lost:
            yield step
        replay.move(walk.square(step))


def first_misstep(
    walk: Walk,
    board: Board,
    by_degree: bool,
    heartbeat: Heartbeat,
    heeds_order: bool = True,
    allows_pruning: bool = True,
) -> Misstep | None:
    replay = ReplayBoard(board, allows_pruning)
    calls: list[_OpenCall] = []
    for step in range(len(walk)):
        if step % _STEPS_BETWEEN_HEARTBEATS == 0:
            heartbeat()
        if walk.is_move(step):
            square = walk.square(step)
            knight = replay.path[-1] if calls else None
            if symptom := replay.why_illegal(square):
                better = calls[-1].next_due(replay) if calls else None
                return Misstep(symptom, step, knight, square, better)
            misstep = _wrong_choice(walk, step, calls[-1], replay) if calls else None
            if misstep and (heeds_order or misstep.symptom is not Symptom.OUT_OF_ORDER):
                return misstep
            replay.move(square)
            calls.append(_OpenCall(step, replay.candidates(), by_degree))
        else:
            if len(replay.path) == board.area:
                return Misstep(Symptom.SEARCHED_ON, step, replay.path[-1])
            if better := calls[-1].next_due(replay):
                return Misstep(Symptom.GAVE_UP_EARLY, step, replay.path[-1], better=better)
            replay.backtrack()
            calls.pop()
    return None


class _OpenCall:
    """A square of the path, and the moves that it has yet to try."""

    def __init__(self, step: int, degrees: dict[Square, int], by_degree: bool) -> None:
        self.step = step
        self.degrees = degrees
        self.ranks = degrees if by_degree else {square: at for at, square in enumerate(degrees)}
        self.untried = sorted(degrees, key=self.ranks.__getitem__)

    def next_due(self, replay: ReplayBoard) -> Square | None:
        return next((square for square in self.untried if not replay.may_pass_over(square)), None)


def _wrong_choice(walk: Walk, step: int, call: _OpenCall, replay: ReplayBoard) -> Misstep | None:
    knight, taken = replay.path[-1], walk.square(step)
    if taken not in call.untried:
        return Misstep(Symptom.TRIED_TWICE, step, knight, taken, call.next_due(replay))
    call.untried.remove(taken)
    for better in call.untried:
        if call.ranks[better] >= call.ranks[taken]:
            break
        # To try it later is not to cut it. But a dead end may be left to the last, as good as cut.
        is_tried_later = better in map(walk.square, walk.moves_from(call.step))
        if (is_tried_later and call.degrees[better] > 0) or not replay.may_pass_over(better):
            return Misstep(
                symptom=Symptom.OUT_OF_ORDER,
                step=step,
                knight=knight,
                taken=taken,
                better=better,
                taken_degree=call.degrees[taken],
                better_degree=call.degrees[better],
            )
    return None
