"""A line of progress on standard error: only on a terminal, and only once a run has lasted."""

import sys
import time
from typing import TYPE_CHECKING, Self

from .. import stopping
from ..output import is_any_terminal, is_terminal, note

if TYPE_CHECKING:
    from rich.progress import Progress

_SHOW_AFTER = 0.5
_HINT_AFTER = 3.0
_BETWEEN_UPDATES = 0.1


class ProgressLine:
    def __init__(self) -> None:
        self._began = time.perf_counter()
        self._due = self._began + _SHOW_AFTER if is_terminal(sys.stderr) else float("inf")
        self._bar: Progress | None = None
        self._hinted = False
        self._stage = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def due(self) -> bool:
        return time.perf_counter() >= self._due

    def name_the_stage(self, words: str) -> None:
        """For work whose length is not known."""
        self._stage = words

    def keep_alive(self) -> None:
        self.show(self._stage, None)

    def show(self, text: str, fraction: float | None, hint: str | None = None) -> None:
        if not self.due():
            return
        self._due = time.perf_counter() + _BETWEEN_UPDATES
        if hint and not self._hinted and time.perf_counter() - self._began >= _HINT_AFTER:
            self._hinted = True
            self._erase()
            note(hint)
        with stopping.deferred():  # Rich cannot stop a bar that it has half started
            if self._bar is None:
                self._bar = _new_bar()
                self._bar.add_task(text, total=None if fraction is None else 1)
                self._bar.start()
            (task,) = self._bar.task_ids
            self._bar.update(task, description=text, completed=fraction, refresh=True)

    def note(self, line: str) -> None:
        """A line that stays, above the one that changes."""
        self._erase()
        note(line)

    def write(self, text: str) -> None:
        """Print results. Where they share the terminal, they take the line's place."""
        if self._due != float("inf") and is_any_terminal(sys.stdout):
            self.close()
        sys.stdout.write(text)

    def close(self) -> None:
        self._due = float("inf")
        self._erase()

    def _erase(self) -> None:
        if self._bar is not None:
            with stopping.deferred():
                self._bar.stop()
                self._bar = None


def _new_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    return Progress(
        BarColumn(20),
        TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )
