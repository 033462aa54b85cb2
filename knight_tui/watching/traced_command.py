"""Recording a command that prints its own steps, in the lines that --trace prints."""

import re
from codecs import BOM_UTF8
from collections.abc import Sequence

from ..formats.decoding import decode
from ..formats.notation import parse_size, quoted
from ..formats.program_output import without_steps
from ..running.crashes import crash_of
from ..running.processes import Execution, Heartbeat, run_program
from ..running.statuses import cause_of_death
from ..solver.problem.board import Board
from .examination import SMALL_SIZES
from .record.logs import stop_of
from .record.programs import CannotFollow
from .record.recording import Observations, Recording, Step, Walk, end_at_the_tour
from .record.sources import Role
from .record.trials import LARGEST_SIZE, MOST_OUTPUT, MOST_SECONDS, MOST_STEPS, Halt
from .survey import StageListener

_OUTPUT_ON_A_SMALL_BOARD = 1_000_000
_STEPS_BETWEEN_HEARTBEATS = 2_000
_A_SIZE = re.compile(r"[1-9][0-9]{0,2}(x[1-9][0-9]{0,2})?")  # as in 8, or 5x6
# This matches a whole line such as "move 2 (1, 2)" or "back 2 1 2".
_STEP = re.compile(
    rb"""^[ \t]*+ (?P<kind>move|back) [ \t]++ (?P<number>[0-9]{1,7}) [ \t]*+
    \(? [ \t]*+ (?P<row>-?[0-9]{1,4}) [ \t,]++ (?P<col>-?[0-9]{1,4}) [ \t]*+ \)? [ \t\r]*+ \n""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


class TracedCommand:
    """A command that gets each size as its last word, unless it already has a size."""

    def __init__(
        self, command: Sequence[str], on_stage: StageListener, heartbeat: Heartbeat
    ) -> None:
        self._command = command
        self._on_stage = on_stage
        self._heartbeat = heartbeat
        self._typed_sizes = [parse_size(word) for word in command[1:] if _A_SIZE.fullmatch(word)]

    def observe(self, board: Board | None, role: Role) -> Observations:
        """Run the command on the small boards, and on `board` if the user asked for one.

        A command that has its own size, or that ignores ours, is run once, exactly as typed.
        """
        sizes = () if self._typed_sizes else SMALL_SIZES
        runs = {size: self._run([str(size)], _OUTPUT_ON_A_SMALL_BOARD) for size in sizes}
        if len({execution.output for execution in runs.values()}) < 2:
            return Observations([self._read(self._run([], MOST_OUTPUT), board)], is_one_search=True)
        untimed = [self._read(execution, Board(size, size)) for size, execution in runs.items()]
        further = []
        if board:
            word = str(board.rows) if board.rows == board.cols else str(board)
            further.append(self._read(self._run([word], MOST_OUTPUT), board))
        return Observations(untimed, further=further, role=role)

    def _run(self, more_words: list[str], output_limit: int) -> Execution:
        self._on_stage(" with ".join(["Running it", *more_words]))
        command = [*self._command, *more_words]
        return run_program(
            command, MOST_SECONDS, output_limit=output_limit, heartbeat=self._heartbeat
        )

    def _read(self, execution: Execution, board: Board | None) -> Recording:
        """Make a recording from the printed steps. Lines that are not steps are passed over."""
        self._on_stage("Reading its steps")
        crash = crash_of(execution)
        was_stopped = execution.status is None or cause_of_death(execution.status) is not None
        stop = stop_of(execution, crash, None if was_stopped else Halt.EXIT)
        text = execution.output.removeprefix(BOM_UTF8)
        if stop is Halt.EXIT:
            text += b"\n"  # after any other ending, a line with no end may have been cut short
        walks: list[Walk] = []
        for count, step in enumerate(_STEP.finditer(text)):
            if count == MOST_STEPS:
                stop = Halt.CALLS
                break
            if count % _STEPS_BETWEEN_HEARTBEATS == 0:
                self._heartbeat()
            _add_step(step, walks)
        if not walks:
            said = f" {crash}" if crash else ""
            raise CannotFollow(f"It printed no line such as 'move 1 (0, 0)'.{said}")
        board = board or self._board_of(walks)
        for walk in walks:
            walk.has_ended = not walk.open_moves
            end_at_the_tour(walk, board, lambda: False)
            if stop is Halt.EXIT and len(walk.open_moves) == board.area and not walk.is_a_tour:
                walk.leave_every_call()  # the command stopped at a tour that was not its first
            # The command may have given up at a limit of its own, which its steps do not show.
            walk.is_cut = not (walk.has_ended or walk.is_a_tour or stop is Halt.CRASH)
        output = without_steps(decode(execution.output))
        is_in_a_call = stop is Halt.CRASH and bool(walks[-1].open_moves)
        return Recording(board, walks, stop, output, crash, failed_in_a_recursion=is_in_a_call)

    def _board_of(self, walks: list[Walk]) -> Board:
        """Return the board that the steps fill, or else the size among the command's words."""
        squares = {walk.square(step) for walk in walks for step in range(len(walk))}
        reached = Board(max(row for row, _ in squares) + 1, max(col for _, col in squares) + 1)
        if len(squares) == reached.area and max(reached) <= LARGEST_SIZE:
            return reached
        if len(self._typed_sizes) == 1 and max(self._typed_sizes[0]) <= LARGEST_SIZE:
            return self._typed_sizes[0]
        raise CannotFollow("Its steps do not show the size of its board: give it after --watch.")


def _add_step(step: re.Match[bytes], walks: list[Walk]) -> None:
    """Add a printed step to the last walk. "move 1" begins a new walk."""
    number, square = int(step["number"]), (int(step["row"]), int(step["col"]))
    is_a_move = step["kind"].lower() == b"move"
    if is_a_move and number == 1:
        walks.append(Walk())
    depth = len(walks[-1].open_moves) if walks else 0
    if is_a_move and number == depth + 1:
        walks[-1].calls += 1
        walks[-1].move(Step(square))
    elif not is_a_move and number == depth > 0 and square == walks[-1].knight:
        walks[-1].backtrack()
    else:
        line = step.string.count(b"\n", 0, step.start()) + 1
        due = f"'move {depth + 1}'"
        if depth:
            due += f" or 'back {depth} {walks[-1].knight}'"
        said = quoted(step[0].decode().strip())
        raise CannotFollow(f"Line {line:,} of its output is {said}, where {due} was due.")
