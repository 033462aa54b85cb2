"""The footer: a few keys, labelled for the current state.

Textual's Footer rebuilds its widgets at each change of label, which adds 30 ms to a pause, and
keeps the old ones alive.
"""

from collections.abc import Sequence

from textual import events
from textual.binding import Binding
from textual.geometry import Region

from .canvas import Canvas, Painted

_GAP = 2
_WIDTH_FOR_QUIT = 60


class KeyBar(Painted):
    def __init__(self, ranking: Sequence[str]) -> None:
        """`ranking` has every label, from the one that is most worth its room."""
        super().__init__()
        self._ranking = ranking
        self._spans: dict[str, range] = {}

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.repaint())

    def paint(self, canvas: Canvas) -> None:
        """The first keys in rank stay at the right. The others go from the left while they fit."""
        canvas.fill(Region(0, 0, canvas.width, 1), canvas.palette.paper[0])
        self._spans.clear()
        active = self.screen.active_bindings.values()
        shown = {each.binding.action: each.binding for each in active if each.binding.show}
        ranked = sorted(shown.values(), key=lambda each: self._ranking.index(each.description))
        help_and_quit = ranked[:2]
        others = ranked[2:]
        at_the_right = help_and_quit if canvas.width >= _WIDTH_FOR_QUIT else help_and_quit[:1]
        end = canvas.width + 1
        for binding in at_the_right:
            end -= self._width_of(binding) + _GAP
            self._write(canvas, end, binding)
        x = 1
        for binding in others:
            if x + self._width_of(binding) + _GAP > end:
                break
            self._write(canvas, x, binding)
            x += self._width_of(binding) + _GAP

    def on_click(self, event: events.Click) -> None:
        for key, span in self._spans.items():
            if event.x in span:
                self.app.simulate_key(key)

    def _width_of(self, binding: Binding) -> int:
        return len(self.app.get_key_display(binding)) + 1 + len(binding.description)

    def _write(self, canvas: Canvas, x: int, binding: Binding) -> None:
        key = self.app.get_key_display(binding)
        canvas.write(x, 0, key, f"bold {canvas.palette.knight}")
        canvas.write(x + len(key) + 1, 0, binding.description, canvas.palette.text)
        self._spans[binding.key] = range(x, x + self._width_of(binding))
