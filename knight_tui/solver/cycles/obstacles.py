"""The reasons for no tour that can be seen at a glance: cut-off squares, colours and dead ends."""

from collections.abc import Sequence
from itertools import chain

from ..problem.board import Square
from ..problem.problem import Problem
from ..problem.results import Cause, Reason
from .graph import Graph, groups

_MOST_NAMED = 4


def simple_obstacle(problem: Problem, graph: Graph | None = None) -> Reason | None:
    """None does not mean that there is a tour."""
    graph = graph or Graph(problem.shape)
    if len(graph.squares) == 1:
        words = f"The {graph.shape.piece} has no move, so it cannot return to its start."
        return Reason(words, Cause.NO_MOVE, *graph.squares) if problem.closed else None
    checks = _broken_link, _no_move, _cut_off, _unbalanced, _wrong_colour, _dead_ends
    return next(filter(None, (check(problem, graph) for check in checks)), None)


def named(squares: Sequence[Square]) -> str:
    """A list for a sentence, such as "(0, 1), (2, 2) and 5 more"."""
    names = list(map(str, squares[: _MOST_NAMED + 1]))
    if len(squares) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(squares) - _MOST_NAMED + 1:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _walked(problem: Problem) -> Sequence[Square]:
    return problem.given or ([problem.start] if problem.start else [])


def _broken_link(problem: Problem, graph: Graph) -> Reason | None:
    shape, fixed = graph.shape, problem.fixed_steps
    for step, square in fixed.items():
        if step + 1 in fixed and not shape.is_move(square, fixed[step + 1]):
            words = (
                f"Steps {step:,} and {step + 1:,} are on {square} and {fixed[step + 1]}, which "
                f"are not a {shape.piece}'s move apart."
            )
            return Reason(words, Cause.CLUES, square, fixed[step + 1])
    first, last = fixed.get(1), fixed.get(shape.area)
    if problem.closed and first and last and not shape.is_move(last, first):
        words = f"A closed tour ends a move from its start, but {last} is not a move from {first}."
        return Reason(words, Cause.NOT_CLOSED, first, last)
    return None


def _no_move(problem: Problem, graph: Graph) -> Reason | None:
    walked, shape = _walked(problem), graph.shape
    if not 0 < len(walked) < shape.area:
        return None
    if set(shape.neighbours(walked[-1])).issubset(walked):
        return Reason(
            f"The {shape.piece} has no move from {walked[-1]}.", Cause.NO_MOVE, walked[-1]
        )
    if problem.closed and set(shape.neighbours(walked[0])).issubset(walked):
        words = (
            f"Every square a move from the start, {walked[0]}, is used, so there is no way back."
        )
        return Reason(words, Cause.NOT_CLOSED, *shape.neighbours(walked[0]))
    return None


def _cut_off(problem: Problem, graph: Graph) -> Reason | None:
    parts = groups(graph.neighbours, without=map(graph.vertex, _walked(problem)))
    if len(parts) < 2:
        return None
    lost = graph.squares_of(chain(*parts[:-1]))
    if sum(problem.leaper) % 2 == 0 and len({sum(square) % 2 for square in graph.squares}) > 1:
        words = f"A {graph.shape.piece} never changes colour, so it cannot visit both colours."
        lost = [square for square in graph.squares if sum(square) % 2]
    elif len(lost) == 1:
        words = f"{lost[0]} is cut off: no move links it to another free square."
    else:
        words = f"{named(lost)} are cut off: no move links them to the other free squares."
    return Reason(words, Cause.CUT_OFF, *lost)


def _alternation(graph: Graph) -> str:
    if sum(graph.shape.leaper) % 2:
        return f"A {graph.shape.piece} changes colour at every move"
    return "The squares can be given two colours, so that every move changes colour"


def _unbalanced(problem: Problem, graph: Graph) -> Reason | None:
    fewer, more = sorted(map(graph.colours.count, (0, 1)))
    if more - fewer <= (0 if problem.closed else 1):
        return None
    rule = (
        "a closed tour needs as many of each" if problem.closed else "they may differ by 1 at most"
    )
    words = (
        f"{_alternation(graph)}. One colour has {more:,} squares and the other {fewer:,}, "
        f"but {rule}."
    )
    is_spare = graph.colours.count(1) == more
    spare = (
        at for at, colour in zip(graph.squares, graph.colours, strict=True) if colour == is_spare
    )
    return Reason(words, Cause.COLOURS, *spare)


def _wrong_colour(problem: Problem, graph: Graph) -> Reason | None:
    def name(step: int) -> str:
        return {1: "the start", area: "the end"}.get(step, f"step {step:,}")

    area, fixed = graph.shape.area, problem.fixed_steps
    # Each fixed step says which colour the start must have.
    by_start_colour = {
        (graph.colours[graph.vertex(square)] + step - 1) % 2: step
        for step, square in reversed(fixed.items())
    }
    if len(by_start_colour) == 2:
        one, other = sorted(by_start_colour.values())
        needed = "different colours" if (other - one) % 2 else "the same colour"
        words = (
            f"{_alternation(graph)}, so {name(one)} and {name(other)} must have {needed}. "
            f"{fixed[one]} and {fixed[other]} do not."
        )
        return Reason(words, Cause.COLOURS, fixed[one], fixed[other])
    for colour, step in by_start_colour.items():
        if 2 * graph.colours.count(colour) < area:
            words = (
                f"{_alternation(graph)}, so {name(step)} must have the colour with one square "
                f"{'more' if step % 2 else 'fewer'}. {fixed[step]} does not."
            )
            return Reason(words, Cause.COLOURS, fixed[step])
    return None


def _dead_ends(problem: Problem, graph: Graph) -> Reason | None:
    walked = list(map(graph.vertex, _walked(problem)))
    used_up = set(walked[problem.closed : -1])
    last = problem.fixed_steps.get(graph.shape.area)
    excused = {*walked, *([graph.vertex(last)] if last and not problem.closed else [])}
    cramped = graph.squares_of(
        vertex
        for vertex, near in enumerate(graph.neighbours)
        if (len(near) < 2 or (used_up and len(set(near) - used_up) < 2)) and vertex not in excused
    )
    free_ends = 0 if problem.closed else (not walked) + (not last)
    if len(cramped) <= free_ends or len(graph.squares) == 2:
        return None
    each = f"{named(cramped)} {'each have' if len(cramped) > 1 else 'has'} a way in but no way out"
    if problem.closed:
        rule = "A closed tour must leave every square"
    elif free_ends == 2:
        rule = "Only the first and the last square can be like that"
    else:
        rule = f"Only the {'first' if last and not walked else 'last'} square can be like that"
        rule += f", and that is {last}" * (free_ends == 0)
    return Reason(f"{each}. {rule}.", Cause.DEAD_ENDS, *cramped)
