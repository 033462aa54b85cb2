"""The worker thread's loop: run commands, do a slice of work, hand over a frame.

Only one frame is ever in flight. A slow screen therefore gets fewer, larger frames, and a key
never waits behind a queue of them. The driver is touched by the worker thread alone.
"""

import time
from collections.abc import Callable
from queue import Empty, SimpleQueue
from threading import Event
from typing import Generic, Protocol, TypeVar

F = TypeVar("F")
F_co = TypeVar("F_co", covariant=True)

IDLE = 0.1
"""The longest wait, in seconds, between two calls of a driver."""

_SMOOTH = 1 / 30
_HEAD_START = 0.008
"""How long a command may work before it is shown, so that a short jump is shown finished."""


class Driver(Protocol[F_co]):
    changed: bool
    """Whether there is news since the last frame."""

    busy_interval: float
    """Seconds between frames when flat out. Drawing takes the interpreter from the search."""

    def work(self) -> float:
        """Work for a few milliseconds at most. Return the seconds until more is due."""

    def frame(self) -> F_co: ...

    def set_covered(self, covered: bool) -> None:
        """Stand still while the screen is covered, and then carry on as before."""


class Pump(Generic[F]):
    def __init__(self, driver: Driver[F], deliver: Callable[[F], object]) -> None:
        self._driver = driver
        self._deliver = deliver
        self._commands: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._is_wanted = True
        self._has_ended = Event()
        self._in_flight = False
        self._is_busy = False
        self._next_frame = 0.0
        self._delivered_at = 0.0
        self._user_is_waiting = False  # from a command, until its effect has been drawn
        self._sent = 0  # these three count commands
        self._obeyed = 0
        self._settled_at = 0

    @property
    def settled(self) -> bool:
        """Every command has had its effect, that has been drawn, and no work is due."""
        return self._sent > 0 and self._settled_at == self._sent

    def send(self, command: Callable[[], object]) -> None:
        """Have the worker call this. Its effect is shown without waiting for the next frame."""

        def urgently() -> None:
            command()
            self._driver.changed = True
            self._user_is_waiting = True
            head_start = 0 if self._is_busy else _HEAD_START
            self._next_frame = min(self._next_frame, time.perf_counter() + head_start)

        self._put(urgently)

    def acknowledge(self) -> None:
        """The last frame has been drawn."""

        def landed() -> None:
            self._in_flight = False
            if not self._driver.changed:
                self._user_is_waiting = False

        self._put(landed)

    def stop(self, seconds_to_wait: float = 0) -> None:
        self._is_wanted = False
        self._put(lambda: None)
        self._has_ended.wait(seconds_to_wait)

    def run(self) -> None:
        wait = 0.0
        while self._is_wanted:
            self._obey(wait)
            if self._giving_way():
                wait = _HEAD_START
                continue
            wait = min(self._driver.work(), IDLE)
            self._is_busy = wait == 0
            if not self._is_busy:  # the end of a search does not wait out the busy interval
                self._next_frame = min(self._next_frame, self._delivered_at + _SMOOTH)
            if self._driver.changed and not self._in_flight:
                wait = min(wait, self._offer_frame())
            if wait > 0 and not (self._driver.changed or self._in_flight):
                self._settled_at = self._obeyed
        self._has_ended.set()

    def _giving_way(self) -> bool:
        """Drawing gets the whole interpreter for a while, so that no key waits long behind it."""
        patience = IDLE if self._user_is_waiting else _SMOOTH
        return (
            self._in_flight
            and self._is_busy
            and time.perf_counter() - self._delivered_at < patience
        )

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

    def _offer_frame(self) -> float:
        now = time.perf_counter()
        if now < self._next_frame:
            return self._next_frame - now
        self._next_frame = now + (self._driver.busy_interval if self._is_busy else _SMOOTH)
        self._driver.changed = False
        self._in_flight = True
        self._delivered_at = now
        self._deliver(self._driver.frame())
        return IDLE
