"""The checks that are the scan's alone: its starts, and its clock."""

from ...solver.problem.board import Board, Square
from ...solver.problem.existence import why_wrong_colour
from ...solver.scan import starts
from ...watching.record.recording import Recording
from ...watching.record.trials import Halt, Trial
from .dossier import Dossier
from .outcomes import Conclusion, failed, failed_at, not_tested, passed
from .output_checks import has_debugging_lines, unseen
from .outputs import starts_in
from .search_checks import unfollowed

# With no tour to be found, every start has its turn. One size is odd and one even.
_SIZES_WITH_NO_TOUR = (3, 4)

# For a scan that does not search so small a board: a clock so fast that every start runs out.
_LARGER_SIZES = (7, 8)
_FAST_TICK = 0.2
_CALLS_ON_A_FAST_CLOCK = 20_000


def keeps_to_the_triangle(dossier: Dossier) -> Conclusion:
    recordings = [dossier.run_on(size) for size in _SIZES_WITH_NO_TOUR]
    if dossier.is_followed and not any(recording.walks for recording in recordings):
        recordings = [
            dossier.record(Trial(size, most_calls=_CALLS_ON_A_FAST_CLOCK, tick=_FAST_TICK))
            for size in _LARGER_SIZES
        ]
    for recording in recordings:
        if recording.stop is not Halt.EXIT or recording.has_a_tour:
            return unseen(dossier, f"On {recording.board} it did not get through its starts.")
        if fault := _fault_in_the_starts(dossier, recording):
            return failed(f"On {recording.board} {fault}", size=recording.board.rows)
    if not dossier.is_followed:
        return unfollowed(dossier)
    boards = " and ".join(str(recording.board) for recording in recordings)
    return passed(f"On {boards} it searched from each start of the triangle, and printed it.")


def gives_up(dossier: Dossier) -> Conclusion:
    clock = dossier.examination.clock if dossier.examination else None
    if clock and clock.gives_up:
        return passed("A start that had no tour was given up after a second.")
    if clock and clock.finding:
        return failed_at(clock.finding)
    return not_tested("No start was seen to need giving up.")


def starts_afresh(dossier: Dossier) -> Conclusion:
    clock = dossier.examination.clock if dossier.examination else None
    if clock and clock.finding:
        return failed_at(clock.finding)
    if clock and clock.starts_afresh:
        return passed("After giving up, the next start had an empty board and a whole second.")
    return not_tested("No start was seen to follow one that had been given up.")


def _fault_in_the_starts(dossier: Dossier, recording: Recording) -> str | None:
    printed = starts_in(recording.output)
    searched = [walk.start for walk in recording.walks]
    if not dossier.is_followed:
        return _fault_in(printed, recording.board) if printed else None
    mirrored = [(col, row) for row, col in searched]
    if set(mirrored) <= set(printed) and not set(searched) <= set(printed):
        searched = mirrored  # its search takes the column first
    if fault := _fault_in(searched, recording.board):
        return fault
    unprinted = [start for start in searched if start not in printed]
    if unprinted and not has_debugging_lines(recording):
        return f"it searches from {unprinted[0]}, but does not print that start."
    return None


def _fault_in(tried: list[Square], board: Board) -> str | None:
    """A start may be left out if its colour shows that it has no tour."""
    size = board.rows
    triangle = list(starts(size))
    for start in tried:
        if start not in triangle:
            return f"it tries {start}, outside the triangle where row <= column < {size / 2:g}."
    for start in triangle:
        if start in tried or why_wrong_colour(board, start):
            continue
        if size % 2 == 1 and start[1] == size // 2:
            return f"it never tries {start}. Half of {size} is {size / 2}, not {size // 2}."
        return f"it never tries {start}."
    return None
