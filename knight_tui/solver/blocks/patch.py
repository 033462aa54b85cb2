"""A rectangle of squares, each knowing which of its eight moves the tour uses.

The links have no direction, so joining two routes never has to reverse one of them.

Invariant: bit m of a square is set exactly when bit m + 4 (mod 8) of that move's target is.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Self

from ..problem.board import MOVES, Square


def _relinking(moves: Sequence[tuple[int, int]]) -> bytes:
    """A table for bytes.translate that turns each move into its image in `moves`."""
    table = [0]
    for move in moves:
        table += [links | 1 << MOVES.index(move) for links in table]
    return bytes(table)


_TURNED = _relinking([(-down, -across) for down, across in MOVES])
_MIRRORED = _relinking([(down, -across) for down, across in MOVES])
_TRANSPOSED = _relinking([(across, down) for down, across in MOVES])
_BIT = {move: 1 << index for index, move in enumerate(MOVES)}


class Patch:
    def __init__(self, cols: int, links: bytearray) -> None:
        self.cols = cols
        self.links = links

    @classmethod
    def of(cls, rows: int, cols: int, *paths: Sequence[Square]) -> Self:
        patch = cls(cols, bytearray(rows * cols))
        for path in paths:
            for origin, target in pairwise(path):
                patch.toggle(origin, target)
        return patch

    @property
    def rows(self) -> int:
        return len(self.links) // self.cols

    def joins(self, origin: Square, target: Square) -> bool:
        bit = _BIT[target[0] - origin[0], target[1] - origin[1]]
        return bool(self.links[origin[0] * self.cols + origin[1]] & bit)

    def toggle(self, origin: Square, target: Square) -> None:
        """Add the link between two squares, or remove it if it is there."""
        bit = _BIT[target[0] - origin[0], target[1] - origin[1]]
        self.links[origin[0] * self.cols + origin[1]] ^= bit
        self.links[target[0] * self.cols + target[1]] ^= _TURNED[bit]

    def turned(self) -> "Patch":
        """Rotated by half a turn."""
        links = self.links.translate(_TURNED)
        links.reverse()
        return Patch(self.cols, links)

    def mirrored(self) -> "Patch":
        """With left and right exchanged."""
        lines = (self.links[at : at + self.cols] for at in range(0, len(self.links), self.cols))
        links = bytearray().join(line[::-1] for line in lines)
        return Patch(self.cols, links.translate(_MIRRORED))

    def transposed(self) -> "Patch":
        rows, cols = self.rows, self.cols
        links = bytearray(len(self.links))
        if cols <= rows:
            for col in range(cols):
                links[col * rows : (col + 1) * rows] = self.links[col::cols]
        else:
            for row in range(rows):
                links[row::rows] = self.links[row * cols : (row + 1) * cols]
        return Patch(rows, links.translate(_TRANSPOSED))

    def walk(self, start: Square) -> Iterator[int]:
        """Follow the links through every square, giving each as row * cols + col."""
        links = self.links
        onward = [(0, 0)] * 256
        for (down, across), bit in _BIT.items():
            onward[bit] = down * self.cols + across, _TURNED[bit]
        place = start[0] * self.cols + start[1]
        behind = links[place] & links[place] - 1  # on a cycle, either link can be the way back
        for _ in range(len(links)):
            yield place
            jump, behind = onward[links[place] ^ behind]
            place += jump
