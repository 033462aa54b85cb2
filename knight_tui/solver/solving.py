"""The table of algorithms, and finding one tour, or the reason that there is none.

To add an algorithm, write its function, or its ordering if it is a search, and give it a row in
ALGORITHMS. The command line, its help and the forms all read that table.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from .problem.board import CLUES_LIMIT, CONSTRUCTION_LIMIT, PUZZLE_LIMIT, SEARCH_LIMIT, require_area
from .problem.errors import InputError
from .problem.existence import can_start, why_impossible
from .problem.problem import Problem
from .problem.results import Cause, Outcome, Progress, ProgressListener, Reason, Result
from .search.interface import Search
from .search.limits import Budget, LimitedSearch, OutOfTime
from .search.strategy import (
    BLOCKS,
    CYCLES,
    DELUXE,
    NewOrdering,
    Strategy,
    assemble_search,
    deluxe_order,
    plain_order,
)
from .search.ties import TIE_RULES

AUTO_AREA = 62_500
AUTO_BACKTRACKS = 1_000
AUTO_BACKTRACKS_ON_A_PUZZLE = 100_000


class Task(NamedTuple):
    """All that an algorithm is handed."""

    problem: Problem
    strategy: Strategy
    budget: Budget
    on_progress: ProgressListener | None = None


class StartAfterStart:
    """The one loop over starts: a search from each, for as long as every search before it fails.

    Iterating gives each search before its first step. The caller runs it, and then asks for the
    next. All the searches share the task's budget, and their counts add up.
    """

    def __init__(self, task: Task, wants_every_tour: bool = False) -> None:
        self._task = task
        self._wants_every_tour = wants_every_tour
        self._earlier_moves = 0
        self._earlier_backtracks = 0
        self._run: LimitedSearch | None = None

    def __iter__(self) -> Iterator[LimitedSearch]:
        task = self._task
        for problem in self._problems():
            if self._run is not None:
                self._earlier_moves += self._run.search.moves
                self._earlier_backtracks += self._run.search.backtracks
                task.budget.carry_over(self._run.search)
            self._run = LimitedSearch(new_search(problem, task.strategy), task.budget)
            yield self._run
            if not self._run.search.exhausted:
                return

    @property
    def progress(self) -> Progress:
        """The counts of all the searches so far, and the depth of the latest."""
        assert self._run is not None
        search = self._run.search
        return Progress(
            moves=self._earlier_moves + search.moves,
            backtracks=self._earlier_backtracks + search.backtracks,
            depth=len(search.path),
        )

    def report_progress(self) -> None:
        if self._task.on_progress:
            self._task.on_progress(self.progress)

    def result(self) -> Result:
        """What the latest search has come to, with the counts of them all."""
        run = self._run
        assert run is not None and run.outcome is not None
        problem = self._task.problem
        reason = run.reason
        if run.outcome is Outcome.IMPOSSIBLE and problem.is_puzzle and not problem.start:
            reason = Reason("Every route from every start fails.", Cause.EXHAUSTED)
        progress = self.progress
        return Result(
            outcome=run.outcome,
            reason=reason,
            tour=run.search.tour_so_far() if run.outcome is Outcome.FOUND else None,
            algorithm=self._task.strategy.algorithm,
            moves=progress.moves,
            backtracks=progress.backtracks,
        )

    def _problems(self) -> Iterator[Problem]:
        """The problem once for each start that must be tried, row by row."""
        problem = self._task.problem
        any_start_will_do = problem.closed and not problem.targets  # a cycle has no first square
        if problem.start or any_start_will_do:
            yield problem
        elif problem.is_puzzle:
            for square in list(problem.possible_starts()) or [problem.first_square]:
                yield problem.replace(start=square)
        elif self._wants_every_tour:
            for square in problem.board.squares():
                if can_start(problem.board, square):
                    yield problem.replace(start=square)
        else:  # on a whole rectangle, (0, 0) begins a tour if any square does
            yield problem


def _search(task: Task) -> Result:
    starts = StartAfterStart(task)
    for run in starts:
        while run.outcome is None:
            run.advance()
            starts.report_progress()
    return starts.result()


def _join_cycles(task: Task) -> Result:
    from .cycles import solve_by_cycles  # imported late: most runs never need it

    def on_progress(joined: int) -> None:
        task.budget.require_time()
        if task.on_progress:
            depth = min(joined, task.problem.shape.area)
            task.on_progress(Progress(moves=0, backtracks=0, depth=depth))

    try:
        answer = solve_by_cycles(task.problem, on_progress)
    except OutOfTime as late:
        return Result(Outcome.GAVE_UP, reason=str(late), algorithm=CYCLES.algorithm)
    if isinstance(answer, Reason):
        return Result(Outcome.IMPOSSIBLE, reason=answer, algorithm=CYCLES.algorithm)
    return Result(Outcome.FOUND, tour=answer, algorithm=CYCLES.algorithm)


def _build_from_blocks(task: Task) -> Result:
    from .blocks import construct  # imported late: most runs never need it

    tour = construct(task.problem.board, task.problem.first_square)
    return Result(Outcome.FOUND, tour=tour, algorithm=BLOCKS.algorithm)


def _search_or_fall_back(task: Task) -> Result:
    problem, strategy, budget, _ = task
    if problem.given or problem.is_puzzle:
        return _search_or_join(task)
    if problem.board.area <= AUTO_AREA:
        budget.allow_at_most(AUTO_BACKTRACKS)
        result = _search(task._replace(strategy=searching(strategy)))
        if result.outcome is Outcome.FOUND or budget.timed_out:
            return result
    return _build_from_blocks(task)


def _search_or_join(task: Task) -> Result:
    problem, strategy, budget, _ = task
    if problem.targets or not problem.start:  # deluxe would need great luck
        return _join_cycles(task)
    falls_back = problem.board.area <= PUZZLE_LIMIT and budget.limits.max_backtracks is None
    if falls_back:
        budget.allow_at_most(AUTO_BACKTRACKS_ON_A_PUZZLE)
    searched = _search(task._replace(strategy=searching(strategy)))
    if searched.tour or budget.timed_out or not falls_back:
        return searched
    joined = _join_cycles(task)  # even after a proof, since its reason is easier to follow
    if joined.outcome is Outcome.GAVE_UP and searched.outcome is Outcome.IMPOSSIBLE:
        return searched
    return joined


class Feature(Enum):
    """Something that only some of the algorithms have."""

    TIES = auto()
    SEED = auto()  # no algorithm lists this, since it comes with the tie rule
    PRUNING = auto()
    BACKTRACKING = auto()
    PUZZLES = auto()  # given moves, holes, an end, clues and other leapers


class Algorithm(NamedTuple):
    description: str  # for --help and the forms
    find: Callable[[Task], Result]
    features: tuple[Feature, ...] = ()
    new_ordering: NewOrdering | None = None  # only a search has one, and can be watched


_OF_ANY_SEARCH = (Feature.PRUNING, Feature.BACKTRACKING, Feature.PUZZLES)

ALGORITHMS = {
    "auto": Algorithm(
        description="deluxe where that is quick, and else blocks or cycles",
        find=_search_or_fall_back,
        features=(*_OF_ANY_SEARCH, Feature.TIES),
    ),
    "plain": Algorithm(
        description="tries the moves in a fixed order",
        find=_search,
        features=_OF_ANY_SEARCH,
        new_ordering=plain_order,
    ),
    "deluxe": Algorithm(
        description="tries the lowest degree first",
        find=_search,
        features=(*_OF_ANY_SEARCH, Feature.TIES),
        new_ordering=deluxe_order,
    ),
    "blocks": Algorithm(
        description="joins small tours together, with no search",
        find=_build_from_blocks,
    ),
    "cycles": Algorithm(
        description="merges loops that cover the board; for any puzzle",
        find=_join_cycles,
        features=(Feature.PUZZLES,),
    ),
}


def has_feature(strategy: Strategy, feature: Feature) -> bool:
    if feature is Feature.SEED:
        return has_feature(strategy, Feature.TIES) and TIE_RULES[strategy.ties].uses_seed
    return feature in ALGORITHMS[strategy.algorithm].features


def find_tour(task: Task) -> Result:
    require_suitable(task.problem, task.strategy)
    if is_search(task.strategy.algorithm):
        reason = reason_at_a_glance(task.problem)
    else:  # these see for themselves whatever else a glance would
        reason = why_impossible(task.problem)
    if reason:
        return Result(Outcome.IMPOSSIBLE, reason)
    return ALGORITHMS[task.strategy.algorithm].find(task)


def reason_at_a_glance(problem: Problem) -> Reason | None:
    """A reason for no tour that needs no search. For a puzzle, None settles nothing."""
    reason = why_impossible(problem)
    if reason or not problem.is_puzzle:
        return reason
    from .cycles import simple_obstacle

    return simple_obstacle(problem)


def require_suitable(problem: Problem, strategy: Strategy) -> None:
    """Refuse a problem that is too large for the algorithm, or of a kind that it cannot take."""
    name = strategy.algorithm
    if is_search(name):
        require_area(problem.board, SEARCH_LIMIT, "a search")
    require_area(problem.board, CONSTRUCTION_LIMIT, "a tour")
    if not has_feature(strategy, Feature.PUZZLES):
        if problem.is_puzzle:
            raise InputError(f"{name} cannot take holes, an end, clues or a leaper: use auto")
        if problem.given:
            raise InputError(f"{name} cannot continue given moves: use auto")
    if problem.is_puzzle:
        require_area(problem.board, PUZZLE_LIMIT, "a puzzle")
    elif name == CYCLES.algorithm:
        require_area(problem.board, PUZZLE_LIMIT, name)
    if any(1 < step < problem.shape.area for step, _ in problem.clues):  # not just a start or end
        require_area(problem.board, CLUES_LIMIT, "a puzzle with clues")


def is_search(algorithm: str) -> bool:
    return ALGORITHMS[algorithm].new_ordering is not None


def searches() -> list[str]:
    return [name for name in ALGORITHMS if is_search(name)]


def searching(strategy: Strategy) -> Strategy:
    """The strategy, with deluxe in place of an algorithm that is not a search."""
    if is_search(strategy.algorithm):
        return strategy
    return strategy._replace(algorithm=DELUXE.algorithm)


def new_search(problem: Problem, strategy: Strategy, given_cells: Sequence[int] = ()) -> Search:
    """A search that has taken no step yet."""
    new_ordering = ALGORITHMS[strategy.algorithm].new_ordering
    if new_ordering is None:
        raise InputError(f"{strategy.algorithm} is not a search: use {' or '.join(searches())}")
    return assemble_search(problem, strategy, new_ordering, given_cells=given_cells)
