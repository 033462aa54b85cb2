"""The check on the order of moves in a printed tour, for when only a program's output is known.

A search may pass over its first choice of move only if no tour lies that way. The solver finds out
whether one does.
"""

from collections.abc import Iterator

from ...formats.reading import Judgement
from ...solver.departures import ALL_MOVES, RULES, MoveRule, what_was_missed
from ...solver.examiner import Examiner, Undecided
from ...solver.problem.board import MOVES
from ...solver.problem.problem import Problem
from ...watching.analysis.findings import Mistake, words_for
from ..evidence.printout import Printout
from ..results import CheckResult, failed, gravest_result, not_tested, passed

_Cause = tuple[Mistake | None, str]
"""A likely mistake, if it has a name, and a sentence that describes it."""


def order_in(printout: Printout) -> CheckResult | None:
    """Check the order of moves in each whole tour that a run printed, if it printed any."""
    results = [_order_of(tour, printout) for tour in printout.whole_tours]
    return gravest_result(results) if results else None


def _order_of(judgement: Judgement, printout: Printout) -> CheckResult:
    """Check that one tour passes over a move only where that move leads to no tour."""
    program, shape = printout.role.name.lower(), judgement.shape
    examiner = Examiner(Problem.on(shape), judgement.legal_part(), printout.budget)
    try:
        departure = examiner.first_unexplained(RULES[program])
    except Undecided as limit:
        return not_tested(f"A tour of {shape}, but its order is not known to be right: {limit}.")
    if departure:
        missed = what_was_missed(program, departure, judgement.number_of(departure.step))
        cause, words = _likely_cause(program, examiner)
        return failed(f"A tour of {shape}, but {missed}.")._replace(
            cause=cause, cause_words=words, judgement=judgement, departure=departure
        )
    if program == "plain":
        reason = f"A tour of {shape}: the first in the move order from its start."
    elif examiner.has_departed:
        reason = f"A tour of {shape}. It leaves Warnsdorff's rule only where no tour lies that way."
    else:
        reason = f"A tour of {shape} that follows Warnsdorff's rule."
    for doubt in judgement.doubts:
        reason += f" {doubt}."
    return passed(reason)._replace(judgement=judgement)


def _likely_cause(program: str, examiner: Examiner) -> _Cause:
    """Name the one common mistake that would give this tour. Name none if several would."""
    found: list[_Cause] = []
    for cause, rule in _mistaken_rules(program):
        if cause not in found and examiner.fits(rule):
            found.append(cause)
            if len(found) > 1:
                break
    return found[0] if len(found) == 1 else (None, "")


def _mistaken_rules(program: str) -> Iterator[tuple[_Cause, MoveRule]]:
    """Yield each common mistake, with the rule of moves that a program with that mistake follows.

    For example, a loop over seven moves in place of eight gives a rule that never tries one move.
    """

    def cause(mistake: Mistake, jump: tuple[int, int] = (0, 0)) -> _Cause:
        return mistake, words_for(mistake, jump)

    if program == "deluxe":
        yield cause(Mistake.NOT_ORDERED), RULES["plain"]
        yield cause(Mistake.DEGREE_COUNTS_VISITED), MoveRule(updates_degrees=False)
    else:
        yield (None, "Its moves fit the order of degree, which is deluxe's."), RULES["deluxe"]
    for missing, jump in enumerate(MOVES):
        seven = tuple(each for each in ALL_MOVES if each != missing)
        if program == "deluxe":
            yield cause(Mistake.DEGREE_LEAVES_OUT_A_MOVE, jump), MoveRule(counted=seven)
            yield cause(Mistake.TABLE_OF_MOVES, jump), MoveRule(counted=seven, tried=seven)
        yield cause(Mistake.TABLE_OF_MOVES, jump), RULES[program]._replace(tried=seven)
