"""The evidence on one program of a hand-in. Each run is made when a check first asks for it."""

import shlex
import sys
from functools import cached_property
from math import ceil
from subprocess import list2cmdline

from ...formats.notation import printable
from ...running.workshop import Workshop
from ...watching.examination import Examination, Investigator
from ...watching.java_program import JavaProgram, Jdk
from ...watching.programs import CannotBuild, CannotFollow
from ...watching.recording import Recording
from ...watching.sources import Role, Source, with_companions
from ...watching.trials import Trial
from .hand_ins import HandIn

_SECONDS_ON_A_SMALL_BOARD = 5
_MOVES_TO_SPARE = 20_000


class Dossier:
    def __init__(self, hand_in: HandIn, role: Role, workshop: Workshop, jdk: Jdk) -> None:
        self.hand_in = hand_in
        self.role = role
        self.workshop = workshop
        self.remarks: list[str] = []
        """What a person should know, though it costs no mark."""
        self.why_unfollowed = ""
        self._jdk = jdk
        self._recordings: dict[Trial, Recording] = {}

    def remark(self, words: str) -> None:
        if words not in self.remarks:
            self.remarks.append(words)

    @cached_property
    def source(self) -> Source:
        return self.hand_in.candidates(self.role)[0]

    @cached_property
    def program(self) -> JavaProgram:
        sources = with_companions(self.source, self.hand_in.sources)
        return JavaProgram(sources, self.role, self.workshop, self._jdk)

    @cached_property
    def investigator(self) -> Investigator:
        return Investigator(self.program, by_degree=True, on_stage=lambda words: None)

    @cached_property
    def examination(self) -> Examination | None:
        """What --watch finds, or None if the search cannot be followed."""
        try:
            return self.investigator.examine()
        except (CannotFollow, CannotBuild) as why:
            self.why_unfollowed = str(why)
            return None

    @property
    def is_followed(self) -> bool:
        return self.examination is not None and self.investigator.coordinates is not None

    def run_on(self, size: int, second_word: str = "") -> Recording:
        """With the clock stopped, and with room for a good deal of backtracking."""
        known = self.examination.recordings if self.examination and not second_word else []
        for recording in known:
            if recording.board.rows == size and not recording.tick:
                return recording
        most_calls = self.calls_for(size * size + _MOVES_TO_SPARE)
        trial = Trial(size, second_word, most_calls=most_calls, seconds=_SECONDS_ON_A_SMALL_BOARD)
        return self.record(trial)

    def record(self, trial: Trial) -> Recording:
        if trial not in self._recordings:
            self._recordings[trial] = self.investigator.record(trial)
        return self._recordings[trial]

    def calls_for(self, moves: int) -> int:
        return ceil(moves * self.investigator.calls_per_move)

    def watch_command(self, size: int | None, is_for_the_student: bool) -> str:
        """The student has the file at hand, but the marker may have it only in a zip."""
        path = self.hand_in.paths.get(self.source)
        file = self.source.name if is_for_the_student or path is None else str(path)
        words = ["knight-tui", "--watch", printable(file), *([str(size)] if size else [])]
        return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
