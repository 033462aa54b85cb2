"""What Explore and Race share: playing, pausing, stepping and changing speed."""

import sys
from abc import ABC, abstractmethod

from ..solver.search.limits import Clock
from .pace import Pace
from .pump import IDLE


class Player(ABC):
    busy_interval = 1 / 9

    def __init__(self, clock: Clock) -> None:
        self.pace = Pace(clock)
        self.changed = True
        self.last_step = sys.maxsize
        """A lesson may have playing stop at a step of its choice."""
        self._covered = False

    @abstractmethod
    def advance(self, steps: int) -> bool:
        """Take these steps, backwards if negative. Say whether there is further to go."""

    @abstractmethod
    def is_filling(self) -> bool:
        """Whether a knight is on its way to a tour, with no move taken back so far."""

    @abstractmethod
    def restart(self) -> None: ...

    @abstractmethod
    def seek(self, step: int) -> None:
        """Set off for this step, and pause there."""

    @abstractmethod
    def seek_end(self) -> None: ...

    def get_ready(self, speed: float | None, paused: bool) -> None:
        """As the command line or a lesson asks, before the first frame."""
        if speed:
            self.pace.speed = speed
        if paused:
            self.pace.play(0)

    def interrupt(self) -> None:
        """The user wants something else: stop whatever is going on."""
        self.pace.play(0)

    def work(self) -> float:
        if self._covered:
            return IDLE
        steps = self.pace.take_due()
        if steps:
            self.changed = True
            if self.pace.direction > 0:
                self.pace.gather(steps, self.is_filling())
            if self.advance(steps * self.pace.direction):
                self.pace.note_taken()
            else:
                self.pace.play(0)
        return self.pace.wait()

    def set_covered(self, covered: bool) -> None:
        self._covered = covered
        self.pace.play(self.pace.direction)

    def play(self, direction: int) -> None:
        """Play that way, or pause if already playing that way. Space pauses a rewind too."""
        was_paused = self.pace.direction == 0
        turns_back = self.pace.direction > 0 and direction < 0
        self.interrupt()
        if was_paused or turns_back:
            self.pace.play(direction)

    def step(self, direction: int) -> None:
        self.interrupt()
        self.advance(direction)
