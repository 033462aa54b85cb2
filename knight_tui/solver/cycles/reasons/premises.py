"""What an argument takes for granted, besides the squares of the board and the piece's move."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ...problem.board import Square
from ...problem.problem import Problem
from ...problem.results import Cause, Reason
from ..graph import Graph
from .wording import fitted


class Premises:
    """The words and the data of a reason both come from here, so that they cannot disagree."""

    def __init__(
        self, problem: Problem, steps: Iterable[int] = (), by_colour: bool = False
    ) -> None:
        """`steps` are fixed steps that it uses, and `by_colour` is the rule for the tour's ends."""
        fixed = problem.fixed_steps
        self._area = problem.shape.area
        self.closed = problem.closed
        self.by_colour = by_colour
        self.steps = {step: fixed[step] for step in sorted(steps)}
        self.ends: list[Square] = []
        """The squares that are fixed as the ends of an open tour."""
        if not self.closed:
            self.ends = [self.steps[step] for step in (1, self._area) if step in self.steps]
        self.partners: dict[Square, list[Square]] = {}
        """Where the fixed moves from each square lead."""
        for step, square in self.steps.items():
            next_step = step % self._area + 1 if self.closed else step + 1
            if after := self.steps.get(next_step):
                self.partners.setdefault(square, []).append(after)
                self.partners.setdefault(after, []).append(square)

    def moves_at(self, square: Square) -> int:
        """The most moves that can touch the square: one in and one out, unless it is an end."""
        return 1 if square in self.ends else 2

    def moves_needed(self, graph: Graph, group: Sequence[Square]) -> int:
        """For squares of one colour: two each, less one for each end that might be among them."""
        if self.closed:
            return 2 * len(group)
        possible_ends = 2
        fixed_ends = self.ends
        if self.by_colour:
            colour = graph.colour_of(group[0])
            # This is 2 for the commoner colour, 0 for the rarer, and 1 if neither is commoner.
            possible_ends = 1 + 2 * graph.colours.count(colour) - self._area
            fixed_ends = [end for end in self.ends if graph.colour_of(end) == colour]
        ends_elsewhere = [end for end in fixed_ends if end not in group]
        return 2 * len(group) - (possible_ends - len(ends_elsewhere))

    def ways(self, graph: Graph, square: Square) -> int:
        """How many of its neighbours the fixed steps leave to a square."""
        partners = self.partners.get(square, ())
        neighbours = graph.shape.neighbours(square)
        return sum(near in partners or not self._is_used_up(near) for near in neighbours)

    def _is_used_up(self, square: Square) -> bool:
        return len(self.partners.get(square, ())) == self.moves_at(square)

    def reason(
        self,
        argument: Callable[[int], list[str]],
        cause: Cause,
        squares: Iterable[Square],
        moves: Iterable[tuple[Square, Square]] = (),
        ends: Iterable[Square] = (),
    ) -> Reason:
        """`argument` writes the sentences that follow the premises, as `fitted` asks for them."""
        words = fitted(lambda most: [*self._sentences(), *argument(most)])
        return Reason(
            words,
            cause,
            *squares,
            moves=moves,
            ends=ends,
            steps=self.steps.items(),
            closed=self.closed,
            by_colour=self.by_colour,
        )

    def _sentences(self) -> Iterator[str]:
        if self.closed:
            yield "The tour must be closed."
        if self.steps:
            yield steps_are_fixed(list(self.steps), self._area)
        if self.by_colour and self._area % 2:
            yield "Both ends must have the commoner colour."
        elif self.by_colour:
            yield "The two ends must differ in colour."


def steps_are_fixed(steps: Sequence[int], area: int) -> str:
    if steps == [1]:
        return "The start is fixed."
    if steps == [area]:
        return "The end is fixed."
    if steps == [1, area]:
        return "The start and end are fixed."
    if len(steps) == 1:
        return f"Step {steps[0]:,} is fixed."
    if len(steps) == 2:
        return f"Steps {steps[0]:,} and {steps[1]:,} are fixed."
    if steps[-1] - steps[0] + 1 == len(steps):
        return f"Steps {steps[0]:,} to {steps[-1]:,} are fixed."
    return f"{len(steps):,} steps are fixed."


def colour_choices(problem: Problem) -> list[bool]:
    """The values of `by_colour` to try. The simpler argument, without colour, comes first."""
    changes_colour = sum(problem.leaper) % 2 == 1
    if changes_colour and not problem.closed:
        return [False, True]
    return [False]


def from_fewest(problem: Problem) -> Iterator[Premises]:
    """Sets of premises to try an argument with, so that it names none that it can do without."""
    fixed = problem.fixed_steps
    ends = [step for step in (1, problem.shape.area) if step in fixed]
    for steps in ([], ends[:1], ends[1:], ends, list(fixed)):
        for by_colour in colour_choices(problem):
            yield Premises(problem, steps, by_colour)
