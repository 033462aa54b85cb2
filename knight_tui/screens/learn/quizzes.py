"""The options of each question, and which of them is right. The solver decides that."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...solver.problem.board import Square, is_knight_move
from .scenes import ExploreScene, RaceScene, ScanScene


class Quiz(NamedTuple):
    options: dict[str, str]
    """Each one's label, and any remark that the lesson's reply may quote about it."""
    answer: str
    squares: Mapping[Square, str] = {}
    """The options that can be given by a click on the board."""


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
    options = dict.fromkeys(map(str, range(2, 6)), _listed(reached))
    options[str(entry.degree)] = _listed(list(filter(search.is_free, reached)))
    return Quiz(options, str(entry.degree))


def first_of_the_tied(scene: ExploreScene) -> Quiz:
    letters = [entry.letter for entry in scene.now.tied]
    squares = {entry.square: entry.letter for entry in scene.now.tied}
    return Quiz(dict.fromkeys(sorted(letters), ""), letters[0], squares)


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


def _listed(squares: list[Square]) -> str:
    return f"{', '.join(map(str, squares[:-1]))} and {squares[-1]}"
