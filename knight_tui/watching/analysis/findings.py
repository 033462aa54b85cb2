"""The rule that a search is held to, and the record of a fault: its place, symptom and cause."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, StrEnum
from typing import NamedTuple

from ...running.crashes import CodeLine
from ...solver.problem.board import Square
from ..record.recording import Recording, Walk


class Order(Enum):
    """The order in which a call tries its moves. Each value ends "It tried its moves ..."."""

    DEGREE = "in order of degree"
    FIXED = "in one fixed order"
    ANY = "in an order of its own"


class Rule(NamedTuple):
    """What a search must do: try every free move, in this order."""

    order: Order = Order.ANY
    may_go_on: bool = False
    """Whether the search may go on after a tour, as it does in a program that counts tours."""
    allows_pruning: bool = True
    """Whether the search may skip a move when it is plain to see that no tour lies that way."""
    may_stop_short: bool = False
    """Whether the search may end one square before a tour. That fault can then hide no other."""

    def in_any_order(self) -> "Rule":
        return self._replace(order=Order.ANY)


class Symptom(StrEnum):
    """What a program was seen to do wrong, whatever the cause."""

    NOT_A_MOVE = "not_a_move"
    OFF_THE_BOARD = "off_the_board"
    VISITED = "visited"
    TRIED_TWICE = "tried_twice"
    OUT_OF_ORDER = "out_of_order"
    GAVE_UP_EARLY = "gave_up_early"
    SEARCHED_ON = "searched_on"  # the program filled the board, and then backtracked
    STOPPED = "stopped"  # the search ended with no tour, and with moves left to try
    NO_MOVE = "no_move"  # the first call returned at once
    WENT_ON = "went_on"  # the program had a tour, and tried another start
    WRONG_SIZE = "wrong_size"  # the program did not search the board that it was given
    FALSE_ANSWER = "false_answer"
    CRASH = "crash"
    ENDLESS_LOOP = "endless_loop"
    CLOCK = "clock"  # a scan did not give a start its one second


class Misstep(NamedTuple):
    """A wrong step. `step` is its index in the walk, which is the number of steps before it."""

    symptom: Symptom
    step: int
    knight: Square | None = None
    taken: Square | None = None  # where a wrong move went
    better: Square | None = None  # where the knight should have gone
    taken_degree: int = 0
    better_degree: int = 0


class Aspect(StrEnum):
    """The parts of a program that are judged apart, so that a fault in one hides no other."""

    BACKTRACKING = "backtracking"
    ORDER = "order"
    GIVING_UP = "giving_up"
    AFRESH = "afresh"
    ANSWERS = "answers"  # whether what the program printed is true
    THE_REST = "the_rest"  # what the program does before and after its search


class Mistake(StrEnum):
    """A cause of a fault. We name one only if the recordings fit it, and fit no other cause."""

    LEFT_MARKED = "left_marked"
    START_NOT_MARKED = "start_not_marked"
    MARKED_TOO_LATE = "marked_too_late"
    EDGE_LEFT_OUT = "edge_left_out"
    SIZE_SHADOWED = "size_shadowed"
    ONE_MOVE_ONLY = "one_move_only"
    LOOP_ENDS_EARLY = "loop_ends_early"
    SHARED_QUEUE = "shared_queue"
    HIGHEST_FIRST = "highest_first"
    NOT_ORDERED = "not_ordered"
    DEGREE_COUNTS_VISITED = "degree_counts_visited"
    DEGREE_LEAVES_OUT_A_MOVE = "degree_leaves_out_a_move"
    SAME_KEY_FOR_ALL = "same_key_for_all"
    WRONG_KEY = "wrong_key"
    TABLE_OF_MOVES = "table_of_moves"
    SKIPS_DEGREE_ZERO = "skips_degree_zero"
    STOPS_SHORT = "stops_short"
    COUNT_NOT_LOWERED = "count_not_lowered"
    NEVER_GIVES_UP = "never_gives_up"
    WRONG_LIMIT = "wrong_limit"
    DOES_NOT_UNWIND = "does_not_unwind"
    CLOCK_NOT_RESET = "clock_not_reset"
    BOARD_NOT_CLEARED = "board_not_cleared"
    GIVING_UP_IS_A_TOUR = "giving_up_is_a_tour"


class Diagnosis(NamedTuple):
    """The cause of a fault, with the words that explain it to the student."""

    mistake: Mistake | None  # None if several causes fit, and the words say what to check
    words: str
    line: CodeLine | None = None  # a line that is more useful than that of the wrong step
    blames_the_line: bool = False


class Finding(NamedTuple):
    """A fault: the run and the step where it shows, what was seen, and perhaps its cause."""

    recording: Recording
    walk: Walk | None  # None if the fault is not at any step
    misstep: Misstep
    seen: str
    """A sentence about the symptom."""
    line: CodeLine | None
    diagnosis: Diagnosis | None = None
    blames_the_line: bool = False
    """Whether `line` is the one to mend. Otherwise `line` is only where the program was."""
    follows_another: bool = False
    """Whether another fault explains this one."""

    @property
    def step_number(self) -> int:
        """The number of the wrong step as the screen shows it, counting from 1."""
        return self.misstep.step + 1

    @property
    def mistake(self) -> Mistake | None:
        return self.diagnosis.mistake if self.diagnosis else None

    @property
    def call(self) -> str:
        """The call that the program was in at the wrong step, such as go(i=2, j=1), or ""."""
        path = self.walk.path_before(min(self.misstep.step, len(self.walk))) if self.walk else []
        call = self.walk.steps[path[-1]].call if self.walk and path else ""
        return "" if call.endswith("()") else call

    def diagnosed(self, diagnosis: Diagnosis | None) -> "Finding":
        """Return a copy of this finding with that cause, and the cause's line if there is one."""
        if diagnosis and diagnosis.line:
            line, blames = diagnosis.line, diagnosis.blames_the_line
            return self._replace(diagnosis=diagnosis, line=line, blames_the_line=blames)
        return self._replace(diagnosis=diagnosis)


@contextmanager
def naming_a_cause() -> Iterator[None]:
    """Log any exception from the block and carry on, since no verdict depends on a cause.

    A faulty program can make steps that nobody foresaw, and those must not cost it its verdict.
    """
    try:
        yield
    except Exception:
        logging.getLogger(__name__).debug("No cause could be named", exc_info=True)


def words_for(mistake: Mistake, jump: tuple[int, int] = (0, 0)) -> str:
    """Give the sentence for a mistake that can be seen in a printed tour, as well as in calls."""
    move = f"row {jump[0]:+}, column {jump[1]:+}"  # "(2, 1)" would look like a square
    sentences = {
        Mistake.NOT_ORDERED: "Its moves fit one fixed order, whatever their degrees.",
        Mistake.DEGREE_COUNTS_VISITED: "Its order fits degrees that count visited squares too. "
        "Count only the free ones.",
        Mistake.DEGREE_LEAVES_OUT_A_MOVE: f"Its degrees seem to leave out a move: {move}.",
        Mistake.TABLE_OF_MOVES: f"It never makes this move: {move}. "
        "Check the table of moves, and that the loop takes all eight.",
    }
    return sentences[mistake]


def finding_of(recording: Recording, walk: Walk, misstep: Misstep, order: Order) -> Finding:
    """Make the finding for a wrong step, with a sentence that describes that step."""
    words = _what_is_seen(misstep, order)
    return Finding(recording, walk, misstep, words, walk.line(misstep.step))


def _what_is_seen(misstep: Misstep, order: Order) -> str:
    knight, taken, better = misstep.knight, misstep.taken, misstep.better
    went = f"From {knight}, your program went to {taken}"
    match misstep.symptom:
        case Symptom.NOT_A_MOVE:
            return f"{went}, which is not a knight's move."
        case Symptom.OFF_THE_BOARD if knight is None:
            return f"Your program started on {taken}, which is off the board."
        case Symptom.OFF_THE_BOARD:
            return f"{went}, which is off the board."
        case Symptom.VISITED:
            return f"{went}, which is already on the path."
        case Symptom.TRIED_TWICE:
            return f"{went} again, though that move had already failed."
        case Symptom.OUT_OF_ORDER if order is Order.DEGREE:
            return (
                f"{went}, of degree {misstep.taken_degree}, "
                f"but {better} has degree {misstep.better_degree}."
            )
        case Symptom.OUT_OF_ORDER:
            return (
                f"{went} before {better}. Earlier it had tried those two jumps the other way round."
            )
        case Symptom.SEARCHED_ON:
            return f"Your program filled the board on {knight}, but took that back and searched on."
    return f"From {knight}, your program went back without trying {better}."
