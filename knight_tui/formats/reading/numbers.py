"""The numbers that the reader works with: the sizes of small tours, and the values of cells."""

import re
from collections.abc import Sequence

Ints = Sequence[int]

SMALLEST_TOUR = 12  # Apart from 1x1, no rectangle smaller than 3x4 has a tour.
SHORTEST_SIDE = 3  # Apart from 1x1, no board with a shorter side has a tour.
SMALLEST_WITH_HOLES = 8  # The smallest tour with a hole goes round the centre of 3x3.
MOST_DIGITS = 18
TOO_LONG: int = 10**MOST_DIGITS  # This value stands for any number that has more digits.
DIGITS = re.compile(f"[0-9]{{1,{MOST_DIGITS}}}")

# A cell is one entry of a grid. A cell that holds no step number has one of these values.
UNVISITED = -1  # The cell has a mark such as "." or "-".
HOLE = -TOO_LONG - 1  # The cell has "#".
CROSS = -TOO_LONG - 2  # The cell has "X", which may mean a hole or an unvisited square.
BLANK = -TOO_LONG - 3  # The cell is empty, which may also mean either of those.


def numbers_in(text: str) -> list[int]:
    return [int(each) for each in DIGITS.findall(text)]
