"""What can be said of a program, a hand-in or an answer."""

from collections.abc import Iterable
from enum import StrEnum


class Verdict(StrEnum):
    """From the gravest."""

    WRONG = "wrong"
    UNBUILT = "unbuilt"  # it does not compile, or does not start
    UNREADABLE = "unreadable"  # no answer can be read in what it printed
    UNDECIDED = "undecided"
    SLOW = "slow"
    RIGHT = "right"

    @property
    def gravity(self) -> int:
        return -list(Verdict).index(self)


def gravest(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=lambda verdict: verdict.gravity, default=Verdict.RIGHT)
