"""Faults in what a program does before and after its search."""

import re

from ..solver.problem.board import Board
from .analysis.findings import Aspect, Finding
from .analysis.judging import crash_outside_the_search
from .analysis.replay import Misstep, Symptom
from .examination import Examination
from .record.launches import WITHOUT_THE_FIRST_SIZE, WITHOUT_THE_LAST_SIZE, launches_for
from .record.programs import Program
from .record.recording import Recording
from .record.sources import Role, code_on

_ON_PURPOSE = re.compile(r"\b(raise|throw|assert)\b")
_OF_ITS_SURROUNDINGS = re.compile(r"ImportError|NotFound|Headless|TclError|NoSuchElement")
_SIZE_LEFT_OUT = {
    WITHOUT_THE_LAST_SIZE: "last size, B. The sizes go from A up to B, with B included",
    WITHOUT_THE_FIRST_SIZE: "first size, A. The sizes go from A up to B, with A included",
}


def keep_to_the_first_tour(recording: Recording) -> None:
    """Set aside the starts that follow a tour. They begin on a full board, and show nothing."""
    for index, walk in enumerate(recording.walks[:-1]):
        if walk.is_a_tour:
            recording.after_the_tour = recording.walks[index + 1]
            del recording.walks[index + 1 :]
            return


def examine_the_rest(examination: Examination, program: Program, fixed_board: Board | None) -> None:
    recordings = examination.recordings
    findings = [_crash(examination, program)]
    if program.role is not Role.OTHER:
        findings.append(_ignoring_the_size(recordings[0]) if fixed_board else None)
        findings.append(_leaving_out_a_size(recordings[0], program))
        findings += map(_going_on, recordings)
    elif program.launch != launches_for(Role.OTHER)[0]:
        examination.notes.append(program.launch.in_words())
    if finding := next(filter(None, findings), None):
        examination.faults[Aspect.THE_REST] = finding


def _crash(examination: Examination, program: Program) -> Finding | None:
    for recording in examination.recordings:
        finding, crash = crash_outside_the_search(recording), recording.crash
        if not (finding and crash):
            continue
        code = code_on(crash.line, program.sources) if crash.line else ""
        # We may have given a stranger's program a size, an input or a machine that it is not for.
        is_excused = crash.is_for_lack_of_input or _OF_ITS_SURROUNDINGS.search(crash.error)
        if program.role is not Role.OTHER or not (is_excused or _ON_PURPOSE.search(code)):
            return finding
        examination.notes.append(
            f"Outside its search, on {recording.board}, it stopped with {crash.short_error}."
        )
        return None
    return None


def _ignoring_the_size(recording: Recording) -> Finding:
    words = f"Whatever N it is given, your program keeps to {recording.board}. It must search NxN."
    return Finding(recording, None, Misstep(Symptom.WRONG_SIZE, 0), words, None)


def _leaving_out_a_size(recording: Recording, program: Program) -> Finding | None:
    if program.launch not in _SIZE_LEFT_OUT:
        return None
    words = f"Your program leaves out the {_SIZE_LEFT_OUT[program.launch]}."
    return Finding(recording, None, Misstep(Symptom.WRONG_SIZE, 0), words, None)


def _going_on(recording: Recording) -> Finding | None:
    following = recording.after_the_tour
    if following is None:
        return None
    walk = recording.walks[-1]
    words = (
        f"Your program found a tour from {walk.start}, and then went on to the start "
        f"{following.start}. It must stop at its first tour."
    )
    misstep = Misstep(Symptom.WENT_ON, len(walk), walk.knight)
    return Finding(recording, walk, misstep, words, following.line(0))
