"""--print --watch: the verdict on a student's search, and with --trace its steps."""

import json

from ...formats import options
from ...watching.examination import Verdict
from ...watching.record.recording import Recording
from ...watching.reports import Report, excerpt
from ...watching.watch import watch
from .. import status
from ..output import note, note_after_results, say
from ..request import Request
from .progress import ProgressLine


def run(request: Request) -> int:
    """Judge the program, print the verdict, and return the exit status for that verdict."""
    assert request.subject is not None
    with ProgressLine() as progress:
        report = watch(request.subject, progress.name_the_stage, progress.keep_alive)
    if report.safety:
        note(report.safety)
    if request.format == "json":
        say(json.dumps(_record(report)))
    elif options.TRACE in request.flags or report.verdict is Verdict.UNBUILT:
        if report.examination:
            _print_steps(report.examination.shown)
        note_after_results("\n".join(report.lines()))
    else:
        say("\n".join(report.lines()))
    return status.OF_VERDICT[report.verdict]


def _print_steps(recording: Recording) -> None:
    for walk in recording.walks:
        depth = 0
        for step in range(len(walk)):
            if walk.is_move(step):
                depth += 1
                say(f"move {depth} {walk.square(step)}")
            else:
                say(f"back {depth} {walk.square(step)}")
                depth -= 1


def _record(report: Report) -> dict[str, object]:
    """Return the report as the JSON record that docs/watching.md describes."""
    finding, line = report.finding, report.line
    return {
        "version": 1,
        "verdict": report.verdict,
        "reason": report.words,
        "symptom": finding.misstep.symptom if finding else None,
        "cause": finding.mistake if finding else None,
        "board": finding.recording.board if finding and finding.recording.is_measured else None,
        "start": finding.walk.start if finding and finding.walk else None,
        "step": finding.step_number if finding else None,
        "file": line.file if line else None,
        "line": line.number if line else None,
        "line_is_the_fault": report.blames_the_line,
        "call": report.call or None,
        "printed": excerpt(report.output),
        "errors": [str(error) for error in report.errors],
        "notes": list(report.notes),
    }
