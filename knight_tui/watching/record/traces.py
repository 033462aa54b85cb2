"""A recording from the lines that --trace prints, for a program that prints its own steps."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable

from ...formats.notation import quoted
from ...running.crashes import crash_of
from ...running.processes import Execution, Heartbeat
from ...running.statuses import cause_of_death
from ...solver.problem.board import Board
from .logs import stop_of
from .programs import CannotFollow
from .recording import Recording, Step, Walk, end_at_the_tour
from .trials import MOST_STEPS, Halt

# As in: move 2 (1, 2)
_STEP = re.compile(
    rb"""^[ \t]*+ (?P<kind>move|back) [ \t]++ (?P<number>[0-9]{1,7}) [ \t]*+
    \(? [ \t]*+ (?P<row>-?[0-9]{1,4}) [ \t,]++ (?P<col>-?[0-9]{1,4}) [ \t]*+ \)? [ \t\r]*+ \n""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_STEPS_BETWEEN_HEARTBEATS = 2_000


def recording_in(
    execution: Execution, board_of: Callable[[list[Walk]], Board], heartbeat: Heartbeat
) -> Recording:
    """Lines that are not steps are passed over."""
    crash = crash_of(execution)
    was_stopped = execution.status is None or cause_of_death(execution.status) is not None
    stop = stop_of(execution, crash, None if was_stopped else Halt.EXIT)
    text = execution.output.removeprefix(BOM_UTF8)
    if stop is Halt.EXIT:
        text += b"\n"  # otherwise a line with no end may have been cut short
    walks: list[Walk] = []
    for count, step in enumerate(_STEP.finditer(text)):
        if count == MOST_STEPS:
            stop = Halt.CALLS
            break
        if count % _STEPS_BETWEEN_HEARTBEATS == 0:
            heartbeat()
        _take(step, walks)
    if not walks:
        said = f" {crash}" if crash else ""
        raise CannotFollow(f"It printed no line such as 'move 1 (0, 0)'.{said}")
    board = board_of(walks)
    for walk in walks:
        walk.has_ended = not walk.open_moves
        end_at_the_tour(walk, board, lambda: False)
        # It may have given up at a limit of its own, which a trace does not show.
        walk.is_cut = not (walk.has_ended or walk.is_a_tour or stop is Halt.CRASH)
    return Recording(board, walks, stop, crash=crash)


def _take(step: re.Match[bytes], walks: list[Walk]) -> None:
    number, square = int(step["number"]), (int(step["row"]), int(step["col"]))
    is_a_move = step["kind"].lower() == b"move"
    if is_a_move and number == 1:
        walks.append(Walk())
    depth = len(walks[-1].open_moves) if walks else 0
    if is_a_move and number == depth + 1:
        walks[-1].calls += 1
        walks[-1].move(Step(square))
        walks[-1].deepest = max(walks[-1].deepest, number)
    elif not is_a_move and number == depth > 0 and square == walks[-1].knight:
        walks[-1].backtrack()
    else:
        line = step.string.count(b"\n", 0, step.start()) + 1
        due = f"'move {depth + 1}'"
        if depth:
            due += f" or 'back {depth} {walks[-1].knight}'"
        said = quoted(step[0].decode().strip())
        raise CannotFollow(f"Line {line:,} of its output is {said}, where {due} was due.")
