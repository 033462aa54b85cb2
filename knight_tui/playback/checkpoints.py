"""Saved states that make a long jump short. They thin out to stay within a budget of bytes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..solver.search.interface import Search, Snapshot

_MOST_BYTES = 6_000_000
_MOST_SAVED = 512
_FIRST_GAP = 16_384  # steps

_BYTES_FOR_A_CHECKPOINT = 500
_BYTES_FOR_A_SQUARE = 4
_BYTES_FOR_A_TALLY = 100


class Checkpoint(NamedTuple):
    snapshot: Snapshot
    taken_back: Mapping[int, int]


class Checkpoints:
    def __init__(self, area: int) -> None:
        self.saved: list[Checkpoint] = []
        self._gap = max(_FIRST_GAP, area)  # so that copying the path is a small share of the work
        self._due = self._gap
        self._bytes = 0

    def offer(self, search: Search, taken_back: Mapping[int, int]) -> None:
        if search.steps < self._due or search.exhausted:
            return
        self._due = search.steps + self._gap
        if _size(search.path, taken_back) > _MOST_BYTES:
            return
        self.saved.append(Checkpoint(search.snapshot(), dict(taken_back)))
        self._bytes += _size(search.path, taken_back)
        while self._bytes > _MOST_BYTES or len(self.saved) > _MOST_SAVED:
            del self.saved[::2]
            self._gap *= 2
            self._bytes = sum(_size(point.snapshot.path, point.taken_back) for point in self.saved)

    def latest_by(self, step: int) -> Checkpoint:
        for point in reversed(self.saved):
            if point.snapshot.steps <= step:
                return point
        return Checkpoint(Snapshot(), {})


def _size(path: Sequence[int], taken_back: Mapping[int, int]) -> int:
    return (
        _BYTES_FOR_A_CHECKPOINT
        + _BYTES_FOR_A_SQUARE * len(path)
        + _BYTES_FOR_A_TALLY * len(taken_back)
    )
