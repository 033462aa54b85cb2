"""The table of checks, which every way of grading reads.

A check passes only on evidence that would have shown a fault. They are made in this order, so that
each can tell whether an earlier fault explains what it sees.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...watching.record.sources import Role
from ..evidence.printout import Printout
from ..evidence.program_runs import ProgramRuns
from ..results import CheckResult, gravest_result
from . import answers, files, modes, scans, search, speed, starts, tours


class Check(NamedTuple):
    name: str
    weight: float
    requirement: str
    of_program: Callable[[ProgramRuns], CheckResult]
    of_output: Callable[[Printout], CheckResult | None] | None = None
    """What one run's output can show of it, if anything."""

    @property
    def role(self) -> Role:
        return Role[self.name.partition(".")[0].upper()]

    @property
    def topic(self) -> str:
        return self.name.partition(".")[2]


_BACKTRACKS = "It backtracks, and tries every free move"
_BY_DEGREE = "It tries moves in order of degree"
_QUEUE = "Its order comes from IndexMinPQ"
_QUICK = "It is quick on large boards"
_TRUE = "Its tours and sentences are true"
_MODES = "With a second word it searches, and prints a sentence"
_EACH_SIZE = "It answers truly for each size"
_ONLY_STARTS = "It prints only its starts and answers"
_TRIANGLE = "It tries and prints the triangle of starts"

DELUXE = (
    Check("deluxe.file", 0.25, "The file is there", files.is_there),
    Check("deluxe.compiles", 0.25, "It compiles", files.compiles),
    Check("deluxe.backtracking", 1, _BACKTRACKS, search.backtracks),
    Check("deluxe.order", 1, _BY_DEGREE, search.goes_by_degree, tours.order_in),
    Check("deluxe.queue", 0.75, _QUEUE, search.obeys_the_queue),
    Check("deluxe.answers", 1, _TRUE, answers.are_true, answers.answers_in),
    Check("deluxe.output", 0.25, "It prints only its answer", modes.prints_only_its_answer),
    Check("deluxe.modes", 0.5, _MODES, modes.has_a_second_mode, modes.second_mode_in),
    Check("deluxe.speed", 0.5, _QUICK, speed.is_quick),
)
SCAN = (
    Check("scan.file", 0.25, "The file is there", files.is_there),
    Check("scan.compiles", 0.25, "It compiles", files.compiles),
    Check("scan.backtracking", 0.5, _BACKTRACKS, search.backtracks),
    Check("scan.order", 0.25, _BY_DEGREE, search.goes_by_degree),
    Check("scan.queue", 0.25, _QUEUE, search.obeys_the_queue),
    Check("scan.giving_up", 0.75, "It gives up a start after a second", scans.gives_up),
    Check("scan.afresh", 0.5, "It begins each start afresh", scans.starts_afresh),
    Check("scan.triangle", 0.75, _TRIANGLE, starts.keeps_to_the_triangle, starts.triangle_in),
    Check("scan.answers", 0.5, _EACH_SIZE, scans.are_true, answers.answers_in),
    Check("scan.output", 0.25, _ONLY_STARTS, modes.prints_only_its_answer),
    Check("scan.speed", 0.25, _QUICK, speed.is_quick),
)
# Plain is not handed in, so it has no weights, and only its output is graded.
PLAIN = (
    Check("plain.backtracking", 0, _BACKTRACKS, search.backtracks),
    Check("plain.order", 0, "It tries moves in move order", search.goes_by_degree, tours.order_in),
    Check("plain.answers", 0, _TRUE, answers.are_true, answers.answers_in),
)

CHECKS = {Role.DELUXE: DELUXE, Role.SCAN: SCAN, Role.PLAIN: PLAIN}
HANDED_IN = {check.name: check for check in DELUXE + SCAN}


def check_output(printout: Printout) -> CheckResult:
    """Make each check that a run's output allows, and give the gravest result."""
    checks = CHECKS[printout.role]
    results = [check.of_output(printout) for check in checks if check.of_output]
    return gravest_result(filter(None, results))


def beyond_output(role: Role) -> list[Check]:
    """List the checks of a program's work that its output cannot show at all."""
    unseen = [check for check in CHECKS[role] if check.of_output is None]
    return [check for check in unseen if check.topic not in ("file", "compiles", "output")]
