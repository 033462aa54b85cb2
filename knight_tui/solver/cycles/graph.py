"""A shape as a graph: each square is a numbered *vertex*, and each move is an edge."""

from collections.abc import Collection, Container, Iterable, Sequence

from ..problem.board import Square
from ..problem.shape import Shape
from ..search.cells import CellMap

Neighbours = Sequence[Collection[int]]
Edge = tuple[int, int]


class Graph:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.squares = list(shape.squares())
        self._cell_map = CellMap(shape)
        cells = list(map(self._cell_map.cell, self.squares))
        self._vertex_at = vertex_at = [-1] * self._cell_map.size
        for vertex, cell in enumerate(cells):
            vertex_at[cell] = vertex
        jumps = sorted(self._cell_map.jumps)
        self.neighbours = [
            [near for jump in jumps if (near := vertex_at[cell + jump]) >= 0] for cell in cells
        ]
        self.colours = list(shape.colours(self.squares))

    def vertex(self, square: Square) -> int:
        return self._vertex_at[self._cell_map.cell(square)]

    def colour_of(self, square: Square) -> int:
        return self.colours[self.vertex(square)]

    def squares_of(self, vertices: Iterable[int]) -> list[Square]:
        """In the board's order, and without any vertex that was added to the squares."""
        return [self.squares[each] for each in sorted(vertices) if each < len(self.squares)]


def groups(neighbours: Neighbours, without: Iterable[int] = ()) -> list[list[int]]:
    """The sets of vertices that edges link together, from the smallest."""
    seen = [False] * len(neighbours)
    for vertex in without:
        seen[vertex] = True
    found = []
    for first in range(len(neighbours)):
        if not seen[first]:
            seen[first] = True
            group = [first]
            found.append(group)
            for vertex in group:
                for near in neighbours[vertex]:
                    if not seen[near]:
                        seen[near] = True
                        group.append(near)
    return sorted(found, key=len)


def distances_from(
    neighbours: Neighbours, first: int, farthest: int, without: Container[int] = ()
) -> dict[int, int]:
    """The fewest edges to each vertex that is no farther than `farthest`."""
    distance = {first: 0}
    queue = [first]
    for vertex in queue:
        if distance[vertex] == farthest:
            break
        for near in neighbours[vertex]:
            if near not in distance and near not in without:
                distance[near] = distance[vertex] + 1
                queue.append(near)
    return distance
