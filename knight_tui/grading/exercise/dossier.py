"""The evidence on one program of a hand-in. Each run is made when a check first asks for it."""

import shlex
import sys
from math import ceil
from subprocess import list2cmdline

from ...formats.notation import printable
from ...running.runner import Runner
from ...watching.examination import SMALL_SIZES, Examination, Investigator
from ...watching.record.companions import with_companions
from ...watching.record.java_program import JavaProgram, Jdk
from ...watching.record.programs import CannotBuild, CannotFollow
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import Halt, Trial
from ..hand_ins.layouts import HandIn

_SECONDS_ON_A_SMALL_BOARD = 5
_MOVES_TO_SPARE = 100_000
_CALLS_IN_DETAIL = 300


class Dossier:
    def __init__(self, hand_in: HandIn, role: Role, runner: Runner, jdk: Jdk) -> None:
        self.hand_in = hand_in
        self.role = role
        self.runner = runner
        self.candidates = hand_in.candidates(role)
        """The files that may be this program. The first is the one that is marked."""
        sources = with_companions(self.candidates[0], hand_in.sources) if self.candidates else []
        self.program = JavaProgram(sources, role, runner, jdk)
        self.investigator = Investigator(self.program, by_degree=True, on_stage=lambda words: None)
        self.remarks: list[str] = []
        """What a person should know, though it costs no mark."""
        self.examination: Examination | None = None
        """What --watch finds, or None if the search cannot be followed."""
        self.why_unfollowed = ""
        self._recordings: dict[Trial, Recording] = {}

    @property
    def is_followed(self) -> bool:
        return self.examination is not None and self.investigator.coordinates is not None

    def remark(self, words: str) -> None:
        if words not in self.remarks:
            self.remarks.append(words)

    def build_and_examine(self) -> None:
        """It raises CannotBuild or CannotFollow only if the program cannot be built."""
        self.program.build()
        try:
            self.examination = self.investigator.examine()
        except (CannotFollow, CannotBuild) as why:
            self.why_unfollowed = str(why)

    def run_on(self, size: int, second_word: str = "") -> Recording:
        """With the clock stopped. On a larger board, only what it prints is wanted."""
        known = [] if second_word else self.investigator.untimed
        for recording in known:
            is_whole = recording.stop is not Halt.CALLS
            if recording.board.rows == size and size in SMALL_SIZES and is_whole:
                return recording
        trial = Trial(
            size,
            second_word,
            most_calls=self.calls_for(_MOVES_TO_SPARE),
            calls_in_detail=_CALLS_IN_DETAIL if size <= max(SMALL_SIZES) else 0,
            seconds=_SECONDS_ON_A_SMALL_BOARD,
        )
        return self.record(trial)

    def record(self, trial: Trial) -> Recording:
        if trial not in self._recordings:
            self._recordings[trial] = self.investigator.record(trial)
        return self._recordings[trial]

    def calls_for(self, moves: int) -> int:
        return ceil(moves * self.investigator.calls_per_move)

    def watch_command(self, size: int | None, is_for_the_student: bool) -> str:
        """The student has the file at hand, but the marker may have it only in a zip."""
        source = self.candidates[0]
        path = self.hand_in.paths.get(source)
        file = source.name if is_for_the_student or path is None else str(path)
        words = ["knight-tui", "--watch", printable(file), *([str(size)] if size else [])]
        return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
