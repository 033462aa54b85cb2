"""Which square each item of a program's queue stands for.

An item's index may be a move of the program's own table, or a square's number. The calls that
follow each delete-min show which.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ...running.crashes import CodeLine
from ...solver.problem.board import Square
from ..record.recording import QueueUse, Recording, Walk

_FEWEST_EXAMPLES = 12

_Pairs = Callable[[QueueUse], Iterable[tuple[int, Square]]]


class QueuedMove(NamedTuple):
    item: int
    key: str
    square: Square | None  # if that is known
    line: CodeLine | None


def _next_call(use: QueueUse) -> Iterator[tuple[int, Square]]:
    """As in a loop that deletes an item, and then makes its call."""
    return ((take.item, take.led_to) for take in use.takes if take.led_to)


def _in_turn(use: QueueUse) -> Iterator[tuple[int, Square]]:
    """As in a program that empties its queue into a list first."""
    return zip((take.item for take in use.takes), use.calls, strict=False)


class KeyBook:
    def __init__(self, recordings: Iterable[Recording]) -> None:
        walks = [walk for recording in recordings for walk in recording.walks]
        self._jumps: dict[int, tuple[int, int]] = {}
        for pairs in (_next_call, _in_turn):
            self._jumps = self._jumps or _table_of_jumps(walks, pairs)

    def queued_at(self, walk: Walk, move: int) -> list[QueuedMove]:
        """What the call that began at this step inserted, in order."""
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
    """The jump that each index stands for, or nothing if an index stands for several."""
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
