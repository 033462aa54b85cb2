"""Checking a program's sentences, and the answers of its scan, against the truth."""

from collections.abc import Sequence

from ...formats.notation import quoted
from ...solver.problem.board import Board
from ...solver.problem.existence import why_impossible, why_wrong_colour
from ...solver.problem.problem import Problem
from ..evidence.sentences import Claim, ScanLine
from ..results import CheckResult, failed, gravest_result, not_tested, passed

_LONGEST_QUOTE = 70
_IN_OTHER_WORDS = "Its sentences are not in the exercise's words."


def has_a_tour(board: Board) -> bool:
    return min(board) > 0 and why_impossible(Problem(board)) is None


def true_claim(claim: Claim, asked: Board | None) -> CheckResult:
    board = claim.board or asked
    if board is None:
        return not_tested("It found no tour, but does not say of what size: give --size.")
    if asked not in (None, board):
        return failed(f"It speaks of {board}, but {asked} was asked for.")
    fact = f"{board} has a tour" if has_a_tour(board) else f"{board} has no tour"
    if claim.has_tour == has_a_tour(board):
        remark = _IN_OTHER_WORDS if claim.is_a_guess else ""
        return passed(f"It is true that {fact}.")._replace(remark=remark)
    if claim.is_a_guess:
        said = quoted(claim.line[-_LONGEST_QUOTE:].rpartition(" : ")[2], _LONGEST_QUOTE)
        return not_tested(f"It says {said}, which a person must read: {fact}.")
    if claim.has_tour:
        return failed(f"It says that there is a tour, but {fact}.")
    return failed(f"It found no tour, but {fact}.")


def true_scan(lines: Sequence[ScanLine], asked: range | None) -> CheckResult:
    """Check that a scan takes its sizes in order, and that each answer is possible."""
    sizes = asked or range(lines[0].size, lines[0].size + len(lines))
    results = []
    for at, line in enumerate(lines):
        if at == len(sizes):
            return failed(f"It scans size {line.size} where the scan should be over.")
        if line.size != sizes[at]:
            return failed(f"It scans size {line.size} where size {sizes[at]} comes next.")
        results.append(_true_line(line, is_last=at == len(lines) - 1))
    last, worst = lines[-1], gravest_result(results)
    if not worst.has_passed:
        return worst
    if len(lines) < len(sizes):
        return failed(f"It stops after size {last.size}, but {sizes[-1]} was asked for.")
    which = f"Sizes {sizes[0]} to {last.size}" if len(lines) > 1 else f"Size {last.size}"
    return worst._replace(reason=f"{which}: each answer is possible.")


def _true_line(line: ScanLine, is_last: bool) -> CheckResult:
    board = Board(line.size, line.size)
    if line.size < 1:
        return failed(f"It scans size {line.size}, and there is no such board.")
    if line.gave_up:
        return passed(f"It gave up on {board}, and says so.")
    if line.claim is None and is_last:
        return not_tested(f"It is right so far, but breaks off in size {line.size}.")
    if line.claim is None:
        return failed(f"Its line for size {line.size} has no answer.")
    result = true_claim(line.claim, board)
    if result.has_passed and line.claim.has_tour and line.starts and board.holds(line.starts[-1]):
        winner = line.starts[-1]
        if reason := why_wrong_colour(board, winner):
            return failed(f"On {board} it wins from {winner}, where no tour can start. {reason}")
    return result
