"""An indexed minimum priority queue: the textbook 1-based binary heap.

Invariant: no entry's key is less than its parent's, and `_position` is the inverse of `_heap`.
Only keys are compared, so the heap's shape decides ties. The exercise's tours depend on that.

Cost: insert, delete_min, change_key and delete take O(log n); a look-up takes O(1).
"""

from collections.abc import Sequence

_ABSENT = 0


class IndexMinPQ:
    """Holds some of the indices 0 to capacity - 1, each with a key."""

    def __init__(self, capacity: int) -> None:
        if capacity < 0:
            raise ValueError(f"capacity must not be negative, not {capacity}")
        self._capacity = capacity
        self._heap = [-1]  # position 0 is unused, so the children of p are 2p and 2p + 1
        self._position = [_ABSENT] * capacity
        self._keys: list[float] = [0] * capacity

    @classmethod
    def of(cls, keys: Sequence[float]) -> "IndexMinPQ":
        """A full queue, as inserting each index in turn with its key would leave it."""
        queue = cls(len(keys))
        queue._keys[:] = keys
        queue._heap += range(len(keys))
        for index in range(len(keys)):
            queue._swim(index, index + 1)
        return queue

    def __len__(self) -> int:
        return len(self._heap) - 1

    def __contains__(self, index: int) -> bool:
        return 0 <= index < self._capacity and self._position[index] != _ABSENT

    def key_of(self, index: int) -> float:
        self._require(index)
        return self._keys[index]

    def min_index(self) -> int:
        if not self:
            raise IndexError("the queue is empty")
        return self._heap[1]

    def by_position(self) -> list[int]:
        """The indices as they stand in the heap, from its root, level by level."""
        return self._heap[1:]

    def insert(self, index: int, key: float) -> None:
        if not 0 <= index < self._capacity:
            raise IndexError(f"index {index} is outside a queue of capacity {self._capacity}")
        if self._position[index] != _ABSENT:
            raise ValueError(f"index {index} is already in the queue")
        self._keys[index] = key
        self._heap.append(index)
        self._swim(index, len(self._heap) - 1)

    def delete_min(self) -> int:
        """Remove and return an index with the least key."""
        heap = self._heap
        if len(heap) == 1:
            raise IndexError("the queue is empty")
        least, last = heap[1], heap.pop()
        self._position[least] = _ABSENT
        if last != least:
            self._sink(last, 1)
        return least

    def drain(self) -> list[int]:
        """Delete the minimum until the queue is empty, and return the indices in that order."""
        heap, order = self._heap, []
        while len(heap) > 2:
            order.append(heap[1])
            self._sink(heap.pop(), 1)
        order += heap[1:]
        del heap[1:]
        self._position = [_ABSENT] * self._capacity
        return order

    def change_key(self, index: int, key: float) -> None:
        self._require(index)
        self._keys[index] = key
        self._settle(index, self._position[index])

    def delete(self, index: int) -> None:
        self._require(index)
        position, last = self._position[index], self._heap.pop()
        self._position[index] = _ABSENT
        if last != index:
            self._settle(last, position)

    def _require(self, index: int) -> None:
        if index not in self:
            raise KeyError(f"index {index} is not in the queue")

    def _settle(self, index: int, position: int) -> None:
        self._swim(index, position)
        self._sink(index, self._position[index])

    def _swim(self, index: int, position: int) -> None:
        """Put index at position or above it, moving down each parent that is strictly greater."""
        heap, keys, positions = self._heap, self._keys, self._position
        key = keys[index]
        while position > 1 and keys[parent := heap[position // 2]] > key:
            heap[position], positions[parent] = parent, position
            position //= 2
        heap[position], positions[index] = index, position

    def _sink(self, index: int, position: int) -> None:
        """Put index at position or below it, moving up each lesser child that is strictly less."""
        heap, keys, positions = self._heap, self._keys, self._position
        key, last = keys[index], len(heap) - 1
        while (below := position + position) <= last:
            child = heap[below]
            if below < last and keys[child] > keys[heap[below + 1]]:
                below += 1
                child = heap[below]
            if key <= keys[child]:
                break
            heap[position], positions[child] = child, position
            position = below
        heap[position], positions[index] = index, position
