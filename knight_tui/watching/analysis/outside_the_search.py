"""Faults that no replay of the steps would show: before or after the search, or in its answer."""

import re
from collections.abc import Sequence

from ...formats.program_output import ProgramOutput, last_rows, squares_printed, without_steps
from ...running.crashes import CodeLine, Crash
from ...solver.problem.words import list_in_words
from ..record.programs import CannotBuild, CannotFollow
from ..record.recording import Observations, Recording, Step
from ..record.sources import Role, Source, code_on
from ..record.trials import WITHOUT_THE_FIRST_SIZE, WITHOUT_THE_LAST_SIZE, Halt
from ..truth import Truth, check_answer, hopeless_start, one_sentence_for_both
from .findings import Diagnosis, Finding, Misstep, Mistake, Symptom
from .search_faults import breakdown_in

_ADVICE = "To follow it, have it print its steps as --trace does, and use --watch -- COMMAND."
_ON_PURPOSE = re.compile(r"\b(raise|throw|assert)\b")
# These errors mean that a module, a file, a window or some input was not there.
_OF_ITS_SURROUNDINGS = re.compile(r"ImportError|NotFound|Headless|TclError|NoSuchElement")
_SIZE_LEFT_OUT = {
    WITHOUT_THE_LAST_SIZE: "last size, B. The sizes go from A up to B, with B included",
    WITHOUT_THE_FIRST_SIZE: "first size, A. The sizes go from A up to B, with A included",
}


def fault_around_the_search(
    observed: Observations, timed: Recording | None = None
) -> tuple[Finding | None, list[str]]:
    """Return the first fault before or after the search, and a note on any excused crash.

    `timed` is a scan's run with the simulated clock, if it had one.
    """
    notes = []
    for recording in filter(None, [*observed.untimed, timed, *observed.further]):
        crash = recording.crash
        if recording.retreat.from_depth or breakdown_in(recording):
            continue
        if crash and observed.role is Role.OTHER and _may_be_our_doing(crash, observed.sources):
            notes = [f"Outside its search, {recording.place}, it stopped with {crash.short_error}."]
        elif finding := _bad_ending(recording, observed):
            return finding, []
    if observed.role is Role.OTHER or not observed.is_followed:
        return None, notes
    return _wrong_size(observed) or _start_after_a_tour(observed.untimed), notes


def false_answer(observed: Observations) -> tuple[Finding | None, str]:
    """Return the first false answer that the program printed, or else any doubt about an answer.

    Only the exercise says what a program must print. So the output of any other program is never
    called false, though a last board that is no tour raises a doubt.
    """
    runs = [*filter(_ran_undisturbed, [*observed.untimed, *observed.unlogged, *observed.further])]
    if observed.role is Role.OTHER:
        return None, next(filter(None, map(_doubt_about_the_last_board, runs)), "")
    doubt = ""
    for recording in runs:
        answer = check_answer(_output_of(recording, observed.role), observed.role)
        if answer.truth is Truth.FALSE:
            return _at_the_end(recording, Symptom.FALSE_ANSWER, answer.reason), ""
        if answer.seems_false:
            doubt = doubt or answer.reason
    found = one_sentence_for_both(runs)
    if observed.role is not Role.SCAN:
        found = found or hopeless_start(observed.untimed)
    return (_at_the_end(found[0], Symptom.FALSE_ANSWER, found[1]), "") if found else (None, doubt)


def fault_without_a_move(observed: Observations) -> Finding | None:
    """Find a crash or an endless loop in a recursive call, or a first call that returns at once."""
    if observed.launch_is_a_guess:
        return None  # the program may be right, and only need to be started in another way
    recordings = observed.untimed
    finding = next(filter(None, map(breakdown_in, recordings)), None)
    finding = finding or _first_call_returned(observed)
    first_call = recordings[0].first_call
    if finding and first_call:
        return finding.diagnosed(_hidden_size(first_call, observed.sources))
    return finding


def why_no_move(observed: Observations) -> CannotFollow | CannotBuild:
    """Say what was seen of a program in whose calls no knight's move was found."""
    recordings = observed.untimed
    first, last, crash = recordings[0], recordings[-1], recordings[0].crash
    if crash and all(recording.crash for recording in recordings):
        if observed.role is not Role.OTHER or not crash.line or observed.advice_on_its_crash:
            words = f"the program does not start. {crash} {observed.advice_on_its_crash}"
            return CannotBuild(words.strip(), crash.line)
        if not crash.is_for_lack_of_input:
            return CannotFollow(f"It made no move that we could see. {crash}", crash.line)
    if last.stop is Halt.LOOP:
        where = f", on {last.looping_line}" if last.looping_line else ""
        missing = "move" if last.first_call else "recursive call"
        words = f"Given {last.board.rows}, it ran on and on{where}, with no {missing}."
        return CannotFollow(words, last.looping_line)
    if not observed.recursive_methods:
        return CannotFollow(f"It has no recursion, so there are no calls to follow. {_ADVICE}")
    if crash and crash.is_for_lack_of_input:
        return CannotFollow("It asks for more than a size and a start, and we cannot guess what.")
    if not any(recording.first_call for recording in recordings):
        names = list_in_words((f"{name}()" for name in observed.recursive_methods[:3]), "or")
        ended = "ended" if first.stop is Halt.EXIT else "was stopped"
        return CannotFollow(f"It {ended} without calling {names}.")
    if returned := _first_call_returned(observed):
        return CannotFollow(returned.seen, returned.line)
    return CannotFollow(
        f"It recurses, but no numbers in its calls move as a knight's square does. {_ADVICE}"
    )


def _bad_ending(recording: Recording, observed: Observations) -> Finding | None:
    """Find that a run crashed, ran out of memory, or did not end when it was not searching."""
    crash, subject = recording.crash, "Your program"
    if observed.is_followed and not recording.is_within_the_search:
        when = "After its search" if recording.walks else "Before its search began"
        subject = f"{when}, your program"
    if crash and recording.stop is Halt.CRASH:
        words = f"{subject} crashed: {crash.short_error}."
        return _at_the_end(recording, Symptom.CRASH, words, crash.line)
    # A right search may fill the memory of a large board, and a stranger's may end in an animation.
    if observed.role is Role.OTHER or recording not in observed.untimed:
        return None
    if crash:
        return _at_the_end(recording, Symptom.CRASH, f"{subject} ran out of memory.", crash.line)
    has_hung = recording.stop in (Halt.LOOP, Halt.OUTPUT)
    if has_hung and observed.is_followed and not recording.is_within_the_search:
        words = f"{subject} went into an endless loop."
        return _at_the_end(recording, Symptom.ENDLESS_LOOP, words, recording.looping_line)
    return None


def _ran_undisturbed(recording: Recording) -> bool:
    """Say whether a run came to its own end, with no retreat or clock to change its answer."""
    is_disturbed = recording.tick or recording.retreat.from_depth
    is_cut = any(walk.is_cut for walk in recording.walks)
    return recording.stop is Halt.EXIT and not (is_disturbed or is_cut)


def _output_of(recording: Recording, role: Role) -> ProgramOutput:
    """Return a run's output, without lines like `move 3 (4, 2)`, and what the run was asked."""
    text, size = without_steps(recording.output), recording.board.rows
    if role is Role.SCAN:
        return ProgramOutput(text, sizes=range(size, size + 1))
    has_a_second_word = role is Role.DELUXE and len(recording.arguments) > 1
    return ProgramOutput(text, recording.board, wants_the_tour=not has_a_second_word)


def _doubt_about_the_last_board(recording: Recording) -> str:
    """Say so if a run found a tour, but the last full board that it printed is not a tour."""
    board, output = recording.board, _output_of(recording, Role.OTHER)
    is_full = recording.has_a_tour and len(last_rows(output.text, board)) == board.rows
    if is_full and not output.whole_tours:
        return f"Its steps on {board} make a tour, but the last board that it printed is no tour."
    return ""


def _at_the_end(
    recording: Recording, symptom: Symptom, words: str, line: CodeLine | None = None
) -> Finding:
    """Make a finding that comes after the last step of a recording."""
    walk = recording.walks[-1] if recording.walks else None
    return Finding(recording, walk, Misstep(symptom, len(walk) if walk else 0), words, line)


def _may_be_our_doing(crash: Crash, sources: Sequence[Source]) -> bool:
    """Say whether a crash may be due to our choice of size or input, or to this machine."""
    is_on_purpose = crash.line and _ON_PURPOSE.search(code_on(crash.line, sources))
    is_of_its_surroundings = crash.is_for_lack_of_input or _OF_ITS_SURROUNDINGS.search(crash.error)
    return bool(is_on_purpose or is_of_its_surroundings)


def _wrong_size(observed: Observations) -> Finding | None:
    """Find that one of the exercise's programs does not search the sizes that it is given."""
    first = observed.untimed[0]
    if observed.has_a_fixed_board:
        words = f"Whatever N it is given, your program keeps to {first.board}. It must search NxN."
    elif observed.launch in _SIZE_LEFT_OUT:
        words = f"Your program leaves out the {_SIZE_LEFT_OUT[observed.launch]}."
    else:
        return None
    return Finding(first, None, Misstep(Symptom.WRONG_SIZE, 0), words, None)


def _start_after_a_tour(recordings: Sequence[Recording]) -> Finding | None:
    """Find a run in which the program had a tour, and still tried another start."""
    for recording in recordings:
        if following := recording.after_the_tour:
            walk = recording.walks[-1]
            words = (
                f"Your program found a tour from {walk.start}, and then went on to the start "
                f"{following.start}. It must stop at its first tour."
            )
            misstep = Misstep(Symptom.WENT_ON, len(walk), walk.knight)
            return Finding(recording, walk, misstep, words, following.line(0))
    return None


def _first_call_returned(observed: Observations) -> Finding | None:
    """Find that the first call of the search returned at once, and that no tour was printed."""
    recording = observed.untimed[0]
    call, line = recording.first_call, recording.first_return
    has_recursed = any(each.has_recursed for each in observed.untimed)
    if has_recursed or not (call and line) or recording.stop is not Halt.EXIT:
        return None
    # A recursive method that is not the search, such as a factorial, may rightly return at once.
    is_given_a_square = sum(not word.startswith(".") for word in call.numbers.split()) >= 2
    is_the_only_one = len(observed.recursive_methods) == 1 and observed.role is not Role.OTHER
    if not (is_given_a_square or is_the_only_one):
        return None
    if squares_printed(recording.output, recording.board) == recording.board.area:
        return None
    words = f"Its first call, {call.call}, returned without making a move."
    return Finding(recording, None, Misstep(Symptom.NO_MOVE, 0), words, line)


def _hidden_size(first_call: Step, sources: Sequence[Source]) -> Diagnosis | None:
    """Look for a field that is still 0, while a local variable of the same name gets the input.

    An example is `int n = Integer.parseInt(args[0]);` in a class that has a field `n`.
    """
    for field in re.findall(r"(?<!\S)\.(\w+)=0(?!\S)", first_call.numbers):
        local = re.compile(rf"\bint\s+{field}\s*=[^;]*(parseInt|valueOf|readInt|nextInt)")
        for source in sources:
            if match := local.search(source.code):
                line = CodeLine(source.name, source.code.count("\n", 0, match.start()) + 1)
                words = (
                    f"The field {field} was still 0. The size went into a local variable of "
                    "that name, which hides the field: take away its int."
                )
                return Diagnosis(Mistake.SIZE_SHADOWED, words, line, blames_the_line=True)
    return None
