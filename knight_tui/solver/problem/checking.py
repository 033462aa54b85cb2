"""The tour checker. It shares no logic with the search, so that each can vouch for the other."""

from collections.abc import Iterable
from typing import NamedTuple

from .board import CONSTRUCTION_LIMIT, Board, Square, require_area


class Fault(NamedTuple):
    """The first thing wrong with a path: at which step, on which squares, and in words."""

    step: int
    squares: tuple[Square, ...]
    message: str


class Verdict(NamedTuple):
    """`length` squares are legal. They are a `complete` tour, or stop early or at a `fault`."""

    length: int
    complete: bool
    closed: bool
    fault: Fault | None


class Detour(NamedTuple):
    """A step that passed over a square of lower degree, against Warnsdorff's rule."""

    step: int
    taken: Square
    taken_degree: int
    better: Square
    better_degree: int


def check_squares(board: Board, path: Iterable[Square], first_number: int = 1) -> Verdict:
    """Judge a path in one pass, up to its first fault, whose words count from `first_number`."""
    require_area(board, CONSTRUCTION_LIMIT, "a check")
    rows, cols = board
    step_at = memoryview(bytearray(4 * board.area)).cast("I")
    first = last = (0, 0)
    step, shift = 0, first_number - 1
    for step, square in enumerate(path, 1):
        row, col = square
        fault, named = None, step + shift
        if not (0 <= row < rows and 0 <= col < cols):
            fault = Fault(step, (), f"Step {named}, {square}, is off the {board} board")
        elif step == 1:
            first = square
        elif abs((row - last[0]) * (col - last[1])) != 2:
            words = f"Step {named - 1} to {named}, {last} to {square}, is not a knight's move"
            fault = Fault(step, (last, square), words)
        elif earlier := step_at[row * cols + col]:
            words = f"Step {named} returns to {square}, which was step {earlier + shift}"
            fault = Fault(step, (square,), words)
        if fault:
            return Verdict(step - 1, False, False, fault)
        step_at[row * cols + col] = step
        last = square
    complete = step == board.area
    closed = complete and abs((first[0] - last[0]) * (first[1] - last[1])) == 2
    return Verdict(step, complete, closed, None)


def first_detour(board: Board, path: Iterable[Square]) -> Detour | None:
    """Where a legal path first fails to take a square of least degree, if it ever does."""
    width = board.cols + 4
    leaps = [r * width + c for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]
    margin = bytes(2 * width)
    on_board = margin + (b"\0\0" + b"\1" * board.cols + b"\0\0") * board.rows + margin
    # 0 stands for visited or off the board: a square that can still be reached has an exit.
    exits = _count_exits(on_board, leaps)
    least, best = 0, 0
    for step, (row, col) in enumerate(path, 1):
        here = (row + 2) * width + col + 2
        if step > 1 and exits[here] > least:
            better = (best // width - 2, best % width - 2)
            return Detour(step, (row, col), exits[here], better, least)
        exits[here] = 0
        least = 9
        for leap in leaps:
            if left := exits[near := here + leap]:
                exits[near] = left = left - 1
                if left < least:
                    least, best = left, near
    return None


def _count_exits(on_board: bytes, leaps: list[int]) -> list[int]:
    """Add up eight shifted copies of the board, as one long number with a byte for each square."""
    board = int.from_bytes(on_board, "little")
    total = sum(board << 8 * leap if leap > 0 else board >> -8 * leap for leap in leaps)
    return list((total & board * 0xFF).to_bytes(len(on_board), "little"))
