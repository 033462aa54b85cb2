"""How each outcome of a scan's attempt looks, in the list and on the map."""

from typing import NamedTuple

from ...solver.problem.results import Outcome
from ...solver.scan import Attempt
from ...widgets.glyphs import BARRED, FORWARDS, STOPPED, SUCCESS, TAKEN_BACK
from ...widgets.palette import Palette
from .scanner import SKIPPED


class Look(NamedTuple):
    glyph: str
    word: str
    role: str

    def colour(self, palette: Palette) -> str:
        return str(getattr(palette, self.role))


RUNNING = Look(FORWARDS, "running", "knight")
TOUR = Look(SUCCESS, "tour", "good")
TIMED_OUT = Look(STOPPED, "timed out", "warning")
EXHAUSTED = Look(TAKEN_BACK, "exhausted", "bad")
RULED_OUT = Look(BARRED, "ruled out", "faint")


def look_of(attempt: Attempt) -> Look:
    if attempt.outcome is Outcome.FOUND:
        return TOUR
    if attempt.outcome is Outcome.IMPOSSIBLE:
        return EXHAUSTED if attempt.moves else RULED_OUT
    if attempt.timed_out:
        return TIMED_OUT
    return TIMED_OUT._replace(word="skipped" if attempt.reason == SKIPPED else "gave up")
