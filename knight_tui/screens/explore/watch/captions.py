"""What is said and shown of a student's program, at one step of its recording."""

from dataclasses import dataclass, replace

from ....formats.notation import printable
from ....playback.frames import Sentence, State
from ....playback.timeline import FIRST_STEP
from ....playback.updates import Marks
from ....running.crashes import CodeLine
from ....solver.problem.words import plural
from ....solver.search.decision import Decision
from ....watching.analysis.findings import Finding, Symptom
from ....watching.examination import Examination, Verdict
from ....watching.record.recording import Recording
from ....watching.record.trials import Halt
from ....watching.reports import Report, why_cut
from .recorded import RecordedSearch
from .view import KeyRow, Listing, ProgramView

_A_SECOND = 1.0


@dataclass(frozen=True)
class ProgramCaptions:
    """The state, sentence, marks and panels for the step that `search` has reached."""

    report: Report | None
    recording: Recording
    search: RecordedSearch
    stage: str
    """Words on what we are doing, such as "Running it on 5x5". They are empty once we are done."""
    hides_the_verdict: bool = False

    @property
    def finding_here(self) -> Finding | None:
        """The fault in the walk that is on the board, unless a lesson is hiding the verdict."""
        return None if self.hides_the_verdict else self._finding_in_this_walk

    @property
    def finding_now(self) -> Finding | None:
        """The fault, if the program's very next step is the wrong one."""
        finding = self.finding_here
        return finding if finding and finding.misstep.step == self.search.steps else None

    def state(self, of_the_search: State) -> State:
        """Return the state to show above the board, given the state of the replayed search."""
        if self.finding_now:
            return State.WRONG_STEP
        is_right = self.report is not None and self.report.verdict is Verdict.RIGHT
        if (
            is_right
            and not self.stage
            and self._is_at_the_beginning
            and of_the_search is State.PAUSED
        ):
            return State.RIGHT
        if of_the_search is State.NO_TOUR:
            return State.ENDED if self.search.length else State.NOT_RUN
        return of_the_search

    def sentence(self, now: Decision) -> Sentence:
        """Return the sentence under the board."""
        if not self.search.length:
            return Sentence()
        if finding := self.finding_now:
            return Sentence(_the_wrong_step(finding), is_warning=True)
        if self._is_at_the_beginning and self.report and self.report.finding:
            return Sentence("Press ! to go to the wrong step.")
        return Sentence(self._last_step(now))

    def marks(self, of_the_search: Marks) -> Marks:
        """At the wrong step, mark the program's move in red and the move that was due in green."""
        if self.finding_now is None:
            return of_the_search
        misstep = self.finding_now.misstep
        marks = replace(of_the_search, better=misstep.better, next=None)
        if misstep.taken and self.recording.board.holds(misstep.taken):
            return replace(marks, faults=frozenset([misstep.taken]), stuck=False)
        return replace(marks, stuck=True)

    def step(self) -> str:
        if self.finding_now:
            return f"next is step {self.search.steps + 1:,}"
        return f"step {self.search.steps:,}" if self.search.length else ""

    def clock(self) -> str:
        return f"clock {self._seconds:.2f} s" if self.recording.tick and self.search.length else ""

    def view(self, name: str, now: Decision, scroll: int) -> ProgramView:
        """Gather what the title, the card and the panels show. `name` is the program's name."""
        walks = self.recording.walks
        names_its_board = self.search.length and self.recording.is_measured
        title = [str(self.search.board), name] if names_its_board else [name]
        if len(walks) > 1:
            title.insert(-1, f"start {walks.index(self.search.walk) + 1:,} of {len(walks):,}")
        examination = self.report.examination if self.report else None
        finding = examination.finding if examination else None
        return ProgramView(
            title=tuple(title),
            verdict=self.stage or self.report or "",
            has_steps=self.search.length > 0,
            right_steps_to_come=self._right_steps_to_come,
            listing=self._listing(scroll),
            keys=tuple(self._key_rows(examination, now)) if examination else (),
            keys_are_in_doubt=bool(finding and finding.misstep.symptom is Symptom.OUT_OF_ORDER),
            about_keys=self._about_keys(examination) if examination else "",
        )

    @property
    def _finding_in_this_walk(self) -> Finding | None:
        finding = self.report.finding if self.report else None
        walk_on_show = self.search.walk if self.recording.walks else None
        return finding if finding and finding.walk is walk_on_show else None

    @property
    def _right_steps_to_come(self) -> int | None:
        finding = self._finding_in_this_walk
        return finding.misstep.step - self.search.steps if finding else None

    @property
    def _is_at_the_beginning(self) -> bool:
        return self.search.steps == FIRST_STEP and self.search.walk is self.recording.walks[0]

    @property
    def _seconds(self) -> float:
        """The time on a scan's simulated clock, counted from the beginning of the present start."""
        steps = self.search.steps
        return self.search.walk.calls_by(steps - 1) * self.recording.tick if steps else 0

    def _last_step(self, now: Decision) -> str:
        """Describe the step that the program has just made."""
        search, walk, step = self.search, self.search.walk, self.search.steps - 1
        if search.found:
            moves, backtracks = plural(search.moves, "move"), plural(search.backtracks, "backtrack")
            return f"Your program found a tour, in {moves} and {backtracks}."
        if search.exhausted:
            return self._the_end()
        square = walk.square(step)
        if step == 0:
            return f"Your program starts on {square}."
        opening = "Its second is up. It" if self._seconds >= _A_SECOND else "Your program"
        if not walk.is_move(step):
            return f"{opening} backtracked from {square} to {walk.square(search.open_moves[-1])}."
        if not now.candidates:
            return f"{opening} moved to {square}, which is a dead end."
        return f"{opening} moved to {square}, whose degree is {len(now.candidates)}."

    def _the_end(self) -> str:
        """Say why the walk on the board has no more steps."""
        walk, walks = self.search.walk, self.recording.walks
        if self.search.length < len(walk):
            square = walk.square(self.search.length)
            return f"Its next move, to {square}, is not a legal one, so the board can show no more."
        if walk is not walks[-1]:
            following = walks[walks.index(walk) + 1]
            return f"The search from {walk.start} is over. The next start is {following.start}."
        if self.recording.stop is Halt.CRASH:
            return "Here it crashed."
        if self.recording.stop is Halt.LOOP:
            return "Here it went into an endless loop."
        return why_cut(self.recording) or f"The search from {walk.start} is over, with no tour."

    def _listing(self, scroll: int) -> Listing | None:
        if not (self.report and self.report.sources):
            return None
        is_at_fault = self.finding_now is not None or not self.search.length
        line = self.report.line if is_at_fault else self._line_of_the_next_step()
        named = (source for source in self.report.sources if line and source.name == line.file)
        return Listing(
            source=next(named, self.report.sources[0]),
            lit=line.number if line else None,
            note=self._note(),
            is_at_fault=is_at_fault and self.report.blames_the_line,
            scroll=scroll,
        )

    def _line_of_the_next_step(self) -> CodeLine | None:
        """Return the line that makes the next step, or else the latest line that is known."""
        walk = self.search.walk
        for step in range(min(self.search.steps, len(walk) - 1), -1, -1):
            if walk.line(step):
                return walk.line(step)
        return None

    def _note(self) -> str:
        """Describe the call or the return that the program is about to make."""
        walk, step = self.search.walk, self.search.steps
        if step >= len(walk) or not self.search.open_moves:
            return ""
        if walk.is_move(step):
            call = walk.steps[step].call
            return (
                f"Next: {printable(call)}"
                if "=" in call
                else f"Next: a call for {walk.square(step)}"
            )
        return f"Next: a return from {walk.square(step)}"

    def _key_rows(self, examination: Examination, now: Decision) -> list[KeyRow]:
        """List the items in the present call's queue, and then any free moves that it left out."""
        if not self.search.path:
            return []
        candidates = {entry.square: entry for entry in now.candidates}
        rows = []
        for queued in examination.keys.queued_at(self.search.walk, self.search.open_moves[-1]):
            row = KeyRow(queued.item, queued.key, queued.square, degree=None, letter="")
            if queued.square in candidates:
                entry = candidates[queued.square]
                row = row._replace(degree=entry.degree, letter=entry.letter)
            rows.append(row)
        squares = [row.square for row in rows]
        if None not in squares:
            left_out = (entry for entry in now.candidates if entry.square not in squares)
            rows += [KeyRow(None, "", each.square, each.degree, each.letter) for each in left_out]
        return rows

    def _about_keys(self, examination: Examination) -> str:
        """Return the sentence that explains the table of keys, or says why it is empty."""
        search = self.search
        if not any(recording.queue_takes for recording in examination.recordings):
            return "Only the keys of Java's IndexMinPQ can be seen. These are the true degrees."
        if search.path and search.open_moves[-1] not in search.walk.queue_uses:
            if search.open_moves[-1] > next(reversed(search.walk.queue_uses), -1):
                return "No keys were recorded for this call, or for any later one."
            return "This call puts nothing in a queue."
        return "Key: what this call put in its queue. Degree: the true count of free squares."


def _the_wrong_step(finding: Finding) -> str:
    taken, better = finding.misstep.taken, finding.misstep.better
    if taken and better:
        return f"Its next step goes to {taken}, but it should try {better}."
    if better:
        return f"Its next step goes back, but it should try {better}."
    return "This is where it goes wrong."
