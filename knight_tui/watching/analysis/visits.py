"""A program's calls, each with the moves that it could have tried and the moves that it did try."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...solver.problem.board import Board, Square
from ..record.recording import Recording, Walk
from .queue_keys import KeyBook, QueuedMove
from .replay import ReplayBoard

STEPS_OF_EVIDENCE = 2_000
"""A cause is sought in this many steps of each walk. The log has every use of a queue in them."""

# With more free squares than this, it would take minutes to check each move for a split.
_MOST_FREE_FOR_A_SPLIT = 100


@dataclass
class SquareVisit:
    """One call: the knight lands on a square, and tries its moves."""

    board: Board
    square: Square
    depth: int
    degrees: dict[Square, int]
    """The degree of each free square that the knight can reach from here."""
    free_nearby: frozenset[Square]
    """The free squares within two moves."""
    queued: list[QueuedMove]
    never_taken: set[Square]
    """The squares that this call put in its queue, and never took out."""
    was_left_before: bool
    """Whether the knight had entered and left this square before the calling visit began."""
    tried: list[Square]
    passed_over: list[Square]
    """The free squares that this call never tried, though a tour might have lain that way."""
    has_returned: bool
    missed_were_left: bool = True
    """Whether the knight had entered and left each of `passed_over` when this call returned."""
    left_nearby: set[Square] = field(default_factory=set)

    @property
    def missed(self) -> list[Square]:
        """The moves that this call should have tried before it returned."""
        return self.passed_over if self.has_returned else []

    def jump_to(self, square: Square) -> tuple[int, int]:
        return square[0] - self.square[0], square[1] - self.square[1]


def visits_in(recordings: Sequence[Recording], keys: KeyBook) -> list[SquareVisit]:
    """List the visits of every walk in the recordings."""
    return [
        visit
        for recording in recordings
        for walk in recording.walks
        for visit in visits_of(walk, recording.board, keys)
    ]


def visits_of(walk: Walk, board: Board, keys: KeyBook) -> Iterator[SquareVisit]:
    """Yield a walk's visits up to its first illegal move, after which free squares are unknown."""
    replay = ReplayBoard(board)
    open_visits: list[SquareVisit] = []
    left: set[Square] = set()
    for step in range(min(len(walk), STEPS_OF_EVIDENCE)):
        square = walk.square(step)
        if not walk.is_move(step):
            visit = open_visits.pop()
            visit.has_returned = walk.partner(step) not in walk.emptied
            visit.missed_were_left = left.issuperset(visit.passed_over)
            left.add(square)
            replay.backtrack()
        elif not replay.allows(square):
            return
        else:
            replay.move(square)
            visit = _visit(walk, step, replay, keys)
            visit.left_nearby = left.intersection(visit.free_nearby)
            visit.was_left_before = bool(open_visits) and square in open_visits[-1].left_nearby
            open_visits.append(visit)
            yield visit


def _visit(walk: Walk, step: int, replay: ReplayBoard, keys: KeyBook) -> SquareVisit:
    degrees = replay.candidates()
    tried = [walk.square(move) for move in walk.moves_from(step)]
    further = (far for near in degrees for far in replay.board.neighbours(near))
    queued = keys.queued_at(walk, step)
    use = walk.queue_uses.get(step)
    taken = {take.item for take in use.takes} if use else set()
    is_nearly_full = replay.board.area - len(replay.path) <= _MOST_FREE_FOR_A_SPLIT
    untried = [square for square in degrees if square not in tried]
    return SquareVisit(
        board=replay.board,
        square=walk.square(step),
        depth=len(replay.path),
        degrees=degrees,
        free_nearby=frozenset([*degrees, *filter(replay.is_free, further)]),
        queued=queued,
        never_taken={each.square for each in queued if each.square and each.item not in taken},
        was_left_before=False,
        tried=tried,
        passed_over=[at for at in untried if not replay.may_pass_over(at, is_nearly_full)],
        has_returned=False,
    )
