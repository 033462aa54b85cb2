"""What stands over the scan's board: how its attempt is faring, and its timer."""

from ...solver.problem.results import Limits
from ...solver.problem.words import plural
from ...solver.scan import Attempt
from ...widgets.canvas import Canvas
from ...widgets.panel import Panel
from .outcomes import RULED_OUT, RUNNING, TOUR, Look, look_of

_LINES_FOR_A_TITLE = 3


class AttemptTimer(Panel[tuple[Attempt, Limits]]):
    """Shows (the attempt, its limits). The words and the bar have the colour of its outcome."""

    def draw(self, canvas: Canvas, value: tuple[Attempt, Limits]) -> None:
        attempt, limits = value
        palette = canvas.palette
        look = look_of(attempt)
        ink = look.colour(palette)
        y = 0
        if canvas.height >= _LINES_FOR_A_TITLE:
            canvas.write(0, y, f"{attempt.size}x{attempt.size} from {attempt.start}", palette.muted)
            y += 1
        canvas.write(0, y, _headline(attempt, look, canvas.width), f"bold {ink}")
        reading, used = _reading(attempt, limits)
        canvas.write(0, y + 1, reading, f"bold {palette.text}")
        left = len(reading) + 1
        length = max(canvas.width - left, 0)
        canvas.write(left, y + 1, "─" * length, palette.faint)
        canvas.write(left, y + 1, "■" * round(min(used, 1) * length), ink)


def _headline(attempt: Attempt, look: Look, width: int) -> str:
    outcome = f"{look.glyph} {look.word.capitalize()}"
    left = attempt.size**2 - attempt.deepest
    if look == RULED_OUT:
        wordings = [f"{outcome} by its colour"]
    elif look == TOUR:
        wordings = [f"{outcome}, with {plural(attempt.backtracks, 'backtrack')}"]
    else:
        word = "to go" if look == RUNNING else "missed"
        wordings = [f"{outcome}, {plural(left, 'square')} {word}", f"{outcome}, {left:,} {word}"]
    return next((words for words in wordings if len(words) <= width), outcome)


def _reading(attempt: Attempt, limits: Limits) -> tuple[str, float]:
    """The timer's words, and the share of the limit that is used. It may count backtracks."""
    if attempt.overtime:
        return f"{attempt.seconds:.2f} s, overtime", 1
    if limits.timeout is not None:
        return f"{attempt.seconds:.2f} of {limits.timeout:g} s", attempt.seconds / limits.timeout
    most = f"{limits.max_backtracks:,}"
    made = f"{attempt.backtracks:,}".rjust(len(most))
    return f"{made} of {most} backtracks", attempt.backtracks / (limits.max_backtracks or 1)
