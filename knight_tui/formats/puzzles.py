"""A puzzle in a file: a grid with holes, the moves so far, and clues."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from ..solver.problem.board import SEARCH_LIMIT, Board, Square, require_area
from ..solver.problem.problem import Problem
from ..solver.problem.shape import Leaper
from .files import naming_the_file, read_bytes
from .reading import Judgement, judge
from .writing import HOLE, UNVISITED


def judge_with_holes(
    name: str,
    size: Board | None,
    leaper: Leaper | None,
    holes_on: Callable[[Board], frozenset[Square]],
    as_puzzle: bool,
) -> Judgement:
    """A hole may have a chess name, which means nothing until the file has given the board."""
    read = partial(judge, read_bytes(name), size, leaper=leaper, as_puzzle=as_puzzle)
    with naming_the_file(name):
        judgement = read()
    holes = holes_on(judgement.board)
    with naming_the_file(name):
        return read(holes=holes) if holes else judgement


def problem_in(judgement: Judgement) -> Problem:
    """Of a faulty file, only the moves before the fault are kept."""
    require_area(judgement.board, SEARCH_LIMIT, "a search")
    clues = {} if judgement.verdict.fault else judgement.clues
    return Problem.on(judgement.shape, given=judgement.legal_part(), clues=clues)


def puzzle_grid(problem: Problem, path: Sequence[Square]) -> Iterator[str]:
    """The end is written as the clue for the last step."""
    steps = problem.fixed_steps | dict(enumerate(path, 1))
    cells = {square: str(step) for step, square in steps.items()} | dict.fromkeys(
        problem.holes, HOLE
    )
    width = len(str(max(steps, default=1)))
    for row in range(problem.board.rows):
        line = (cells.get((row, col), UNVISITED) for col in range(problem.board.cols))
        yield " ".join(cell.rjust(width) for cell in line) + "\n"
