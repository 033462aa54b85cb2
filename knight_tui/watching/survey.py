"""Finding out how to start a program, which of its numbers are its square, and what its board is.

Some programs have their size written in the file. This module also makes resized copies of those.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import ceil

from ..running.crashes import CodeLine, crash_of
from ..solver.problem.board import Board
from .record.coordinates import Box, Coordinates, Reading, find_coordinates, first_box_in
from .record.logs import DAMAGED, recording_of
from .record.programs import CannotFollow, LoggedRun, Program, RunsAhead
from .record.recording import Observations, Recording
from .record.sources import Role, Source
from .record.trials import AS_THE_EXERCISE_SAYS, LARGEST_SIZE, MOST_CALLS, Halt, Trial, launches_for

StageListener = Callable[[str], object]
"""A function that is given a few words on what we are doing, such as "Running it on 5x5"."""

SECONDS_ON_A_SMALL_BOARD = 5

# If a program takes 5, 4 or 6 for its start and not its size, it is still on a chessboard.
_FIRST_SIZE = 5
_SECOND_SIZES = (4, 6)
_FALLBACK_SIZES = (8, 4)  # these are tried when the program makes no move on 5x5
_PROBE = Trial(0, most_calls=6_000, seconds=SECONDS_ON_A_SMALL_BOARD)
_MANY_CALLS = 200_000
_MOST_TAKES_FOR_SHOW = 4
_MOST_RESIZED_COPIES = 3


class Survey:
    """Runs a program, and remembers what its first runs showed about how to read its calls."""

    def __init__(self, program: Program, on_stage: StageListener, runs_at_once: int) -> None:
        self.program = program
        self.runs = RunsAhead(program, runs_at_once)
        self.coordinates: Coordinates | None = None
        """How to read a square from a call, or None if no call was seen to be a knight's move."""
        self.fixed_board: Board | None = None
        """The board that the program keeps to, whatever size it is given."""
        self.doubt_about_its_board = ""
        self.calls_per_move = 1.0
        """This is more than 1 if the program tests a square by calling itself."""
        self._launch_is_a_guess = program.role is Role.OTHER
        self._first_runs: list[LoggedRun] = []
        self._on_stage = on_stage

    def make(self, likely_next: Sequence[Trial]) -> list[Recording]:
        """Fill in the attributes of this survey, and return the recordings of the runs it took.

        The `likely_next` trials are started as soon as we know which methods to log.
        """
        self.runs.start(_PROBE._replace(size=size) for size in (_FIRST_SIZE, _SECOND_SIZES[0]))
        run = self._find_the_launch()
        self._first_runs = [run]
        reading = self._reading_of(run)
        for size in _FALLBACK_SIZES:
            if reading or _has_stalled(run):
                break
            run = self._probe(size)
            self._first_runs.append(run)
            reading = self._reading_of(run)
        if reading:
            self.coordinates = reading.coordinates
            self.start(likely_next)
            self._measure_the_board(run, reading)
        recordings = [self._read(run) for run in self._first_runs]
        if any(map(_is_of_a_helper, recordings)):
            self.coordinates = self.fixed_board = None
            return [self._read(run) for run in self._first_runs]
        self.calls_per_move = max(map(_calls_per_move, recordings))
        return recordings

    def record(self, trial: Trial) -> Recording:
        """Run the program once, logging only its search, and return the recording."""
        return self._read(self._run(self._adapted(trial)))

    def start(self, trials: Iterable[Trial]) -> None:
        """Start runs that `record` will probably be asked for, if there are cores to spare."""
        self.runs.start(map(self._adapted, trials))

    def calls_for(self, moves: int) -> int:
        """Count the calls that this many moves need, with the calls that only test a square."""
        return min(moves * ceil(self.calls_per_move), MOST_CALLS)

    def observations(self, untimed: Sequence[Recording]) -> Observations:
        """Put the program's recordings together with what this survey found out."""
        program, notes = self.program, []
        is_unusual = self.coordinates is None or program.launch != launches_for(Role.OTHER)[0]
        if self._launch_is_a_guess and is_unusual:
            notes.append(program.launch.in_words())
        if self.coordinates and (border := self.coordinates.border):
            notes.append(f"Its rows and columns count from {border}. Ours count from 0.")
        crash = untimed[0].crash
        return Observations(
            untimed=untimed,
            sources=program.sources,
            role=program.role,
            launch=program.launch,
            launch_is_a_guess=self._launch_is_a_guess,
            is_followed=self.coordinates is not None,
            has_a_fixed_board=self.fixed_board is not None,
            doubt_about_its_board=self.doubt_about_its_board,
            recursive_methods=program.recursive_methods,
            may_tell_the_time=program.may_tell_the_time,
            advice_on_its_crash=program.advice_on(crash.error) if crash else "",
            notes=notes,
        )

    def _adapted(self, trial: Trial) -> Trial:
        """Return the trial with the methods to log, and with a size that the program accepts."""
        if self.coordinates:
            trial = trial._replace(methods=self.coordinates.methods, fields=self.coordinates.fields)
        return trial._replace(size=self._first_runs[0].trial.size) if self.fixed_board else trial

    def _run(self, trial: Trial) -> LoggedRun:
        self._on_stage(f"Running it {self._place_of(trial)}")
        return self.runs.run(trial)

    def _read(self, run: LoggedRun) -> Recording:
        board, program = self._board_of(run.trial), self.program
        self._on_stage(f"Reading its calls {self._place_of(run.trial)}")
        recording = recording_of(
            run, board, self.coordinates, program.sources, program.role, program.runner.heartbeat
        )
        follows_our_size = self.coordinates is not None and not self.doubt_about_its_board
        recording.is_measured = bool(
            program.role is not Role.OTHER or self.fixed_board or follows_our_size
        )
        if recording.stop is Halt.THREADS:
            raise CannotFollow("It searches on two threads at once.")
        if self.fixed_board:
            _drop_starts_on_other_boards(recording)
        return recording

    def _board_of(self, trial: Trial) -> Board:
        return self.fixed_board or Board(trial.size, trial.size)

    def _place_of(self, trial: Trial) -> str:
        is_known = self.program.role is not Role.OTHER or self.fixed_board
        return f"on {self._board_of(trial)}" if is_known else f"with the size {trial.size}"

    def _reading_of(self, run: LoggedRun) -> Reading | None:
        """Find how to read the calls of this run as knight's moves, if there is a way."""
        broke_down = run.stop == Halt.LOOP or crash_of(run.execution) is not None
        is_a_strangers = self.program.role is Role.OTHER
        try:
            return find_coordinates(
                run.calls_and_returns(), run.trial.size, broke_down, is_a_strangers
            )
        except (ValueError, IndexError):
            raise CannotFollow(DAMAGED) from None

    def _probe(self, size: int) -> LoggedRun:
        """Run the program and log every recursive method, so that we can see which searches."""
        trial = _PROBE._replace(size=size)
        run = self._run(trial)
        if self.coordinates is None and run.stop == Halt.CALLS and not self._reading_of(run):
            return self._run(trial._replace(most_calls=_MANY_CALLS))
        return run

    def _find_the_launch(self) -> LoggedRun:
        """Try each way to start the program until one sets it searching, and return that run.

        If none does, choose a way with which the program made a recursive call, or did not crash.
        """
        runs = {}
        for launch in launches_for(self.program.role):
            self.program.launch = launch
            run = runs[launch] = self._probe(_FIRST_SIZE)
            if self._has_started(run):
                return run
        if self._launch_is_a_guess:
            # A program whose first call holds the size, with nothing else given, needs no guess.
            self.program.launch = AS_THE_EXERCISE_SAYS
            run = self._probe(_FIRST_SIZE)
            if any(word.endswith(f"={_FIRST_SIZE}") for word in next(run.calls_and_returns(), [])):
                self._launch_is_a_guess = False
                return run
        self.program.launch = max(runs, key=lambda launch: _promise_of(runs[launch]))
        return runs[self.program.launch]

    def _has_started(self, run: LoggedRun) -> bool:
        """Say whether the program got to work in this run, so that we need no other launch."""
        if _has_stalled(run):
            return True  # another launch would only be as slow
        if self.program.role is Role.OTHER and self.program.recursive_methods:
            returns = sum(line.startswith(b"return ") for line in run.log)
            return self._reading_of(run) is not None or returns > _FIRST_SIZE**2
        has_answered = run.execution.output.strip() and not crash_of(run.execution)
        return _has_called(run) or bool(has_answered)

    def _measure_the_board(self, first: LoggedRun, reading: Reading) -> None:
        """Run the program with a second size, to see whether its board follows the size."""
        boxes = {first.trial.size: first_box_in(first.calls_and_returns(), reading)}
        for size in _SECOND_SIZES:
            if _has_stalled(self._first_runs[-1]):
                break
            run = self._probe(size)
            self._first_runs.append(run)
            if other_reading := self._reading_of(run):
                boxes[size] = first_box_in(run.calls_and_returns(), other_reading)
                break
        self._compare(reading, {size: box for size, box in boxes.items() if box})

    def _compare(self, reading: Reading, boxes: dict[int, Box]) -> None:
        """Decide what the board is, from the box of squares that the program used at each size.

        The same box for two sizes means that the size is written in the file. A box that does not
        match the size that we gave means that we do not know the board.
        """
        measured = list(boxes.values())
        if len(measured) == 2 and measured[0].is_square and measured[0].is_like(measured[1]):
            board, border, is_full = measured[0].board, measured[0].corner[0], measured[0].is_full
            width = reading.size + 2 * reading.coordinates.border
            numbers_its_squares = len(reading.coordinates.names) == 1
            fits = not numbers_its_squares or width == board.cols + 2 * border
            if fits and board.rows <= LARGEST_SIZE and (is_full or board.rows > max(boxes)):
                self.fixed_board = board
                self.coordinates = reading.coordinates._replace(border=border)
                if not is_full:
                    self.doubt_about_its_board = (
                        f"It keeps to {board} whatever size it is given, but it enters too few "
                        "squares to show that this is its whole board."
                    )
                return
        stays_within = all(max(box.board) <= size for size, box in boxes.items())
        fills_one = any(box.board == Board(size, size) for size, box in boxes.items())
        if self.program.role is Role.OTHER and not (stays_within and fills_one):
            seen = [f"given {size} it keeps to {box.board}" for size, box in sorted(boxes.items())]
            self.doubt_about_its_board = (
                f"The size of its board is not known: {', and '.join(seen) or 'it hardly moves'}."
            )


def resized_copies(survey: Survey, size: int) -> Iterator[tuple[CodeLine, list[Source]]]:
    """Yield a few copies of a program in which the size that is written in the file may be changed.

    On its own board such a program may never have to backtrack, or may need hours to reach a tour.
    Each copy comes with the first line that differs.
    """
    assert survey.fixed_board and survey.coordinates
    old, sources = survey.fixed_board.rows, survey.program.sources
    margins = dict.fromkeys((0, 2 * survey.coordinates.border)) if size != old else ()
    copies = (copy for margin in margins for copy in _changed(sources, old + margin, size + margin))
    return islice(copies, _MOST_RESIZED_COPIES)


def _changed(
    sources: Sequence[Source], old: int, new: int
) -> Iterator[tuple[CodeLine, list[Source]]]:
    """Change `old` to `new` where it may set a size: on all such lines of a file, then on each."""
    # This matches the 8 of `N = 8;` and of `Board(8, 8)`, but not of `range(8)` or `k <= 8`.
    setting = re.compile(rf"((?<![=<>!])=|(?<!range)\(|,)(\s*){old}(?=\s*([;,)#]|$))")
    for at, source in enumerate(sources):
        code = (source.code if source.is_java else source.text).split("\n")
        found = [
            row
            for row, line in enumerate(code)
            if setting.search(line) and not re.match(r"\s*(for\b|#)", line)
        ]
        for rows in ([found] if len(found) > 1 else []) + [[row] for row in found]:
            lines = source.text.split("\n")
            for row in rows:
                lines[row] = setting.sub(rf"\g<1>\g<2>{new}", lines[row])
            copies = [*sources[:at], source._replace(text="\n".join(lines)), *sources[at + 1 :]]
            yield CodeLine(source.name, rows[0] + 1), copies


def _promise_of(run: LoggedRun) -> tuple[bool, bool]:
    return _has_called(run), crash_of(run.execution) is None


def _has_called(run: LoggedRun) -> bool:
    return any(run.calls_and_returns())


def _has_stalled(run: LoggedRun) -> bool:
    return run.execution.status is None or run.stop in (Halt.LOOP, Halt.TIME)


def _calls_per_move(recording: Recording) -> float:
    walks = recording.walks
    moves = sum(sum(map(walk.is_move, range(len(walk)))) for walk in walks)
    return sum(walk.calls for walk in walks) / moves if moves else 1


def _drop_starts_on_other_boards(recording: Recording) -> None:
    """Drop the first start that fills a board of another size, and every start after it.

    A program with its size in the file may go through several sizes, such as 5, 6 and 8.
    """
    for index, walk in enumerate(recording.walks[1:], 1):
        squares = {step.square for step in walk.steps if step.square}
        reach = max(map(max, squares)) + 1
        if reach != recording.board.rows and 2 * len(squares) > reach**2:
            del recording.walks[index:]
            return


def _is_of_a_helper(recording: Recording) -> bool:
    """Say whether the calls that we followed are those of a helper method, and not of the search.

    A search with a stack of its own may still recurse to fill a region. Such a helper starts far
    too often, or makes its moves while the program uses its queue somewhere else.
    """
    walks = recording.walks
    if len(walks) > 2 * recording.board.area:
        return True
    has_moves = any(walk.deepest > 1 for walk in walks)
    queues_elsewhere = recording.queue_takes > _MOST_TAKES_FOR_SHOW
    return has_moves and queues_elsewhere and not any(walk.queue_uses for walk in walks)
