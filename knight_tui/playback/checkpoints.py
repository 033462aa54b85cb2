"""Saved states that make a long jump short. They thin out to stay within a budget of bytes."""

from array import array
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..solver.choices import Choices
from ..solver.search import Search

_BUDGET = 6_000_000
_MOST = 512
_FIRST_GAP = 1 << 14


class Checkpoint(NamedTuple):
    steps: int
    backtracks: int
    path: Sequence[int]
    untried: Sequence[Choices]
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
        if _size(search.path, taken_back) > _BUDGET:
            return
        path, untried = array("I", search.path), search.untried.copy()
        self.saved.append(
            Checkpoint(search.steps, search.backtracks, path, untried, dict(taken_back))
        )
        self._bytes += _size(path, taken_back)
        while self._bytes > _BUDGET or len(self.saved) > _MOST:
            del self.saved[::2]
            self._gap *= 2
            self._bytes = sum(_size(point.path, point.taken_back) for point in self.saved)

    def latest_by(self, step: int) -> Checkpoint | None:
        return next((point for point in reversed(self.saved) if point.steps <= step), None)


def _size(path: Sequence[int], taken_back: Mapping[int, int]) -> int:
    return 500 + 12 * len(path) + 100 * len(taken_back)
