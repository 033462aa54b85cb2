"""The test of whether a program printed a true answer. --watch and --grade both use it."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from ..formats.notation import quoted
from ..formats.program_output import (
    Claim,
    ProgramOutput,
    ScanLine,
    lines_of,
    rows_of_numbers,
    wording_of,
)
from ..formats.reading import Judgement
from ..solver.problem.board import Board
from ..solver.problem.errors import InputError
from ..solver.problem.existence import why_impossible, why_wrong_colour
from ..solver.problem.problem import Problem
from ..solver.problem.shape import KNIGHT
from ..solver.problem.words import plural
from .record.recording import Recording
from .record.sources import Role
from .record.trials import Halt

_LONGEST_QUOTE = 70


class Truth(IntEnum):
    """What the test makes of an answer, from the best outcome to the worst."""

    TRUE = auto()
    UNCLEAR = auto()  # a person must decide what it means
    UNREADABLE = auto()  # we cannot read it, though a person might
    MISSING = auto()  # the program printed nothing that anybody could read as an answer
    FALSE = auto()


class Answer(NamedTuple):
    """The outcome of the test, with a sentence that gives the reason."""

    truth: Truth
    reason: str
    remark: str = ""
    """Something unusual that does not make the answer false."""
    judgement: Judgement | None = None
    """The tour that was printed, if the reason is about one."""
    seems_false: bool = False
    """Whether an UNCLEAR answer would be false, if we have guessed the meaning of its words."""
    is_untidy: bool = False
    """Whether a MISSING tour was printed, but with no spaces between its numbers."""


def has_a_tour(board: Board) -> bool:
    """Say whether a knight's tour of this board exists."""
    return min(board) > 0 and why_impossible(Problem(board)) is None


def check_answer(output: ProgramOutput, role: Role) -> Answer:
    """Test each tour and each sentence that one run printed, and return the worst outcome."""
    if not output.text.strip():
        return Answer(Truth.MISSING, "Its output is empty.")
    if role is Role.SCAN:
        return _check_scan(output.scan_lines, output.sizes)
    board, claims = output.board, output.claims
    answers = [_check_claim(claim, board) for claim in claims]
    owes_a_tour = output.wants_the_tour and board and has_a_tour(board)
    # Where only a sentence is due, numbers beside it may be an empty board, or debugging lines.
    is_answered = claims and output.wants_the_tour is not None and not owes_a_tour
    if not claims or (output.may_hold_a_tour and not is_answered):
        answers += _check_tours(output)
    elif owes_a_tour:
        answers.append(Answer(Truth.FALSE, f"It prints no tour of {board}, which has one."))
    return _worst(answers)


def check_tour(judgement: Judgement, asked: Board | None) -> Answer:
    """Test whether a printed path is a knight's tour of the whole board that was asked for."""
    shape, reading = judgement.shape, judgement.reading
    if _is_beside_an_empty_board(judgement):
        words = f"Line {reading.lines[0]} may have a tour beside an empty board"
        return Answer(Truth.UNREADABLE, f"{words}: give the tour alone.")
    if asked not in (None, judgement.board):
        return Answer(Truth.FALSE, f"It shows {judgement.board}, but {asked} was asked for.")
    if judgement.verdict.fault:
        fault = judgement.remark()
    elif not judgement.verdict.complete:
        fault = f"Not a whole tour. {judgement.remark()}"
    elif shape.leaper != KNIGHT:
        fault = f"Not a knight's tour: its piece is a {shape.piece}."
    elif shape.holes:
        missed = plural(len(shape.holes), "square")
        fault = f"Not a whole tour. It leaves out {missed} of {shape.board}."
    else:
        remark = (
            "Its tours are numbered from 0, and not from 1." if reading.first_number == 0 else ""
        )
        return Answer(Truth.TRUE, f"A tour of {shape}.", remark, judgement)
    return Answer(Truth.FALSE, fault, judgement=judgement)


def one_sentence_for_both(recordings: Sequence[Recording]) -> tuple[Recording, str] | None:
    """Find a run on a board with a tour that prints the same words as a run on a board with none.

    One of the two answers must be false, in any language. Return the run, and the reason.
    """
    finished = [each for each in recordings if each.stop is Halt.EXIT]
    denials = {_wording(each): each.board for each in finished if not has_a_tour(each.board)}
    for recording in finished:
        board, wording = recording.board, _wording(recording)
        if not (wording and wording in denials and has_a_tour(board)):
            continue
        if not ProgramOutput(recording.output, board, wants_the_tour=True).whole_tours:
            words = f"It gives one answer for {denials[wording]}, which has no tour, and for"
            return recording, f"{words} {board}, which has one."
    return None


def hopeless_start(recordings: Sequence[Recording]) -> tuple[Recording, str] | None:
    """Find a run that starts only on squares of the wrong colour, such as (0, 1) on 5x5.

    Such a run can only end by saying falsely that there is no tour. Return it, and the reason.
    """
    for recording in recordings:
        board, starts = recording.board, [walk.start for walk in recording.walks]
        if not (starts and has_a_tour(board) and board.holds(starts[-1])):
            continue
        if all(why_wrong_colour(board, start) for start in starts):
            words = f"On {board} it starts from {starts[-1]}, where no tour can begin."
            return recording, f"{words} {why_wrong_colour(board, starts[-1])}"
    return None


def _worst(answers: Iterable[Answer]) -> Answer:
    return max(answers, key=lambda answer: answer.truth)


def _wording(recording: Recording) -> str:
    """Return the words that a run printed, or "" if it ends like "Tours: 0", in a number."""
    lines = lines_of(recording.output)
    return wording_of(" ".join(lines)) if lines and not lines[-1][-1].isdigit() else ""


def _check_tours(output: ProgramOutput) -> list[Answer]:
    """Test each path in the output, or say why the output holds none."""
    board, text = output.board, output.text
    if board and not output.whole_tours:
        numbers = (number for row in rows_of_numbers(text) for number in row)
        if digits := next((each for each in numbers if len(each) > len(str(board.area)) + 1), ""):
            words = f"Its columns run together, as in {quoted(digits)}."
            return [
                Answer(Truth.MISSING, f"{words} Leave a space between numbers.", is_untidy=True)
            ]
    if board and output.wants_the_tour and has_a_tour(board):
        is_too_short = len(text.split()) < board.area and len(text) < 3 * board.area
        if is_too_short and not output.may_hold_a_tour:
            return [Answer(Truth.MISSING, f"It prints no tour of {board}, which has one.")]
    return [
        Answer(Truth.UNREADABLE, str(tour))
        if isinstance(tour, InputError)
        else check_tour(tour, board)
        for tour in output.tours
    ]


def _is_beside_an_empty_board(judgement: Judgement) -> bool:
    """Notice a tour beside an empty board, which reads as half of a tour of one wide board."""
    reading, side = judgement.reading, judgement.board.rows
    if judgement.verdict.fault or reading.is_list or not reading.lines:
        return False
    if judgement.board.cols != 2 * side or judgement.verdict.length != side * side:
        return False
    return max(reading.path.cols) < side or min(reading.path.cols) >= side


def _check_claim(claim: Claim, asked: Board | None) -> Answer:
    """Test a sentence that says whether a board has a tour."""
    board = claim.board or asked
    if board is None:
        words = "It found no tour, but does not say of what size: give --size."
        return Answer(Truth.UNCLEAR, words)
    if asked not in (None, board):
        return Answer(Truth.FALSE, f"It speaks of {board}, but {asked} was asked for.")
    fact = f"{board} has a tour" if has_a_tour(board) else f"{board} has no tour"
    if claim.has_tour == has_a_tour(board):
        remark = "Its sentences are not in the exercise's words." if claim.is_a_guess else ""
        return Answer(Truth.TRUE, f"It is true that {fact}.", remark)
    if claim.is_a_guess:
        said = quoted(claim.line[-_LONGEST_QUOTE:].rpartition(" : ")[2], _LONGEST_QUOTE)
        words = f"It says {said}, which a person must read: {fact}."
        return Answer(Truth.UNCLEAR, words, seems_false=True)
    said = "It says that there is a tour" if claim.has_tour else "It found no tour"
    return Answer(Truth.FALSE, f"{said}, but {fact}.")


def _check_scan(lines: Sequence[ScanLine], asked: range | None) -> Answer:
    """Test that a scan takes its sizes in order, and that its answer for each is possible."""
    if not lines:
        return Answer(Truth.UNREADABLE, "It has no line of a scan, such as '5: (0, 0) : ...'.")
    sizes = asked or range(lines[0].size, lines[0].size + len(lines))
    for at, line in enumerate(lines):
        if at == len(sizes) or line.size != sizes[at]:
            due = "the scan should be over" if at == len(sizes) else f"size {sizes[at]} comes next"
            return Answer(Truth.FALSE, f"It scans size {line.size} where {due}.")
    last = lines[-1]
    worst = _worst(_check_scan_line(line, is_last=line is last) for line in lines)
    if worst.truth is not Truth.TRUE:
        return worst
    if len(lines) < len(sizes):
        words = f"It stops after size {last.size}, but {sizes[-1]} was asked for."
        return Answer(Truth.FALSE, words)
    which = f"Sizes {sizes[0]} to {last.size}" if len(lines) > 1 else f"Size {last.size}"
    return worst._replace(reason=f"{which}: each answer is possible.")


def _check_scan_line(line: ScanLine, is_last: bool) -> Answer:
    """Test a scan's answer for one size, and that a tour can begin on its winning start."""
    board = Board(line.size, line.size)
    if line.size < 1:
        return Answer(Truth.FALSE, f"It scans size {line.size}, and there is no such board.")
    if line.gave_up:
        return Answer(Truth.TRUE, f"It gave up on {board}, and says so.")
    if line.claim is None and is_last:
        return Answer(Truth.UNCLEAR, f"It is right so far, but breaks off in size {line.size}.")
    if line.claim is None:
        return Answer(Truth.FALSE, f"Its line for size {line.size} has no answer.")
    answer = _check_claim(line.claim, board)
    if answer.truth is Truth.TRUE and line.claim.has_tour and line.starts:
        winner = line.starts[-1]
        if board.holds(winner) and (reason := why_wrong_colour(board, winner)):
            words = f"On {board} it wins from {winner}, where no tour can start. {reason}"
            return Answer(Truth.FALSE, words)
    return answer
