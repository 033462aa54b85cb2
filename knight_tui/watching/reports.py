"""The verdict on a program in words, for the card on the screen and for printing."""

from collections.abc import Sequence
from typing import NamedTuple

from ..formats.notation import printable
from ..running.crashes import CodeLine
from ..solver.problem.words import list_in_words, plural
from .analysis.findings import Aspect, Finding, Symptom
from .examination import Examination, Verdict
from .record.programs import CannotBuild, CannotFollow, CannotRunHere, CompileError
from .record.recording import Recording
from .record.sources import Role, Source, code_on
from .record.trials import MOST_OUTPUT, MOST_SECONDS, MOST_STEPS, Halt

_LONGEST_CODE = 100
_MOST_LINES_PRINTED = 14
_GOES_ON = "It goes on after a tour, which is right if it counts tours or wants a closed one."
_ONLY_THE_SEARCH = "Only its search was judged. To check a tour that it prints, use --verify."


class Report(NamedTuple):
    """Everything that the user is told about a program."""

    verdict: Verdict
    headline: str
    seen: str
    """What the program was seen to do."""
    sources: Sequence[Source]
    cause: str = ""
    line: CodeLine | None = None
    blames_the_line: bool = False
    call: str = ""
    errors: Sequence[CompileError] = ()
    notes: Sequence[str] = ()
    output: str = ""
    """What the program printed, in the run that the report is about."""
    safety: str = ""
    """A sentence on what kept the program from the user's files while it ran."""
    examination: Examination | None = None

    @property
    def finding(self) -> Finding | None:
        return self.examination.finding if self.examination else None

    @property
    def words(self) -> str:
        return f"{self.seen} {self.cause}".strip()

    @property
    def quoted_line(self) -> str:
        """The student's own line, with what is written there."""
        if self.line is None:
            return ""
        code = code_on(self.line, self.sources)
        if len(code) > _LONGEST_CODE:
            code = code[:_LONGEST_CODE] + "..."
        opening = "See" if self.blames_the_line else "It was on"
        return f"{opening} {self.line}: {code}" if code else f"{opening} {self.line}."

    def lines(self) -> list[str]:
        """Return the report as the lines that --print shows."""
        if self.errors:
            return [self.headline, *map(as_a_sentence, map(str, self.errors))]
        call = f"The call was {printable(self.call)}." if self.call else ""
        lines = [self.headline, self.words, call, self.quoted_line, *self.notes]
        if self.verdict is not Verdict.RIGHT and self.output.strip():
            lines += ["It printed:", *(f"    {line}" for line in excerpt(self.output))]
        return [line for line in lines if line]


def excerpt(output: str, most_lines: int = _MOST_LINES_PRINTED) -> list[str]:
    """Return the beginning and the end of what a program printed, fit to be shown."""
    lines = output.rstrip().lstrip("\r\n").splitlines()
    if len(lines) > most_lines:
        half = most_lines // 2
        lines = [*lines[:half], f"... {len(lines) - 2 * half:,} more lines ...", *lines[-half:]]
    cut = (line if len(line) <= _LONGEST_CODE else line[:_LONGEST_CODE] + "..." for line in lines)
    return [printable(line.expandtabs().rstrip()) for line in cut]


def as_a_sentence(complaint: str) -> str:
    """Give an error's message a capital letter and a full stop."""
    return complaint[0].upper() + complaint[1:].rstrip(".") + "."


def report_of(examination: Examination, sources: Sequence[Source]) -> Report:
    """Put an examination into words."""
    if examination.finding:
        return _report_of_a_fault(examination, examination.finding, sources)
    shown, observed = examination.shown, examination.observed
    if examination.why_unfollowed:
        report = report_of_an_error(examination.why_unfollowed, sources)
        return report._replace(output=shown.output, notes=examination.notes)
    notes = [*filter(None, [why_cut(shown)]), *examination.notes]
    if examination.verdict is Verdict.UNDECIDED:
        headline = "Undecided: no step was seen to be wrong."
        seen = next(iter(examination.untested.values()))
        is_for_its_size = not (examination.in_doubt or Aspect.ANSWERS in examination.untested)
        if observed.has_a_fixed_board and is_for_its_size:
            seen = f"{_what_it_did(examination)} {seen}"
            notes.append("To test that, have it take the size of its board as an argument.")
    else:
        headline, seen = "The search is right.", _what_it_did(examination)
    if examination.verdict is Verdict.RIGHT and observed.role is Role.OTHER:
        notes.append(_ONLY_THE_SEARCH)
    elif examination.verdict is Verdict.RIGHT:
        is_handed_in = sources and sources[0].is_java and observed.role is not Role.PLAIN
        what = printable(sources[0].name) if is_handed_in else "-- COMMAND"
        notes.append(
            f"--grade checks the rest: knight-tui --grade {observed.role.name.lower()} {what}"
        )
    return Report(
        examination.verdict,
        headline,
        seen,
        sources,
        notes=notes,
        output=shown.output,
        examination=examination,
    )


def report_of_an_error(error: Exception, sources: Sequence[Source]) -> Report:
    """Make the report on a program that could not be built, run or followed."""
    words = as_a_sentence(str(error))
    if isinstance(error, CannotFollow):
        headline = "Undecided: its search cannot be followed."
        return Report(Verdict.UNDECIDED, headline, words, sources, line=error.line)
    if isinstance(error, CannotRunHere):
        return Report(Verdict.UNDECIDED, "Undecided: it cannot be run here.", words, sources)
    if not isinstance(error, CannotBuild):
        return Report(Verdict.UNBUILT, "It cannot be run.", words, sources)
    compiler = f" with {error.compiler}" if error.compiler else ""
    headline = f"It does not compile{compiler}: {plural(len(error.errors), 'error')}."
    return Report(
        verdict=Verdict.UNBUILT,
        headline=headline if error.errors else "It cannot be run.",
        seen=words,
        sources=sources,
        line=error.line,
        blames_the_line=True,
        errors=error.errors,
    )


def _report_of_a_fault(
    examination: Examination, finding: Finding, sources: Sequence[Source]
) -> Report:
    notes = list(filter(None, [about_the_trial(finding.recording)]))
    if finding.recording is not examination.shown:
        notes.append(f"On {examination.shown.board} the fault does not show.")
    notes += [f"Another fault: {in_brief(other)}" for other in examination.findings[1:]]
    return Report(
        verdict=Verdict.WRONG,
        headline=where_it_goes_wrong(finding),
        seen=finding.seen,
        sources=sources,
        cause=cause_of(finding),
        line=finding.line,
        blames_the_line=finding.blames_the_line or finding.misstep.symptom is Symptom.CRASH,
        call=finding.call,
        notes=[*notes, *examination.notes],
        output=finding.recording.output,
        examination=examination,
    )


def in_brief(finding: Finding) -> str:
    return f"{where_it_goes_wrong(finding)} {finding.seen} {cause_of(finding)}".strip()


def cause_of(finding: Finding) -> str:
    """Return the words on a fault's cause, or on what to check, or "" if there are none."""
    crash = finding.recording.crash
    if finding.diagnosis:
        return finding.diagnosis.words
    if finding.misstep.symptom is Symptom.SEARCHED_ON:
        area = finding.recording.board.area
        return (
            f"Check that it counts this as square {area:,}, and that every call stops once a tour "
            "is found."
        )
    return crash.advice if crash and finding.misstep.symptom is Symptom.CRASH else ""


def where_it_goes_wrong(finding: Finding) -> str:
    """Return a headline such as "Wrong on 4x4, at step 17."."""
    recording, walk = finding.recording, finding.walk
    if finding.misstep.symptom is Symptom.WRONG_SIZE:
        return "Wrong in its sizes."
    if finding.misstep.symptom is Symptom.FALSE_ANSWER:
        return f"Wrong {recording.place}, in its answer."
    if walk is None:
        return f"Wrong {recording.place}."
    start = f" from {walk.start}" if len(recording.walks) > 1 else ""
    return f"Wrong {recording.place}, at step {finding.step_number:,}{start}."


def about_the_trial(recording: Recording) -> str:
    """Say how our run differed from one that the student would make, or return "" if it did not."""
    if recording.tick:
        return f"Simulated clock: a second is {1 / recording.tick:,.0f} calls."
    if recording.retreat.from_depth:
        return (
            f"To test a long retreat, we emptied each queue that it asked about, once its path had "
            f"{recording.retreat.from_depth} squares."
        )
    return ""


def why_cut(recording: Recording) -> str:
    """Say why a recording ends before the program's search did, or return "" if it does not."""
    if not (recording.walks and recording.walks[-1].is_cut):
        return ""
    which = (
        f"of {recording.board}"
        if recording.is_measured
        else f"with the size {recording.board.rows}"
    )
    cut = f"The recording {which} was cut after {plural(recording.steps, 'step')}"
    match recording.stop:
        case Halt.TIME:
            return f"{cut}, at its limit of time, which is at most {MOST_SECONDS} s."
        case Halt.OUTPUT:
            return f"{cut}, since it printed more than {MOST_OUTPUT // 10**6} MB."
        case Halt.MEMORY:
            return f"{cut}, since it ran out of memory."
        case Halt.EXIT:
            return f"The steps on {recording.board} break off, with no tour and moves left to try."
    return f"{cut}, which is the limit." if recording.steps >= MOST_STEPS else f"{cut}."


def _what_it_did(examination: Examination) -> str:
    """Sum up a search that had no fault: its steps, its boards, and its order."""
    recordings = examination.recordings
    boards = list_in_words(sorted({each.board for each in recordings if each.walks}))
    if examination.observed.has_a_fixed_board:
        own, *resized = dict.fromkeys(str(recording.board) for recording in recordings)
        boards = " and on ".join([f"the {own} that it keeps to", *resized])
    steps = plural(sum(each.steps for each in recordings), "step")
    order = examination.order_kept.value
    words = f"In {steps} on {boards}, it tried its moves {order}, and missed none."
    if examination.has_a_right_clock:
        return f"{words} It gives up a start after a second, and begins the next afresh."
    return f"{words} {_GOES_ON}" if examination.rule.may_go_on else words
