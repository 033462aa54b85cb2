"""The requirements of the exercise. A check is a function from the evidence to a conclusion.

A check passes only on evidence that would have shown a fault. It is run only if the checks that
it needs have passed.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...watching.record.sources import Role
from .dossier import Dossier
from .file_checks import compiles, is_there
from .outcomes import Conclusion
from .output_checks import (
    has_a_second_mode,
    prints_only_its_answer,
    says_what_is_true,
    tours_are_true,
)
from .scan_checks import gives_up, keeps_to_the_triangle, starts_afresh
from .search_checks import backtracks, copes_with_large_boards, goes_by_degree, uses_the_queue


class Check(NamedTuple):
    topic: str
    weight: float
    requirement: str
    run: Callable[[Dossier], Conclusion]
    needs: tuple[str, ...] = ("compiles",)

    @property
    def is_about_output(self) -> bool:
        return self.topic in ("answers", "output", "modes", "triangle")


_A_RIGHT_SEARCH = ("compiles", "order", "backtracking")

DELUXE = (
    Check("file", 0.25, "The file is there", is_there, needs=()),
    Check("compiles", 0.25, "It compiles", compiles, needs=("file",)),
    Check("answers", 1, "Its tours and sentences are true", tours_are_true),
    Check("output", 0.25, "It prints only its answer", prints_only_its_answer),
    Check("modes", 0.5, "With a second word it searches, and prints a sentence", has_a_second_mode),
    Check("order", 1, "It tries moves in order of degree", goes_by_degree),
    Check("backtracking", 1, "It backtracks, and tries every free move", backtracks),
    Check("queue", 0.75, "Its order comes from IndexMinPQ", uses_the_queue),
    Check("speed", 0.5, "It copes with 215x215", copes_with_large_boards, _A_RIGHT_SEARCH),
)
SCAN = (
    Check("file", 0.25, "The file is there", is_there, needs=()),
    Check("compiles", 0.25, "It compiles", compiles, needs=("file",)),
    Check("answers", 0.5, "Its sentences are true", says_what_is_true),
    Check("output", 0.25, "It prints only its starts and answers", prints_only_its_answer),
    Check("order", 0.25, "It tries moves in order of degree", goes_by_degree),
    Check("backtracking", 0.5, "It backtracks, and tries every free move", backtracks),
    Check("queue", 0.25, "Its order comes from IndexMinPQ", uses_the_queue),
    Check("triangle", 0.75, "It tries and prints the triangle of starts", keeps_to_the_triangle),
    Check("giving_up", 0.75, "It gives up a start after a second", gives_up, _A_RIGHT_SEARCH),
    Check("afresh", 0.5, "It begins each start afresh", starts_afresh, ("giving_up",)),
    Check("speed", 0.25, "It copes with 490x490", copes_with_large_boards, _A_RIGHT_SEARCH),
)

CHECKS = {Role.DELUXE: DELUXE, Role.SCAN: SCAN}
PROGRAM_NAMES = {Role.DELUXE: "deluxe", Role.SCAN: "scan"}


def name_of(role: Role, check: Check) -> str:
    return f"{PROGRAM_NAMES[role]}.{check.topic}"
