"""Giving a result its evidence: the wrong step, the command that was run, and what it printed."""

from ...formats.svg import LARGEST_NUMBERED
from ...watching.analysis.findings import Finding, Symptom
from ...watching.record.programs import CannotFollow
from ...watching.record.recording import Recording
from ...watching.record.trials import Halt
from ...watching.reports import about_the_trial, cause_of, excerpt, where_it_goes_wrong
from ..evidence.program_runs import ProgramRuns
from ..results import CheckResult, WrongStep, failed, hidden, not_tested

# On a larger board, a recursion as deep as the board's area may overflow Java's usual stack.
_LARGEST_SIZE_FOR_THE_USUAL_STACK = 50


def shown_by(result: CheckResult, runs: ProgramRuns, recording: Recording) -> CheckResult:
    """Add to a result that did not pass the command that was run, and what the program printed.

    If we changed the program's clock or its queues, the student would get other output from that
    command. We then leave both out, and add a sentence on what we changed.
    """
    if result.has_passed:
        return result
    if change := _what_we_changed(recording):
        return result._replace(reason=f"{result.reason} {change}")
    name = runs.program.sources[0].copy_name.removesuffix(".java")
    stack = ["-Xss256m"] if recording.board.rows > _LARGEST_SIZE_FOR_THE_USUAL_STACK else []
    has_ended = recording.stop in (Halt.EXIT, Halt.CRASH, Halt.MEMORY)
    return result._replace(
        ran=" ".join(["java", *stack, name, *recording.arguments]),
        about_the_run="" if has_ended else "We stopped it before it had finished.",
        printed=excerpt(recording.output),
    )


def failed_at(finding: Finding, runs: ProgramRuns) -> CheckResult:
    """Make the failed result for a fault that --watch has found."""
    recording, watch_with = finding.recording, None
    if finding in runs.examination.faults.values():
        watch_with = []
    elif recording not in runs.second_mode:  # --watch gives a program no second word
        watch_with = [str(recording.board.rows)]
    result = failed(f"{where_it_goes_wrong(finding)} {finding.seen}")._replace(
        cause=finding.mistake,
        cause_words=cause_of(finding),
        line=finding.line,
        blames_the_line=finding.blames_the_line or finding.misstep.symptom is Symptom.CRASH,
        wrong_step=_wrong_step_of(finding),
        watch_with=watch_with,
    )
    return shown_by(result, runs, recording)


def not_followed(runs: ProgramRuns) -> CheckResult:
    """Make the result of a check that needs the program's moves, when we could not see them."""
    why = runs.examination.why_unfollowed
    if isinstance(why, CannotFollow):
        return not_tested(f"Its search could not be followed. {why}")
    return hidden("It broke down before its search could be followed.")


def _what_we_changed(recording: Recording) -> str:
    """Tell the student how we changed a run, or return "" if the run was an ordinary one."""
    if recording.tick:
        calls = f"{1 / recording.tick:,.0f} calls of its search"
        return f"In this test we gave it a pretend clock, which counts {calls} as one second."
    return about_the_trial(recording)


def _wrong_step_of(finding: Finding) -> WrongStep | None:
    """Return the path just before a wrong step, or None if no picture could show that path."""
    board, walk, misstep = finding.recording.board, finding.walk, finding.misstep
    if walk is None or misstep.knight is None or max(board) > LARGEST_NUMBERED:
        return None
    path = [walk.square(move) for move in walk.path_before(misstep.step)]
    if not (path and all(map(board.holds, path))):
        return None
    return WrongStep(board, path, misstep.taken, misstep.better)
