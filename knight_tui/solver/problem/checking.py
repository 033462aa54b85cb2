"""The tour checker. It shares no logic with the search, so that each can vouch for the other."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from .board import CONSTRUCTION_LIMIT, Board, Square, require_area
from .shape import Shape, as_shape

_HOLE = 0xFFFF_FFFF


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


def check_squares(board: Board | Shape, path: Iterable[Square], first_number: int = 1) -> Verdict:
    """Judge a path in one pass, up to its first fault, whose words count from `first_number`."""
    shape = as_shape(board)
    require_area(shape.board, CONSTRUCTION_LIMIT, "a check")
    rows, cols = shape.board
    short, long = shape.leaper
    leaps = {(r, c) for r in (short, -short) for c in (long, -long)}
    leaps |= {(c, r) for r, c in leaps}
    step_at = memoryview(bytearray(4 * rows * cols)).cast("I")
    for row, col in shape.holes:
        step_at[row * cols + col] = _HOLE
    first = last = (0, 0)
    step = 0
    shift = first_number - 1
    for step, square in enumerate(path, 1):
        row, col = square
        fault = None
        named = step + shift
        if not (0 <= row < rows and 0 <= col < cols):
            fault = Fault(step, (), f"Step {named}, {square}, is off the {shape.board} board")
        elif step > 1 and (row - last[0], col - last[1]) not in leaps:
            move = f"Step {named - 1} to {named}, {last} to {square}"
            fault = Fault(step, (last, square), f"{move}, is not a {shape.piece}'s move")
        elif (earlier := step_at[row * cols + col]) == _HOLE:
            fault = Fault(step, (square,), f"Step {named}, {square}, is on a hole")
        elif earlier:
            words = f"Step {named} returns to {square}, which was step {earlier + shift}"
            fault = Fault(step, (square,), words)
        elif step == 1:
            first = square
        if fault:
            return Verdict(length=step - 1, complete=False, closed=False, fault=fault)
        step_at[row * cols + col] = step
        last = square
    complete = step == shape.area
    closed = complete and (first[0] - last[0], first[1] - last[1]) in leaps
    return Verdict(length=step, complete=complete, closed=closed, fault=None)


def check_demands(
    shape: Shape,
    path: Iterable[Square],
    first_number: int,
    fixed_steps: Mapping[int, Square],
    closed: bool,
) -> Verdict:
    """Like check_squares, but the path must also keep to the fixed steps, and close if asked."""
    step_of = {square: step for step, square in fixed_steps.items()}
    faults: list[Fault] = []
    shift = first_number - 1

    def while_on_course() -> Iterator[Square]:
        for step, square in enumerate(path, 1):
            if fixed_steps.get(step, square) != square:
                words = f"Step {step + shift} is on {square}, but must be on {fixed_steps[step]}"
            elif step_of.get(square, step) != step:
                words = (
                    f"{square} is step {step + shift}, but must be step {step_of[square] + shift}"
                )
            else:
                yield square
                continue
            faults.append(Fault(step, (square,), words))
            return

    verdict = check_squares(shape, while_on_course() if fixed_steps else path, first_number)
    if closed and verdict.complete and not verdict.closed:
        words = f"The tour is whole, but it does not end a {shape.piece}'s move from its start"
        return verdict._replace(complete=False, fault=Fault(verdict.length, (), words))
    return verdict._replace(complete=False, fault=faults[0]) if faults else verdict
