"""What is asked of one run of a program, and how the run came to an end."""

from enum import StrEnum
from typing import NamedTuple

LARGEST_SIZE = 500

MOST_STEPS = 1_000_000
MOST_SECONDS = 20
"""The limits of one recording. Its seconds are of processor time."""

MOST_CALLS = 2_000_000
MOST_USES = 40_000
MOST_USES_ON_SHOW = 200_000
"""After so many, uses of a queue and looks at the clock are no longer logged."""

NO_LIMIT = 10**12

MOST_OUTPUT = 32_000_000

_QUIET_SECONDS = 2
_SECONDS_TO_PRINT_A_SQUARE = 20e-6


class Halt(StrEnum):
    """Why a run ended. Those from `EXIT` to `THREADS` are written in its log."""

    EXIT = "exit"
    LOOP = "loop"  # it ran on and on, with no call and no return
    CALLS = "calls"
    TIME = "time"
    START = "start"  # one start lasted too long
    THREADS = "threads"  # it searched on two at once
    CRASH = "crash"
    MEMORY = "memory"
    OUTPUT = "output"


class Retreat(NamedTuple):
    """A test of deep backtracking, which a good order would seldom need on a small board.

    Once the path is so deep, each queue is emptied when it is asked what it holds, until the
    search is back at the other depth.
    """

    from_depth: int = 0
    to_depth: int = 0


class Trial(NamedTuple):
    size: int
    second_word: str = ""
    first_size: int | None = None
    """Of a scan, if it is to go through several. Its steps are then not recorded."""
    methods: tuple[str, ...] = ()
    """The search's, once they are known. Until then every recursive method is logged."""
    fields: tuple[str, ...] = ()
    """Those that hold the square, once the methods are known."""
    most_calls: int = MOST_CALLS
    most_starts: int = NO_LIMIT
    most_uses: int = MOST_USES
    calls_in_detail: int = MOST_CALLS
    """Of each start. The rest of a start is only summed up, which costs almost nothing."""
    seconds: float = MOST_SECONDS
    tick: float = 0
    """The simulated seconds that each call takes. At 0 the program's clock stands still."""
    pause: float = 0
    """The simulated seconds between one start and the next."""
    real_clock: bool = False
    longest_start: float = NO_LIMIT
    """In seconds of processor time."""
    retreat: Retreat = Retreat()
    reverses_queues: bool = False
    """Each queue gives its greatest key first. That shows whether it decides the moves."""

    @property
    def quiet_seconds(self) -> float:
        """How long a run may go with no call and no return, before it counts as endless."""
        return _QUIET_SECONDS + self.size**2 * _SECONDS_TO_PRINT_A_SQUARE

    def settings(self) -> dict[str, object]:
        """Give the trial as the recorders take it."""
        settings = self._asdict()
        del settings["retreat"]
        return settings | {
            "methods": " ".join(self.methods),
            "fields": " ".join(self.fields),
            "quiet_seconds": self.quiet_seconds,
            "retreat_from": self.retreat.from_depth,
            "retreat_to": self.retreat.to_depth,
        }
