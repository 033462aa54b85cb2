"""The Choices panel: the knight's candidates in the order of trying, or a tour's summary."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from ....solver.search.decision import Decision, Entry, MoveStatus
from ....solver.solving import is_search
from ....widgets.canvas import Canvas, fitted, wrapped
from ....widgets.glyphs import FORWARDS, SUCCESS, TAKEN_BACK
from ....widgets.panel import spread
from ..frame import ExploreFrame, TourEnds
from .panel import InsidePanel

_BY_DEGREE = (
    "Degree: how many unvisited squares are a move from there. Deluxe tries the lowest first."
)
_FIXED_ORDER = "Plain search tries the moves in one fixed order."
_READY_MADE = "This tour was worked out as a whole, so it need not take the lowest degree."
_HEIGHT_FOR_AN_EXPLANATION = 9
_DEAD_END = "None. Every square a move away has been visited."


class ChoicesPanel(InsidePanel):
    TITLE = "Choices"
    COLUMN_WIDTH = 29

    @dataclass
    class Picked(Message):
        letter: str

    def __init__(self) -> None:
        super().__init__()
        self._letters_by_line: dict[int, str] = {}

    def title_for(self, frame: ExploreFrame) -> str:
        return "The tour" if frame.tour_ends else self.TITLE

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        self._letters_by_line = {}
        if frame.tour_ends:
            _draw_summary(canvas, top, frame, frame.tour_ends)
            return
        decision = frame.inside.decision
        palette = canvas.palette
        if not decision.candidates:
            canvas.paragraph(top, _DEAD_END if decision.entries else "", palette.muted)
            return
        canvas.write(0, top, "In order of trying", palette.faint)
        if decision.keys:
            canvas.write(canvas.width - len("degree"), top, "degree", palette.faint)
        for y, entry in enumerate(decision.candidates, top + 1):
            self._letters_by_line[y] = entry.letter
            _draw_entry(canvas, y, entry, decision, is_next=entry == frame.next_move)
        # The explanation stays at the bottom, so that it does not move as the list changes length.
        lines = wrapped(_about_the_order(frame), canvas.width)
        has_room = top + len(decision.candidates) + len(lines) + 1 < canvas.height
        if has_room and canvas.height >= _HEIGHT_FOR_AN_EXPLANATION:
            canvas.paragraph(canvas.height - len(lines), " ".join(lines), palette.faint)

    def on_click(self, event: events.Click) -> None:
        if event.y in self._letters_by_line:
            self.post_message(self.Picked(self._letters_by_line[event.y]))


def _about_the_order(frame: ExploreFrame) -> str:
    if not is_search(frame.setup.strategy.algorithm):
        return _READY_MADE
    return _BY_DEGREE if frame.inside.decision.keys else _FIXED_ORDER


def _draw_entry(canvas: Canvas, y: int, entry: Entry, decision: Decision, is_next: bool) -> None:
    palette = canvas.palette
    sign = " "
    ink = palette.text
    notes = []
    if entry.status is MoveStatus.TRIED:
        sign = TAKEN_BACK
        ink = palette.bad
        notes = ["failed"]
    elif is_next:
        sign = FORWARDS
        ink = f"bold {palette.accent}"
        notes = ["given" if decision.given_next else "next"]
    elif decision.why_cut:
        notes = ["skipped"]
    degree = f"  {entry.degree}" if decision.keys else ""
    if entry.tied and decision.keys:
        notes.append("tied")
    left = f"{sign} {entry.letter} {entry.square}"
    right = fitted(notes, canvas.width - len(left) - len(degree) - 1, ", ") + degree
    canvas.write(0, y, left, ink)
    canvas.write(canvas.width - len(right), y, right, ink)


def _draw_summary(canvas: Canvas, top: int, frame: ExploreFrame, ends: TourEnds) -> None:
    palette = canvas.palette
    canvas.write(0, top, f"{SUCCESS} Every square, once", f"bold {palette.good}")
    spread(canvas, top + 2, "From", str(ends.start))
    spread(canvas, top + 3, "To", str(ends.end))
    remarks = []
    if ends.closed:
        remarks.append("Closed: it ends a move from its start.")
    if is_search(frame.setup.strategy.algorithm) and not frame.counts.backtracks:
        remarks.append("No move was taken back.")
    canvas.paragraph(top + 5, " ".join(remarks), palette.muted)
