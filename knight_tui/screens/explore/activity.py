"""What Explore's worker is doing: stepping, jumping, solving or finding a hint, one at a time."""

from dataclasses import dataclass
from enum import Enum, auto

from ...playback.timeline import Jump


class Doing(Enum):
    STEPPING = auto()  # the search is playing, rewinding or paused
    JUMPING = auto()
    SOLVING = auto()
    HINTING = auto()
    GAVE_UP = auto()  # the search has reached a limit, and waits for the user


@dataclass
class Activity:
    """The worker's current activity.

    Jumping, solving and hinting take a while. So their `work` is a generator, which the worker
    advances a little at a time, answering keys in between.
    """

    doing: Doing
    work: Jump | None = None
    began: float = 0
    fraction_done: float | None = None
    is_endless: bool = False  # true of a jump to the search's end, which may never be reached

    def progress(self, steps: int, now: float) -> str:
        """Return the sentence to show while the work goes on, such as "Solving, 3 s so far"."""
        if self.doing is Doing.JUMPING:
            so_far = f"Jumping: at step {steps:,}"
            way_out = "Esc stops here."
        else:
            so_far = f"Solving, {now - self.began:.0f} s so far"
            way_out = "Esc stops."
        if self.fraction_done is None:
            return f"{so_far}. {way_out}"
        return f"{so_far}, {self.fraction_done:.0%} of the way. {way_out}"
