"""The result of one check, and the functions that make each kind of result."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..formats.reading import Judgement
from ..running.crashes import CodeLine
from ..solver.departures import Departure
from ..solver.problem.board import Board, Square
from ..watching.analysis.findings import Mistake
from ..watching.examination import Verdict


class WrongStep(NamedTuple):
    """The knight's path just before a wrong step, the move taken, and the move that was due."""

    board: Board
    path: Sequence[Square]
    taken: Square | None
    better: Square | None


class CheckResult(NamedTuple):
    """Whether a program met one requirement, and the evidence for that."""

    verdict: Verdict
    reason: str
    is_a_breakdown: bool = False
    """Whether it is the program's own fault that no answer can be read, as after a crash."""
    follows_another: bool = False
    """Whether this check did not pass only because of what another check reports."""
    keeps_its_weight: bool = False
    """Whether the check earns its marks although it did not pass, since another excuses it."""
    remark: str = ""
    """Something unusual about the program that costs no mark."""
    figure: str = ""
    """A sentence with a measured time. Records leave it out, since it differs between runs."""

    # The remaining fields hold the evidence for a failure.
    cause: Mistake | None = None
    cause_words: str = ""
    line: CodeLine | None = None
    blames_the_line: bool = False
    """Whether the fault is on `line`. If not, the program only happened to be there."""
    ran: str = ""
    """The command with which the student would get the lines in `printed`."""
    about_the_run: str = ""
    """A sentence that says so if we stopped that command before its end."""
    printed: Sequence[str] = ()
    wrong_step: WrongStep | None = None
    watch_with: Sequence[str] | None = None
    """The words after FILE with which --watch shows the fault, or None if it would not."""
    judgement: Judgement | None = None
    """The tour that the program printed, as we read it, if the result is about a tour."""
    departure: Departure | None = None
    """The step at which the printed tour breaks the program's rule for choosing moves."""

    @property
    def has_passed(self) -> bool:
        return self.verdict is Verdict.RIGHT

    @property
    def has_failed(self) -> bool:
        return self.verdict in (Verdict.WRONG, Verdict.UNBUILT) or self.is_a_breakdown

    @property
    def status(self) -> str:
        """The word for this result in tables and records."""
        if self.has_passed:
            return "passed"
        return "failed" if self.has_failed else "not tested"

    @property
    def words(self) -> str:
        """The reason, followed by the likely cause if one is known."""
        return f"{self.reason} {self.cause_words}".strip()

    @property
    def step(self) -> int | None:
        """The number of the first wrong step of a printed tour, as the program numbered it."""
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


def hidden(why: str) -> CheckResult:
    """Make the result of a check that is not tested because another fault may hide its evidence.

    marking.py then looks in the table of checks to see whether such a fault excuses this check.
    """
    return CheckResult(Verdict.UNDECIDED, why, follows_another=True)


def unreadable(why: str) -> CheckResult:
    """Make the result for output that a person might be able to read, though we cannot."""
    return CheckResult(Verdict.UNREADABLE, why)


def broke_down(why: str, line: CodeLine | None = None) -> CheckResult:
    """Make the failed result for a run that gave no answer, as when it crashed or hung."""
    return CheckResult(
        Verdict.UNREADABLE, why, is_a_breakdown=True, line=line, blames_the_line=True
    )


def gravest_result(results: Iterable[CheckResult]) -> CheckResult:
    """Return the worst of these results, or the first of several that are equally bad.

    A result that only follows from another fault counts as less bad than one that stands alone.
    """

    def gravity(result: CheckResult) -> tuple[bool, bool, int]:
        is_its_own = not (result.has_passed or result.follows_another)
        return is_its_own, result.has_failed, result.verdict.gravity

    return max(results, key=gravity)
