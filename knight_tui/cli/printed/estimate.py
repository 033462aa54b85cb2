"""--count --estimate: about how many tours, and how long listing them would take."""

import sys
from decimal import Decimal

from ...formats import sentences
from ...formats.writing import json_line
from ...solver.counting.estimate import Estimate, estimate, plain_moves_per_second
from ...solver.problem.existence import why_impossible
from ...solver.search.limits import Budget
from .. import status
from ..output import say
from ..request import Request
from . import count
from .progress import ProgressLine

_LEAST_WITH_AN_EXPONENT = 10**9
_LEAST_WITHOUT_A_DECIMAL = 100
_UNITS = (
    ("years", 31_557_600),
    ("days", 86_400),
    ("hours", 3_600),
    ("minutes", 60),
)


def run(request: Request) -> int:
    if why_impossible(request.problem):
        return count.run(request)
    with ProgressLine() as progress:

        def on_share(done: int, total: int) -> None:
            progress.show("Sending probes", done / total)

        budget = Budget(request.limits)
        figures = estimate(
            request.problem,
            seed=request.strategy.seed,
            probes=None,
            budget=budget,
            on_share=on_share,
        )
    speed = round(plain_moves_per_second())
    if request.format == "json":
        _print_json(request, figures, speed)
    else:
        _print_text(figures, sentences.tours(request.problem.closed), speed)
    return status.OK if figures.tours else status.GAVE_UP


def _print_json(request: Request, figures: Estimate, speed: int) -> None:
    tours, moves, probes = figures
    line = json_line(
        request.problem.board,
        count=tours.value if tours else None,
        exact=False,
        interval=[tours.low, tours.high] if tours else None,
        by_start=None,
        probes=probes,
        plain_moves=moves.value if moves else None,
        plain_seconds=moves.value // speed if moves else None,
    )
    sys.stdout.write(line)


def _print_text(figures: Estimate, noun: str, speed: int) -> None:
    tours, moves, probes = figures
    if tours:
        value, low, high = map(_rounded, tours)
        say(f"About {value} {noun} (95% interval {low} to {high}, from {probes:,} probes)")
    else:
        say(f"No estimate of the {noun}: {probes:,} probes cannot support a figure")
    if moves:
        say(f"Counting them by plain search would make about {_rounded(moves.value)} moves")
        duration = _duration(Decimal(moves.value) / speed)
        say(f"At this machine's {_rounded(speed)} moves a second, that is about {duration}")
    else:
        say("No estimate of plain search's moves: the probes cannot support a figure")


def _rounded(number: int) -> str:
    """Three significant figures."""
    text = f"{Decimal(number):.2e}".replace("e+", "e")
    if number < _LEAST_WITH_AN_EXPONENT:
        return f"{int(Decimal(text)):,}"
    return text


def _duration(seconds: Decimal) -> str:
    unit, length = _unit_for(seconds)
    amount = seconds / length
    if amount < _LEAST_WITHOUT_A_DECIMAL:
        return f"{amount:.1f} {unit}"
    return f"{_rounded(int(amount))} {unit}"


def _unit_for(seconds: Decimal) -> tuple[str, int]:
    """The longest unit that fits at least twice, and its length in seconds."""
    for unit, length in _UNITS:
        if seconds >= 2 * length:
            return unit, length
    return "seconds", 1
