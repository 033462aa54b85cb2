"""A fault that has been found: where it shows, what can be seen, and perhaps its cause."""

from enum import StrEnum
from typing import NamedTuple

from ...running.crashes import CodeLine
from ..record.recording import Recording, Walk
from .replay import Misstep, Symptom
from .rules import Order


class Aspect(StrEnum):
    """The parts of a program that are judged apart, so that a fault in one hides no other."""

    BACKTRACKING = "backtracking"
    ORDER = "order"
    GIVING_UP = "giving_up"
    AFRESH = "afresh"
    THE_REST = "the_rest"  # what it does before and after its search


class Mistake(StrEnum):
    """A cause. It is named only where the evidence fits it, and fits no other."""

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
    mistake: Mistake
    words: str
    line: CodeLine | None = None  # where it is better than the line of the wrong step
    blames_the_line: bool = False


class Finding(NamedTuple):
    recording: Recording
    walk: Walk | None  # None if it failed before a move could be followed
    misstep: Misstep
    seen: str
    """A sentence about the symptom."""
    line: CodeLine | None
    diagnosis: Diagnosis | None = None
    blames_the_line: bool = False
    """Whether the evidence points at that line. Otherwise it is only where the program was."""
    follows_another: bool = False
    """Whether another fault explains this one."""

    @property
    def step_number(self) -> int:
        """As the screen counts, from 1."""
        return self.misstep.step + 1

    @property
    def mistake(self) -> Mistake | None:
        return self.diagnosis.mistake if self.diagnosis else None

    @property
    def words(self) -> str:
        return f"{self.seen} {self.diagnosis.words}" if self.diagnosis else self.seen

    @property
    def call(self) -> str:
        """The call that the program was in, with its arguments."""
        path = self.walk.path_before(min(self.misstep.step, len(self.walk))) if self.walk else []
        call = self.walk.steps[path[-1]].call if self.walk and path else ""
        return "" if call.endswith("()") else call

    def diagnosed(self, diagnosis: Diagnosis | None) -> "Finding":
        if diagnosis and diagnosis.line:
            line, blames = diagnosis.line, diagnosis.blames_the_line
            return self._replace(diagnosis=diagnosis, line=line, blames_the_line=blames)
        return self._replace(diagnosis=diagnosis)


def words_for(mistake: Mistake, jump: tuple[int, int] = (0, 0)) -> str:
    """Give the sentence for a mistake that can be seen in a printed tour, as well as in calls."""
    move = f"row {jump[0]:+}, column {jump[1]:+}"  # a pair would look like a square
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
