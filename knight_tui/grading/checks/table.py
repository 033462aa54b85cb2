"""The table of checks, which every way of grading reads.

A check passes only on evidence that would have shown a fault. No check reads the result of
another. When one fault hides the evidence for another check, the column of excuses says whether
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
    excused_by: str
    """The topics, with spaces between, of the checks whose failure may hide this one's evidence."""
    test: Callable[[ProgramRuns], CheckResult] | None
    """The function that makes the check, or None if the check needs no run of the program."""

    @property
    def name(self) -> str:
        """The check's name in decisions.toml, in weights and in JSON, such as "deluxe.order"."""
        return f"{self.role.name.lower()}.{self.topic}"

    @property
    def requirement(self) -> str:
        """The requirement in words, as a student reads it."""
        return _REQUIREMENTS.get(self.name) or _REQUIREMENTS[self.topic]


# Each row has a topic, its weight in deluxe and in the scan, its excuses, and its test.
_TABLE = (
    ("file", 0.1, 0.1, "", None),
    ("compiles", 0.1, 0.1, "", None),
    ("backtracking", 0.7, 0.3, "order answers", search.backtracks),
    ("order", 1, 0.5, "backtracking answers", search.goes_by_degree),
    ("queue", 0.8, 0.5, "backtracking order answers", search.obeys_the_queue),
    ("giving_up", None, 0.8, "backtracking answers", starts.gives_up),
    ("afresh", None, 0.3, "backtracking giving_up answers", starts.starts_afresh),
    ("triangle", None, 0.4, "backtracking giving_up afresh answers", starts.keeps_to_the_triangle),
    ("answers", 1.1, 0.8, "", answers.are_true),
    ("output", 0.2, 0.1, "answers", modes.prints_only_its_answer),
    ("modes", 0.3, None, "answers", modes.has_a_second_mode),
    ("speed", 1, 0.8, "", speed.is_quick),
)
DELUXE = [Check(Role.DELUXE, topic, weight, *rest) for topic, weight, _, *rest in _TABLE if weight]
SCAN = [Check(Role.SCAN, topic, weight, *rest) for topic, _, weight, *rest in _TABLE if weight]
# Plain is not handed in, so it has no weights, and only its output is graded.
PLAIN = [Check(Role.PLAIN, topic, 0, "", None) for topic in ("backtracking", "order", "answers")]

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
