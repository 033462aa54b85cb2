"""--verify: is this a tour?"""

import sys

from ...formats.reading import Judgement
from ...formats.writing import tour_json
from ...grading.departures import RULES, Examiner, Undecided
from ...grading.tours import what_was_missed
from ...solver.problem.checking import Fault
from ...solver.problem.problem import Problem
from ...solver.problem.results import Limits, Outcome, Result
from ...solver.problem.words import noun_for
from ...solver.search.limits import Budget
from .. import status
from ..output import note_after_results, say
from ..request import Request

_LINES_NAMED = 8
_SECONDS = 3


def run(request: Request) -> int:
    judgement = request.judgement
    assert judgement is not None
    verdict = judgement.verdict
    fault = verdict.fault.message if verdict.fault else None
    headline = judgement.summary()
    if not fault and (unmet := _unmet_demand(request.problem, judgement)):
        fault = unmet.message
        kind = "the tour that was asked for" if unmet.squares else "a closed tour"
        headline = f"Not {kind}: {fault}"
    detour, warnsdorff = (None, None) if verdict.fault else judgement.warnsdorff()
    is_explained, explanation = (None, None)
    if detour is not None and not fault:
        is_explained, explanation = _backtracking(request, judgement)

    if request.format == "json":
        outcome = "invalid" if fault else "found" if verdict.complete else "partial"
        sys.stdout.writelines(
            tour_json(
                judgement.shape,
                Result(Outcome.FOUND, fault, judgement.legal_part()),
                outcome,
                verdict.closed,
                warnsdorff=None if verdict.fault else detour is None,
                warnsdorff_step=detour,
                backtracking_explains=is_explained,
                doubts=judgement.doubts,
            )
        )
    else:
        for line in filter(None, [headline, warnsdorff, *judgement.doubts, explanation]):
            say(line)
    _note_skipped(judgement)
    return status.OK if verdict.complete and not fault else status.NO_TOUR


def _unmet_demand(problem: Problem, judgement: Judgement) -> Fault | None:
    if not (problem.start or problem.end or problem.closed):
        return None
    return problem.check(judgement.legal_part(), judgement.reading.first_number).fault


def _backtracking(request: Request, judgement: Judgement) -> tuple[bool | None, str]:
    """Whether a deluxe search could have left Warnsdorff's rule where this tour does."""
    budget = Budget(Limits(request.limits.timeout or _SECONDS))
    examiner = Examiner(request.problem, judgement.legal_part(), budget)
    try:
        departure = examiner.first_unexplained(RULES["deluxe"])
    except Undecided as limit:
        return None, f"Whether backtracking explains that is not known: {limit}"
    if departure is None:
        return True, "Backtracking explains that: no move of lower degree leads to a tour"
    return (
        False,
        f"Backtracking does not explain it all: {what_was_missed('deluxe', departure, judgement)}",
    )


def _note_skipped(judgement: Judgement) -> None:
    if lines := judgement.skipped_lines:
        named = ", ".join(map(str, lines[:_LINES_NAMED]))
        more = f" and {len(lines) - _LINES_NAMED:,} more" if len(lines) > _LINES_NAMED else ""
        note_after_results(f"Skipped as text: {noun_for(len(lines), 'line')} {named}{more}")
