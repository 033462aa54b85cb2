"""Following the trail of forced moves backwards, to keep only those that an argument needs."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from ...problem.board import Square
from ...problem.problem import Problem
from ...problem.results import Cause, Reason
from ..graph import Edge
from ..links import EdgeRule, Links
from ..ring import Ring
from .premises import Premises
from .wording import named

_MOST_FORCED_MOVES = 40
"""Nobody would check a longer chain of them."""


class Trace:
    """The forced moves and the premises that lie behind some forced or removed edges."""

    def __init__(
        self, ring: Ring, links: Links, edges: Iterable[Edge], pending: Edge | None = None
    ) -> None:
        """`pending` is an edge that was being forced, and so is not on the trail."""
        self._ring = ring
        self._links = links
        self._graph = ring.graph
        self._told: list[Edge] = []
        self._forced: list[Edge] = []  # each from the vertex that had no edge to spare
        self._follow_back(list(edges), pending)

    @property
    def sources(self) -> list[Square]:
        """The squares that have no move to spare, in the order of the argument."""
        vertices = dict.fromkeys(vertex for vertex, _ in self._forced)
        return [self._graph.squares[vertex] for vertex in vertices]

    @property
    def is_easy_to_follow(self) -> bool:
        # An edge that a dummy forces would need a word on every square that cannot be an end.
        is_on_the_board = not any(self._ring.is_dummy(vertex) for vertex, _ in self._forced)
        return is_on_the_board and len(self._forced) <= _MOST_FORCED_MOVES

    def reason(
        self,
        problem: Problem,
        conclusion: Callable[[int], str],
        cause: Cause,
        squares: Iterable[Square],
    ) -> Reason:
        premises = Premises(problem, self._steps(problem), self._ring.by_colour)
        square_of = self._graph.squares
        moves = []
        ends = []
        for vertex, other in self._forced:
            if self._ring.is_dummy(other):
                ends.append(square_of[vertex])
            else:
                moves.append((square_of[vertex], square_of[other]))

        def argument(most: int) -> list[str]:
            if not self._forced:
                return [conclusion(most)]
            return [self._what_is_forced(premises, ends, most), conclusion(most)]

        return premises.reason(argument, cause, squares, moves, ends)

    def _what_is_forced(self, premises: Premises, ends: list[Square], most: int) -> str:
        sources = self.sources
        if all(self._has_one_way_through(premises, square) for square in sources):
            if len(sources) == 1:
                return f"{sources[0]} has only one way through."
            return f"{named(sorted(sources), most)} each have only one way through."
        if not ends:
            return f"Moves are forced at {named(sources, most)}."

        if len(ends) == 1:
            must_be_ends = f"{ends[0]} must be an end"
        else:
            must_be_ends = f"{named(ends, len(ends))} must be ends"
        others = [square for square in sources if square not in ends]
        if others:
            return f"Moves are forced at {named(others, most)}, and {must_be_ends}."
        if all(premises.ways(self._graph, end) == 1 for end in ends):
            return f"With only one way in, {must_be_ends}."
        return f"Moves are forced until {must_be_ends}."

    def _has_one_way_through(self, premises: Premises, square: Square) -> bool:
        """Whether the premises alone show that, before any move has been forced."""
        cannot_be_an_end = premises.moves_needed(self._graph, [square]) == 2
        return cannot_be_an_end and premises.ways(self._graph, square) == 2

    def _steps(self, problem: Problem) -> list[int]:
        """The fixed steps behind the edges that were told. Any move among them brings them all."""
        step_of = {self._graph.vertex(at): step for step, at in problem.fixed_steps.items()}
        steps = []
        for edge in self._told:
            on_the_board = [vertex for vertex in edge if not self._ring.is_dummy(vertex)]
            if len(on_the_board) == 2:
                return list(problem.fixed_steps)
            steps += [step_of[vertex] for vertex in on_the_board]
        return steps

    def _follow_back(self, edges: list[Edge], pending: Edge | None) -> None:
        links = self._links
        history = [(change.edge, change.rule) for change in links.trail]
        if pending:
            history.append((pending, EdgeRule.NONE_TO_SPARE))
        # A change rests only on earlier ones, so one pass from the latest finds them all.
        needed = set(map(frozenset, edges))
        for edge, rule in reversed(history):
            if frozenset(edge) not in needed:
                continue
            vertex, other = edge
            causes: Iterable[Edge] = ()
            if rule is EdgeRule.TOLD:
                self._told.append(edge)
            elif rule is EdgeRule.NONE_TO_SPARE:
                self._forced.append(edge)
                causes = lost_edges(self._ring, links, vertex)
            elif rule is EdgeRule.ALREADY_HAS_TWO:
                causes = [(vertex, near) for near in links.forced[vertex]]
            else:
                causes = pairwise(forced_chain(links, vertex, other))
            needed.update(map(frozenset, causes))
        self._forced.reverse()


def lost_edges(ring: Ring, links: Links, vertex: int) -> Iterator[Edge]:
    return ((vertex, near) for near in ring.neighbours[vertex] if near not in links.options[vertex])


def forced_chain(links: Links, first: int, last: int) -> list[int]:
    """The vertices along the forced edges from one to the other."""
    for second in links.forced[first]:
        chain = [first, second]
        while chain[-1] != last and len(links.forced[chain[-1]]) == 2:
            one, other = links.forced[chain[-1]]
            chain.append(other if one == chain[-2] else one)
        if chain[-1] == last:
            return chain
    raise AssertionError("the two are not on one chain")
