"""How one run of a program is started, what is asked of that run, and how it came to an end."""

from enum import StrEnum
from typing import NamedTuple

from ...solver.problem.words import noun_for
from .sources import Role

LARGEST_SIZE = 500

MOST_STEPS = 1_000_000
MOST_SECONDS = 20
"""A recording is cut at these limits. The seconds are of processor time."""

MOST_CALLS = 2_000_000
MOST_USES = 40_000
MOST_USES_ON_SHOW = 200_000
"""After this many uses of a queue, or looks at the clock, they are no longer logged."""

NO_LIMIT = 10**12

MOST_OUTPUT = 32_000_000

_ANSWERS_TO_SPARE = 8
_QUIET_SECONDS = 2
_SECONDS_TO_PRINT_A_SQUARE = 20e-6


class Halt(StrEnum):
    """Why a run ended. The values from `EXIT` to `THREADS` are written in the run's log."""

    EXIT = "exit"
    LOOP = "loop"  # the program ran on and on, with no call and no return
    CALLS = "calls"
    TIME = "time"
    START = "start"  # one start lasted too long
    THREADS = "threads"  # the program searched on two threads at once
    CRASH = "crash"
    MEMORY = "memory"
    OUTPUT = "output"


class Retreat(NamedTuple):
    """A test of deep backtracking, which a good order would seldom need on a small board.

    Once the path has `from_depth` squares, our IndexMinPQ empties itself whenever the program asks
    what it holds. So the program must backtrack, until its path has only `to_depth` squares.
    """

    from_depth: int = 0
    to_depth: int = 0


class Trial(NamedTuple):
    """The settings of one run: its size, what is logged, its limits, and its clock."""

    size: int
    second_word: str = ""
    first_size: int | None = None
    """The first size of a scan that is to go through several. Its steps are then not recorded."""
    methods: tuple[str, ...] = ()
    """The methods of the search. While this is empty, every recursive method is logged."""
    fields: tuple[str, ...] = ()
    """The fields that hold the square. Once `methods` is set, no other field is logged."""
    most_calls: int = MOST_CALLS
    most_starts: int = NO_LIMIT
    most_uses: int = MOST_USES
    calls_in_detail: int = MOST_CALLS
    """How many calls of each start are logged. Later calls are only counted, which is quick."""
    seconds: float = MOST_SECONDS
    tick: float = 0
    """The simulated seconds that each call takes. At 0 the program's clock stands still."""
    pause: float = 0
    """The simulated seconds between one start and the next."""
    real_clock: bool = False
    longest_start: float = NO_LIMIT
    """The run is stopped if one start uses more than these seconds of processor time."""
    retreat: Retreat = Retreat()
    reverses_queues: bool = False
    """Whether each queue gives its greatest key first, to show if the queue decides the moves."""

    @property
    def quiet_seconds(self) -> float:
        """How long a run may go with no call and no return, before it counts as endless."""
        return _QUIET_SECONDS + self.size**2 * _SECONDS_TO_PRINT_A_SQUARE

    def settings(self) -> dict[str, object]:
        """Return this trial as the named settings that Trial.java and recorder.py read."""
        settings = self._asdict()
        del settings["retreat"]
        return settings | {
            "methods": " ".join(self.methods),
            "fields": " ".join(self.fields),
            "quiet_seconds": self.quiet_seconds,
            "retreat_from": self.retreat.from_depth,
            "retreat_to": self.retreat.to_depth,
        }


class Launch(NamedTuple):
    """One way to start a program: its arguments and its input, with {n} for the size."""

    arguments: str
    typed: str = ""
    """The program's standard input, with a comma for the end of each line."""

    def arguments_for(self, size: int) -> list[str]:
        return self.arguments.format(n=size, next=size + 1, previous=size - 1).split()

    def in_words(self) -> str:
        """Return a sentence that tells the user how we started the program.

        >>> Launch("", "1,{n},0").in_words()
        'To start it, we typed 1, then N, then 0 at every question. N stands for the size.'
        """
        arguments = self.arguments.format(n="N")
        typed = self.typed.format(n="N").replace(",", ", then ")
        noun = noun_for(len(arguments.split()), "argument")
        given = f"gave it the {noun} {arguments}, and " if arguments else ""
        return f"To start it, we {given}typed {typed} at every question. N stands for the size."

    def input_for(self, size: int) -> str:
        """Return the text to type. Its last line is repeated, in case the program asks for more."""
        if not self.typed:
            return ""
        lines = self.typed.format(n=size).split(",")
        return "\n".join(lines + lines[-1:] * _ANSWERS_TO_SPARE) + "\n"


AS_THE_EXERCISE_SAYS = Launch("{n}")
A_SCAN_OF_ONE_SIZE = Launch("{n} {n}")
WITHOUT_THE_LAST_SIZE = Launch("{n} {next}")
WITHOUT_THE_FIRST_SIZE = Launch("{previous} {n}")

# If a scan's loop leaves out A or B, it searches nothing when both are N.
_OF_A_SCAN = (A_SCAN_OF_ONE_SIZE, WITHOUT_THE_LAST_SIZE, WITHOUT_THE_FIRST_SIZE)
# The further numbers are a start, counted from 0 or from 1, or the board's other side.
_OF_ANY_PROGRAM = (
    Launch("{n}", "{n},0"),
    Launch("{n} 0 0", "{n},0 0"),
    Launch("{n} {n}", "{n},{n},0"),
    Launch("{n} 1 1", "{n},1"),
    Launch("{n} {n} 0 0", "{n} {n},0 0"),
    Launch("0 0 {n}", "0,0,{n}"),
    Launch("", "{n},1 1"),
    Launch("", "1,{n},0"),  # the first choice of a menu
    Launch("0 0", "0 0"),
    Launch("1 1", "1"),
    Launch("{n} a1", "a1"),
)


def launches_for(role: Role) -> tuple[Launch, ...]:
    """List the ways in which to try starting a program with this role, the likeliest first."""
    if role is Role.SCAN:
        return _OF_A_SCAN
    if role is Role.OTHER:
        return _OF_ANY_PROGRAM
    return (AS_THE_EXERCISE_SAYS,)
