"""How fast, and which way, steps are played."""

from ..solver.search.limits import STEPS_IN_A_SLICE, Clock
from .pump import IDLE

FLAT_OUT = None
SPEEDS = (1, 2, 4, 8, 15, 30, 100, 1_000, 10_000, 100_000, FLAT_OUT)
"""Steps a second."""

_LONGEST_CATCH_UP = 0.25
_SHORTEST_WAIT = 0.01
_SECONDS_FOR_A_TOUR = 25


class Pace:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._level = SPEEDS.index(4)
        self._paid_until = clock()
        self.direction = 0
        """1 forwards, -1 backwards, 0 paused."""

    @property
    def speed(self) -> int | None:
        return SPEEDS[self._level]

    @property
    def watchable(self) -> bool:
        """Slow enough for every step to get a frame of its own."""
        return self.speed is not FLAT_OUT and self.speed <= 30

    def play(self, direction: int) -> None:
        self.direction = direction
        self._paid_until = self._clock()

    def shift(self, levels: int) -> None:
        self._level = min(max(self._level + levels, 0), len(SPEEDS) - 1)
        self._paid_until = self._clock()

    def suit(self, area: int) -> None:
        """Choose a speed at which a board of this many squares is worth watching."""
        least = max(4, area / _SECONDS_FOR_A_TOUR)
        self._level = next(at for at, speed in enumerate(SPEEDS) if not speed or speed >= least)

    def take_due(self) -> int:
        """How many steps to take now."""
        if not self.direction:
            return 0
        if self.speed is FLAT_OUT:
            return STEPS_IN_A_SLICE
        now = self._clock()
        self._paid_until = max(self._paid_until, now - max(_LONGEST_CATCH_UP, 1.5 / self.speed))
        steps = min(
            int((now - self._paid_until) * self.speed), 1 if self.watchable else STEPS_IN_A_SLICE
        )
        self._paid_until += steps / self.speed
        return steps

    def wait(self) -> float:
        if not self.direction:
            return IDLE
        if self.speed is FLAT_OUT:
            return 0
        return max(self._paid_until + 1 / self.speed - self._clock(), _SHORTEST_WAIT)

    def __str__(self) -> str:
        return "flat out" if self.speed is FLAT_OUT else f"{self.speed:,}/s"
