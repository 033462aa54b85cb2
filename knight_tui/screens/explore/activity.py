"""What an explorer is doing. It does one thing at a time."""

from dataclasses import dataclass
from enum import Enum, auto

from ...playback.timeline import Jump


class Doing(Enum):
    STEPPING = auto()  # playing, rewinding or paused, as its pace says
    JUMPING = auto()
    SOLVING = auto()
    HINTING = auto()
    GAVE_UP = auto()  # it stands at a limit, until it is told to carry on


@dataclass
class Activity:
    """Jumping, solving and hinting take a while, so their `work` is done a slice at a time."""

    doing: Doing
    work: Jump | None = None
    began: float = 0
    fraction_done: float | None = None
    is_endless: bool = False  # a jump to the end of a search, which may never come

    def progress(self, steps: int, now: float) -> str:
        """The sentence that is on show while the work goes on."""
        if self.doing is Doing.JUMPING:
            so_far = f"Jumping: at step {steps:,}"
            way_out = "Esc stops here."
        else:
            so_far = f"Solving, {now - self.began:.0f} s so far"
            way_out = "Esc stops."
        if self.fraction_done is None:
            return f"{so_far}. {way_out}"
        return f"{so_far}, {self.fraction_done:.0%} of the way. {way_out}"
