"""What came of watching a program, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from ..running.crashes import CodeLine
from ..solver.problem.words import plural
from .analysis.findings import Finding
from .analysis.replay import Symptom
from .examination import Examination, Ruling
from .record.recording import Recording
from .record.sources import Source, code_on
from .record.trials import MOST_OUTPUT, MOST_SECONDS, Halt

_LONGEST_CODE = 100
_NOT_TESTED = "Only its search was tested. For the rest: knight-tui --grade exercise FOLDER"


class Report(NamedTuple):
    ruling: Ruling | None
    """None if the program could not be built or started."""
    headline: str
    words: str
    sources: Sequence[Source]
    line: CodeLine | None = None
    notes: Sequence[str] = ()
    examination: Examination | None = None

    @property
    def finding(self) -> Finding | None:
        return self.examination.finding if self.examination else None

    @property
    def quoted_line(self) -> str:
        """The student's own line, with what is written there."""
        if self.line is None:
            return ""
        code = code_on(self.line, self.sources)
        if len(code) > _LONGEST_CODE:
            code = code[:_LONGEST_CODE] + "..."
        return f"See {self.line}: {code}" if code else f"See {self.line}."

    def lines(self) -> list[str]:
        return [line for line in (self.headline, self.words, self.quoted_line, *self.notes) if line]


def unbuilt(why: str, line: CodeLine | None, sources: Sequence[Source]) -> Report:
    return Report(None, "It cannot be run.", as_a_sentence(why), sources, line)


def as_a_sentence(complaint: str) -> str:
    return complaint[0].upper() + complaint[1:].rstrip(".") + "."


def unfollowed(why: str, sources: Sequence[Source]) -> Report:
    return Report(Ruling.UNDECIDED, "Undecided: its search cannot be followed.", why, sources)


def report_of(examination: Examination, sources: Sequence[Source]) -> Report:
    finding, shown = examination.finding, examination.shown
    notes = [why_cut(shown)] if why_cut(shown) and not finding else []
    if finding:
        if finding.recording.tick:
            notes.append(about_the_clock(finding.recording))
        if finding.recording is not shown:
            notes.append(f"On {shown.board} the fault does not show.")
        headline, words = where_it_goes_wrong(finding), finding.words
        crash = finding.recording.crash
        if finding.misstep.symptom is Symptom.CRASH and crash and not finding.diagnosis:
            words = f"{words} {crash.advice}".rstrip()
    elif examination.ruling is Ruling.UNDECIDED:
        headline, words = "Undecided: no step was wrong.", examination.untested
    else:
        headline, words = "The search is right.", _why_it_is_right(examination)
        notes.append(examination.untested or _NOT_TESTED)
    return Report(
        ruling=examination.ruling,
        headline=headline,
        words=words,
        sources=sources,
        line=finding.line if finding else None,
        notes=notes,
        examination=examination,
    )


def where_it_goes_wrong(finding: Finding) -> str:
    recording, walk = finding.recording, finding.walk
    if walk is None:
        return f"Wrong on {recording.board}."
    if len(recording.walks) > 1:
        return f"Wrong on {recording.board}, at step {finding.step_number:,} from {walk.start}."
    return f"Wrong on {recording.board}, at step {finding.step_number:,}."


def about_the_clock(recording: Recording) -> str:
    return f"Simulated clock: a second is {1 / recording.tick:,.0f} calls."


def why_cut(recording: Recording) -> str:
    """A sentence, if the program went on after its recording ends."""
    if not (recording.walks and recording.walks[-1].is_cut):
        return ""
    cut = f"The recording of {recording.board} was cut after {plural(recording.steps, 'step')}"
    match recording.stop:
        case Halt.TIME:
            return f"{cut}, at the limit of {MOST_SECONDS} s."
        case Halt.OUTPUT:
            return f"{cut}, since it printed more than {MOST_OUTPUT // 10**6} MB."
        case Halt.MEMORY:
            return f"{cut}, since it ran out of memory."
        case Halt.EXIT:
            return f"The steps on {recording.board} break off, with no tour and moves left to try."
    return f"{cut}, which is the limit."


def _why_it_is_right(examination: Examination) -> str:
    recordings = [*examination.recordings]
    if not any(each is examination.shown for each in recordings):
        recordings.append(examination.shown)
    *others, last = map(str, sorted({each.board for each in recordings if each.walks}))
    boards = f"{', '.join(others)} and {last}" if others else last
    steps = plural(sum(each.steps for each in recordings), "step")
    order = "in order of degree" if examination.by_degree else "in plain's order"
    words = f"In {steps} on {boards}, it tried its moves {order}, and missed none."
    if examination.clock:
        return f"{words} It gives up a start after a second, and begins the next afresh."
    return words
