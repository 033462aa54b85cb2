"""An explorer that follows a student's program: it builds it, records it, and plays that."""

from concurrent.futures import CancelledError, wait
from dataclasses import replace

from ....playback.frames import Sentence, State
from ....playback.pace import speed_for
from ....playback.setup import Setup
from ....playback.threads import started
from ....playback.timeline import FIRST_STEP, Jump, Timeline
from ....playback.updates import Marks
from ....solver.problem.board import Board
from ....solver.problem.problem import Problem
from ....solver.problem.results import Result
from ....solver.search.decision import Decision
from ....solver.search.interface import Search
from ....solver.search.limits import Clock
from ....solver.search.strategy import DELUXE, PLAIN
from ....watching.examination import SMALL_SIZES
from ....watching.findings import Finding
from ....watching.recording import Recording, Walk
from ....watching.replay import Symptom, legal_steps
from ....watching.reports import Report
from ....watching.subjects import Subject, watch
from ....watching.trials import Halt
from ..activity import Doing
from ..commentary import Commentary
from ..explorer import Explorer
from ..frame import ExploreFrame
from ..inside.code import CodeRun
from ..inside.heap import HeapStep
from ..inside.inspector import Inspector
from . import telling
from .recorded import RecordedSearch
from .view import Listing, ProgramView

_MOMENT = 0.02
_STOPPED = "Stopped. r builds and runs your program again."


class _RecordingInspector(Inspector):
    """Our own code and heap say nothing about another program."""

    def code_of(self, now: Decision) -> CodeRun:
        return CodeRun((), ())

    def heap_of(self, now: Decision) -> tuple[HeapStep, ...]:
        return ()


class ProgramExplorer(Explorer):
    def __init__(self, subject: Subject, clock: Clock) -> None:
        self.subject = subject
        self.report: Report | None = None
        self.asked_speed: float | None = None
        self._stage = ""
        self._scroll = 0, 0  # the step at which the user scrolled the code, and how far
        first_board = subject.board or Board(SMALL_SIZES[0], SMALL_SIZES[0])
        self._recording = Recording(first_board, [], Halt.EXIT)
        self._search = RecordedSearch(first_board, Walk(), length=0, by_degree=True)
        super().__init__(Setup(Problem(first_board)), clock)
        self.restart()

    def new_timeline(self, setup: Setup, result: Result | None) -> tuple[Setup, Timeline]:
        return setup, Timeline(self._search)

    def new_inspector(self, search: Search) -> Inspector:
        return _RecordingInspector(search)

    def new_commentary(self, setup: Setup, search: Search, result: Result | None) -> Commentary:
        return Commentary(setup, search, hopeless=None)

    def restart(self) -> None:
        """Read the file again, since the student may have mended it."""
        self.report = None
        self._show(replace(self._recording, walks=[]), Walk())
        self._begin(Doing.RUNNING, self._examine())

    def seek_fault(self) -> None:
        finding = self.report.finding if self.report else None
        if finding is None:
            return
        self._show(finding.recording, finding.walk or Walk())
        self._begin_jump(self.timeline.seek(finding.misstep.step))

    def play(self, direction: int) -> None:
        is_resting = not (self.pace.direction or self._activity.work)
        if direction > 0 and is_resting and self.timeline.finished and self._turn_to(1):
            self.pace.play(1)
        else:
            super().play(direction)

    def advance(self, steps: int) -> bool:
        """One start leads on to the next, and playing stops just before the wrong step."""
        search, direction = self._search, self.pace.direction
        is_at_an_edge = self.timeline.finished if steps > 0 else search.steps <= FIRST_STEP
        if is_at_an_edge:
            has_turned = self._turn_to(1 if steps > 0 else -1)
            self.pace.play(direction)
            return has_turned
        finding = self._finding_here()
        if finding and search.steps < finding.misstep.step <= search.steps + steps:
            super().advance(finding.misstep.step - search.steps)
            return False
        return super().advance(steps) or self._neighbour(1 if steps > 0 else -1) is not None

    def seek_end(self) -> None:
        if not (self.timeline.finished and self._turn_to(1)):
            super().seek_end()

    def run_line(self, direction: int) -> None:
        self._scroll = self._search.steps, self._lines_scrolled() + direction

    def frame(self) -> ExploreFrame:
        frame = super().frame()
        (update,) = frame.updates
        finding = self._finding_now()
        if finding:
            update = replace(update, marks=_marking(finding, update.marks))
        sentence = self._sentence(frame)
        return replace(
            frame,
            updates=(update,),
            state=self._state_of(frame),
            speed=self._step_or_clock(frame),
            sentence=sentence.words,
            is_warning=sentence.is_warning,
            program=self._view(frame),
        )

    def _examine(self) -> Jump:
        is_wanted = True

        def heartbeat() -> None:
            if not is_wanted:
                raise CancelledError

        def name_the_stage(words: str) -> None:
            self._stage = words

        answer = started(lambda: watch(self.subject, name_the_stage, heartbeat))
        try:
            while not wait([answer], _MOMENT).done:
                yield None
        finally:
            is_wanted = False
        self.report = answer.result()
        examination = self.report.examination
        if examination is None:
            return
        finding, shown = examination.finding, examination.shown
        self.pace.speed = self.asked_speed or speed_for(shown.board.area)
        if finding and finding.recording is shown:
            self.seek_fault()
        else:
            self._show(shown, shown.walks[0] if shown.walks else Walk())

    def _show(self, recording: Recording, walk: Walk) -> None:
        examination = self.report.examination if self.report else None
        by_degree = examination.by_degree if examination else True
        length = len(walk)
        if examination and examination.finding:
            length = legal_steps(walk, recording.board)
        self._recording = recording
        self._search = RecordedSearch(recording.board, walk, length, by_degree)
        speed = self.pace.speed
        problem = Problem(recording.board, self._search.start)
        self.open(Setup(problem, DELUXE if by_degree else PLAIN))
        self.pace.speed = speed
        self.pace.play(0)

    def _neighbour(self, shift: int) -> Walk | None:
        walks = self._recording.walks
        if self._search.walk not in walks:
            return None
        index = walks.index(self._search.walk) + shift
        return walks[index] if 0 <= index < len(walks) else None

    def _turn_to(self, shift: int) -> bool:
        """Go to the beginning of the next start, or to the end of the one before."""
        walk = self._neighbour(shift)
        if walk is None:
            return False
        self._show(self._recording, walk)
        if shift < 0:
            self._begin_jump(self.timeline.seek(len(walk)))
        return True

    def _finding_here(self) -> Finding | None:
        """The finding, if it is in the walk on show."""
        finding = self.report.finding if self.report else None
        if finding is None or finding.recording is not self._recording:
            return None
        return finding if finding.walk in (None, self._search.walk) else None

    def _finding_now(self) -> Finding | None:
        """The finding, if its step is the next."""
        finding = self._finding_here()
        is_next = finding and finding.misstep.step == self._search.steps
        return finding if is_next and not self._activity.work else None

    def _state_of(self, frame: ExploreFrame) -> State:
        if self._finding_now():
            return State.WRONG_STEP
        return State.ENDED if frame.state is State.NO_TOUR else frame.state

    def _sentence(self, frame: ExploreFrame) -> Sentence:
        report, search = self.report, self._search
        if self._activity.doing is Doing.RUNNING:
            return Sentence(f"{self._stage or 'Reading your program'}… Esc stops.")
        if report is None:
            return Sentence(_STOPPED)
        if self._activity.work or self.commentary.notice:
            return Sentence(frame.sentence, frame.is_warning)
        if self._finding_now() or not search.length:
            where = f" See line {report.line.number}." if report.finding and report.line else ""
            return Sentence(f"{report.headline} {report.words}{where}", is_warning=True)
        is_at_first = search.steps == FIRST_STEP and self._neighbour(-1) is None
        if is_at_first and not self._finding_here():
            way_on = "! goes to the fault." if report.finding else "Space plays it."
            words = "" if report.finding else report.words
            return Sentence(" ".join(filter(None, [report.headline, words, *report.notes, way_on])))
        return Sentence(telling.last_step(search, self._recording, frame.inside.decision))

    def _step_or_clock(self, frame: ExploreFrame) -> str:
        """These take the place of the speed, since a verdict speaks of them."""
        if not self._search.length:
            return ""
        if self._recording.tick:
            return f"clock {telling.seconds_on_its_clock(self._search, self._recording):.2f} s"
        if frame.state is State.PLAYING or frame.state is State.REWINDING:
            return frame.speed
        return f"after step {self._search.steps:,}"

    def _view(self, frame: ExploreFrame) -> ProgramView:
        search, walks = self._search, self._recording.walks
        title = [str(search.board)]
        if len(walks) > 1:
            title.append(f"start {walks.index(search.walk) + 1:,} of {len(walks):,}")
        if self._recording.tick:
            title.append(frame.speed if frame.state.moving else f"after step {search.steps:,}")
        examination = self.report.examination if self.report else None
        keys, about_keys = [], ""
        if examination:
            keys = telling.key_rows(search, examination, frame.inside.decision)
            about_keys = telling.about_keys(search, examination)
        finding = examination.finding if examination else None
        return ProgramView(
            title=(*title, self.subject.name),
            has_a_fault=finding is not None,
            listing=self._listing(),
            keys=tuple(keys),
            keys_are_in_doubt=bool(finding and finding.misstep.symptom is Symptom.OUT_OF_ORDER),
            about_keys=about_keys,
        )

    def _listing(self) -> Listing | None:
        report, search = self.report, self._search
        if not (report and report.sources):
            return None
        is_at_fault = bool(self._finding_now()) or not search.length
        line = None
        if is_at_fault:
            line = report.line
        elif search.steps < len(search.walk):
            line = search.walk.line(search.steps)
        is_the_next_step = search.steps < len(search.walk) and line == search.walk.line(
            search.steps
        )
        notes = [telling.next_step(search)] if is_the_next_step else []
        finding = self._finding_now()
        if finding and finding.misstep.better:
            notes.append(f"{finding.misstep.better} was due.")
        named = (source for source in report.sources if line and source.name == line.file)
        return Listing(
            source=next(named, report.sources[0]),
            lit=line.number if line else None,
            note=" ".join(notes),
            is_at_fault=is_at_fault,
            scroll=self._lines_scrolled(),
        )

    def _lines_scrolled(self) -> int:
        step, lines = self._scroll
        return lines if step == self._search.steps else 0


def _marking(finding: Finding, marks: Marks) -> Marks:
    """Red for what it did, and green for what was due."""
    misstep = finding.misstep
    taken = misstep.taken
    is_on_the_board = taken is not None and finding.recording.board.holds(taken)
    return replace(
        marks,
        faults=frozenset([taken]) if taken and is_on_the_board else frozenset(),
        better=misstep.better,
        stuck=not is_on_the_board,
        next=None,
    )
