"""A list of chess names, such as 1. Na1 2. Nb3 3. Nc5."""

import re
from array import array

from ..lines import Line
from ..placing import from_names
from ..readings import Ints, Known, Reading
from ..tokens import FILES, Kind
from .lists import ListNotation, is_chain, unchained


class Names(ListNotation):
    noun = "chess names"
    square = re.compile(Kind.NAME)

    def weight_of(self, line: Line) -> int:
        """A name says as much as two numbers do."""
        return len(line.kinds) + line.kinds.count(Kind.NAME)

    def place(self, values: Ints, lines: Ints, known: Known) -> list[Reading]:
        if is_chain(values):
            values = unchained(values)
            lines = unchained(lines)
        ranks = array("q", (name // FILES for name in values))
        files = array("q", (name % FILES for name in values))
        return from_names(ranks, files, lines, known)
