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

_SECONDS_AT_EACH_SPEED = 4
_FASTEST_FILLING = 15  # a small board that filled any faster would be over in a blink
_FASTEST_UNASKED = 100_000  # flat out would take all of a processor


def speed_for(area: int) -> float:
    """A speed at which a board of this many squares is worth watching."""
    if area <= _LARGEST_READ_ALONG:
        return READABLE
    return next(speed for speed in SPEEDS if speed >= area / _SECONDS_FOR_A_TOUR)


class Pace:
    """Says when steps are due. It gathers speed by itself, until a speed is chosen."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._paid_until = clock()
        self._slices = Slices()
        self._speed: float = READABLE
        self._first_speed: float = READABLE
        self._steps_at_this_speed = 0
        self.is_chosen = False
        self.direction = 0
        """1 forwards, -1 backwards, 0 paused."""

    @property
    def speed(self) -> float:
        """Steps a second. To set it is to choose it, so it then stays."""
        return self._speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self._speed = speed
        self.is_chosen = True

    @property
    def watchable(self) -> bool:
        """Slow enough for every step to get a frame of its own."""
        return self.speed <= _FASTEST_WATCHABLE

    @property
    def readable(self) -> bool:
        """Slow enough for every step to get a sentence of its own."""
        return self.speed <= _FASTEST_READABLE

    def begin_at(self, speed: float) -> None:
        """Forget any chosen speed, and gather pace from this one."""
        self.is_chosen = False
        self._first_speed = speed
        self.begin_again()

    def begin_again(self) -> None:
        """Go back to the first speed, unless one has been chosen."""
        self._change_unasked(self._first_speed)

    def ease_off(self) -> None:
        """Slow down for a step that is worth reading about, unless a speed has been chosen."""
        self._change_unasked(READABLE)

    def gather(self, steps: int, is_filling: bool) -> None:
        """Count steps that have been played, and after a few seconds' worth go one speed up."""
        self._steps_at_this_speed += steps
        fastest = _FASTEST_FILLING if is_filling else _FASTEST_UNASKED
        is_due = self._steps_at_this_speed >= _SECONDS_AT_EACH_SPEED * self.speed
        if is_due and self.speed < fastest:
            self._change_unasked(next(speed for speed in SPEEDS if speed > self.speed))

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
        self.speed = passed[-1] if passed else self.speed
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

    def _change_unasked(self, speed: float) -> None:
        if not self.is_chosen:
            self._speed = speed
            self._steps_at_this_speed = 0
            self._paid_until = self._clock()

    def __str__(self) -> str:
        return "flat out" if self.speed == FLAT_OUT else f"{self.speed:,.9g}/s"
