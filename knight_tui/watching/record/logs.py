"""From the log of a run to its recording.

Each line of a log is one of these. A LINE is FILE:NUMBER, and a time is in microseconds.

    call METHOD LINE TIME NAME=NUMBER...
    return METHOD NUMBER TIME           the number of its line, or 0 after an exception
    insert QUEUE INDEX KEY LINE
    take QUEUE INDEX
    ask QUEUE                           for its size
    look LINE                           at the clock
    summary CALLS DEEPEST TIME STATE    of a start that was not logged to its end
    stop WHY LINE TIME
"""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import BinaryIO

from ...running.crashes import CodeLine, Crash, crash_in
from ...running.processes import Execution
from ...solver.problem.board import Board, Square
from ...solver.problem.errors import InputError
from .programs import CannotFollow, LoggedRun, Program
from .recording import ClockLook, Insert, QueueUse, Recording, Take, Walk, end_at_the_tour
from .sources import Role, names_by_copy
from .squares import Coordinates, find_coordinates, numbers_in
from .trials import MOST_STEPS, Halt

_LINES_BETWEEN_HEARTBEATS = 2_000
_LONGEST_LINE = 10_000
_DAMAGED = "The record of its calls is damaged."
_UNCAUGHT = "Exception in thread"


def coordinates_in(run: LoggedRun) -> Coordinates | None:
    try:
        has_looped = any(words[:2] == ["stop", Halt.LOOP] for words in _last_lines_of(run.log))
        broke_down = has_looped or crash_of(run.execution) is not None
        return find_coordinates(_lines_of(run.log), run.trial.size, broke_down)
    except (ValueError, IndexError):
        raise CannotFollow(_DAMAGED) from None


def recording_of(run: LoggedRun, program: Program, coordinates: Coordinates | None) -> Recording:
    """Without coordinates it has no walks, but still says how the run ended."""
    board = Board(run.trial.size, run.trial.size)
    reader = _LogReader(board, program, coordinates)
    try:
        for count, words in enumerate(_lines_of(run.log)):
            if count % _LINES_BETWEEN_HEARTBEATS == 0:
                program.runner.heartbeat()
            reader.read(words)
    except (ValueError, IndexError):
        raise CannotFollow(_DAMAGED) from None

    crash = crash_of(run.execution)
    if crash and crash.line:
        crash = crash._replace(line=reader.code_line(crash.line.file, crash.line.number))
    stop = stop_of(run.execution, crash, reader.stop)
    reader.close(stop)
    recording = Recording(
        board=board,
        walks=reader.walks,
        stop=stop,
        output=run.execution.output.decode(errors="replace"),
        crash=crash,
        looping_line=reader.looping_line,
        tick=run.trial.tick,
        has_used_its_time=reader.stop is Halt.TIME,
        queue_takes=reader.queue_takes,
        failed_in_a_recursion=reader.is_in_a_recursion and stop in (Halt.CRASH, Halt.LOOP),
    )
    for walk in recording.walks:
        end_at_the_tour(walk, board, partial(_may_leave_out_the_last_call, program, recording))
    return recording


def crash_of(execution: Execution) -> Crash | None:
    """A program may print an exception that it has caught, or end with a status of its choice."""
    complaints = execution.errors.decode(errors="replace")
    if execution.status or _UNCAUGHT in complaints:
        return crash_in(complaints)
    return None


def stop_of(execution: Execution, crash: Crash | None, logged: Halt | None) -> Halt:
    if crash:
        return Halt.MEMORY if crash.is_out_of_memory else Halt.CRASH
    if execution.flooded:
        return Halt.OUTPUT
    if logged:
        return logged
    return Halt.EXIT if execution.status == 0 else Halt.TIME


def _lines_of(log: BinaryIO) -> Iterator[list[str]]:
    log.seek(0)
    while (line := log.readline(_LONGEST_LINE)).endswith(b"\n"):  # the last may be cut short
        yield line.decode().split()


def _last_lines_of(log: BinaryIO) -> list[list[str]]:
    log.seek(max(log.seek(0, os.SEEK_END) - _LONGEST_LINE, 0))
    return [line.split() for line in log.read().decode(errors="replace").splitlines()]


def _may_leave_out_the_last_call(program: Program, recording: Recording) -> bool:
    """Unless it prints the board, and shows that the last square was never filled."""
    from ...formats.reading import judge_text  # seldom needed, and slow to import

    if program.role is not Role.SCAN:
        with suppress(InputError):
            judgement = judge_text(recording.output, recording.board)
            return judgement.verdict.length != recording.board.area - 1
    return True


class _LogReader:
    def __init__(self, board: Board, program: Program, coordinates: Coordinates | None) -> None:
        self.walks: list[Walk] = []
        self.stop: Halt | None = None
        self.looping_line: CodeLine | None = None
        self.queue_takes = 0
        self._board = board
        self._coordinates = coordinates
        self._methods = coordinates.methods if coordinates else ()
        self._wanted = tuple(f"{name}=" for name in coordinates.names) if coordinates else ()
        self._files = {method: method.split("@")[1].partition(":")[0] for method in self._methods}
        self._names = names_by_copy(program.sources)
        self._code_lines: dict[str, CodeLine | None] = {"-": None}
        self._steps = 0
        self._open_calls = 0  # of any method
        self._is_unwinding = False  # from an exception
        self._last_walk_ended = 0

        # These are about the present walk.
        self._walk: Walk | None = None
        self._began = 0
        self._kinds: list[bool] = []  # for each open call of the search, whether it is a move
        self._times_on_path: Counter[Square] = Counter()
        self._last_user: dict[int, int] = {}  # the call that last put an item in each queue
        self._steps_before_unwinding = 0

    @property
    def is_in_a_recursion(self) -> bool:
        return self._open_calls > 0 or self._is_unwinding

    def code_line(self, file: str, number: int) -> CodeLine:
        return CodeLine(self._names.get(file, file), number)

    def read(self, words: list[str]) -> None:
        kind = words[0]
        if kind == "take":
            self.queue_takes += 1
        if kind == "stop":
            self._on_stop(Halt(words[1]), self._line(words[2]), int(words[3]))
        elif self._steps >= MOST_STEPS:
            self.stop = Halt.CALLS
        elif kind == "call":
            self._open_calls += 1
            self._is_unwinding = False
            if words[1] in self._methods:
                self._on_call(words[4:], self._line(words[2]), int(words[3]))
        elif kind == "return":
            self._open_calls -= 1
            self._on_return(words[1], words[2], int(words[3]))
        elif kind == "summary":
            self._on_summary(int(words[1]), int(words[2]), int(words[3]), words[4] == "ended")
        elif self._walk is not None and kind == "look":
            self._walk.looks.append(
                ClockLook(len(self._walk), self._walk.calls, self._line(words[1]))
            )
        elif self._walk is not None:
            self._on_queue(self._walk, kind, words[1:])

    def close(self, stop: Halt) -> None:
        if not self.walks:
            return
        walk = self.walks[-1]
        if stop in (Halt.CRASH, Halt.MEMORY) and self._is_unwinding and not walk.is_cut:
            walk.keep(self._steps_before_unwinding)
            walk.has_ended = False
        if walk.has_ended:
            return
        if walk.open_moves and not walk.is_cut and self._is_a_test(walk, walk.open_moves[-1]):
            walk.keep(len(walk) - 1)
        if stop is Halt.EXIT:
            walk.has_ended = True
            while walk.open_moves and not walk.is_cut:  # leaving the program leaves every call
                walk.backtrack()
        elif stop not in (Halt.CRASH, Halt.LOOP):
            walk.is_cut = True

    def _on_call(self, numbers: list[str], line: CodeLine | None, time: int) -> None:
        assert self._coordinates is not None
        wanted = [word for word in numbers if word.startswith(self._wanted)]
        square = self._coordinates.square(numbers_in(wanted), self._board.rows)
        if self._walk is None and square is not None:
            self._walk, self._began = Walk(), time
            self.walks.append(self._walk)
            self._times_on_path.clear()
            self._last_user.clear()
        walk = self._walk
        if walk is None:
            self._kinds.append(False)
            return
        walk.calls += 1
        # A call for the square that the knight is on carries on its caller's work.
        is_a_move = square is not None and (not walk.open_moves or square != walk.knight)
        self._kinds.append(is_a_move)
        if square is not None and is_a_move:
            self._note_call(walk, square)
            walk.move(square, line)
            walk.deepest = max(walk.deepest, len(walk.open_moves))
            self._times_on_path[walk.knight] += 1
            self._steps += 1

    def _on_return(self, method: str, number: str, time: int) -> None:
        walk, was_thrown = self._walk, number == "0"
        if was_thrown and not self._is_unwinding and self.walks:
            self._steps_before_unwinding = len(self.walks[-1])
        self._is_unwinding = was_thrown
        if method not in self._methods or not self._kinds.pop() or walk is None:
            return
        square = walk.knight
        if self._is_a_test(walk, walk.open_moves[-1]):
            walk.keep(len(walk) - 1)
            self._steps -= 1
        else:
            file = self._files[method]
            walk.backtrack(None if was_thrown else self._line(f"{file}:{number}"))
            self._steps += 1
        self._times_on_path[square] -= 1
        if not walk.open_moves:
            self._end_walk(time, has_ended=True)

    def _on_summary(self, calls: int, deepest: int, time: int, has_ended: bool) -> None:
        if self._walk is not None:
            self._walk.calls, self._walk.deepest, self._walk.is_cut = calls, deepest, True
            self._end_walk(time, has_ended)
        self._kinds.clear()
        self._open_calls = 0 if has_ended else 1

    def _on_stop(self, stop: Halt, line: CodeLine | None, time: int) -> None:
        self.stop = self.stop or stop
        self.looping_line = line
        self._end_walk(time, has_ended=False)

    def _on_queue(self, walk: Walk, kind: str, words: list[str]) -> None:
        queue, call = int(words[0]), walk.open_moves[-1]
        if call not in walk.queue_uses:
            walk.queue_uses[call] = QueueUse()
        use = walk.queue_uses[call]
        if kind == "insert":
            use.inserts.append(Insert(queue, int(words[1]), words[2], self._line(words[3])))
            self._last_user[queue] = call
            return
        if kind == "take":
            use.takes.append(Take(queue, int(words[1])))
        # It goes on with its loop, over a queue that is not the one that it filled.
        is_its_own = use.inserts and use.inserts[-1].queue == queue
        was_refilled = self._last_user.get(queue, call) != call
        has_resumed = use.inserts and len(walk) > call + 1
        if has_resumed and (was_refilled or not is_its_own) and walk.shares_a_queue_at is None:
            walk.shares_a_queue_at = len(walk)

    def _note_call(self, walk: Walk, square: Square) -> None:
        use = walk.queue_uses.get(walk.open_moves[-1]) if walk.open_moves else None
        if use:
            use.calls.append(square)
            if use.takes and use.takes[-1].led_to is None:
                use.takes[-1] = use.takes[-1]._replace(led_to=square)

    def _end_walk(self, time: int, has_ended: bool) -> None:
        if self._walk is not None:
            self._walk.seconds = (time - self._began) / 1e6
            self._walk.seconds_with_setup = (time - self._last_walk_ended) / 1e6
            self._walk.has_ended = has_ended
            self._walk = None
            self._last_walk_ended = time

    def _is_a_test(self, walk: Walk, move: int) -> bool:
        """A call that returns at once from a square that is not free was only a look at it."""
        if move == 0 or move != len(walk) - 1:
            return False
        square = walk.square(move)
        return self._times_on_path[square] > 1 or not self._board.holds(square)

    def _line(self, word: str) -> CodeLine | None:
        """A million steps share a few lines."""
        if word not in self._code_lines:
            file, _, number = word.rpartition(":")
            self._code_lines[word] = self.code_line(file, int(number))
        return self._code_lines[word]
