"""The running attempt's timer, as digits and as a bar."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Digits, ProgressBar, Static

from ..solver.results import Limits
from ..solver.scan import Attempt


class AttemptTimer(Horizontal):
    def compose(self) -> ComposeResult:
        yield Digits("0.00")
        with Vertical():
            yield Static(id="attempt")
            yield ProgressBar(1, show_eta=False, show_percentage=False)
            yield Static(id="limit")

    def show(self, attempt: Attempt, limits: Limits) -> None:
        if limits.timeout is not None:
            used, limit = attempt.seconds / limits.timeout, f"of {limits.timeout:g} s"
        else:
            most = limits.max_backtracks or 1
            used, limit = attempt.backtracks / most, f"s, to {limits.max_backtracks:,} backtracks"
        self.query_one(Digits).update(f"{attempt.seconds:.2f}")
        self.query_one(ProgressBar).update(progress=min(used, 1))
        for name, text in (("attempt", f"{attempt.size}: {attempt.start}"), ("limit", limit)):
            label = self.query_one(f"#{name}", Static)
            if label.content != Text(text):
                label.update(Text(text), layout=False)
