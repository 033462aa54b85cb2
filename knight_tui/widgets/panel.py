"""What the side panels share: they show one frozen value, and repaint when it changes."""

from typing import Generic, TypeVar

from .canvas import Canvas, Painted

T = TypeVar("T")


class Panel(Painted, Generic[T]):
    def __init__(self) -> None:
        super().__init__()
        self.value: T | None = None

    def show(self, value: T) -> None:
        if value != self.value:
            self.value = value
            if self.display and self.is_mounted:
                self.repaint()

    def on_show(self) -> None:
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        if self.value is not None:
            self.draw(canvas, self.value)

    def draw(self, canvas: Canvas, value: T) -> None:
        raise NotImplementedError


def heading(canvas: Canvas, title: str, aside: str = "", ink: str | None = None) -> None:
    canvas.write(0, 0, "─" * canvas.width, canvas.palette.rule)
    canvas.write(0, 0, f"{title} ", f"bold {ink or canvas.palette.muted}")
    if aside and len(title) + len(aside) + 3 <= canvas.width:
        canvas.write(canvas.width - len(aside) - 1, 0, f" {aside}", canvas.palette.faint)


def spread(canvas: Canvas, y: int, label: str, value: str, ink: str | None = None) -> None:
    """A label at the left and its value at the right. The label gives way if they would meet."""
    if len(label) + len(value) < canvas.width:
        canvas.write(0, y, label, ink or canvas.palette.muted)
    canvas.write(canvas.width - len(value), y, value, canvas.palette.text)
