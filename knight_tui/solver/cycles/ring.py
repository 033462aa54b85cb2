"""Every tour as a *ring*: a cycle through all the vertices.

An open tour becomes one by passing through a dummy vertex, from its end back to its start. A ring
alternates colours, so a tour of an even number of squares needs two dummies in a row.
"""

from collections.abc import Mapping

from ..problem.board import Square
from ..problem.problem import Problem
from .graph import Graph
from .links import Links


class Ring:
    def __init__(self, problem: Problem, graph: Graph, by_colour: bool = True) -> None:
        """Without `by_colour`, any square may be an end. Such a ring serves only to explain."""
        self.graph = graph
        self.neighbours = graph.neighbours.copy()
        self.colours = graph.colours.copy()
        self.pins = {step - 1: graph.vertex(at) for step, at in problem.fixed_steps.items()}
        """The vertex at each position round the ring that is settled. The start is position 0."""
        is_open = not problem.closed or len(graph.squares) == 2
        self.by_colour = by_colour and is_open
        if self.by_colour:
            self._add_dummies_by_colour()
        elif is_open:
            self._add_dummy(list(range(len(self))))
        self.dummies = range(len(graph.squares), len(self))
        self.pins = self.pins or {0: 0}

    def __len__(self) -> int:
        return len(self.neighbours)

    def is_dummy(self, vertex: int) -> bool:
        return vertex in self.dummies

    def pinned_links(self) -> Links:
        """New links, with the edges forced that join one pin to the next. They are not settled."""
        links = Links(self.neighbours)
        for position, vertex in self.pins.items():
            after = self.pins.get((position + 1) % len(self))
            if after is not None:
                links.force(vertex, after)
        return links

    def gaps(self, pins: Mapping[int, int]) -> list[range]:
        """The runs of positions between pins. One may run on past the last position."""
        taken = sorted(pins)
        ends = [*taken[1:], taken[0] + len(self)]
        runs = (range(before + 1, end) for before, end in zip(taken, ends, strict=True))
        return [run for run in runs if run]

    def tour(self, cycle: list[int]) -> list[Square]:
        """The squares of a cycle that fits the pins, when it is turned the right way."""
        position, vertex = next(iter(self.pins.items()))
        for way_round in (cycle, cycle[::-1]):
            first = way_round.index(vertex) - position
            order = way_round[first:] + way_round[:first]
            if all(order[position] == vertex for position, vertex in self.pins.items()):
                squares = self.graph.squares
                return [squares[vertex] for vertex in order[: len(squares)]]
        raise AssertionError("the cycle does not fit the pins")

    def _add_dummies_by_colour(self) -> None:
        area = len(self)
        colours = self.graph.colours
        start_colour = 1 if 2 * sum(colours) > area else 0  # the colour that has more squares
        for position, vertex in self.pins.items():
            start_colour = (colours[vertex] + position) % 2
        for dummy in range(area, area + 2 - area % 2):
            colour = (start_colour + dummy) % 2
            self._add_dummy(
                [vertex for vertex, other in enumerate(self.colours) if other != colour]
            )
            self.colours.append(colour)

    def _add_dummy(self, neighbours: list[int]) -> None:
        dummy = len(self)
        for vertex in neighbours:
            self.neighbours[vertex] = [*self.neighbours[vertex], dummy]
        self.neighbours.append(neighbours)
        self.pins[dummy] = dummy
