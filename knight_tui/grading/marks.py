"""Adding up a hand-in's mark, from the results of its checks and the lecturer's decision."""

import shlex
import sys
from dataclasses import dataclass, replace
from math import floor
from subprocess import list2cmdline
from typing import NamedTuple

from ..formats.notation import printable
from ..watching.verdicts import Verdict
from .checks.table import Check
from .hand_ins import HandIn
from .results import CheckResult, failed, passed
from .weights import Weights

FULL_MARKS = 10
_ROUNDING_ERROR = 1e-9


class Decision(NamedTuple):
    """What the lecturer has decided about one hand-in."""

    checks: dict[str, bool]
    """Whether each is passed, by its name."""
    mark: float | None = None
    comment: str = ""


@dataclass(frozen=True)
class MarkedHandIn:
    hand_in: HandIn
    results: dict[Check, CheckResult]
    weights: Weights
    date: str
    decision: Decision | None = None
    has_outlived_a_decision: bool = False
    """Whether its files changed after a decision, which then no longer counts."""

    def decided(self, decision: Decision) -> "MarkedHandIn":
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
        return self.decision.mark if self.decision else None

    @property
    def faults(self) -> dict[Check, CheckResult]:
        """The failures, but for those that only follow from another."""
        results = self.results.items()
        return {
            check: each for check, each in results if each.has_failed and not each.follows_another
        }

    @property
    def open_questions(self) -> dict[Check, CheckResult]:
        """The checks that a person must make, since they might have passed."""
        if self.decided_mark is not None:
            return {}
        questions = {}
        for check, result in self.results.items():
            if result.has_passed or result.has_failed or result.keeps_its_weight:
                continue
            if not (result.follows_another and self._has_a_cause_for(check)):
                questions[check] = result
        return questions

    @property
    def needs_a_person(self) -> bool:
        return bool(self.open_questions) or self.has_outlived_a_decision

    @property
    def verdict(self) -> Verdict:
        if self.decided_mark is not None:
            has_passed = all(result.has_passed for result in self.results.values())
            return Verdict.RIGHT if has_passed or self.decided_mark == FULL_MARKS else Verdict.WRONG
        if self.faults:
            return Verdict.WRONG
        return Verdict.UNDECIDED if self.needs_a_person else Verdict.RIGHT

    @property
    def mark(self) -> float:
        """To one decimal place, and rounded down, so that only a right hand-in has full marks."""
        if self.decided_mark is not None:
            return self.decided_mark
        return floor(sum(map(self.earned, self.results)) * 10 + _ROUNDING_ERROR) / 10

    @property
    def remarks(self) -> list[str]:
        remarks = [
            each for role in self.hand_in.roles for each in self.hand_in.program(role).remarks
        ]
        remarks += [result.remark for result in self.results.values() if result.remark]
        return list(dict.fromkeys(remarks))

    def worth(self, check: Check) -> float:
        total = sum(self.weights[each.name] for each in self.results)
        return FULL_MARKS * self.weights[check.name] / total if total else 0

    def earned(self, check: Check) -> float:
        result = self.results[check]
        return self.worth(check) if result.has_passed or result.keeps_its_weight else 0

    def _has_a_cause_for(self, follower: Check) -> bool:
        """Say whether its program still has a result to follow from. A decision may remove that."""
        own = (result for check, result in self.results.items() if check.role is follower.role)
        return any(not (result.has_passed or result.follows_another) for result in own)

    def watch_command(self, check: Check, is_for_the_student: bool = False) -> str:
        """Give the command that shows a fault. The marker may have the file only in a zip."""
        more_words = self.results[check].watch_with
        if more_words is None:
            return ""
        source = self.hand_in.program(check.role).sources[0]
        path = self.hand_in.paths.get(source)
        file = source.name if is_for_the_student or path is None else str(path)
        words = ["knight-tui", "--watch", printable(file), *more_words]
        return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
