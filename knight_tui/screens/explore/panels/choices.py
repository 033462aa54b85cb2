"""The knight's candidates, in the order that they will be tried. After a tour, its summary."""

from dataclasses import dataclass

from textual import events
from textual.message import Message

from ....solver.search.decision import Decision, Entry, MoveStatus
from ....solver.solving import is_search
from ....widgets.canvas import Canvas, fitted, wrapped
from ....widgets.glyphs import FORWARDS, SUCCESS, TAKEN_BACK
from ....widgets.panel import spread
from ..frame import Ending, ExploreFrame
from .panel import InsidePanel

_BY_DEGREE = (
    "Degree: how many unvisited squares are a move from there. Deluxe tries the lowest first."
)
_FIXED_ORDER = "Plain search tries the moves in one fixed order."
_READY_MADE = "This tour was worked out as a whole, so it need not take the lowest degree."
_DEAD_END = "None. Every square a move away has been visited."


class ChoicesPanel(InsidePanel):
    TITLE = "Choices"

    @dataclass
    class Picked(Message):
        letter: str

    def __init__(self) -> None:
        super().__init__()
        self.shows_next = True  # a lesson may hide what it is asking about
        self._letters_by_line: dict[int, str] = {}

    def title_for(self, frame: ExploreFrame) -> str:
        return "The tour" if frame.ending else self.TITLE

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        self._letters_by_line = {}
        if frame.ending:
            _draw_summary(canvas, top, frame, frame.ending)
            return
        decision, palette = frame.inside.decision, canvas.palette
        if not decision.candidates:
            canvas.paragraph(top, _DEAD_END if decision.entries else "", palette.muted)
            return
        canvas.write(0, top, "In order of trying", palette.faint)
        if decision.keys:
            canvas.write(canvas.width - len("degree"), top, "degree", palette.faint)
        for y, entry in enumerate(decision.candidates, top + 1):
            self._letters_by_line[y] = entry.letter
            _draw_entry(canvas, y, entry, decision, self.shows_next and entry == decision.next)
        # It stays at the bottom, where the list's changing length does not shake it.
        about = _BY_DEGREE if decision.keys else _FIXED_ORDER
        is_searching = is_search(frame.setup.strategy.algorithm)
        words = wrapped(about if is_searching else _READY_MADE, canvas.width)
        if y + len(words) < canvas.height:
            canvas.paragraph(canvas.height - len(words), " ".join(words), palette.faint)

    def on_click(self, event: events.Click) -> None:
        if letter := self._letters_by_line.get(event.y):
            self.post_message(self.Picked(letter))


def _draw_entry(canvas: Canvas, y: int, entry: Entry, decision: Decision, is_next: bool) -> None:
    palette = canvas.palette
    sign, ink, notes = " ", palette.text, []
    if entry.status is MoveStatus.TRIED:
        sign, ink, notes = TAKEN_BACK, palette.bad, ["failed"]
    elif is_next:
        sign, ink = FORWARDS, f"bold {palette.knight}"
        notes = ["given" if decision.given_next else "next"]
    elif decision.why_cut:
        notes = ["cut"]
    degree = f"  {entry.degree}" if decision.keys else ""
    if entry.tied and decision.keys:
        notes.append("tied")
    left = f"{sign} {entry.letter} {entry.square}"
    right = fitted(notes, canvas.width - len(left) - len(degree) - 1, ", ") + degree
    canvas.write(0, y, left, ink)
    canvas.write(canvas.width - len(right), y, right, ink)


def _draw_summary(canvas: Canvas, top: int, frame: ExploreFrame, ending: Ending) -> None:
    palette = canvas.palette
    canvas.write(0, top, f"{SUCCESS} Every square, once", f"bold {palette.good}")
    spread(canvas, top + 2, "From", str(ending.start))
    spread(canvas, top + 3, "To", str(ending.end))
    kind = "Closed: it ends a move from its start." if ending.closed else ""
    if is_search(frame.setup.strategy.algorithm) and not frame.counts.backtracks:
        kind += " No move was taken back."
    canvas.paragraph(top + 5, kind.strip(), palette.muted)
