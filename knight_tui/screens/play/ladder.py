"""The puzzles of the Play screen, from easy to hard."""

from typing import NamedTuple

from ...formats.puzzles import problem_in
from ...formats.reading import judge
from ...solver.problem.problem import Problem


class Puzzle(NamedTuple):
    title: str
    problem: Problem


def _drawn(drawing: str, closed: bool = False) -> Problem:
    return problem_in(judge(drawing.encode(), as_puzzle=True)).replace(closed=closed)


_CROSS = """
    # # . . # #
    # # . . # #
    . . . . . .
    . . . . . .
    # # . . # #
    # # . . # #
"""
_DIAMOND = """
    # # . . # #
    # . . . . #
    . . . . . .
    . . . . . .
    # . . . . #
    # # . . # #
"""
_STEPPING_STONES = """
     .  6  .  .  .
     .  1 18  . 10
     .  . 13  .  .
     .  . 22  .  .
    21  .  3  .  .
"""
_LOST_TRAIL = """
     .  . 16 13  .  .
     . 12  .  .  .  .
     .  1  .  . 26  .
     .  .  .  . 33  .
     . 31  .  .  6  .
     .  .  .  . 21 34
"""

LADDER = (
    Puzzle("Round the pond", Problem(3, (0, 0), holes=[(1, 1)])),
    Puzzle("The smallest board", Problem((3, 4), (2, 0))),
    Puzzle("Choose your start", Problem((4, 5))),
    Puzzle("Five by five", Problem(5, (0, 0))),
    Puzzle("The cross", _drawn(_CROSS, closed=True)),
    Puzzle("Into the centre", Problem(5, (0, 0), end=(2, 2))),
    Puzzle("The diamond", _drawn(_DIAMOND, closed=True)),
    Puzzle("Stepping stones", _drawn(_STEPPING_STONES)),
    Puzzle("There and back", Problem(6, (0, 0), closed=True)),
    Puzzle("Round the well", Problem(7, (0, 0), end=(6, 5), holes=[(3, 3)])),
    Puzzle("The lost trail", _drawn(_LOST_TRAIL)),
    Puzzle("The chessboard", Problem(8, closed=True)),
)


def goal_of(problem: Problem) -> str:
    """The rules of this puzzle, for someone who has seen no other."""
    rules = ["Land on every square exactly once."]
    if problem.start is None:
        rules.append("Start anywhere.")
    if problem.clues:
        rules.append("Each number must be reached at that move.")
    if problem.end:
        rules.append("Finish on END.")
    if problem.closed:
        rules.append("Finish one move away from square 1.")
    return " ".join(rules)
