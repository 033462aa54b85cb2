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
_MOST_KEYS = 8
_WIDTH_FOR_QUIT = 72

_AT_THE_RIGHT = ("Help", "Commands", "Quit")  # from the edge inwards

_KEYS_OF_SIGNS = {"←": "left", "→": "right", "↑": "up", "↓": "down", "+": "plus", "-": "minus"}


class KeyBar(Painted):
    def __init__(self, ranking: Sequence[str]) -> None:
        """`ranking` has the labels of the screen's own keys, the most useful first."""
        super().__init__()
        self._ranking = ranking
        self._keys_by_column: dict[int, str] = {}

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.repaint())

    def paint(self, canvas: Canvas) -> None:
        """Help and the palette stay at the right. The others go from the left while they fit."""
        canvas.fill(Region(0, 0, canvas.width, 1), canvas.palette.surface)
        self._keys_by_column.clear()
        active = [each.binding for each in self.screen.active_bindings.values()]
        by_label: dict[str, Binding] = {}
        for binding in active:
            if binding.show:
                by_label.setdefault(binding.description, binding)
        end = canvas.width + 1
        for label in _AT_THE_RIGHT:
            if label in by_label and (label != "Quit" or canvas.width >= _WIDTH_FOR_QUIT):
                end -= self._width_of(by_label[label]) + _GAP
                self._write(canvas, end, by_label[label])
        others = [by_label[label] for label in self._ranking if label in by_label]
        x = 1
        for binding in others[: _MOST_KEYS - len(_AT_THE_RIGHT)]:
            if x + self._width_of(binding) + _GAP > end:
                break
            self._write(canvas, x, binding)
            x += self._width_of(binding) + _GAP

    def on_click(self, event: events.Click) -> None:
        if event.x in self._keys_by_column:
            self.app.simulate_key(self._keys_by_column[event.x])

    def _width_of(self, binding: Binding) -> int:
        """Play is as wide as Pause, so that the keys after it stay where they are."""
        label = "Pause" if binding.description == "Play" else binding.description
        return len(self.app.get_key_display(binding)) + 1 + len(label)

    def _write(self, canvas: Canvas, x: int, binding: Binding) -> None:
        key = self.app.get_key_display(binding)
        canvas.write(x, 0, key, f"bold {canvas.palette.accent}")
        canvas.write(x + len(key) + 1, 0, binding.description, canvas.palette.text)
        for column in range(x, x + self._width_of(binding)):
            self._keys_by_column[column] = binding.key
        signs = key.replace(" ", "")
        if len(signs) == 2:  # a pair such as ←→, in which each sign is a key of its own
            for column, sign in ((x, signs[0]), (x + len(key) - 1, signs[1])):
                self._keys_by_column[column] = _KEYS_OF_SIGNS.get(sign, sign)
