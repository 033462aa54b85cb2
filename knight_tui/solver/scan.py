"""The exercise's "super deluxe" scan: for each size, start after start until one gives a tour."""

from collections.abc import Iterator
from typing import NamedTuple

from .problem.board import SEARCH_LIMIT, Board, Square, require_area
from .problem.errors import InputError
from .problem.existence import why_wrong_colour
from .problem.problem import Problem
from .problem.results import NO_LIMITS, Limits, Outcome
from .search.limits import Budget, Clock, LimitedSearch
from .search.strategy import DELUXE, Strategy
from .solving import new_search

ONE_SECOND = Limits(timeout=1.0)


class Attempt(NamedTuple):
    """How one start fared. `moves` is 0 if it was ruled out without a search."""

    size: int
    start: Square
    outcome: Outcome
    reason: str | None
    moves: int = 0
    backtracks: int = 0
    deepest: int = 0
    seconds: float = 0.0
    timed_out: bool = False
    overtime: bool = False  # it ran past the default second, on its way to its first dead end
    has_met_a_dead_end: bool = False

    @property
    def is_stuck(self) -> bool:
        """Whether the search was given up at a dead end, or while backing out of one."""
        return self.outcome is Outcome.GAVE_UP and self.has_met_a_dead_end

    @property
    def limit_too_short(self) -> bool:
        """Time ran out while the knight was still making headway."""
        return self.timed_out and self.backtracks == 0 and not self.overtime


class Share(NamedTuple):
    """How the starts of one size have fared so far."""

    size: int
    starts: int  # how many the scan may try
    won: int = 0
    gave_up: int = 0
    exhausted: int = 0
    ruled_out: int = 0  # by their colour, so that no search could have won from them

    @property
    def searched(self) -> int:
        return self.won + self.gave_up + self.exhausted

    @property
    def untried(self) -> int:
        return self.starts - self.searched - self.ruled_out

    @property
    def outcome(self) -> Outcome:
        if self.won:
            return Outcome.FOUND
        return Outcome.GAVE_UP if self.gave_up else Outcome.IMPOSSIBLE

    def adding(self, attempt: Attempt) -> "Share":
        if attempt.outcome is Outcome.FOUND:
            return self._replace(won=self.won + 1)
        if attempt.outcome is Outcome.GAVE_UP:
            return self._replace(gave_up=self.gave_up + 1)
        if attempt.moves:
            return self._replace(exhausted=self.exhausted + 1)
        return self._replace(ruled_out=self.ruled_out + 1)


class Scan(NamedTuple):
    """A scan of the sizes `first` to `last`. The strategy and limits apply to each attempt.

    With no limits, an attempt has the exercise's one second, and overtime if it needs it.
    With `every_start`, a size goes on after its first tour. With `only_start`, each size has that
    one attempt, in place of the triangle.
    """

    first: int
    last: int
    strategy: Strategy = DELUXE
    limits: Limits = NO_LIMITS
    every_start: bool = False
    only_start: Square | None = None

    @property
    def limits_in_force(self) -> Limits:
        return ONE_SECOND if self.limits == NO_LIMITS else self.limits

    def sizes(self) -> range:
        if self.first < 1:
            raise InputError(f"a scan's sizes start at 1, not {self.first}")
        if self.first > self.last:
            raise InputError(f"a scan goes upwards, but {self.first} is above {self.last}")
        require_area(Board(self.last, self.last), SEARCH_LIMIT, "a search")
        if self.only_start and self.every_start:
            raise InputError("a scan tries one start or every start, but not both")
        if self.only_start and not Board(self.first, self.first).holds(self.only_start):
            raise InputError(f"{self.only_start} is off the board on {self.first}x{self.first}")
        return range(self.first, self.last + 1)

    def starts(self, size: int) -> Iterator[Square]:
        return iter([self.only_start]) if self.only_start else starts(size)

    def empty_share(self, size: int) -> Share:
        return Share(size, starts=1 if self.only_start else count_starts(size))

    def begin(self, size: int, start: Square, clock: Clock | None = None) -> LimitedSearch:
        # The budget comes first, so that setting up the board counts too.
        budget = Budget(self.limits_in_force, clock, allows_overtime=self.limits == NO_LIMITS)
        return LimitedSearch(new_search(Problem(size, start), self.strategy), budget)

    def attempt(self, size: int, start: Square, clock: Clock | None = None) -> Attempt:
        if verdict := ruled_out(size, start):
            return verdict
        run = self.begin(size, start, clock)
        while run.outcome is None:
            run.advance()
        return attempt_so_far(run)


def starts(size: int) -> Iterator[Square]:
    """The triangle 0 <= row <= col < size / 2. Every other square mirrors one of these."""
    half = (size + 1) // 2
    return ((row, col) for row in range(half) for col in range(row, half))


def count_starts(size: int) -> int:
    half = (size + 1) // 2
    return half * (half + 1) // 2


def start_at(size: int, index: int) -> Square:
    """Return the triangle's start at this index, without listing those before it.

    >>> start_at(6, 4)
    (1, 2)
    """
    half = (size + 1) // 2
    row = 0
    while index >= half - row:
        index -= half - row
        row += 1
    return row, row + index


def is_last_start(size: int, start: Square) -> bool:
    return start[0] == (size - 1) // 2


def ruled_out(size: int, start: Square) -> Attempt | None:
    reason = why_wrong_colour(Board(size, size), start)
    return Attempt(size, start, Outcome.IMPOSSIBLE, reason) if reason else None


def attempt_so_far(run: LimitedSearch) -> Attempt:
    """An attempt that has not ended counts as given up."""
    search = run.search
    return Attempt(
        size=search.board.rows,
        start=search.start,
        outcome=run.outcome or Outcome.GAVE_UP,
        reason=run.reason,
        moves=search.moves,
        backtracks=search.backtracks,
        deepest=run.deepest,
        seconds=run.budget.seconds,
        timed_out=run.budget.timed_out,
        overtime=run.budget.used_overtime,
        has_met_a_dead_end=search.backtracks > 0 or not (search.found or search.has_move()),
    )


class ScanOrder:
    """Where a scan stands: which attempt comes next, and when a size is over."""

    def __init__(self, scan: Scan) -> None:
        self.scan = scan
        self._sizes = iter(scan.sizes())
        self.share = scan.empty_share(scan.first)
        """How the starts have fared on the size that was last recorded."""
        self.next: tuple[int, Square] | None = None
        self._starts: Iterator[Square] = iter(())
        self._open_next_size()

    def record(self, attempt: Attempt) -> Outcome | None:
        """Move past the attempt that was next. If that ends its size, return the size's outcome."""
        if attempt.size != self.share.size:
            self.share = self.scan.empty_share(attempt.size)
        self.share = self.share.adding(attempt)
        if self.scan.every_start or not self.share.won:
            start = next(self._starts, None)
            if start is not None:
                self.next = attempt.size, start
                return None
        self._open_next_size()
        return self.share.outcome

    def _open_next_size(self) -> None:
        self.next = None
        if size := next(self._sizes, None):
            self._starts = self.scan.starts(size)
            self.next = size, next(self._starts)
