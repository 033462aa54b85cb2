"""Choosing a program's runs on large boards, which show its speed.

On a large board, even a right search often gets stuck, because of how it breaks ties. So we time
only one move for each square, and then look for some large board that the program does fill.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ...watching.investigator import Investigator
from ...watching.record.recording import Recording
from ...watching.record.sources import Role
from ...watching.record.trials import NO_LIMIT, Halt, Trial

TIME_LIMITS = {Role.DELUXE: (215, 3), Role.SCAN: (490, 8)}
"""Each program's largest size in the exercise, and the processor seconds that it may take to make
a move for each square. The exercise's own programs need about a tenth of that time."""
CLEARLY_OVER = 3
"""A run is stopped, and is too slow beyond doubt, when it has taken this many times its limit."""
MOVES_FOR_A_WRONG_SEARCH = 1_000_000
"""A wrong search fails on speed if it is stuck, so we let it make this many moves first."""

# Each of these boards has more than 32,767 squares, the most that a Java short holds.
_OTHER_SIZES = (200, 190, 186, 184, 182, 185, 183)
_MOVES_TO_SPARE = 1_000
_MOVES_IN_DETAIL = 2_000  # the timed run records this many moves, to check that they keep the rule
# A simulated second lasts this many moves for each square, so a lucky start can fill the board.
_MOVES_PER_SQUARE_IN_A_SECOND = 1.25
_SECONDS_OF_A_SCAN = 20


@dataclass(frozen=True)
class LargeBoards:
    """What is known of a program from small boards, which decides its runs on large ones."""

    investigator: Investigator
    second_word: str
    is_followed: bool
    has_a_wrong_search: bool
    has_a_wrong_clock: bool

    def record(self) -> Iterator[Recording]:
        """Yield the timed run on the program's largest board, and then any other runs needed."""
        program = self.investigator.program
        yield (timed := self._run_one_start(TIME_LIMITS[program.role][0]))
        if not self.is_followed or timed.stop not in (Halt.EXIT, Halt.CALLS):
            return
        if program.role is Role.DELUXE and self.has_a_wrong_search:
            yield from self._try_a_wrong_deluxe(timed)
        elif self.has_a_wrong_search or self.has_a_wrong_clock:
            yield from self._try_a_wrong_scan()
        elif program.may_have_a_timer:
            # How far the program gets before its timer rings depends on this machine.
            yield self._run_one_start(_OTHER_SIZES[0], in_detail=True)
        elif program.role is Role.SCAN and is_stuck(timed):
            yield (scan := self._run_a_whole_scan(_OTHER_SIZES[0]))
            if is_stuck(scan) or not fills_the_board(scan):
                yield from self._try_a_right_search(timed)
        else:
            yield from self._try_a_right_search(timed)

    def _try_a_right_search(self, timed: Recording) -> Iterator[Recording]:
        """Try other sizes for as long as a search that has shown no fault is stuck.

        These runs record only how deep they go. We repeat a run with every step recorded if it
        ends too soon, or if it seems to search on from a full board. We also do that if the search
        is stuck on every size, since only its steps can then show that this is bad luck.
        """
        for size in (timed.board.rows, *_OTHER_SIZES):
            recording = timed
            if size != timed.board.rows:
                yield (recording := self._run_one_start(size))
            ends_too_soon = recording.stop is Halt.EXIT and not fills_the_board(recording)
            if ends_too_soon or (is_stuck(recording) and recording.deepest >= size * size):
                yield (recording := self._run_one_start(size, in_detail=True))
            if not is_stuck(recording) or recording.deepest >= size * size:
                return
        yield self._run_one_start(_OTHER_SIZES[0], in_detail=True)

    def _try_a_wrong_deluxe(self, recording: Recording) -> Iterator[Recording]:
        """Run a faulty deluxe on more sizes, until it is stuck, or both fills and fails a board."""
        outcomes = set()
        for size in _OTHER_SIZES:
            outcomes.add(fills_the_board(recording))
            if recording.stop is not Halt.EXIT or outcomes == {True, False}:
                return
            yield (recording := self._run_one_start(size))

    def _try_a_wrong_scan(self) -> Iterator[Recording]:
        """Scan one size after another, until the first start of one of them finds no tour."""
        for size in _OTHER_SIZES:
            yield (scan := self._run_a_whole_scan(size))
            if not (scan.stop is Halt.EXIT and len(scan.walks) == 1 and fills_the_board(scan)):
                return

    def _run_one_start(self, size: int, in_detail: bool = False) -> Recording:
        """Run the program's first start, for a move to each square and some moves to spare.

        A faulty deluxe loses marks if it is stuck, so we allow it more moves and more starts.
        """
        program, calls_per_move = self.investigator.program, self.investigator.calls_for(1)
        timed_size, limit = TIME_LIMITS[program.role]
        to_spare, moves_in_detail = _MOVES_TO_SPARE, _MOVES_IN_DETAIL if size == timed_size else 1
        most_starts = 1 if self.is_followed and not program.may_have_a_timer else NO_LIMIT
        if program.role is Role.DELUXE and self.has_a_wrong_search:
            to_spare, moves_in_detail, most_starts = MOVES_FOR_A_WRONG_SEARCH, 1, NO_LIMIT
        trial = Trial(
            size,
            self.second_word,
            most_calls=(size * size + to_spare) * calls_per_move,
            most_starts=most_starts,
            most_uses=0,
            calls_in_detail=NO_LIMIT if in_detail else moves_in_detail * calls_per_move,
            seconds=limit * CLEARLY_OVER * (2 if in_detail else 1),
        )
        return self.investigator.record(trial)

    def _run_a_whole_scan(self, size: int) -> Recording:
        """Let a scan go from one start to the next, for 20 seconds of a simulated clock."""
        moves_in_a_second = round(size * size * _MOVES_PER_SQUARE_IN_A_SECOND)
        calls_in_a_second = self.investigator.calls_for(moves_in_a_second)
        trial = Trial(
            size,
            most_calls=calls_in_a_second * _SECONDS_OF_A_SCAN,
            most_uses=0,
            calls_in_detail=1,
            tick=1 / calls_in_a_second,
        )
        return self.investigator.record(trial)


def is_stuck(recording: Recording) -> bool:
    """Say whether the program was still searching when we stopped this run."""
    return recording.stop in (Halt.CALLS, Halt.TIME)


def fills_the_board(recording: Recording) -> bool:
    """Say whether a path had all the squares but one. The last square may need no call."""
    return recording.deepest >= recording.board.area - 1
