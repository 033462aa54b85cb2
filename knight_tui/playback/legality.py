"""Which moves may be made by hand, in Explore and in Play."""

from ..solver.problem.board import Square
from ..solver.problem.problem import Problem
from ..solver.problem.shape import KNIGHT


def why_illegal(
    problem: Problem, here: Square | None, number: int, square: Square, visited_as: int = 0
) -> str | None:
    """Why the square cannot be the path's square of this number, if it cannot."""
    shape = problem.shape
    if square in shape.holes:
        return f"{square} is a hole."
    if square == here:
        return f"The {shape.piece} is on {square} already."
    if here and not shape.is_move(here, square):
        how = "two squares one way, one the other"
        if shape.leaper != KNIGHT:
            short, long = shape.leaper
            how = f"{long} squares one way, {short} the other"
        return f"{square} is not a {shape.piece}'s move from {here}: {how}."
    if visited_as:
        return f"{square} has been visited: it is number {visited_as:,}."
    for step, fixed in problem.targets.items():
        name = "the end" if step == shape.area else f"number {step:,}"
        if fixed == square and step != number:
            return f"{square} must be {name}, but this move is number {number:,}."
        if step == number and fixed != square:
            return f"This move is {name}, which must be on {fixed}."
    return None
