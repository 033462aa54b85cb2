"""Estimating, by sampling, how many tours there are and how long listing them would take."""

from math import exp, fsum, log, sqrt
from typing import NamedTuple

from ..problem.board import Board, require_area
from ..problem.existence import why_impossible
from ..problem.problem import Problem
from ..problem.results import Limits, ShareListener
from ..search.limits import Budget, LimitedSearch
from ..search.strategy import PLAIN, assemble_search, plain_order

ESTIMATE_LIMIT = 10_000

_MOST_PROBES = 100_000
_PROBES_TIMES_SQUARES = 3_600_000
_TOUR_PROBES_PER_MOVE_PROBE = 4
_ENOUGH_SAMPLES = 20
_Z_95 = 1.96
_DIGITS_KEPT = 12


class Figure(NamedTuple):
    """An estimate, and its 95% interval."""

    value: int
    low: int
    high: int


class Estimate(NamedTuple):
    """A figure is None when the samples cannot support it."""

    tours: Figure | None
    plain_moves: Figure | None
    probes: int


def estimate(
    problem: Problem, seed: int, probes: int | None, budget: Budget, on_share: ShareListener | None
) -> Estimate:
    from .probes import Prober  # imported late: `random` would slow every start-up

    if why_impossible(problem):
        return Estimate(tours=Figure(0, 0, 0), plain_moves=None, probes=0)
    require_area(problem.board, ESTIMATE_LIMIT, "an estimate")
    probes = probes or min(_MOST_PROBES, _PROBES_TIMES_SQUARES // problem.board.area)
    prober = Prober(problem, seed)
    tours: list[float] = []
    moves: list[float] = []
    while len(tours) < probes and not budget.why_out_of_time():
        tours += [prober.tours() for _ in range(_TOUR_PROBES_PER_MOVE_PROBE)]
        moves.append(prober.moves())
        if on_share:
            on_share(len(tours), probes)
    return Estimate(_figure(tours), _figure(moves), len(tours))


def plain_moves_per_second(seconds: float = 0.2) -> float:
    """How fast plain search runs here, timed on a board that it will not finish."""
    search = assemble_search(Problem(Board(9, 9)), PLAIN, plain_order)
    run = LimitedSearch(search, Budget(Limits(timeout=seconds)))
    while run.outcome is None:
        run.advance()
    return search.moves / run.budget.seconds


def _figure(logarithms: list[float]) -> Figure | None:
    """The mean of samples given as logarithms, unless a handful of them outweigh all the rest."""
    count = len(logarithms)
    if count < _ENOUGH_SAMPLES:
        return None
    peak = max(logarithms)
    if peak < 0:  # every probe failed
        return None
    samples = [exp(logarithm - peak) for logarithm in logarithms]
    total = fsum(samples)
    squares = fsum(sample * sample for sample in samples)
    if total * total / squares < _ENOUGH_SAMPLES:  # Kish's effective sample size
        return None
    mean = total / count
    error = _Z_95 * sqrt(max(squares / count - mean * mean, 0) / (count - 1))
    return Figure(
        value=_whole(log(mean) + peak),
        low=_whole(log(mean - error) + peak),
        high=_whole(log(mean + error) + peak),
    )


def _whole(logarithm: float) -> int:
    """e to this power, which may be past the range of a float."""
    zeros = max(int(logarithm / log(10)) - _DIGITS_KEPT, 0)
    return round(exp(logarithm - zeros * log(10))) * int(10**zeros)
