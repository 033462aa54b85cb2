"""The checks on what a program prints."""

from ...formats.notation import quoted
from ...solver.problem.existence import why_impossible
from ...solver.problem.problem import Problem
from ...watching.record.recording import Recording
from ...watching.record.trials import MOST_OUTPUT, Halt, Trial
from .dossier import Dossier
from .outcomes import Conclusion, Status, failed, hidden_by_a_fault, not_tested, passed
from .outputs import (
    LINES_OF_AN_ANSWER,
    Answer,
    answer_in,
    grid_in,
    is_a_whole_tour,
    lines_of,
    run_together,
)

_LONGEST_QUOTE = 70
_SECOND_WORD = "x"
_CALLS_ON_SMALL_BOARDS = 500_000

# 1x1 is an edge case, and 3x3 and 4x4 have no tour. 12x12 has numbers of three digits, and a tie
# rule that is unlucky there gets another such size.
_SIZES = (4, 5, 8, 1, 3)
_WIDE_SIZES = (12, 11, 13, 14)
_RANGE = (3, 4, 5)


def tours_are_true(dossier: Dossier) -> Conclusion:
    recordings = _runs_until_a_breakdown(dossier, _SIZES)
    if not breakdown(recordings[-1]):
        wide = (dossier.run_on(size) for size in _WIDE_SIZES)
        recordings += next(([each] for each in wide if each.stop is not Halt.CALLS), [])
    finished = [each for each in recordings if each.stop is Halt.EXIT]
    with_a_tour = [each for each in finished if _has_a_tour(each)]
    without = [each for each in finished if not _has_a_tour(each)]
    troubles = [breakdown(recordings[-1])]
    troubles += [_fault_in_the_tour(each) for each in with_a_tour]
    troubles += [_fault_in_the_sentence(dossier, each, without) for each in without]
    if trouble := _gravest(troubles):
        return trouble
    if not without or not any(each.board.area > 1 for each in with_a_tour):
        return unseen(dossier, "It gave too few answers within the limits.")
    return passed(f"Its answers on {_boards(finished)} are true.")


def says_what_is_true(dossier: Dossier) -> Conclusion:
    recordings = _runs_until_a_breakdown(dossier, _SIZES)
    finished = [each for each in recordings if each.stop is Halt.EXIT]
    troubles = [breakdown(recordings[-1])]
    troubles += [_fault_in_the_sentence(dossier, each, finished) for each in finished]
    if trouble := _gravest(troubles) or _fault_in_a_range(dossier):
        return trouble
    return passed(f"Its answers on {_boards(finished)} are true, and it scans from A to B.")


def has_a_second_mode(dossier: Dossier) -> Conclusion:
    recordings = _runs_until_a_breakdown(dossier, (4, 5), _SECOND_WORD)
    if trouble := breakdown(recordings[-1]):
        return trouble
    if any(each.stop is not Halt.EXIT for each in recordings):
        return unseen(dossier, "With a second word, it did not answer within the limits.")
    five = recordings[-1]
    if is_a_whole_tour(grid_in(five.output, 5)) and not has_debugging_lines(dossier.run_on(4)):
        return failed(
            "On 5x5 with a second word, it prints the tour. It must print only a sentence."
        )
    if trouble := _gravest(
        [_fault_in_the_sentence(dossier, each, recordings) for each in recordings]
    ):
        return trouble._replace(reason=f"With a second word: {trouble.reason}")
    if not dossier.is_followed:
        return not_tested("Its sentences are true, but it could not be seen to search for them.")
    if not five.walks:
        return failed("On 5x5 with a second word, it says that there is a tour without searching.")
    return passed("With a second word it searched 5x5, and printed true sentences.")


def prints_only_its_answer(dossier: Dossier) -> Conclusion:
    recordings = _runs_until_a_breakdown(dossier, (4, 5))
    for recording in recordings:
        if has_debugging_lines(recording):
            lines = lines_of(recording.output)
            return failed(
                f"On {recording.board} it prints {len(lines):,} lines. They look like debugging "
                f"lines, such as {quoted(lines[1], _LONGEST_QUOTE)}: take those out."
            )
    if not any(each.stop is Halt.EXIT and lines_of(each.output) for each in recordings):
        return unseen(dossier, "It printed no answer.")
    return passed("It prints no debugging lines.")


def breakdown(recording: Recording) -> Conclusion | None:
    """A crash, an endless loop or a flood of output."""
    board, size = recording.board, recording.board.rows
    if crash := recording.crash:
        words = f"On {board} it crashed: {crash.short_error}. {crash.advice}"
        return failed(words.strip(), crash.line, size)
    if recording.stop is Halt.OUTPUT:
        return failed(f"On {board} it printed over {MOST_OUTPUT // 10**6} MB, and was stopped.")
    if recording.stop is Halt.LOOP and recording.failed_in_a_recursion:
        return failed(f"On {board} it went into an endless loop.", recording.looping_line, size)
    if recording.stop in (Halt.LOOP, Halt.TIME):
        return not_tested(f"On {board} it had not answered when its time was up.")
    return None


def unseen(dossier: Dossier, why: str) -> Conclusion:
    """No person need look at what a known fault has kept from being tested."""
    has_a_fault = dossier.examination is not None and dossier.examination.finding is not None
    return hidden_by_a_fault(why) if has_a_fault else not_tested(why)


def has_debugging_lines(recording: Recording) -> bool:
    """A tour may take a line for each square, and a scan a line or two for each start."""
    most = LINES_OF_AN_ANSWER + 2 * len(recording.walks)
    if _has_a_tour(recording) or recording.has_a_tour:
        most += recording.board.area + recording.board.rows
    return len(lines_of(recording.output)) > most


def _runs_until_a_breakdown(
    dossier: Dossier, sizes: tuple[int, ...], second_word: str = ""
) -> list[Recording]:
    recordings = []
    for size in sizes:
        recordings.append(dossier.run_on(size, second_word))
        if breakdown(recordings[-1]):
            break
    return recordings


def _fault_in_the_tour(recording: Recording) -> Conclusion | None:
    board, size = recording.board, recording.board.rows
    judgement = grid_in(recording.output, size)
    if is_a_whole_tour(judgement):
        return None
    answer = answer_in(recording.output)
    if digits := run_together(recording.output, size):
        words = f"On {board} its columns run together, as in {quoted(digits)}."
        return failed(f"{words} Leave a space between numbers.")
    if answer and answer.is_in_the_exercises_words and not answer.has_tour:
        return failed(f"It found no tour of {board}, which has one.", size=size)
    if judgement and judgement.shape.is_plain:
        return failed(
            f"What it prints on {board} is not a whole tour. {judgement.remark()}", size=size
        )
    if len(recording.output.split()) < board.area:
        return failed(f"It prints no tour of {board}, which has one.", size=size)
    return not_tested(f"What it prints on {board} could not be read as a tour.")


def _fault_in_the_sentence(
    dossier: Dossier, recording: Recording, others: list[Recording]
) -> Conclusion | None:
    board, size, truth = recording.board, recording.board.rows, _has_a_tour(recording)
    answer = answer_in(recording.output)
    fact = f"{board} has a tour" if truth else f"{board} has no tour"
    if answer is None:
        return failed(f"It does not say that {fact}.", size=size)
    said = quoted(answer.line[-_LONGEST_QUOTE:].rpartition(" : ")[2], _LONGEST_QUOTE)
    if answer.has_tour == truth:
        if not answer.is_in_the_exercises_words and not truth:
            dossier.remark(f"Its sentences, such as {said}, are not in the exercise's words.")
        return None
    if answer.is_in_the_exercises_words or _is_also_said_of_the_opposite(answer, truth, others):
        return failed(f"It says {said}, but {fact}.", size=size)
    return not_tested(f"On {board} it says {said}, which a person must read.")


def _is_also_said_of_the_opposite(answer: Answer, truth: bool, others: list[Recording]) -> bool:
    """Then one of the two is false, whatever the words may mean."""
    opposites = (answer_in(each.output) for each in others if _has_a_tour(each) != truth)
    return any(other and other.wording == answer.wording for other in opposites)


def _fault_in_a_range(dossier: Dossier) -> Conclusion | None:
    """Each size must get the answer that it gets alone."""
    first, last = _RANGE[0], _RANGE[-1]
    trial = Trial(last, first_size=first, most_calls=_CALLS_ON_SMALL_BOARDS, calls_in_detail=0)
    together = dossier.record(trial)
    if together.stop is not Halt.EXIT:
        return breakdown(together) or unseen(dossier, f"It did not finish {first} to {last}.")
    lines = iter(lines_of(together.output))
    for size in _RANGE:
        alone = answer_in(dossier.run_on(size).output)
        if alone is None:
            return unseen(dossier, f"It did not answer for {size}x{size} within the limits.")
        if not any(Answer(None, line).wording == alone.wording for line in lines):
            return failed(
                f"Given {first} {last}, it does not answer for size {size} as it does alone."
            )
    return None


def _gravest(troubles: list[Conclusion | None]) -> Conclusion | None:
    found = [trouble for trouble in troubles if trouble]
    return min(found, key=lambda trouble: trouble.status is not Status.FAILED, default=None)


def _has_a_tour(recording: Recording) -> bool:
    return why_impossible(Problem(recording.board)) is None


def _boards(recordings: list[Recording]) -> str:
    return ", ".join(map(str, sorted(each.board for each in recordings)))
