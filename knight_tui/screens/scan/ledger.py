"""All that a scan has tried so far, size by size, and which attempt the user has chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from ...solver.problem.board import Square
from ...solver.scan import Attempt, Scan
from .outcomes import SizeRecord


class Selection(NamedTuple):
    size: int
    row: int  # among the attempts of that size


class Ledger:
    """It selects the newest attempt until the user chooses another, and again once they return."""

    def __init__(self, scan: Scan) -> None:
        self.scan = scan
        self.records = {size: SizeRecord(scan.empty_share(size)) for size in scan.sizes()}
        self.unfinished: Attempt | None = None  # running, or stopped half-way
        self.is_over = False
        self.is_paused = False
        self._newest = Selection(scan.first, 0)
        self._chosen: Selection | None = None

    @property
    def selection(self) -> Selection:
        return self._chosen or self._newest

    @property
    def selected(self) -> Attempt | None:
        return self.attempt_at(*self.selection)

    @property
    def chosen(self) -> Attempt | None:
        """The selected attempt, unless that is only because it is the newest."""
        return self.selected if self._chosen else None

    def extend(self, news: Sequence[Attempt], unfinished: Attempt | None) -> None:
        for attempt in news:
            record = self.records[attempt.size]
            if attempt.moves:  # a start that is ruled out does not take the board
                self._newest = Selection(attempt.size, len(record.attempts))
            record.add(attempt)
        self.unfinished = unfinished
        if unfinished:
            self._newest = Selection(unfinished.size, self._last_row(unfinished.size))

    def unfinished_on(self, size: int) -> Attempt | None:
        return self.unfinished if self.unfinished and self.unfinished.size == size else None

    def sizes_begun(self) -> int:
        return self._newest.size - self.scan.first + 1

    def count(self, size: int) -> int:
        finished = len(self.records[size].attempts)
        return finished + 1 if self.unfinished_on(size) else finished

    def attempt_at(self, size: int, row: int) -> Attempt | None:
        attempts = self.records[size].attempts
        if row < len(attempts):
            return attempts[row]
        return self.unfinished if row < self.count(size) else None

    def choose(self, size: int, row: int) -> None:
        selection = Selection(size, row)
        self._chosen = selection if selection < self._newest else None

    def choose_size(self, size: int) -> None:
        """Its last attempt, which is the one that settled it."""
        size = min(max(size, self.scan.first), self._newest.size)
        self.choose(size, self._last_row(size))

    def choose_near(self, start: Square) -> None:
        """On the selected size, the attempt from this start, or else the nearest to it."""
        size = self.selection.size
        distances = [
            abs(attempt.start[0] - start[0]) + abs(attempt.start[1] - start[1])
            for attempt in self.records[size].attempts
        ]
        if distances:
            self.choose(size, distances.index(min(distances)))

    def move(self, direction: int) -> None:
        """To the attempt before or after, which may be on another size."""
        size, row = self.selection
        if 0 <= row + direction < self.count(size):
            self.choose(size, row + direction)
        elif direction < 0 and size > self.scan.first:
            self.choose_size(size - 1)
        elif direction > 0:
            self.choose(size + 1, 0)

    def _last_row(self, size: int) -> int:
        return max(self.count(size) - 1, 0)
