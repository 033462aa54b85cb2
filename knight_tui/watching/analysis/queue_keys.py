"""Finding which square each item of a program's queue stands for.

An item's index may be the number of a move in the program's own table, or the number of a square.
The calls that follow each delete-min show which it is.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...running.crashes import CodeLine
from ...solver.problem.board import Square
from ..record.recording import QueueUse, Recording, Walk

_FEWEST_EXAMPLES = 12

_Pairs = Callable[[QueueUse], Iterable[tuple[int, Square]]]


class QueuedMove(NamedTuple):
    """An item that a call put in its queue."""

    item: int
    key: str
    square: Square | None  # None if we cannot tell which square the item stands for
    line: CodeLine | None


def _next_call(use: QueueUse) -> Iterator[tuple[int, Square]]:
    """Pair each deleted item with the square of the call that came straight after the deletion."""
    return ((take.item, take.led_to) for take in use.takes if take.led_to)


def _in_turn(use: QueueUse) -> Iterator[tuple[int, Square]]:
    """Pair the nth deleted item with the nth call, for a program that empties its queue first."""
    return zip((take.item for take in use.takes), use.calls, strict=False)


class KeyBook:
    """What the indices in a program's queues mean, as learnt from its recordings."""

    def __init__(self, recordings: Iterable[Recording]) -> None:
        walks = [walk for recording in recordings for walk in recording.walks]
        self._jumps: dict[int, tuple[int, int]] = {}
        for pairs in (_next_call, _in_turn):
            self._jumps = self._jumps or _table_of_jumps(walks, pairs)

    def queued_at(self, walk: Walk, move: int) -> list[QueuedMove]:
        """List the items that were inserted by the call that began at step `move`, in order."""
        use = walk.queue_uses.get(move, QueueUse())
        row, col = walk.square(move)
        squares = {item: (row + down, col + across) for item, (down, across) in self._jumps.items()}
        if not squares and len(list(_next_call(use))) == len(use.calls) == len(use.takes):
            squares = dict(_next_call(use))
        latest = {insert.item: insert for insert in use.inserts}
        return [
            QueuedMove(item, insert.key, squares.get(item), insert.line)
            for item, insert in latest.items()
        ]


def _table_of_jumps(walks: list[Walk], pairs: _Pairs) -> dict[int, tuple[int, int]]:
    """Return the jump that each index stands for, such as {0: (2, 1), 1: (1, 2)}.

    The result is empty if one index led to different jumps, or if there are too few examples.
    """
    jumps: dict[int, tuple[int, int]] = {}
    examples = 0
    for walk in walks:
        for move, use in walk.queue_uses.items():
            row, col = walk.square(move)
            for item, (to_row, to_col) in pairs(use):
                jump = to_row - row, to_col - col
                if jumps.setdefault(item, jump) != jump:
                    return {}
                examples += 1
    return jumps if examples >= _FEWEST_EXAMPLES else {}
