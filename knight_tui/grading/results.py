"""The result of one check."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..formats.reading import Judgement
from ..running.crashes import CodeLine
from ..solver.departures import Departure
from ..solver.problem.board import Board, Square
from ..watching.analysis.findings import Mistake
from ..watching.examination import Verdict


class WrongStep(NamedTuple):
    """The board just before a wrong step, for a picture."""

    board: Board
    path: Sequence[Square]
    taken: Square | None
    better: Square | None


class CheckResult(NamedTuple):
    verdict: Verdict
    reason: str
    is_a_breakdown: bool = False
    """Whether it is the program's own fault that no answer can be read, as after a crash."""
    follows_another: bool = False
    """Whether another check's result explains this one."""
    keeps_its_weight: bool = False
    """It did not pass, but only for a fault that has been paid for elsewhere."""
    remark: str = ""
    """What a person should know, though it costs no mark."""
    figure: str = ""
    """A sentence with a measured time. Records leave it out, since it differs between runs."""

    # The evidence for a failure
    cause: Mistake | None = None
    cause_words: str = ""
    line: CodeLine | None = None
    blames_the_line: bool = False
    ran: str = ""
    about_the_run: str = ""
    """How it differed from a run by hand."""
    printed: Sequence[str] = ()
    wrong_step: WrongStep | None = None
    watch_with: Sequence[str] | None = None
    """The words after FILE with which --watch shows the fault, or None if it would not."""
    judgement: Judgement | None = None
    """On the tour that it printed, if the result is about one."""
    departure: Departure | None = None
    """Where that tour leaves the rule."""

    @property
    def has_passed(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def has_failed(self) -> bool:
        return self.verdict in (Verdict.WRONG, Verdict.UNBUILT) or self.is_a_breakdown

    @property
    def status(self) -> str:
        if self.has_passed:
            return "passed"
        return "failed" if self.has_failed else "not tested"

    @property
    def words(self) -> str:
        return f"{self.reason} {self.cause_words}".strip()

    @property
    def step(self) -> int | None:
        """Where a printed tour goes wrong, numbered as in its file."""
        if self.judgement is None:
            return None
        wrong = self.departure or self.judgement.verdict.fault
        return self.judgement.number_of(wrong.step) if wrong else None


def passed(evidence: str) -> CheckResult:
    return CheckResult(Verdict.RIGHT, evidence)


def failed(evidence: str) -> CheckResult:
    return CheckResult(Verdict.WRONG, evidence)


def not_tested(why: str) -> CheckResult:
    return CheckResult(Verdict.UNDECIDED, why)


def unreadable(why: str) -> CheckResult:
    """Make the result for output that a person might be able to read, though we cannot."""
    return CheckResult(Verdict.UNREADABLE, why)


def broke_down(why: str, line: CodeLine | None = None) -> CheckResult:
    return CheckResult(
        Verdict.UNREADABLE, why, is_a_breakdown=True, line=line, blames_the_line=True
    )


def gravest_result(results: Iterable[CheckResult]) -> CheckResult:
    """Choose the first of the gravest. One that only follows from another fault comes later."""

    def gravity(result: CheckResult) -> tuple[bool, bool, int]:
        is_its_own = not (result.has_passed or result.follows_another)
        return is_its_own, result.has_failed, result.verdict.gravity

    return max(results, key=gravity)
