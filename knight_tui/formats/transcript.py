"""The lines of a scan, piece by piece. The printed scan and the Scan screen both use it."""

from collections.abc import Callable

from ..solver.problem.results import Outcome
from ..solver.scan import ScanOrder
from . import sentences


class ScanTranscript:
    """Each size has one line, which names its starts as they are reached and ends with its outcome.

    In a scan of every start, the line gives only the share of starts that found a tour.
    """

    def __init__(self, order: ScanOrder, write: Callable[[str], object]) -> None:
        self.is_mid_line = False
        self._order = order
        self._write = write

    def name_the_next_start(self) -> None:
        if self._order.next and not self._order.scan.every_start:
            size, start = self._order.next
            opening = "" if self.is_mid_line else sentences.scan_size(size)
            self._write(opening + sentences.scan_start(start))
            self.is_mid_line = True

    def end_the_size(self, outcome: Outcome) -> None:
        share = self._order.share
        if self._order.scan.every_start:
            self._end_the_line(sentences.scan_share(share))
        else:
            self._end_the_line(sentences.scan_ending(share.size, outcome))

    def break_off(self) -> None:
        """The scan has been stopped, perhaps in the middle of a size."""
        share = self._order.share
        if self._order.scan.every_start and share.searched and share.untried:
            self._end_the_line(sentences.scan_share(share))
        elif self.is_mid_line:
            self._end_the_line("")

    def _end_the_line(self, words: str) -> None:
        self._write(f"{words}\n")
        self.is_mid_line = False
