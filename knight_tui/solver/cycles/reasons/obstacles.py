"""The reasons for no tour that can be seen at a glance: cut-off squares, colours and dead ends."""

from collections.abc import Sequence
from itertools import chain

from ...problem.board import Square
from ...problem.problem import Problem
from ...problem.results import Cause, Reason
from ..graph import Graph, groups
from .premises import steps_are_fixed
from .wording import fitted, named


def simple_obstacle(problem: Problem, graph: Graph | None = None) -> Reason | None:
    """None does not mean that there is a tour."""
    graph = graph or Graph(problem.shape)
    if len(graph.squares) == 1:
        if not problem.closed:
            return None
        words = f"The {graph.shape.piece} has no move, so it cannot return to its start."
        return Reason(words, Cause.NO_MOVE, *graph.squares, closed=True)
    for check in (_broken_link, _no_move, _cut_off, _unbalanced, _wrong_colour, _dead_ends):
        if reason := check(problem, graph):
            return reason
    return None


def _walked(problem: Problem) -> Sequence[Square]:
    if problem.given:
        return problem.given
    return [problem.start] if problem.start else []


def _broken_link(problem: Problem, graph: Graph) -> Reason | None:
    shape = graph.shape
    fixed = problem.fixed_steps
    for step, square in fixed.items():
        if step + 1 in fixed and not shape.is_move(square, fixed[step + 1]):
            words = (
                f"Steps {step:,} and {step + 1:,} are on {square} and {fixed[step + 1]}, which "
                f"are not a {shape.piece}'s move apart."
            )
            steps = [(step, square), (step + 1, fixed[step + 1])]
            return Reason(words, Cause.CLUES, square, fixed[step + 1], steps=steps)
    first = fixed.get(1)
    last = fixed.get(shape.area)
    if problem.closed and first and last and not shape.is_move(last, first):
        words = f"A closed tour ends a move from its start, but {last} is not a move from {first}."
        steps = [(1, first), (shape.area, last)]
        return Reason(words, Cause.NOT_CLOSED, first, last, steps=steps, closed=True)
    return None


def _no_move(problem: Problem, graph: Graph) -> Reason | None:
    walked = _walked(problem)
    shape = graph.shape
    if not 0 < len(walked) < shape.area:
        return None
    here = walked[-1]
    steps = list(enumerate(walked, 1))
    if not shape.neighbours(here):
        return Reason(f"The {shape.piece} has no move from {here}.", Cause.NO_MOVE, here)
    if set(shape.neighbours(here)).issubset(walked):
        words = f"The {shape.piece} has no move from {here}: every square in reach is used."
        return Reason(words, Cause.NO_MOVE, here, steps=steps)
    ways_back = shape.neighbours(walked[0])
    if problem.closed and set(ways_back).issubset(walked):
        words = (
            f"Every square a move from the start, {walked[0]}, is used, so there is no way back."
        )
        return Reason(words, Cause.NOT_CLOSED, *ways_back, steps=steps, closed=True)
    return None


def _cut_off(problem: Problem, graph: Graph) -> Reason | None:
    walked = _walked(problem)
    parts = groups(graph.neighbours, without=map(graph.vertex, walked))
    if len(parts) < 2:
        return None
    odd_squares = [square for square in graph.squares if sum(square) % 2]
    if sum(problem.leaper) % 2 == 0 and 0 < len(odd_squares) < len(graph.squares):
        words = f"A {graph.shape.piece} never changes colour, so it cannot visit both colours."
        return Reason(words, Cause.CUT_OFF, *odd_squares)
    lost = graph.squares_of(chain(*parts[:-1]))
    beside_the_walk = {near for square in walked for near in graph.shape.neighbours(square)}
    if beside_the_walk.isdisjoint(lost):  # they were cut off before the knight was placed
        walked = []

    def sentences(most: int) -> list[str]:
        if len(lost) == 1:
            claim = f"{lost[0]} is cut off: no move links it to another free square."
        else:
            claim = (
                f"{named(lost, most)} are cut off: no move links them to the other free squares."
            )
        if len(walked) == 1:
            return [f"The start, {walked[0]}, is used.", claim]
        return [claim]

    return Reason(fitted(sentences), Cause.CUT_OFF, *lost, steps=enumerate(walked, 1))


def _alternation(graph: Graph) -> str:
    if sum(graph.shape.leaper) % 2:
        return f"A {graph.shape.piece} changes colour at every move"
    return "In some colouring, every move changes colour"


def _unbalanced(problem: Problem, graph: Graph) -> Reason | None:
    fewer, more = sorted(map(graph.colours.count, (0, 1)))
    if problem.closed:
        allowed_gap = 0
        rule = "a closed tour needs as many of each"
    else:
        allowed_gap = 1
        rule = "they may differ by 1 at most"
    if more - fewer <= allowed_gap:
        return None
    words = (
        f"{_alternation(graph)}. One colour has {more:,} squares and the other {fewer:,}, "
        f"but {rule}."
    )
    commoner = 1 if graph.colours.count(1) == more else 0
    coloured = zip(graph.squares, graph.colours, strict=True)
    spare = [square for square, colour in coloured if colour == commoner]
    return Reason(words, Cause.COLOURS, *spare, closed=problem.closed, by_colour=True)


def _wrong_colour(problem: Problem, graph: Graph) -> Reason | None:
    def name(step: int) -> str:
        return {1: "the start", area: "the end"}.get(step, f"step {step:,}")

    area = graph.shape.area
    fixed = problem.fixed_steps
    # Each fixed step says which colour the start must have.
    by_start_colour = {
        (graph.colour_of(square) + step - 1) % 2: step for step, square in reversed(fixed.items())
    }
    if len(by_start_colour) == 2:
        one, other = sorted(by_start_colour.values())
        needed = "different colours" if (other - one) % 2 else "the same colour"
        words = (
            f"{_alternation(graph)}, so {name(one)} and {name(other)} must have {needed}. "
            f"{fixed[one]} and {fixed[other]} do not."
        )
        steps = [(one, fixed[one]), (other, fixed[other])]
        return Reason(words, Cause.COLOURS, fixed[one], fixed[other], steps=steps, by_colour=True)
    if not by_start_colour:
        return None
    colour, step = by_start_colour.popitem()
    if 2 * graph.colours.count(colour) >= area:
        return None
    words = (
        f"{_alternation(graph)}, so {name(step)} must have the colour with one square "
        f"{'more' if step % 2 else 'fewer'}. {fixed[step]} does not."
    )
    return Reason(words, Cause.COLOURS, fixed[step], steps=[(step, fixed[step])], by_colour=True)


def _dead_ends(problem: Problem, graph: Graph) -> Reason | None:
    area = graph.shape.area
    steps = dict(enumerate(_walked(problem), 1))
    walked = list(map(graph.vertex, steps.values()))
    # No move can enter or leave these. A closed tour still comes back to its start.
    used_up = set(walked[1:-1]) if problem.closed else set(walked[:-1])
    last = problem.fixed_steps.get(area)
    excused = set(walked)
    if last and not problem.closed:
        excused.add(graph.vertex(last))
        steps[area] = last
    cramped = graph.squares_of(
        vertex
        for vertex, near in enumerate(graph.neighbours)
        if (len(near) < 2 or (used_up and len(set(near) - used_up) < 2)) and vertex not in excused
    )
    free_ends, rule = _ends_left(problem.closed, has_start=bool(walked), last=last)
    if len(cramped) <= free_ends or area == 2:
        return None
    if problem.closed and not used_up:
        steps.clear()

    def sentences(most: int) -> list[str]:
        if len(cramped) == 1:
            claim = f"{cramped[0]} has a way in but no way out."
        else:
            claim = f"{named(cramped, most)} each have a way in but no way out."
        if steps:
            return [steps_are_fixed(list(steps), area), claim, rule]
        return [claim, rule]

    words = fitted(sentences)
    return Reason(words, Cause.DEAD_ENDS, *cramped, steps=steps.items(), closed=problem.closed)


def _ends_left(closed: bool, has_start: bool, last: Square | None) -> tuple[int, str]:
    """How many dead ends could still be an end of the tour, and a sentence that says so."""
    if closed:
        return 0, "A closed tour must leave every square."
    if has_start and last:
        return 0, f"Only the end, {last}, can be like that."
    if has_start:
        return 1, "Only the last square can be like that."
    if last:
        return 1, "Only the first square can be like that."
    return 2, "Only the first and the last square can be like that."
