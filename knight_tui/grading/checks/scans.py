"""The checks on a scan's sizes, and on its clock."""

import re

from ...formats.program_output import last_claim_in, lines_of, starts_in, wording_of
from ...watching.analysis.findings import Aspect
from ...watching.record.trials import Halt, Trial
from ..evidence.program_runs import ProgramRuns
from ..results import CheckResult, failed, passed
from . import answers

_SIZES = range(1, 7)
_MOVES_ON_SMALL_BOARDS = 200_000


def are_true(runs: ProgramRuns) -> CheckResult:
    """Check its answer for each size alone, and then for several in one run."""
    result = answers.are_true(runs)
    return _fault_in_a_range(runs) or result if result.has_passed else result


def gives_up(runs: ProgramRuns) -> CheckResult:
    evidence = "A start that had no tour was given up after a second."
    return _of_the_clock(runs, Aspect.GIVING_UP, evidence)


def starts_afresh(runs: ProgramRuns) -> CheckResult:
    evidence = "After giving up, the next start had an empty board and a whole second."
    return _of_the_clock(runs, Aspect.AFRESH, evidence)


def _of_the_clock(runs: ProgramRuns, aspect: Aspect, evidence: str) -> CheckResult:
    if not (runs.examination and runs.is_followed):
        return runs.unfollowed()
    if finding := runs.faults.get(aspect):
        return runs.failed_at(finding)
    if not runs.takes_a_size:
        return runs.untested("It takes no size, so its clock could not be tested.")
    if why := runs.examination.untested.get(aspect):
        return runs.untested(why, "backtracking", "giving_up")
    return passed(evidence)


def _fault_in_a_range(runs: ProgramRuns) -> CheckResult | None:
    """Find a size that does not get the starts and the answer that it gets alone."""
    alone = []
    for size in _SIZES:
        if runs.run_on(size).stop is not Halt.EXIT:
            break  # its ties are unlucky there
        alone.append(runs.run_on(size))
    first, last = alone[0].board.rows, alone[-1].board.rows
    most_calls = runs.investigator.calls_for(_MOVES_ON_SMALL_BOARDS)
    together = runs.record(Trial(last, first_size=first, most_calls=most_calls, calls_in_detail=0))
    if breakdown := answers.breakdown_of(together):
        return runs.shown_by(breakdown, together)

    lines = iter(lines_of(together.output))
    starts = iter(starts_in(together.output))
    for recording in alone:
        claim = last_claim_in(recording.output)
        size = recording.board.rows
        # Each search uses up the items before the one that it finds, so the order counts too.
        has_its_answer = not claim or any(_is_alike(line, claim.line, size) for line in lines)
        if not (has_its_answer and all(start in starts for start in starts_in(recording.output))):
            words = (
                f"Given {first} {last}, it does not treat size {size} as it does that size alone."
            )
            return runs.shown_by(failed(words), together)
    return None


def _is_alike(line: str, answer: str, size: int) -> bool:
    """Compare their words, and any mention of the size. Other numbers may be times or counts."""
    mention = re.compile(rf"\b{size}[:x]")
    has_the_size = bool(mention.search(line)) or not mention.search(answer)
    return has_the_size and wording_of(line) == wording_of(answer)
