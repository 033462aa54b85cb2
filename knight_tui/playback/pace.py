"""How fast, and which way, steps are played."""

from math import inf

from ..solver.search.limits import STEPS_IN_A_SLICE, Clock, Slices
from .pump import IDLE

FLAT_OUT = inf
READABLE = 0.5
"""Slow enough to read the sentence about each step."""

SPEEDS = (READABLE, 1, 2, 4, 8, 15, 30, 100, 1_000, 10_000, 100_000, FLAT_OUT)
"""Steps a second."""

_FASTEST_READABLE = 2
_FASTEST_WATCHABLE = 30
_LONGEST_CATCH_UP = 0.25  # seconds
_LEAST_CATCH_UP = 1.5  # steps, or at a slow speed none would ever fall due
_SHORTEST_WAIT = 0.01
_SLICES_AT_A_TIME = 2
_SECONDS_FOR_A_TOUR = 25
_LARGEST_READ_ALONG = 100


def speed_for(area: int) -> float:
    """A speed at which a board of this many squares is worth watching."""
    if area <= _LARGEST_READ_ALONG:
        return READABLE
    return next(speed for speed in SPEEDS if speed >= area / _SECONDS_FOR_A_TOUR)


class Pace:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._paid_until = clock()
        self._slices = Slices()
        self.speed: float = READABLE
        self.direction = 0
        """1 forwards, -1 backwards, 0 paused."""

    @property
    def watchable(self) -> bool:
        """Slow enough for every step to get a frame of its own."""
        return self.speed <= _FASTEST_WATCHABLE

    @property
    def readable(self) -> bool:
        """Slow enough for every step to get a sentence of its own."""
        return self.speed <= _FASTEST_READABLE

    def play(self, direction: int) -> None:
        self.direction = direction
        self._slices = Slices()  # the search may be a new one, or be going the other way
        self._paid_until = self._clock()

    def shift(self, levels: int) -> None:
        """Go up or down SPEEDS, from a speed that need not be one of them."""
        if levels > 0:
            onward = [speed for speed in SPEEDS if speed > self.speed]
        else:
            onward = [speed for speed in reversed(SPEEDS) if speed < self.speed]
        passed = onward[: abs(levels)]
        if passed:
            self.speed = passed[-1]
        self._paid_until = self._clock()

    def take_due(self) -> int:
        """How many steps to take now."""
        if not self.direction:
            return 0
        if self.speed == FLAT_OUT:
            self._paid_until = self._clock()
            return _SLICES_AT_A_TIME * self._slices.steps
        now = self._clock()
        catch_up = max(_LONGEST_CATCH_UP, _LEAST_CATCH_UP / self.speed)
        self._paid_until = max(self._paid_until, now - catch_up)
        most = 1 if self.watchable else STEPS_IN_A_SLICE
        steps = min(int((now - self._paid_until) * self.speed), most)
        self._paid_until += steps / self.speed
        return steps

    def note_taken(self) -> None:
        """The steps that were due have been taken."""
        if self.speed == FLAT_OUT:
            self._slices.record((self._clock() - self._paid_until) / _SLICES_AT_A_TIME)

    def wait(self) -> float:
        if not self.direction:
            return IDLE
        if self.speed == FLAT_OUT:
            return 0
        return max(self._paid_until + 1 / self.speed - self._clock(), _SHORTEST_WAIT)

    def __str__(self) -> str:
        return "flat out" if self.speed == FLAT_OUT else f"{self.speed:,.9g}/s"
