"""The table of checks, which every way of grading reads.

A check passes only on evidence that would have shown a fault. No check reads the result of
another. When one fault hides the evidence for another check, the column `excused_by` says whether
that check keeps its weight. `answers` and `speed` are what a user of the program sees, so nothing
excuses them.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...watching.record.sources import Role
from ..evidence.printout import Printout
from ..evidence.program_runs import ProgramRuns
from ..results import CheckResult, gravest_result
from . import answers, modes, search, speed, starts, tours


class Check(NamedTuple):
    """One requirement of the exercise, for one of its programs."""

    role: Role
    topic: str
    weight: float
    excused_by: tuple[str, ...]
    """The topics of the checks whose failure may keep this check from being tested."""

    @property
    def name(self) -> str:
        """The name that decisions, weights and records use, such as "deluxe.order"."""
        return f"{self.role.name.lower()}.{self.topic}"

    @property
    def requirement(self) -> str:
        """The requirement in words, as a student reads it."""
        return _REQUIREMENTS.get(self.name) or _REQUIREMENTS[self.topic]


DELUXE = (
    Check(Role.DELUXE, "file", 0.1, ()),
    Check(Role.DELUXE, "compiles", 0.1, ()),
    Check(Role.DELUXE, "backtracking", 0.7, ("order", "answers")),
    Check(Role.DELUXE, "order", 1, ("backtracking", "answers")),
    Check(Role.DELUXE, "queue", 0.8, ("backtracking", "order", "answers")),
    Check(Role.DELUXE, "answers", 1.1, ()),
    Check(Role.DELUXE, "output", 0.2, ("answers",)),
    Check(Role.DELUXE, "modes", 0.3, ("answers",)),
    Check(Role.DELUXE, "speed", 1, ()),
)
SCAN = (
    Check(Role.SCAN, "file", 0.1, ()),
    Check(Role.SCAN, "compiles", 0.1, ()),
    Check(Role.SCAN, "backtracking", 0.3, ("order", "answers")),
    Check(Role.SCAN, "order", 0.5, ("backtracking", "answers")),
    Check(Role.SCAN, "queue", 0.5, ("backtracking", "order", "answers")),
    Check(Role.SCAN, "giving_up", 0.8, ("backtracking", "answers")),
    Check(Role.SCAN, "afresh", 0.3, ("backtracking", "giving_up", "answers")),
    Check(Role.SCAN, "triangle", 0.4, ("backtracking", "giving_up", "afresh", "answers")),
    Check(Role.SCAN, "answers", 0.8, ()),
    Check(Role.SCAN, "output", 0.1, ("answers",)),
    Check(Role.SCAN, "speed", 0.8, ()),
)
# Plain is not handed in, so it has no weights, and only its output is graded.
PLAIN = tuple(Check(Role.PLAIN, topic, 0, ()) for topic in ("backtracking", "order", "answers"))

CHECKS = {Role.DELUXE: DELUXE, Role.SCAN: SCAN, Role.PLAIN: PLAIN}
HANDED_IN = {check.name: check for check in DELUXE + SCAN}

_REQUIREMENTS = {
    "file": "The file is there",
    "compiles": "It compiles",
    "backtracking": "It backtracks, and tries every free move",
    "order": "It tries moves in order of degree",
    "plain.order": "It tries moves in move order",
    "queue": "Its order comes from IndexMinPQ",
    "giving_up": "It gives up a start after a second",
    "afresh": "It begins each start afresh",
    "triangle": "It tries and prints the triangle of starts",
    "answers": "Its tours and sentences are true",
    "scan.answers": "It answers truly for each size",
    "output": "It prints a clear answer, and nothing else",
    "scan.output": "It prints only its starts and answers",
    "modes": "With a second word it searches, and prints a sentence",
    "speed": "It is quick on large boards",
}

TESTS_OF_RUNS: dict[str, Callable[[ProgramRuns], CheckResult]] = {
    "backtracking": search.backtracks,
    "order": search.goes_by_degree,
    "queue": search.obeys_the_queue,
    "giving_up": starts.gives_up,
    "afresh": starts.starts_afresh,
    "triangle": starts.keeps_to_the_triangle,
    "answers": answers.are_true,
    "output": modes.prints_only_its_answer,
    "modes": modes.has_a_second_mode,
    "speed": speed.is_quick,
}
"""For each topic that needs a program to be run, the function that makes the check."""

# One run's output can show these checks. A function returns None if it finds nothing to judge.
_TESTS_OF_OUTPUT: dict[str, Callable[[Printout], CheckResult | None]] = {
    "plain.order": tours.order_in,
    "plain.answers": answers.answers_in,
    "deluxe.order": tours.order_in,
    "deluxe.answers": answers.answers_in,
    "deluxe.modes": modes.second_mode_in,
    "scan.triangle": starts.triangle_in,
    "scan.answers": answers.answers_in,
}


def check_output(printout: Printout) -> CheckResult:
    """Make each check that one run's output allows, and return the gravest result."""
    tests = filter(None, (_TESTS_OF_OUTPUT.get(check.name) for check in CHECKS[printout.role]))
    return gravest_result(filter(None, (test(printout) for test in tests)))


def beyond_output(role: Role) -> list[Check]:
    """List the checks on a program's work that its output cannot show at all."""
    unseen = [check for check in CHECKS[role] if check.name not in _TESTS_OF_OUTPUT]
    return [check for check in unseen if check.topic not in ("file", "compiles", "output")]
