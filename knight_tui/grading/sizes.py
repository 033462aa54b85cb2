"""The sizes on which a student's command is run: our own choice, or those of --size."""

import re

from ..formats.notation import parse_size, quoted
from ..solver.problem.errors import InputError
from ..watching.record.sources import Role

# 1 is an edge case, 2 to 4 have no tour, and 12 has numbers of three digits. On 7, 11 and 30, some
# tie rules must backtrack a little. A second word asks for the sentence alone. From 61 to 64, the
# usual move orders have to give up on a start. A larger board might need a larger stack.
ARGUMENTS = {
    Role.PLAIN: ["1", "2", "3", "4", "5", "6", "7", "8"],
    Role.DELUXE: [
        *["1", "2", "3", "4", "5", "6", "7", "8", "9", "11", "12", "20", "30"],
        *["4 no-grid", "50 no-grid"],
    ],
    Role.SCAN: ["1 5", "6 12", "61 63", "64 64"],
}

DEAD_END_ARGUMENTS = "64 no-grid"
"""The usual move orders meet a dead end here. A correct deluxe then searches for a very long time,
but one that cannot backtrack says at once that it found no tour."""

_LARGEST_SIZE = 10_000
_LARGEST_GRID = 200
"""The largest size for which we ask for the tour. A much larger tour is too much output."""

_LARGEST_QUICK_PLAIN = 6
_LARGEST_QUICK_DELUXE = 12
_UNLUCKY_DELUXE = 7
"""The exercise's own ties need 291,614 moves for this small board."""

_RANGE = re.compile(r"\s*([0-9]+)\s*-\s*([0-9]+)\s*")


def parse_sizes(text: str) -> list[range]:
    """Read a list of sizes and ranges of sizes, with commas between them.

    >>> parse_sizes("5,20-22")
    [range(5, 6), range(20, 23)]
    """
    ranges = []
    for part in text.split(","):
        if match := _RANGE.fullmatch(part):
            first = _side(match[1])
            last = _side(match[2])
        else:
            first = last = _side(part)
        if last < first:
            raise InputError(f"{quoted(part)} runs backwards: put the smaller size first")
        ranges.append(range(first, last + 1))
    return ranges


def arguments_for(role: Role, chosen: list[range] | None) -> list[str]:
    """Return the arguments for each run of a command, for the chosen sizes or else for our own.

    >>> arguments_for(Role.DELUXE, [range(5, 7)])
    ['5', '6', '6 no-grid']
    """
    if chosen is None:
        return ARGUMENTS[role]
    if role is Role.SCAN:
        return [f"{sizes[0]} {sizes[-1]}" for sizes in chosen]
    sizes = sorted(set().union(*chosen))
    if role is Role.PLAIN:
        return [str(size) for size in sizes]
    grids = [str(size) for size in sizes if size <= _LARGEST_GRID]
    too_large = [size for size in sizes if size > _LARGEST_GRID]
    sentences = [f"{size} no-grid" for size in too_large or [sizes[-1]]]
    return grids + sentences


def may_stall(role: Role, size: int) -> bool:
    """Say whether a right program may need a very long search on this size.

    A right scan never does, because it gives up each start after a second.
    """
    if role is Role.PLAIN:
        return size > _LARGEST_QUICK_PLAIN
    if role is Role.DELUXE:
        return size == _UNLUCKY_DELUXE or size > _LARGEST_QUICK_DELUXE
    return False


def _side(text: str) -> int:
    """Read a size such as "8" or "8x8", and return the number of squares along its side."""
    try:
        board = parse_size(text)
    except InputError:
        raise InputError(f"{quoted(text)} is not a size: write sizes like 5,8,20-22") from None
    if board.rows != board.cols:
        raise InputError(f"{board} is not square, and the exercise's programs take one number")
    if board.rows > _LARGEST_SIZE:
        raise InputError(f"{board} is too large: the largest size to run is {_LARGEST_SIZE:,}")
    return board.rows
