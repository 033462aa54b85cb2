"""The worker thread's loop: run commands, do a slice of work, hand over a frame.

Only one frame is ever in flight. A slow screen therefore gets fewer, larger frames, and a key
never waits behind a queue of them. The driver is touched by the worker thread alone.
"""

import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Generic, Protocol, TypeVar

F = TypeVar("F")
F_co = TypeVar("F_co", covariant=True)

IDLE = 0.1
"""The longest wait, so that cancellation is noticed."""

_SMOOTH, _THRIFTY = 1 / 30, 1 / 14


class Driver(Protocol[F_co]):
    changed: bool
    """Whether there is news since the last frame."""

    def work(self) -> float:
        """Work for a few milliseconds at most. Return the seconds until more is due."""

    def frame(self) -> F_co: ...

    def hold(self, held: bool) -> None:
        """Stand still while the screen is covered, and then carry on as before."""


class Pump(Generic[F]):
    def __init__(self, driver: Driver[F], deliver: Callable[[F], object]) -> None:
        self._driver = driver
        self._deliver = deliver
        self._commands: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._in_flight = False
        self._last_frame = self._next_frame = 0.0
        self._sent = self._settled_at = 0
        self._obeyed = 0

    @property
    def settled(self) -> bool:
        """Every command has had its effect, that has been drawn, and no work is due."""
        return self._settled_at == self._sent > 0

    def send(self, command: Callable[[], object]) -> None:
        """Have the worker call this. Its effect is shown without waiting for the next frame."""

        def urgently() -> None:
            command()
            self._driver.changed = True
            self._next_frame = min(self._next_frame, self._last_frame + _SMOOTH / 2)

        self._put(urgently)

    def acknowledge(self) -> None:
        """The last frame has been drawn."""
        self._put(lambda: setattr(self, "_in_flight", False))

    def wake(self) -> None:
        self._put(lambda: None)

    def run(self, cancelled: Callable[[], bool]) -> None:
        wait = 0.0
        while not cancelled():
            self._obey(wait)
            wait = min(self._driver.work(), IDLE)
            if self._driver.changed and not self._in_flight:
                wait = min(wait, self._offer_frame(busy=wait == 0))
            if wait > 0 and not (self._driver.changed or self._in_flight):
                self._settled_at = self._obeyed

    def _put(self, command: Callable[[], object]) -> None:
        self._sent += 1
        self._commands.put(command)

    def _obey(self, wait: float) -> None:
        """One command at a time, so that each gets its slice of work before the next."""
        if wait == 0 and self._commands.empty():
            return
        try:
            command = self._commands.get(timeout=wait)
        except Empty:
            return
        command()
        self._obeyed += 1

    def _offer_frame(self, busy: bool) -> float:
        now = time.monotonic()
        if now < self._next_frame:
            return self._next_frame - now
        # Drawing takes the interpreter from the search, so a busy one is drawn less often.
        self._last_frame, self._next_frame = now, now + (_THRIFTY if busy else _SMOOTH)
        self._driver.changed, self._in_flight = False, True
        self._deliver(self._driver.frame())
        return IDLE
