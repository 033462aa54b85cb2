"""The call stack as a tree, folded to fit. The chosen call is opened, to show its candidates."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Region
from textual.message import Message

from ....solver.problem.words import plural
from ....widgets.canvas import Canvas
from ....widgets.glyphs import CURRENT, TAKEN_BACK, WAITING
from ....widgets.palette import Palette
from ..frame import ExploreFrame
from ..inside.calls import Call, Fate
from .panel import InsidePanel

_MARKS = {Fate.FAILED: TAKEN_BACK, Fate.CURRENT: CURRENT, Fate.WAITING: WAITING}
_ROOM_AFTER_A_SQUARE = len("├ × ") + len(" waiting")
_LINES_FOR_A_FOLD = 3  # for the first call, the count of hidden calls and the last call


class RecursionPanel(InsidePanel):
    TITLE = "Recursion"
    KEYS_HINT = "↑↓ choose a call"

    @dataclass
    class Picked(Message):
        depth: int

    def __init__(self) -> None:
        super().__init__()
        self._depths_by_line: dict[int, int] = {}

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        self._depths_by_line = {}
        stack = frame.inside.stack
        palette = canvas.palette
        if not stack.calls:
            canvas.paragraph(top, "Every call has returned False.", palette.muted)
            return
        chosen = stack.calls[-1]
        left = len(f"{stack.depth:,}") + 1
        opened = _opened(chosen, stack.depth, frame, palette)
        lines = canvas.height - top - 1 - len(opened)
        levels = canvas.width - left - len(str(chosen.square)) - _ROOM_AFTER_A_SQUARE
        shown = _folded(stack.calls, min(lines, levels))

        for level, call in enumerate(shown):
            x = left + max(level - 1, 0)
            y = top + level
            if isinstance(call, int):
                canvas.write(x, y, f"└ … {plural(call, 'call')} …", palette.faint)
                continue
            if call is chosen:
                canvas.fill(Region(0, y, canvas.width, 1), palette.lit)
            self._depths_by_line[y] = call.depth
            canvas.write(0, y, f"{call.depth:,}".rjust(left - 1), palette.muted)
            if level > 0:
                canvas.write(x, y, "└ ", palette.faint)
                x += len("└ ")
            _draw_call(canvas, x, y, call, is_chosen=call is chosen)
        x = left + len(shown)
        last_line = top + len(shown) + len(opened) - 1
        for y, (words, ink) in enumerate(opened, top + len(shown)):
            canvas.write(x, y, "└" if y == last_line else "├", palette.faint)
            canvas.write(x + 2, y, words, ink)
        if last_line < canvas.height - 1:
            _draw_legend(canvas)

    def on_click(self, event: events.Click) -> None:
        if event.y in self._depths_by_line:
            self.post_message(self.Picked(self._depths_by_line[event.y]))


def _folded(calls: tuple[Call, ...], room: int) -> list[Call | int]:
    """Shorten a list of calls to `room` lines, by putting a count in place of the middle ones.

    With room for 4 lines, calls 1 to 10 give: call 1, the number 7, call 9 and call 10.
    """
    if calls[-1].depth == len(calls) <= room:
        return list(calls)
    if room < _LINES_FOR_A_FOLD:
        return list(calls[-1:])
    room_for_the_last = room - 2
    last = calls[1:][-room_for_the_last:]
    left_out = last[0].depth - 2
    return [calls[0], left_out, *last]


def _opened(call: Call, depth: int, frame: ExploreFrame, palette: Palette) -> list[tuple[str, str]]:
    lines = [
        (f"{_MARKS[fate]} {square} {fate}", _ink(fate, palette)) for square, fate in call.candidates
    ]
    if call.depth < depth:
        return [*lines, ("enter rewinds", palette.faint)]
    if frame.tour_ends:
        return [("the board is full" if frame.program else "returns True", palette.good)]
    if all(fate is Fate.FAILED for _, fate in call.candidates):
        lines.append(("returns False", palette.bad))
    return lines


def _draw_call(canvas: Canvas, x: int, y: int, call: Call, is_chosen: bool) -> None:
    palette = canvas.palette
    canvas.write(x, y, str(call.square), f"bold {palette.text}" if is_chosen else palette.text)
    x += len(str(call.square)) + 1
    pitch = 2 if x + 2 * len(call.candidates) <= canvas.width + 1 else 1
    for at, (_, fate) in enumerate(call.candidates):
        canvas.write(x + pitch * at, y, _MARKS[fate], _ink(fate, palette))


def _draw_legend(canvas: Canvas) -> None:
    x = 0
    for fate, mark in _MARKS.items():
        canvas.write(x, canvas.height - 1, mark, _ink(fate, canvas.palette))
        canvas.write(x + 2, canvas.height - 1, fate, canvas.palette.faint)
        x += len(fate) + 4


def _ink(fate: Fate, palette: Palette) -> str:
    inks = {Fate.FAILED: palette.bad, Fate.CURRENT: palette.accent, Fate.WAITING: palette.text}
    return inks[fate]
