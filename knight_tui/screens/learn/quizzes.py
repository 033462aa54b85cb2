"""The options of each question, and which of them is right. The solver decides that."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ...solver.problem.board import Square, is_knight_move
from ...solver.problem.words import list_in_words
from ...solver.scan import count_starts
from ...watching.analysis.findings import Mistake
from .scenes import ExploreScene, ProgramScene, RaceScene, ScanScene, SlideScene


class Quiz(NamedTuple):
    options: dict[str, str]
    """Each one's label, and any remark that the lesson's reply may quote about it."""
    answer: str
    squares: Mapping[Square, str] = {}
    """The options that can be given by a click on the board."""


_CAUSES = {
    Mistake.ONE_MOVE_ONLY: ("Only one try", "the loop would end in its first round"),
    Mistake.LEFT_MARKED: ("Left marked", "no line would take a square out of visited"),
    Mistake.HIGHEST_FIRST: ("Highest first", "the moves would be sorted in reverse"),
    Mistake.DEGREE_COUNTS_VISITED: ("Wrong degree", "the degree would count the wrong squares"),
    Mistake.STOPS_SHORT: ("Stops short", "it would return True before the board is full"),
}
"""Each one's label, and what it would look like in the code."""


def legal_move(scene: ExploreScene) -> Quiz:
    now = scene.now
    free = filter(now.search.is_free, now.search.board.squares())
    out_of_reach = min(
        (square for square in free if not is_knight_move(now.knight, square)),
        key=lambda square: abs(square[0] - now.knight[0]) + abs(square[1] - now.knight[1]),
    )
    remarks = {
        now.next.square: "",
        now.square_at(now.depth - 1): "has been visited already",
        out_of_reach: "is not an L away from the knight",
    }
    return Quiz(
        options={str(square): remarks[square] for square in sorted(remarks)},
        answer=str(now.next.square),
        squares={square: str(square) for square in remarks},
    )


def next_move(scene: ExploreScene) -> Quiz:
    degrees = {letter: str(entry.degree) for letter, entry in sorted(scene.now.candidates.items())}
    squares = {entry.square: letter for letter, entry in scene.now.candidates.items()}
    return Quiz(degrees, scene.now.next.letter, squares)


def square_after_backtrack(scene: ExploreScene) -> Quiz:
    return _on_the_path(scene, _among((1, scene.now.depth // 2), scene.goal.depth))


def call_that_moves_next(scene: ExploreScene) -> Quiz:
    answer = scene.now.call_with_a_move_left.depth
    return _on_the_path(scene, _among((1, answer - 1, scene.now.depth - 1), answer))


def degree_of_b(scene: ExploreScene) -> Quiz:
    search = scene.now.search
    entry = scene.now.candidates["B"]
    reached = search.board.neighbours(entry.square)
    options = dict.fromkeys(map(str, range(2, 6)), list_in_words(reached))
    options[str(entry.degree)] = list_in_words(at for at in reached if search.is_free(at))
    return Quiz(options, str(entry.degree))


def first_of_the_tied(scene: ExploreScene) -> Quiz:
    letters = [entry.letter for entry in scene.now.tied]
    squares = {entry.square: entry.letter for entry in scene.now.tied}
    return Quiz(dict.fromkeys(sorted(letters), ""), letters[0], squares)


def insert_of_b(scene: SlideScene) -> Quiz:
    entry = scene.now.candidates["B"]
    answer = f"insert({entry.move}, {entry.degree})"
    remarks = {
        answer: "",
        f"insert({entry.degree}, {entry.move})": "has them the wrong way round",
        f"insert{entry.square}": "has the square's row and column",
    }
    return Quiz(remarks, answer)


def queues_in_use(scene: ExploreScene) -> Quiz:
    return _among((1, 8), scene.now.depth)


def starts_in_the_triangle(scene: SlideScene) -> Quiz:
    folded = scene.slides[0].folded
    assert folded is not None
    size = folded.size
    return _among((count_starts(size - 1), ((size + 1) // 2) ** 2), count_starts(size))


def calls_at_once(size: int) -> Callable[[object], Quiz]:
    return lambda scene: _among((8, size), size * size)


def cause_among(*mistakes: Mistake) -> Callable[[ProgramScene], Quiz]:
    def quiz(scene: ProgramScene) -> Quiz:
        assert scene.mistake is not None
        return Quiz(dict(_CAUSES[each] for each in mistakes), _CAUSES[scene.mistake][0])

    return quiz


def in_words(answer: str, remarks: dict[str, str]) -> Callable[[object], Quiz]:
    """For a question on what a program must do, which no search can settle."""
    return lambda scene: Quiz(remarks, answer)


def steps_of_plain(scene: RaceScene) -> Quiz:
    return _among((scene.steps["deluxe"] * times for times in (2, 10, 60)), scene.steps["plain"])


def moves_to_take_back(scene: ExploreScene) -> Quiz:
    return _among((1, scene.now.squares_left, scene.now.depth), scene.now.moves_since_pocket)


def backtracks_of_the_winner(scene: ScanScene) -> Quiz:
    return _among((0, 1_000, 100_000), scene.winner.backtracks)


def _among(decoys: Iterable[int], answer: int) -> Quiz:
    return Quiz({f"{number:,}": "" for number in sorted({*decoys, answer})}, f"{answer:,}")


def _on_the_path(scene: ExploreScene, quiz: Quiz) -> Quiz:
    """For options that are the numbers of squares."""
    squares = {scene.now.square_at(int(option)): option for option in quiz.options}
    return quiz._replace(squares=squares)
