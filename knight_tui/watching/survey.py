"""Finding out what a program is: how it starts, which numbers are its square, and its board."""

from collections.abc import Callable
from math import ceil

from ..running.crashes import crash_of
from ..solver.problem.board import Board
from .record.boxes import Box, boxes_in
from .record.launches import launches_for
from .record.logs import DAMAGED, recording_of, words_in
from .record.programs import CannotFollow, LoggedRun, Program
from .record.recording import Recording
from .record.sources import Role
from .record.squares import Coordinates, Reading, find_coordinates
from .record.trials import LARGEST_SIZE, MOST_CALLS, Halt, Trial

StageListener = Callable[[str], object]
"""Hears a few words on what is being done."""

SECONDS_ON_A_SMALL_BOARD = 5

# A program that takes these for its start is still on a chessboard. 5x5 has a tour, and 4x4 none.
_FIRST_SIZE = 5
_SECOND_SIZES = (4, 6)
_SIZES_FOR_A_SHY_PROGRAM = (8, 4)
_FEW_CALLS = 6_000
_MANY_CALLS = 200_000
_MOST_TAKES_FOR_SHOW = 4
_NO_BOX = Box((0, 0), Board(0, 0), 0)


class Survey:
    """Runs a program, and keeps what the first runs showed of how to read it."""

    def __init__(self, program: Program, on_stage: StageListener) -> None:
        self.program = program
        self.coordinates: Coordinates | None = None
        self.fixed_board: Board | None = None
        """The board that it keeps to, whatever size it is given."""
        self.doubt_about_its_board = ""
        self.calls_per_move = 1.0
        """More than 1 if it tests a square by calling itself."""
        self.first_runs: list[LoggedRun] = []
        self._on_stage = on_stage

    def make(self) -> list[Recording]:
        """Find all that out, and give the recordings of the runs that it took."""
        run = self._find_the_launch()
        self.first_runs = [run]
        reading = _reading_of(run)
        for size in _SIZES_FOR_A_SHY_PROGRAM:
            if reading or _has_stalled(run):
                break
            run = self._probe(size)
            self.first_runs.append(run)
            reading = _reading_of(run)
        if reading:
            self.coordinates = reading.coordinates
            self._measure_the_board(run, reading)
        recordings = [self._read(run) for run in self.first_runs]
        if any(map(_is_of_a_mere_helper, recordings)):
            self.coordinates = self.fixed_board = None
            return [self._read(run) for run in self.first_runs]
        self.calls_per_move = max(map(_calls_per_move, recordings))
        return recordings

    def record(self, trial: Trial) -> Recording:
        if self.coordinates:
            trial = trial._replace(methods=self.coordinates.methods, fields=self.coordinates.fields)
        if self.fixed_board:
            trial = trial._replace(size=self.first_runs[0].trial.size)
        return self._read(self._run(trial))

    def calls_for(self, moves: int) -> int:
        """Allow for its tests. A large board has more moves from each square than a small one."""
        return min(moves * ceil(self.calls_per_move), MOST_CALLS)

    def _run(self, trial: Trial) -> LoggedRun:
        self._on_stage(f"Running it on {self._board_of(trial)}")
        return self.program.run(trial)

    def _read(self, run: LoggedRun) -> Recording:
        board, program = self._board_of(run.trial), self.program
        self._on_stage(f"Reading its calls on {board}")
        recording = recording_of(
            run, board, self.coordinates, program.sources, program.role, program.runner.heartbeat
        )
        if recording.stop is Halt.THREADS:
            raise CannotFollow("It searches on two threads at once.")
        if self.fixed_board:
            _keep_to_one_board(recording)
        return recording

    def _board_of(self, trial: Trial) -> Board:
        return self.fixed_board or Board(trial.size, trial.size)

    def _probe(self, size: int) -> LoggedRun:
        """Log every recursive method, for long enough to see which is the search."""
        trial = Trial(size, most_calls=_FEW_CALLS, seconds=SECONDS_ON_A_SMALL_BOARD)
        run = self._run(trial)
        if self.coordinates is None and _stop_of(run) == Halt.CALLS and not _reading_of(run):
            return self._run(trial._replace(most_calls=_MANY_CALLS))
        return run

    def _find_the_launch(self) -> LoggedRun:
        """Try each way to start it, until one sets it searching. Failing that, keep the best."""
        runs = {}
        for launch in launches_for(self.program.role):
            self.program.launch = launch
            run = runs[launch] = self._probe(_FIRST_SIZE)
            if self._has_started(run):
                return run
        self.program.launch = max(runs, key=lambda launch: _promise_of(runs[launch]))
        return runs[self.program.launch]

    def _has_started(self, run: LoggedRun) -> bool:
        if _has_stalled(run):
            return True  # another way would only be as slow
        if self.program.role is Role.OTHER and self.program.recursive_methods:
            return _reading_of(run) is not None or run.log.count(b"\nreturn ") > _FIRST_SIZE**2
        has_answered = run.execution.output.strip() and not crash_of(run.execution)
        return b"call " in run.log or bool(has_answered)

    def _measure_the_board(self, first: LoggedRun, reading: Reading) -> None:
        if _has_stalled(first):
            return
        box = _box_of(first, reading)
        for size in _SECOND_SIZES:
            run = self._probe(size)
            self.first_runs.append(run)
            if other_reading := _reading_of(run):
                self._compare(reading, {first.trial.size: box, size: _box_of(run, other_reading)})
                return
            if _has_stalled(run):
                return
        self._compare(reading, {first.trial.size: box})

    def _compare(self, reading: Reading, given: dict[int, Box | None]) -> None:
        boxes = {size: box for size, box in given.items() if box}
        first, *others = boxes.values() if boxes else [_NO_BOX]
        if others and first.is_a_board and first.is_like(others[0]):
            border = first.corner[0]
            width = reading.size + 2 * reading.coordinates.border
            is_a_count = len(reading.coordinates.names) == 1
            fits = not is_a_count or width == first.board.cols + 2 * border
            if fits and first.board.rows <= LARGEST_SIZE:
                self.fixed_board = first.board
                self.coordinates = reading.coordinates._replace(border=border)
                return
        stays_within = all(max(box.board) <= size for size, box in boxes.items())
        fills_one = any(box.board == Board(size, size) for size, box in boxes.items())
        if self.program.role is Role.OTHER and not (stays_within and fills_one):
            seen = [f"given {size} it keeps to {box.board}" for size, box in sorted(boxes.items())]
            self.doubt_about_its_board = (
                f"The size of its board is not known: {', and '.join(seen) or 'it hardly moves'}."
            )


def _reading_of(run: LoggedRun) -> Reading | None:
    broke_down = _stop_of(run) == Halt.LOOP or crash_of(run.execution) is not None
    try:
        return find_coordinates(words_in(run.log), run.trial.size, broke_down)
    except (ValueError, IndexError):
        raise CannotFollow(DAMAGED) from None


def _box_of(run: LoggedRun, reading: Reading) -> Box | None:
    return next(filter(None, boxes_in(words_in(run.log), reading)), None)


def _stop_of(run: LoggedRun) -> str:
    return run.log.rpartition(b"stop ")[2].partition(b" ")[0].decode(errors="replace")


def _has_stalled(run: LoggedRun) -> bool:
    return run.execution.status is None or _stop_of(run) in (Halt.LOOP, Halt.TIME)


def _promise_of(run: LoggedRun) -> tuple[bool, bool]:
    return b"call " in run.log, crash_of(run.execution) is None


def _calls_per_move(recording: Recording) -> float:
    walks = recording.walks
    moves = sum(sum(map(walk.is_move, range(len(walk)))) for walk in walks)
    return sum(walk.calls for walk in walks) / moves if moves else 1


def _keep_to_one_board(recording: Recording) -> None:
    """Drop the starts from the first that leaves the board, which may be those of another size."""
    for index, walk in enumerate(recording.walks[1:], 1):
        squares = {step.square for step in walk.steps if step.square}
        reach = max(map(max, squares)) + 1
        if reach != recording.board.rows and 2 * len(squares) > reach**2:
            del recording.walks[index:]
            return


def _is_of_a_mere_helper(recording: Recording) -> bool:
    """A search with a stack of its own may still recurse to fill a region, or to print a path."""
    walks = recording.walks
    if len(walks) > 2 * recording.board.area:
        return True
    has_moves = any(walk.deepest > 1 for walk in walks)
    queues_elsewhere = recording.queue_takes > _MOST_TAKES_FOR_SHOW
    return has_moves and queues_elsewhere and not any(walk.queue_uses for walk in walks)
