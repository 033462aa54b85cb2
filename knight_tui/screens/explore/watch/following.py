"""Building and examining the student's program beside the screen, and again when it is saved."""

from concurrent.futures import CancelledError, Future

from ....formats.files import expand
from ....playback.threads import started
from ....watching.reports import Report
from ....watching.watch import Subject, watch


class Following:
    """One examination of a student's program, which runs on a thread of its own."""

    def __init__(self, subject: Subject) -> None:
        self.stage = "Reading your program"
        self.first_steps: Report | None = None
        """An early report, with no verdict, whose short recording can already be played."""
        self._is_wanted = True
        self._answer: Future[Report] = started(
            lambda: watch(subject, self._name_the_stage, self._stop_if_unwanted, self._keep)
        )

    def report(self) -> Report | None:
        """Return the final report, or None while the examination is still running."""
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
    """Return a number that changes whenever the subject's file is saved, or None with no file."""
    try:
        return expand(subject.file).stat().st_mtime_ns if subject.file else None
    except OSError:
        return None  # an editor may remove a file, just before it writes the new one
