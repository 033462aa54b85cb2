"""--verify --all: a verdict on each tour of a file."""

import json
from collections import Counter

from ...formats import options
from ...formats.puzzles import judge_each_in_file
from ...formats.reading import Judgement
from ...solver.problem.errors import InputError
from ...solver.problem.words import plural
from .. import status
from ..output import say
from ..request import Request
from .verdict import fault_in, headline, note_skipped, order_of, print_json

_COUNTED_AS = {status.OK: "valid", status.NO_TOUR: "not valid", status.BAD_INPUT: "unreadable"}


def run(request: Request) -> int:
    """The status is the worst of those that the tours would get alone."""
    flags = request.flags
    tours = judge_each_in_file(
        flags[options.VERIFY], request.size, flags.get(options.LEAPER), request.holes_on
    )
    statuses: Counter[int] = Counter()
    skipped: list[int] = []
    for line, outcome in tours:
        if isinstance(outcome, InputError):
            statuses[_print_refusal(request, line, outcome)] += 1
        else:
            statuses[_print_verdict(request, line, outcome)] += 1
            skipped += outcome.skipped_lines
    if request.format != "json":
        counts = [f"{statuses[each]:,} {_COUNTED_AS[each]}" for each in sorted(statuses)]
        say(f"{plural(statuses.total(), 'tour')}: {', '.join(counts)}")
    note_skipped(skipped)
    return max(statuses)


def _print_verdict(request: Request, line: int, judgement: Judgement) -> int:
    try:
        problem = request.problem_to_verify(judgement)
    except InputError as error:  # such as a --start that is off this tour's board
        return _print_refusal(request, line, error)
    fault = fault_in(judgement, problem)
    if request.format == "json":
        print_json(judgement, fault, order_of(judgement), is_explained=None, line=line)
    else:
        say(f"Line {line}: " + ". ".join([headline(judgement, fault), *judgement.doubts]))
    return status.OK if judgement.verdict.complete and not fault else status.NO_TOUR


def _print_refusal(request: Request, line: int, error: InputError) -> int:
    if request.format == "json":
        say(json.dumps({"version": 1, "outcome": "unreadable", "reason": str(error), "line": line}))
    else:
        say(f"Line {line}: Cannot be read: {error}")
    return status.BAD_INPUT
