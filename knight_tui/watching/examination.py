"""What the recordings of a program show together, for each aspect of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .analysis.findings import Aspect, Finding
from .analysis.judging import has_backtracked_enough, soonest
from .analysis.keys import KeyBook
from .analysis.rules import Order, Rule
from .record.recording import Recording
from .verdicts import Verdict

# 4x4 has no tour, so a right search tries all its routes. 5x5 is the least board that has one,
# and 8x8 has squares with all eight moves.
SMALL_SIZES = (4, 5, 8)


@dataclass
class Examination:
    rule: Rule
    recordings: list[Recording]
    """Those on which the verdict rests."""
    shown: Recording
    keys: KeyBook = field(default_factory=lambda: KeyBook([]))
    faults: dict[Aspect, Finding] = field(default_factory=dict)
    untested: dict[Aspect, str] = field(default_factory=dict)
    """A sentence on what no recording could show."""
    order_kept: Order = Order.ANY
    has_a_fixed_board: bool = False
    is_in_doubt: bool = False
    """Whether it did what would be a fault, but for a reason that may be a good one."""
    has_a_right_clock: bool = False
    notes: list[str] = field(default_factory=list)

    @property
    def findings(self) -> list[Finding]:
        """Those that need mending, with the one to show first."""
        findings = [each for each in self.faults.values() if not each.follows_another]
        of_the_search = [self.faults.get(aspect) for aspect in (Aspect.BACKTRACKING, Aspect.ORDER)]
        first = soonest(each for each in of_the_search if each and not each.follows_another)
        return sorted(findings, key=lambda finding: finding is not first)

    @property
    def finding(self) -> Finding | None:
        return next(iter(self.findings), None)

    @property
    def verdict(self) -> Verdict:
        if self.faults:
            return Verdict.WRONG
        return Verdict.UNDECIDED if self.untested else Verdict.RIGHT


def what_is_untested(recordings: Sequence[Recording], has_seen_a_tour: bool) -> dict[Aspect, str]:
    if not has_backtracked_enough(recordings):
        why = "It hardly had to backtrack where a tour could be missed, so that was not tested."
        return {Aspect.BACKTRACKING: why}
    if not has_seen_a_tour:
        why = "It reached no tour within our limit, so its way of ending was not tested."
        return {Aspect.THE_REST: why}
    return {}


def best_to_watch(recordings: Sequence[Recording]) -> Recording:
    """Choose the largest small board on which it finds a tour."""
    small = [each for each in recordings if each.board.rows in SMALL_SIZES and each.has_a_tour]
    if small:
        return max(small, key=lambda each: each.board.rows)
    return next((each for each in recordings if each.walks), recordings[0])
