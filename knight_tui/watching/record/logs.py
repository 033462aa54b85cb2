"""Reading the log of a run, to make its recording.

Each line of a log is one of these. A LINE is FILE:NUMBER.

    call METHOD LINE NAME=NUMBER...
    return METHOD NUMBER            NUMBER is the return's line, or 0 after an exception
    insert QUEUE INDEX KEY LINE
    take QUEUE INDEX
    ask QUEUE                       the program asked a queue what it holds
    emptied                         we emptied that queue, to force a retreat
    look LINE                       the program read its clock
    time MICROSECONDS               a start began or ended at this time
    summary CALLS DEEPEST STATE     totals for a start that was not logged to its end
    stop WHY LINE SECONDS           the run ended, after this much processor time
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from sys import intern

from ...formats.program_output import squares_printed
from ...running.crashes import CodeLine, Crash, crash_of
from ...running.processes import Execution, Heartbeat
from ...solver.problem.board import Board, Square
from .coordinates import Coordinates, numbers_in
from .programs import CannotFollow, LoggedRun
from .recording import ClockLook, Insert, QueueUse, Recording, Step, Take, Walk, end_at_the_tour
from .sources import Role, Source, names_by_copy
from .trials import MOST_STEPS, Halt

DAMAGED = "The record of its calls is damaged."

_LINES_BETWEEN_HEARTBEATS = 2_000
_MOST_LINES_REMEMBERED = 20_000

_Event = Callable[[], None]


def recording_of(
    run: LoggedRun,
    board: Board,
    coordinates: Coordinates | None,
    sources: Sequence[Source],
    role: Role,
    heartbeat: Heartbeat,
) -> Recording:
    """Read a log. Without coordinates the recording has no walks, but says how the run ended."""
    reader = _LogReader(board, coordinates, sources)
    try:
        reader.read(run.log, heartbeat)
    except (ValueError, IndexError):
        raise CannotFollow(DAMAGED) from None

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
        begins_with_no_square=reader.begins_with_no_square,
        has_used_its_time=reader.stop is Halt.TIME,
        processor_seconds=reader.processor_seconds,
        retreat=run.trial.retreat,
        arguments=run.arguments,
        queue_takes=reader.queue_takes,
        failed_in_a_recursion=reader.is_in_a_recursion and stop in (Halt.CRASH, Halt.LOOP),
    )
    if coordinates is None:
        _note_the_first_call(recording, run, reader)

    def may_leave_out_the_last_call() -> bool:
        return role is Role.SCAN or squares_printed(recording.output, board) != board.area - 1

    for walk in recording.walks:
        end_at_the_tour(walk, board, may_leave_out_the_last_call)
    return recording


def stop_of(execution: Execution, crash: Crash | None, logged: Halt | None) -> Halt:
    """Decide why a run ended. `logged` is the reason that its log gives, if it gives one."""
    if crash:
        return Halt.MEMORY if crash.is_out_of_memory else Halt.CRASH
    if execution.flooded:
        return Halt.OUTPUT
    if logged:
        return logged
    return Halt.EXIT if execution.status == 0 else Halt.TIME


def _note_the_first_call(recording: Recording, run: LoggedRun, reader: "_LogReader") -> None:
    """Add to the recording its first recursive call, and whether any call made another."""
    events = list(run.calls_and_returns())
    recording.has_recursed = any(one[0] == two[0] == "call" for one, two in pairwise(events))
    if events:
        _, method, _, *numbers = events[0]
        recording.first_call = Step(None, None, method, " ".join(numbers))
    if len(events) > 1 and events[1][0] == "return":
        recording.first_return = reader.code_line(_file_of(events[1][1]), int(events[1][2]))


def _file_of(method: str) -> str:
    """Return the file from a method's logged name, such as "go@Tour.java:12"."""
    return method.split("@")[1].partition(":")[0]


class _LogReader:
    """Turns the lines of a log into walks. Each kind of line has a method named `_on_...`."""

    def __init__(
        self, board: Board, coordinates: Coordinates | None, sources: Sequence[Source]
    ) -> None:
        self.walks: list[Walk] = []
        self.stop: Halt | None = None
        self.looping_line: CodeLine | None = None
        self.processor_seconds = 0.0
        self.queue_takes = 0
        self.begins_with_no_square = False
        self._board = board
        self._coordinates = coordinates
        self._methods = coordinates.methods if coordinates else ()
        self._names = names_by_copy(sources)
        self._code_lines: dict[str, CodeLine | None] = {"-": None}
        self._steps = 0
        self._open_calls = 0  # this counts calls of any recursive method
        self._is_unwinding = False  # an exception is ending one call after another
        self._now = 0.0
        self._last_walk_ended = 0.0

        # These are about the present walk, which is the search from one start.
        self._walk: Walk | None = None
        self._began = 0.0
        self._squares: list[Square | None] = []  # each open call's square, if it was a move
        self._times_on_path: defaultdict[Square, int] = defaultdict(int)
        self._last_user: dict[int, int] = {}  # the call that last put an item in each queue
        self._steps_before_unwinding = 0
        self._is_in_a_new_call = False  # the open call has made no call of its own

    @property
    def is_in_a_recursion(self) -> bool:
        return self._open_calls > 0 or self._is_unwinding

    def code_line(self, file: str, number: int) -> CodeLine:
        return CodeLine(self._names.get(file, file), number)

    def read(self, log: Sequence[bytes], heartbeat: Heartbeat) -> None:
        """Apply each line of the log in turn, up to the limit of steps."""
        # A search that is stuck repeats a few lines a million times, so each is parsed only once.
        events: dict[bytes, _Event] = {}
        for first in range(0, len(log), _LINES_BETWEEN_HEARTBEATS):
            heartbeat()
            if len(events) > _MOST_LINES_REMEMBERED:
                events.clear()
            for line in log[first : first + _LINES_BETWEEN_HEARTBEATS]:
                if line in events:
                    events[line]()
                elif line.startswith((b"insert ", b"take ", b"ask ")):  # these seldom repeat
                    self._on_queue(line.decode().split())
                else:
                    events.setdefault(line, self._parse(line.decode().split()))()
                if self._steps >= MOST_STEPS:
                    self.stop = Halt.CALLS
                    return

    def close(self, stop: Halt) -> None:
        """Finish the last walk, according to the way in which the run ended."""
        if not self.walks:
            return
        walk = self.walks[-1]
        if stop in (Halt.CRASH, Halt.MEMORY) and self._is_unwinding and not walk.is_cut:
            walk.keep(self._steps_before_unwinding)
            walk.has_ended = False
        if walk.has_ended:
            return
        if walk.open_moves and not walk.is_cut and self._is_a_test(walk, walk.knight):
            walk.keep(len(walk) - 1)
        if stop is Halt.EXIT:
            walk.leave_every_call()
        elif stop not in (Halt.CRASH, Halt.LOOP):
            walk.is_cut = True

    def _parse(self, words: list[str]) -> _Event:
        """Return a function that applies this line of the log to the present walk."""
        match words:
            case ["call", method, line, *numbers] if self._coordinates and method in self._methods:
                square = self._coordinates.square(numbers_in(numbers), self._board.cols)
                step = Step(square, self._line(line), intern(method), " ".join(numbers))
                return partial(self._on_call, step)
            case ["call", *_]:
                return self._on_another_call
            case ["return", method, "0"]:
                return partial(self._on_exception, method in self._methods)
            case ["return", method, number] if method in self._methods:
                line = f"{_file_of(method)}:{number}"
                return partial(self._on_return, Step(None, self._line(line)))
            case ["return", *_]:
                return self._on_another_return
            case ["emptied"]:
                return self._on_emptied
            case ["look", line]:
                return partial(self._on_look, self._line(line))
            case ["time", microseconds]:
                return partial(self._on_time, int(microseconds) / 1e6)
            case ["summary", calls, deepest, state]:
                return partial(self._on_summary, int(calls), int(deepest), state == "ended")
            case ["stop", why, line, seconds]:
                return partial(self._on_stop, Halt(why), self._line(line), float(seconds))
        raise ValueError(words)

    def _on_another_call(self) -> None:
        self._open_calls += 1
        self._is_unwinding = False

    def _on_another_return(self) -> None:
        self._open_calls -= 1
        self._is_unwinding = False

    def _on_call(self, step: Step) -> None:
        self._open_calls += 1
        self._is_unwinding = False
        square = step.square
        if self._walk is None and square is not None:
            self._begin_a_walk()
        walk = self._walk
        if walk is not None:
            walk.calls += 1
        self._is_in_a_new_call = False
        # A call for the square that the knight is on carries on its caller's work.
        path = walk.open_moves if walk is not None else None
        if walk is None or square is None or (path and square == walk.steps[path[-1]].square):
            self._squares.append(None)
            return
        if path and path[-1] in walk.queue_uses:
            walk.queue_uses[path[-1]].note_a_call(square)
        walk.move(step)
        self._squares.append(square)
        self._times_on_path[square] += 1
        self._is_in_a_new_call = True
        self._steps += 1

    def _on_return(self, step: Step) -> None:
        self._open_calls -= 1
        self._is_unwinding = False
        walk, square = self._walk, self._squares.pop()
        if walk is None or square is None:
            return
        if self._is_in_a_new_call and self._is_a_test(walk, square):
            walk.keep(len(walk) - 1)
            self._steps -= 1
        else:
            walk.backtrack(step)
            self._steps += 1
        self._times_on_path[square] -= 1
        self._is_in_a_new_call = False
        if not walk.open_moves:
            self._end_the_walk(has_ended=True)

    def _on_exception(self, is_of_the_search: bool) -> None:
        if not self._is_unwinding and self.walks:
            walk = self.walks[-1]
            # A call that only tested a square is about to be dropped, so it does not count.
            is_a_test = bool(walk.open_moves) and self._is_a_test(walk, walk.knight)
            self._steps_before_unwinding = len(walk) - is_a_test
        if is_of_the_search:
            self._on_return(Step(None))
        else:
            self._open_calls -= 1
        self._is_unwinding = True

    def _on_time(self, seconds: float) -> None:
        self._now = seconds

    def _on_look(self, line: CodeLine | None) -> None:
        if self._walk is not None:
            self._walk.looks.append(ClockLook(len(self._walk), self._walk.calls, line))

    def _on_emptied(self) -> None:
        if self._walk is not None:
            self._walk.emptied.add(self._walk.open_moves[-1])

    def _on_summary(self, calls: int, deepest: int, has_ended: bool) -> None:
        if self._walk is not None:
            self._walk.calls, self._walk.deepest, self._walk.is_cut = calls, deepest, True
            self._end_the_walk(has_ended)
        self._squares.clear()
        self._open_calls = 0 if has_ended else 1

    def _on_stop(self, stop: Halt, line: CodeLine | None, seconds: float) -> None:
        self.stop = self.stop or stop
        self.looping_line = line
        self.processor_seconds = seconds
        self._end_the_walk(has_ended=False)

    def _on_queue(self, words: list[str]) -> None:
        kind, queue, walk = words[0], int(words[1]), self._walk
        if kind == "take":
            self.queue_takes += 1
        if walk is None:
            return
        call = walk.open_moves[-1]
        if call not in walk.queue_uses:
            walk.queue_uses[call] = QueueUse()
        use = walk.queue_uses[call]
        if kind == "insert":
            use.inserts.append(Insert(queue, int(words[2]), words[3], self._line(words[4])))
            self._last_user[queue] = call
            return
        if kind == "take":
            use.takes.append(Take(queue, int(words[2])))
        # Calls share a queue if one goes on with its loop, over items that another call put in.
        is_its_own = use.inserts and use.inserts[-1].queue == queue
        was_refilled = self._last_user.get(queue, call) != call
        has_resumed = use.inserts and len(walk) > call + 1
        if has_resumed and (was_refilled or not is_its_own) and walk.shares_a_queue_at is None:
            walk.shares_a_queue_at = len(walk)

    def _begin_a_walk(self) -> None:
        self.begins_with_no_square |= bool(self._squares)
        self._walk, self._began = Walk(), self._now
        self.walks.append(self._walk)
        self._times_on_path.clear()
        self._last_user.clear()

    def _end_the_walk(self, has_ended: bool) -> None:
        if self._walk is not None:
            self._walk.seconds = self._now - self._began
            self._walk.seconds_with_setup = self._now - self._last_walk_ended
            self._walk.has_ended = has_ended
            self._walk = None
            self._last_walk_ended = self._now

    def _is_a_test(self, walk: Walk, square: Square) -> bool:
        """Say whether the open call was no move, and only tested a square that is not free."""
        is_taken = self._times_on_path[square] > 1 or not self._board.holds(square)
        return is_taken and self._is_in_a_new_call and len(walk) > 1

    def _line(self, word: str) -> CodeLine | None:
        if word not in self._code_lines:
            file, _, number = word.rpartition(":")
            self._code_lines[word] = self.code_line(file, int(number))
        return self._code_lines[word]
