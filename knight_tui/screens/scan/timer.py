"""The running attempt's timer, as digits and as a bar."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Digits, ProgressBar

from ...solver.problem.results import Limits
from ...solver.scan import Attempt
from ...widgets.caption import Phrases


class AttemptTimer(Horizontal):
    def compose(self) -> ComposeResult:
        yield Digits("0.00")
        with Vertical():
            yield Phrases(" ", id="attempt")
            yield ProgressBar(1, show_eta=False, show_percentage=False)
            yield Phrases(" ", id="limit")

    def show(self, attempt: Attempt, limits: Limits) -> None:
        """Under a limit of backtracks alone, it counts those."""
        if limits.timeout is not None:
            figure = f"{attempt.seconds:.2f}"
            used = attempt.seconds / limits.timeout
            limit = [f"of {limits.timeout:g} s"]
        else:
            figure = str(attempt.backtracks)
            used = attempt.backtracks / (limits.max_backtracks or 1)
            limit = [f"of {limits.max_backtracks:,}", "backtracks"]
        if attempt.overtime:
            limit = ["overtime"]
        self.set_class(attempt.overtime, "-overtime")
        self.query_one(Digits).update(figure)
        self.query_one(ProgressBar).update(progress=min(used, 1))
        self.query_one("#attempt", Phrases).parts = [f"{attempt.size}:", str(attempt.start)]
        self.query_one("#limit", Phrases).parts = limit
