"""The priority queue at the knight's square, in the order that it gives its moves."""

from ..solver.search.decision import Decision, Entry, MoveStatus
from .canvas import Canvas
from .glyphs import FORWARDS, TAKEN_BACK
from .panel import Panel, heading


class QueuePanel(Panel[Decision]):
    def draw(self, canvas: Canvas, value: Decision) -> None:
        decision, plain = value, value.keys is None
        heading(canvas, "Move order" if plain else "Priority queue", "degree")
        for y, entry in enumerate(decision.entries, 1):
            self._draw_entry(canvas, y, entry, entry == decision.next, decision, plain)

    def _draw_entry(
        self, canvas: Canvas, y: int, entry: Entry, is_next: bool, decision: Decision, plain: bool
    ) -> None:
        palette = canvas.palette
        sign, ink, notes = " ", palette.text, []
        if entry.status is MoveStatus.TRIED:
            sign, ink, notes = TAKEN_BACK, palette.bad, ["tried"]
        elif entry.status is not MoveStatus.UNTRIED:
            ink, notes = (
                palette.faint,
                ["visited" if entry.status is MoveStatus.VISITED else "off board"],
            )
        elif is_next:
            sign, ink, notes = FORWARDS, f"bold {palette.knight}", ["next"]
        elif decision.why_cut:
            notes = ["cut"]
        if entry.tied and not plain:
            notes.append("tied")
        left = f"{sign} {entry.letter or ' '} {entry.square}"
        right = f"{', '.join(notes)}  {entry.degree}"
        if len(left) + len(right) >= canvas.width:
            right = f"{notes[0] if notes else ''} {entry.degree}"
        canvas.write(0, y, left, ink)
        canvas.write(canvas.width - len(right), y, right, ink)
