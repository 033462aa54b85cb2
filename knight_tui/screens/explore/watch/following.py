"""Building and examining the student's program beside the screen, and again when it is saved."""

from concurrent.futures import CancelledError, Future

from ....formats.files import expand
from ....playback.threads import started
from ....watching.reports import Report
from ....watching.watch import Subject, watch


class Following:
    """One examination, on a thread of its own."""

    def __init__(self, subject: Subject) -> None:
        self.stage = "Reading your program"
        self.first_steps: Report | None = None
        """It has no verdict yet, but its recording can be watched."""
        self._is_wanted = True
        self._answer: Future[Report] = started(
            lambda: watch(subject, self._name_the_stage, self._stop_if_unwanted, self._keep)
        )

    def report(self) -> Report | None:
        """None until it is ready."""
        return self._answer.result() if self._answer.done() else None

    def stop(self) -> None:
        self._is_wanted = False

    def _name_the_stage(self, words: str) -> None:
        self.stage = words

    def _keep(self, first_steps: Report) -> None:
        self.first_steps = first_steps

    def _stop_if_unwanted(self) -> None:
        if not self._is_wanted:
            raise CancelledError


def saved_at(subject: Subject) -> int | None:
    """A number that changes whenever the file is saved."""
    try:
        return expand(subject.file).stat().st_mtime_ns if subject.file else None
    except OSError:
        return None  # an editor may remove a file, just before it writes the new one
