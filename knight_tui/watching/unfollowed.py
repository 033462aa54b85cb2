"""What can truly be said of a program in whose calls no knight's move was found."""

import re
from collections.abc import Sequence

from ..running.crashes import CodeLine
from .analysis.findings import Diagnosis, Finding, Mistake
from .analysis.judging import breakdown_in
from .analysis.replay import Misstep, Symptom
from .record.logs import squares_printed, words_in
from .record.programs import CannotBuild, CannotFollow, LoggedRun, Program
from .record.recording import Recording, Step
from .record.sources import Role, Source, names_by_copy
from .record.trials import Halt

_ADVICE = "To follow it, have it print its steps as --trace does, and use --watch -- COMMAND."
_MOST_NAMES = 3


def fault_without_a_move(
    program: Program, runs: Sequence[LoggedRun], recordings: Sequence[Recording]
) -> Finding:
    """Find a fault that needs no move to show. Otherwise raise an error that says what was seen."""
    first, calls = recordings[0], _calls_in(runs[0])
    finding = next(filter(None, map(breakdown_in, recordings)), None)
    if finding is None and not any(map(_has_recursed, runs)):
        finding = _first_call_returned(program, runs[0], first)
    if finding:
        return finding.diagnosed(_hidden_size(calls[0], program.sources) if calls else None)

    wants_more_input = first.crash and first.crash.is_for_lack_of_input and program.launch.typed
    if first.crash and all(recording.crash for recording in recordings) and not wants_more_input:
        words = f"the program does not start. {first.crash} {program.advice_on(first.crash.error)}"
        raise CannotBuild(words.strip(), first.crash.line)
    last = recordings[-1]
    if last.stop is Halt.LOOP:
        where = f", on {last.looping_line}" if last.looping_line else ""
        words = f"Given {last.board.rows}, it ran on and on{where}, with no recursive call."
        raise CannotFollow(words, last.looping_line)
    if not program.recursive_methods:
        raise CannotFollow(f"It has no recursion, so there are no calls to follow. {_ADVICE}")
    if wants_more_input:
        raise CannotFollow("It asks for more than a size and a start, and we cannot guess what.")
    if not any(map(_calls_in, runs)):
        names = " or ".join(f"{name}()" for name in program.recursive_methods[:_MOST_NAMES])
        ended = "ended" if first.stop is Halt.EXIT else "was stopped"
        raise CannotFollow(f"It {ended} without calling {names}.")
    raise CannotFollow(
        f"It recurses, but no numbers in its calls move as a knight's square does. {_ADVICE}"
    )


def _calls_in(run: LoggedRun) -> list[list[str]]:
    return [words for words in words_in(run.log) if words[0] == "call"]


def _has_recursed(run: LoggedRun) -> bool:
    kinds = [words[0] for words in words_in(run.log) if words[0] in ("call", "return")]
    return "call call" in " ".join(kinds)


def _first_call_returned(program: Program, run: LoggedRun, recording: Recording) -> Finding | None:
    calls = _calls_in(run)
    returns = [words for words in words_in(run.log) if words[0] == "return"]
    if not (calls and returns) or recording.stop is not Halt.EXIT:
        return None
    _, method, _, *numbers = calls[0]
    # Any other recursive method may have a first call that needs no second.
    is_given_a_square = sum(not word.startswith(".") for word in numbers) >= 2
    is_the_only_one = len(program.recursive_methods) == 1 and program.role is not Role.OTHER
    if not (is_given_a_square or is_the_only_one):
        return None
    if squares_printed(recording) == recording.board.area:
        return None
    file = method.split("@")[1].partition(":")[0]
    line = CodeLine(names_by_copy(program.sources).get(file, file), int(returns[0][2]))
    first = Step(None, None, method, " ".join(numbers))
    words = f"Its first call, {first.call}, returned without making a move."
    return Finding(recording, None, Misstep(Symptom.NO_MOVE, 0), words, line)


def _hidden_size(first_call: list[str], sources: Sequence[Source]) -> Diagnosis | None:
    """Look for a field that is still 0, while a local variable of its name gets the input."""
    for word in first_call[3:]:
        if not (field := re.fullmatch(r"\.(\w+)=0", word)):
            continue
        local = re.compile(rf"\bint\s+{field[1]}\s*=[^;]*(parseInt|valueOf|readInt|nextInt)")
        for source in sources:
            if match := local.search(source.code):
                line = CodeLine(source.name, source.code.count("\n", 0, match.start()) + 1)
                words = (
                    f"The field {field[1]} was still 0. The size went into a local variable of "
                    "that name, which hides the field: take away its int."
                )
                return Diagnosis(Mistake.SIZE_SHADOWED, words, line, blames_the_line=True)
    return None
