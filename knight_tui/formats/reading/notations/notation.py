"""What a notation can do. It writes only the methods that it needs, and judging.py calls them."""

from collections.abc import Iterator
from typing import NamedTuple

from ..lines import Line
from ..readings import Judgement, Known


class Extract(NamedTuple):
    """A tour in an exact format, taken out of a text."""

    tour: Judgement | str  # or a text for the other notations, such as a field of someone's JSON
    line: int  # where it begins
    rest: str = ""  # the text around it, with every line still in its place


class Notation:
    def read_exactly(self, text: str, known: Known) -> Extract | None:
        """The tour, if the text holds one in a format that needs no guessing and no tokens."""
        return None

    def claims(self, line: Line) -> bool:
        """Whether the line could be part of a tour in this notation."""
        return False

    def weight_of(self, line: Line) -> int:
        """How strongly a line that it claims shows that the whole text is in this notation."""
        return len(line.kinds)

    def read(self, lines: list[Line], known: Known) -> Judgement:
        """The verdict on all the lines that it claims."""
        raise NotImplementedError

    def guess(self, page: list[Line], known: Known) -> Iterator[Judgement]:
        """Verdicts on unlikely readings of the whole text. Only a whole tour will be believed."""
        return iter(())

    def damage_in(self, line: Line, judgement: Judgement) -> str | None:
        """What is wrong with a line that the tour left out, if it may be a damaged part of it.

        The words follow "line 7". None means that the line is only a remark.
        """
        return None


def breaks_into(line: Line, judgement: Judgement) -> bool:
    """Whether a left-out line lies inside the tour. A whole tour shows that it lost nothing."""
    lines = judgement.reading.lines
    return lines[0] < line.number < lines[-1] and not judgement.verdict.complete
