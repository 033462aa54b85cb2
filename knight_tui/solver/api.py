"""The public functions. Each checks what it is given, makes a Problem of it, and hands that on.

Wherever one takes a board, it also takes a whole Problem.
"""

import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .counting.estimate import Estimate, estimate
from .listing import Event, events_of, list_tours
from .problem.board import BoardLike, SquareLike, as_square
from .problem.checking import Verdict
from .problem.errors import InputError
from .problem.existence import why_impossible
from .problem.problem import Problem
from .problem.results import NO_LIMITS, Limits, ProgressListener, Reason, Result, ShareListener
from .problem.shape import KNIGHT
from .search.limits import Budget, Clock
from .search.strategy import AUTO, Strategy
from .search.ties import TIE_RULES
from .solving import ALGORITHMS, Task, find_tour, new_search

Question = Problem | BoardLike


def solve(
    board: Question,
    strategy: Strategy | str = AUTO,
    *,
    start: SquareLike | None = None,
    given: Iterable[SquareLike] | None = None,
    limits: Limits = NO_LIMITS,
    report: ProgressListener | None = None,
    clock: Clock = time.perf_counter,
) -> Result:
    """Find a tour from `start`, or one that continues the `given` moves.

    With neither it starts on (0, 0), which begins a tour on every rectangle that has one. A puzzle
    with no start may start anywhere.
    """
    strategy = _as_strategy(strategy)
    problem = _as_problem(board, start, strategy.closed, given)
    return find_tour(Task(problem, strategy, Budget(_as_limits(limits), clock), report))


def all_tours(
    board: Question,
    strategy: Strategy | str = AUTO,
    *,
    start: SquareLike | None = None,
    given: Iterable[SquareLike] | None = None,
    limits: Limits = NO_LIMITS,
    report: ProgressListener | None = None,
    clock: Clock = time.perf_counter,
) -> Iterator[Result]:
    """A FOUND result for each tour, then one that says why the list ends: IMPOSSIBLE or GAVE_UP.

    The search is deluxe unless the strategy says plain, and it always prunes. The counts are
    running totals. A closed tour comes once, whatever its start and direction.
    """
    strategy = _as_strategy(strategy)
    problem = _as_problem(board, start, strategy.closed, given)
    return list_tours(Task(problem, strategy, Budget(_as_limits(limits), clock), report))


def search_events(
    board: Question, strategy: Strategy | str, start: SquareLike | None = None
) -> Iterator[Event]:
    """Every step of a plain or deluxe search, until it finds a tour or has tried everything."""
    strategy = _as_strategy(strategy)
    return events_of(new_search(_as_problem(board, start, strategy.closed), strategy))


def why_no_tour(
    board: Question, start: SquareLike | None = None, closed: bool = False
) -> Reason | None:
    """The reason that no such tour exists, or None when one does."""
    problem = _as_problem(board, start, closed)
    if problem.given or problem.is_puzzle:
        reason = find_tour(Task(problem, AUTO, Budget())).reason
        return reason if isinstance(reason, Reason) else None
    return why_impossible(problem)


def check_path(board: Question, path: Iterable[SquareLike], first_number: int = 1) -> Verdict:
    """Judge a path in one pass, up to its first fault, whose words count from `first_number`.

    Given a Problem, the path must meet all of it.
    """
    problem = _as_problem(board)
    if not isinstance(path, Iterable):
        raise InputError(f"a path must be a list of squares, not {path!r:.60}")
    return problem.check(map(as_square, path), _as_whole(first_number, "first_number"))


def count_tours(
    board: Question,
    start: SquareLike | None = None,
    closed: bool = False,
    report: ShareListener | None = None,
) -> int:
    """Directed tours, from `start` or from anywhere. A closed tour counts once."""
    from .counting.exact import count_exactly  # imported late: most runs count nothing

    return count_exactly(_countable(_as_problem(board, start, closed), "a count"), report)


def count_by_start(
    board: Question, closed: bool = False, report: ShareListener | None = None
) -> list[list[int]]:
    """How many tours start on each square, as rows. Every closed tour passes through them all."""
    from .counting.exact import count_from_each_square

    problem = _countable(_as_problem(board, closed=closed), "a count")
    if problem.start:
        raise InputError("count_by_start counts every start: leave out the start and given moves")
    return count_from_each_square(problem, report)


def estimate_tours(
    board: Question,
    start: SquareLike | None = None,
    closed: bool = False,
    *,
    seed: int = 0,
    probes: int | None = None,
    timeout: float | None = None,
    report: ShareListener | None = None,
    clock: Clock = time.perf_counter,
) -> Estimate:
    """Send a fixed number of seeded probes, or as many of them as `timeout` allows."""
    problem = _countable(_as_problem(board, start, closed), "an estimate")
    if problem.holes:
        raise InputError("an estimate cannot take holes: use count_tours, solve or all_tours")
    probes = None if probes is None else _as_whole(probes, "probes", least=0)
    budget = Budget(_as_limits(Limits(timeout)), clock)
    return estimate(problem, seed=seed, probes=probes, budget=budget, on_share=report)


def _as_problem(
    question: Question,
    start: SquareLike | None = None,
    closed: bool = False,
    given: Iterable[SquareLike] | None = None,
) -> Problem:
    """Whatever comes beside a Problem takes the place of that part of it."""
    problem = question if isinstance(question, Problem) else Problem(question)
    changes: dict[str, object] = {}
    if start is not None:
        changes["start"] = start
    if given is not None:
        changes["given"] = given
    if closed:
        changes["closed"] = True
    return problem.replace(**changes) if changes else problem


def _countable(problem: Problem, purpose: str) -> Problem:
    advice = "use solve or all_tours"
    if problem.targets or problem.leaper != KNIGHT:
        raise InputError(f"{purpose} cannot take an end, clues or a leaper: {advice}")
    if len(problem.given) > 1:
        raise InputError(f"{purpose} cannot take given moves: {advice}")
    return problem


def _as_strategy(strategy: Strategy | str) -> Strategy:
    if isinstance(strategy, str):
        strategy = Strategy(strategy)
    if not isinstance(strategy, Strategy):
        raise InputError(f"{strategy!r:.60} is not a Strategy, or the name of an algorithm")
    _require_row(strategy.algorithm, ALGORITHMS)
    _require_row(strategy.ties, TIE_RULES)
    return strategy._replace(seed=_as_whole(strategy.seed, "seed"))


def _require_row(name: object, table: Mapping[str, object]) -> None:
    if not isinstance(name, str) or name not in table:
        raise InputError(f"{name!r:.60} is not one of {', '.join(table)}")


def _as_limits(limits: Any) -> Limits:
    try:
        timeout, most = NO_LIMITS if limits is None else limits
    except (TypeError, ValueError):
        raise InputError(f"{limits!r:.60} is not Limits(timeout, max_backtracks)") from None
    if timeout is not None and not _is_a_number(timeout):
        raise InputError(f"timeout must be a number of seconds, not {timeout!r:.60}")
    if most is None or most == float("inf"):
        return Limits(timeout)
    return Limits(timeout, _as_whole(most, "max_backtracks", least=0))


def _is_a_number(value: Any) -> bool:
    return hasattr(value, "__float__") and value == value  # only NaN differs from itself


def _as_whole(number: Any, name: str, least: int | None = None) -> int:
    if not hasattr(number, "__float__") or number % 1 != 0:
        raise InputError(f"{name} must be a whole number, not {number!r:.60}")
    if least is not None and number < least:
        raise InputError(f"{name} must be at least {least}, not {number}")
    return int(number)
