"""The explorer for --watch, which has a student's program examined and plays its recording."""

from dataclasses import replace

from ....playback.frames import Sentence, State
from ....playback.pace import speed_for
from ....playback.setup import Setup
from ....playback.timeline import FIRST_STEP, Timeline
from ....solver.problem.board import Board
from ....solver.problem.problem import Problem
from ....solver.problem.results import Result
from ....solver.search.decision import Decision
from ....solver.search.interface import Search
from ....solver.search.limits import Clock
from ....solver.search.strategy import DELUXE, PLAIN
from ....watching.analysis.findings import Order
from ....watching.analysis.replay import legal_steps
from ....watching.examination import SMALL_SIZES
from ....watching.record.recording import Recording, Walk
from ....watching.record.trials import Halt
from ....watching.reports import Report
from ....watching.watch import Subject
from ..commentary import Commentary
from ..explorer import Explorer
from ..frame import ExploreFrame
from ..inside.code_trace import CodeRun
from ..inside.heap_steps import HeapStep
from ..inside.inspector import Inspector
from .captions import ProgramCaptions
from .following import Following, saved_at
from .recorded import RecordedSearch

_BETWEEN_LOOKS = 0.02
_STOPPED = "Stopped. r builds and runs your program again."


class _RecordingInspector(Inspector):
    """An inspector with no code and no heap, since ours say nothing about a student's program."""

    def code_of(self, now: Decision) -> CodeRun:
        return CodeRun((), ())

    def heap_of(self, now: Decision) -> tuple[HeapStep, ...]:
        return ()


class ProgramExplorer(Explorer):
    def __init__(self, subject: Subject, clock: Clock) -> None:
        self.subject = subject
        self.asked_speed: float | None = None
        self.steps_before_the_verdict = 0
        """A lesson opens this many steps early, so that its reader can look for the wrong step."""
        self.report: Report | None = None
        self.following: Following | None = None
        self._stage_on_show = ""
        self._saved_at: int | None = None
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
        return Commentary(setup, search, why_no_tour=None)

    def restart(self) -> None:
        """Build and examine the program again, since the student may have mended the file."""
        self.stop_following()
        self.report = None
        self._show(self._recording, None)
        self._saved_at = saved_at(self.subject)
        self.following = Following(self.subject)
        self.changed = True

    def follow(self, subject: Subject) -> None:
        """Show the verdict on this program. If we already have that verdict, run nothing."""
        if subject != self.subject or not (self.report or self.following):
            self.subject = subject
            self.restart()
        else:
            self.seek_verdict()

    def stop_following(self) -> None:
        if self.following:
            self.following.stop()
            self.report = None  # a report on the first steps alone is no verdict
            self._show(self._recording, None)
        self.following = None
        self.interrupt()

    def seek_verdict(self) -> None:
        """Go to just before the wrong step, or to the beginning if there is none."""
        if self.report is None or self.report.examination is None:
            return
        finding = self.report.finding
        if finding:
            self._show(finding.recording, finding.walk)
            step = finding.misstep.step - self.steps_before_the_verdict
            self._begin_jump(self.timeline.seek(step))
        else:
            self._show_the_beginning(self.report.examination.shown)

    def work(self) -> float:
        """Look for a saved file or a new report. Return the seconds to wait until the next look."""
        if saved_at(self.subject) not in (None, self._saved_at):
            self.restart()
        if self.following is None:
            return super().work()
        following, report = self.following, self.following.report()
        if report or following.stage != self._stage_on_show:
            self.changed = True  # we redraw only now, since drawing slows the examination
        self._stage_on_show = following.stage
        if report:
            self.following = None
            self._open_report(report)
        elif following.first_steps is not self.report and following.first_steps:
            self._open_report(following.first_steps)
            self.changed = True
        return min(super().work(), _BETWEEN_LOOKS) if self.report else _BETWEEN_LOOKS

    def play(self, direction: int) -> None:
        is_resting = not (self.pace.direction or self._activity.work)
        if direction > 0 and is_resting and self.timeline.finished and self._turn_to(1):
            self.pace.play(1)
        else:
            super().play(direction)

    def advance(self, steps: int) -> bool:
        """Play this many steps, and say whether playing can go on.

        The end of one start leads on to the next start. Playing stops just before the wrong step.
        """
        now, direction = self._search.steps, self.pace.direction
        shift = 1 if steps > 0 else -1
        is_at_an_edge = self.timeline.finished if steps > 0 else now <= FIRST_STEP
        if is_at_an_edge:
            has_turned = self._turn_to(shift)
            self.pace.play(direction)
            return has_turned
        finding = self._captions().finding_here
        if finding and now < finding.misstep.step <= now + steps:
            super().advance(finding.misstep.step - now)
            return False
        return super().advance(steps) or self._neighbour(shift) is not None

    def seek_end(self) -> None:
        if not (self.timeline.finished and self._turn_to(1)):
            super().seek_end()

    def run_line(self, direction: int) -> None:
        """Scroll the student's code by one line, since a recording cannot be run line by line."""
        self._scroll = self._search.steps, self._lines_scrolled() + direction

    def frame(self) -> ExploreFrame:
        frame = super().frame()
        captions, decision = self._captions(), frame.inside.decision
        (update,) = frame.updates
        state, sentence = captions.state(frame.state), captions.sentence(decision)
        if self.following and self.report is None:
            state = State.RUNNING
        elif self._activity.work or self.commentary.notice:
            state, sentence = frame.state, Sentence(frame.sentence, frame.is_warning)
        told = replace(
            frame,
            updates=(replace(update, marks=captions.marks(update.marks)),),
            state=state,
            remark=captions.clock() or captions.step(),
            sentence=sentence.words,
            is_warning=sentence.is_warning,
            program=captions.view(self.subject.name, decision, self._lines_scrolled()),
        )
        return told.without(self.hidden)

    def _captions(self) -> ProgramCaptions:
        stage = "" if self.report else _STOPPED
        if self.following:
            stage = f"{self.following.stage}… Esc stops."
        search, hides_the_verdict = self._search, self.hidden.verdict
        return ProgramCaptions(self.report, self._recording, search, stage, hides_the_verdict)

    def _open_report(self, report: Report) -> None:
        was_watching = self.report is not None  # the first steps are already on the board
        self.report = report
        if report.examination is None:
            self._show(self._recording, None)
            return
        shown = report.examination.shown
        if not was_watching:
            self.pace.speed = self.asked_speed or speed_for(shown.board.area)
        if report.finding and report.finding.recording is shown:
            self.seek_verdict()
        elif was_watching:
            self._carry_on_in(shown)
        else:
            self._show_the_beginning(shown)

    def _carry_on_in(self, whole: Recording) -> None:
        """Replace the short first recording by the whole one, and stay at the same step."""
        walks, step, direction = self._recording.walks, self._search.steps, self.pace.direction
        index = walks.index(self._search.walk) if self._search.walk in walks else len(whole.walks)
        if index >= len(whole.walks):
            self._show_the_beginning(whole)
            return
        self._show(whole, whole.walks[index])
        self._begin_jump(self.timeline.seek(step))
        self.pace.play(direction)

    def _show_the_beginning(self, recording: Recording) -> None:
        self._show(recording, recording.walks[0] if recording.walks else None)

    def _show(self, recording: Recording, walk: Walk | None) -> None:
        """Put one of the recording's walks on the board. With no walk, there is nothing to play."""
        if walk is None:
            recording, walk = replace(recording, walks=[], tick=0), Walk()
        examination = self.report.examination if self.report else None
        by_degree = examination.order_kept is Order.DEGREE if examination else True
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
        """Return the walk after (1) or before (-1) the one on the board, if there is one."""
        walks = self._recording.walks
        if self._search.walk not in walks:
            return None
        index = walks.index(self._search.walk) + shift
        return walks[index] if 0 <= index < len(walks) else None

    def _turn_to(self, shift: int) -> bool:
        """Go to the next start (1) or the end of the previous one (-1). Say whether it exists."""
        walk = self._neighbour(shift)
        if walk is None:
            return False
        self._show(self._recording, walk)
        if shift < 0:
            self._begin_jump(self.timeline.seek(len(walk)))
        return True

    def _lines_scrolled(self) -> int:
        step, lines = self._scroll
        return lines if step == self._search.steps else 0
