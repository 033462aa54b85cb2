"""Adding up a hand-in's mark, from the results of its checks and the lecturer's decision."""

import shlex
import sys
from dataclasses import dataclass, replace
from math import floor
from subprocess import list2cmdline
from typing import NamedTuple

from ..formats.notation import printable
from ..watching.examination import Verdict
from .checks.table import Check
from .hand_ins import HandIn
from .results import CheckResult, failed, passed
from .weights import Weights

FULL_MARKS = 10
_ROUNDING_ERROR = 1e-9


class Decision(NamedTuple):
    """What the lecturer has decided about one hand-in."""

    checks: dict[str, bool]
    """For the name of each decided check, whether the check is passed."""
    mark: float | None = None
    comment: str = ""


@dataclass(frozen=True)
class MarkedHandIn:
    """A hand-in, with the results of its checks and everything else that decides its mark."""

    hand_in: HandIn
    results: dict[Check, CheckResult]
    weights: Weights
    date: str
    decision: Decision | None = None
    has_outlived_a_decision: bool = False
    """Whether there is a decision that is ignored, because it may have been made on other files."""

    def decided(self, decision: Decision) -> "MarkedHandIn":
        """Return a copy in which the lecturer's decision replaces the results that it names."""
        results = dict(self.results)
        for check, before in self.results.items():
            if decision.checks.get(check.name) is True:
                results[check] = passed("The marker decided that this is met.")
            elif decision.checks.get(check.name) is False:
                reason = f"The marker decided that this is not met. {before.reason}"
                refused = before._replace(verdict=Verdict.WRONG, reason=reason)
                refused = refused._replace(follows_another=False, keeps_its_weight=False)
                alone = failed("The marker decided that this is not met.")
                results[check] = alone if before.has_passed else refused
        return replace(self, results=results, decision=decision)

    @property
    def decided_mark(self) -> float | None:
        """The mark that the lecturer has given in place of ours, if there is one."""
        return self.decision.mark if self.decision else None

    @property
    def faults(self) -> dict[Check, CheckResult]:
        """The failed checks, except those that another check's result explains."""
        results = self.results.items()
        return {
            check: each
            for check, each in results
            if each.has_failed and not self.is_explained(check)
        }

    @property
    def open_questions(self) -> dict[Check, CheckResult]:
        """The untested checks that the lecturer must decide, because they might have passed."""
        if self.decided_mark is not None:
            return {}
        return {
            check: result
            for check, result in self.results.items()
            if not (result.has_passed or result.has_failed or result.keeps_its_weight)
            if not self.is_explained(check)
        }

    @property
    def needs_a_person(self) -> bool:
        """Whether the hand-in is flagged, so that it has no mark until the lecturer decides."""
        return bool(self.open_questions) or self.has_outlived_a_decision

    @property
    def verdict(self) -> Verdict:
        """What the checks show. A mark that the lecturer gives does not change the verdict."""
        if any(result.has_failed for result in self.results.values()):
            return Verdict.WRONG
        has_passed = all(result.has_passed for result in self.results.values())
        return Verdict.RIGHT if has_passed and not self.needs_a_person else Verdict.UNDECIDED

    @property
    def mark(self) -> float:
        """The mark out of 10. It is rounded down to one decimal, so no fault is rounded away."""
        if self.decided_mark is not None:
            return self.decided_mark
        return floor(sum(map(self.earned, self.results)) * 10 + _ROUNDING_ERROR) / 10

    @property
    def remarks(self) -> list[str]:
        """The things about the hand-in that are worth saying but cost no mark, each once."""
        remarks = [
            each for role in self.hand_in.roles for each in self.hand_in.program(role).remarks
        ]
        remarks += [result.remark for result in self.results.values() if result.remark]
        return list(dict.fromkeys(remarks))

    def worth(self, check: Check) -> float:
        """Return the marks that a check can earn, with the weights scaled to add up to 10."""
        total = sum(self.weights[each.name] for each in self.results)
        return FULL_MARKS * self.weights[check.name] / total if total else 0

    def earned(self, check: Check) -> float:
        """Return the marks that a check did earn, which is all that it is worth or nothing."""
        result = self.results[check]
        return self.worth(check) if result.has_passed or result.keeps_its_weight else 0

    def is_explained(self, check: Check) -> bool:
        """Say whether a check's result only follows from another check of the same program.

        That stops being true when the lecturer decides that the other check is passed.
        """
        own = (result for other, result in self.results.items() if other.role is check.role)
        has_a_cause = any(not (result.has_passed or result.follows_another) for result in own)
        return self.results[check].follows_another and has_a_cause

    def watch_command(self, check: Check, is_for_the_student: bool = False) -> str:
        """Return the --watch command that shows a check's fault, or "" if no command would."""
        more_words = self.results[check].watch_with
        if more_words is None:
            return ""
        source = self.hand_in.program(check.role).sources[0]
        path = self.hand_in.paths.get(source)
        file = source.name if is_for_the_student or path is None else str(path)
        words = ["knight-tui", "--watch", printable(file), *more_words]
        return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
