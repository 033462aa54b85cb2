"""How each outcome of a scan's attempt looks, and the record of the outcomes on one size."""

from collections import Counter, defaultdict
from itertools import islice
from typing import NamedTuple

from ...solver.problem.board import Square
from ...solver.problem.results import Outcome
from ...solver.scan import Attempt, Share
from ...widgets.glyphs import BARRED, FORWARDS, STOPPED, SUCCESS, TAKEN_BACK, WAITING
from ...widgets.palette import Palette
from .scanner import SKIPPED, STOPPED_BY_USER


class Look(NamedTuple):
    glyph: str
    word: str
    role: str

    def colour(self, palette: Palette) -> str:
        return str(getattr(palette, self.role))


RUNNING = Look(FORWARDS, "running", "accent")
TOUR = Look(SUCCESS, "tour", "good")
GAVE_UP = Look(STOPPED, "gave up", "warning")
STUCK = GAVE_UP._replace(word="stuck")
EXHAUSTED = Look(TAKEN_BACK, "exhausted", "bad")
RULED_OUT = Look(BARRED, "ruled out", "faint")
NOT_YET = Look(WAITING, "waiting", "faint")


def look_of(attempt: Attempt) -> Look:
    if attempt.outcome is Outcome.FOUND:
        return TOUR
    if attempt.outcome is Outcome.IMPOSSIBLE:
        return EXHAUSTED if attempt.moves else RULED_OUT
    if attempt.reason is None:  # it has not ended
        return STUCK._replace(glyph=RUNNING.glyph) if attempt.backtracks else RUNNING
    if attempt.timed_out:
        return STUCK if attempt.is_stuck else GAVE_UP._replace(word="timed out")
    words = {SKIPPED: "skipped", STOPPED_BY_USER: "stopped"}
    return GAVE_UP._replace(word=words.get(attempt.reason, GAVE_UP.word))


class SizeRecord:
    """The outcomes on one size so far. It only ever grows."""

    def __init__(self, empty_share: Share) -> None:
        self.size = empty_share.size
        self.half = (self.size + 1) // 2
        self.share = empty_share
        self.attempts: list[Attempt] = []
        self.seconds = 0.0
        self.looks: dict[Square, Look] = {}  # by start, in the order tried
        self._spots: defaultdict[Square, Counter[Look]] = defaultdict(Counter)
        self._side_of_spots = 0
        self._starts_in_spots = 0

    def add(self, attempt: Attempt) -> None:
        gave_up = attempt.outcome is Outcome.GAVE_UP  # on a map, every way of giving up is alike
        self.looks[attempt.start] = GAVE_UP if gave_up else look_of(attempt)
        self.share = self.share.adding(attempt)
        self.seconds += attempt.seconds
        self.attempts.append(attempt)

    def spot_of(self, start: Square, side: int) -> Square:
        return start[0] * side // self.half, start[1] * side // self.half

    def spots(self, side: int) -> defaultdict[Square, Counter[Look]]:
        """The outcomes at each spot of a map with this side. On a large board, starts share one."""
        if side != self._side_of_spots:
            self._spots = defaultdict(Counter)
            self._side_of_spots = side
            self._starts_in_spots = 0
        new_starts = len(self.looks) - self._starts_in_spots
        for start, look in islice(reversed(self.looks.items()), new_starts):
            self._spots[self.spot_of(start, side)][look] += 1
        self._starts_in_spots = len(self.looks)
        return self._spots
