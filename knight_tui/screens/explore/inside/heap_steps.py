"""The life of one square's priority queue, from its first insert to its last delete-min.

A real IndexMinPQ does the work. After each operation, the place where the moved item came to rest
tells which swaps it made on the way, so no key is compared here.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ....solver.index_min_pq import IndexMinPQ


class Operation(Enum):
    NONE = auto()
    INSERT = auto()
    SWIM = auto()
    DELETE_MIN = auto()
    SINK = auto()


class HeapStep(NamedTuple):
    """The state of the queue just after one operation. Its items are the moves, 0 to 7."""

    operation: Operation
    heap: tuple[int, ...]  # the moves by their position, with the root first
    deleted: tuple[int, ...] = ()
    moved: int | None = None
    swapped_with: int | None = None
    other_child: int | None = None  # in a sink, the child that was not swapped


class HeapArrays(NamedTuple):
    """The queue's own arrays, with the textbook's names. They grow with each insert."""

    keys: tuple[int, ...]  # each move's key
    qp: tuple[int | None, ...]  # each move's position, until it is deleted
    pq: tuple[int, ...]  # the move at each position, from 1


def arrays_at(step: HeapStep, keys: Sequence[int]) -> HeapArrays:
    inserted = len(step.heap) + len(step.deleted)
    positions = {move: position for position, move in enumerate(step.heap, 1)}
    return HeapArrays(
        keys=tuple(keys[:inserted]),
        qp=tuple(positions.get(move) for move in range(inserted)),
        pq=step.heap,
    )


@lru_cache(64)
def heap_steps(keys: tuple[int, ...], moves: tuple[int, ...]) -> tuple[HeapStep, ...]:
    """Return the steps of a queue into which these moves are inserted. `keys` is by move."""
    return tuple(_steps(keys, moves))


def settled_after(steps: Sequence[HeapStep], last_deleted: int | None = None) -> int:
    """Return the step at which the queue is in order again after it has given out this move.

    With no move, return the step at which the last insert is over.
    """
    wanted = () if last_deleted is None else (last_deleted,)
    return max(at for at, step in enumerate(steps) if step.deleted[-1:] == wanted)


def _steps(keys: Sequence[int], moves: Sequence[int]) -> Iterator[HeapStep]:
    queue = IndexMinPQ(len(keys))
    yield HeapStep(Operation.NONE, ())
    for move in moves:
        heap = [*queue.by_position(), move]
        yield HeapStep(Operation.INSERT, tuple(heap), moved=move)
        queue.insert(move, keys[move])
        resting_place = queue.by_position().index(move) + 1
        for below, above in pairwise(_way_up(len(heap), resting_place)):
            parent = _swap(heap, below, above)
            yield HeapStep(Operation.SWIM, tuple(heap), moved=move, swapped_with=parent)

    deleted: tuple[int, ...] = ()
    while queue:
        *heap, last = queue.by_position()
        deleted += (queue.delete_min(),)
        if not queue:
            yield HeapStep(Operation.DELETE_MIN, (), deleted)
            return
        heap[0] = last
        yield HeapStep(Operation.DELETE_MIN, tuple(heap), deleted, moved=last)
        resting_place = queue.by_position().index(last) + 1
        for above, below in pairwise(reversed(_way_up(resting_place, 1))):
            sibling = below + 1 if below % 2 == 0 else below - 1
            other_child = heap[sibling - 1] if sibling <= len(heap) else None
            child = _swap(heap, above, below)
            yield HeapStep(
                Operation.SINK,
                tuple(heap),
                deleted,
                moved=last,
                swapped_with=child,
                other_child=other_child,
            )


def _way_up(position: int, top: int) -> list[int]:
    """Return the heap positions from `position` up to `top`. The parent of p is p // 2.

    >>> _way_up(6, top=1)
    [6, 3, 1]
    """
    return [position] if position == top else [position, *_way_up(position // 2, top)]


def _swap(heap: list[int], origin: int, target: int) -> int:
    """Move an item from one position to another, and return the item that it displaced."""
    heap[origin - 1], heap[target - 1] = heap[target - 1], heap[origin - 1]
    return heap[origin - 1]
