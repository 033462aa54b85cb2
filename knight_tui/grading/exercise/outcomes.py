"""What a check can come to."""

from enum import StrEnum
from typing import NamedTuple

from ...running.crashes import CodeLine
from ...watching.analysis.findings import Finding
from ...watching.reports import where_it_goes_wrong


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_TESTED = "not tested"


class Conclusion(NamedTuple):
    status: Status
    reason: str
    line: CodeLine | None = None
    finding: Finding | None = None  # the wrong step, if there is one to show
    size: int | None = None  # of the board that shows the failure, if --watch would not pick it
    awaits_another: bool = False  # it was not tested only because of a fault that another reports


def passed(evidence: str) -> Conclusion:
    return Conclusion(Status.PASSED, evidence)


def failed(evidence: str, line: CodeLine | None = None, size: int | None = None) -> Conclusion:
    return Conclusion(Status.FAILED, evidence, line, size=size)


def failed_at(finding: Finding) -> Conclusion:
    words = f"{where_it_goes_wrong(finding)} {finding.words}"
    return Conclusion(Status.FAILED, words, finding.line, finding)


def not_tested(why: str) -> Conclusion:
    """A person must look."""
    return Conclusion(Status.NOT_TESTED, why)


def hidden_by_a_fault(why: str) -> Conclusion:
    return Conclusion(Status.NOT_TESTED, why, awaits_another=True)
