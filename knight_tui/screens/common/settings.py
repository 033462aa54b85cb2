"""The fields that several screens' forms share."""

from collections.abc import Mapping
from itertools import product

from textual.widget import Widget

from ...formats.notation import parse_size, parse_square
from ...playback.setup import describe
from ...solver.problem.board import Board
from ...solver.problem.problem import Problem
from ...solver.search.strategy import Strategy
from ...solver.search.ties import TIE_RULES, TieRule
from ...solver.solving import ALGORITHMS, Algorithm, Feature, searches
from .forms import Answers, choice_field, text_field, tick_field

HOW = "How the tour is looked for"
TIES = "Which of two squares of equal degree goes first"
SEED = "The same number gives the same random choices"
PRUNE = "Go back as soon as no tour can follow"
LEAPER = "Squares one way and the other. A knight jumps 1,2"
CLOSED = "The tour must end a knight's move from its start"


def size_field(board: Board) -> Widget:
    size = board.rows if board.rows == board.cols else board
    return text_field("size", "Size", size, "8 for 8x8, or rows by columns like 5x6")


def problem_fields(problem: Problem) -> list[Widget]:
    start, meaning = problem.first_square, "Row and column like 0,0, or a chess name like a8"
    return [
        size_field(problem.board),
        text_field("start", "Start", f"{start[0]},{start[1]}", meaning),
    ]


def problem_from(answers: Answers, before: Problem) -> Problem:
    """The holes, the end and the clues stay for as long as the size does. The piece stays."""
    board = parse_size(answers["size"])
    start = parse_square(answers["start"].strip() or "0,0", board)
    if board == before.board:
        return before.replace(start=start, given=())
    return Problem(board, start, leaper=before.leaper)


def search_fields(name: str, label: str, strategy: Strategy) -> list[Widget]:
    descriptions = {name: _description_of(each) for name, each in _searches().items()}
    return [
        choice_field(name, label, _name_of(strategy), descriptions, HOW),
        tick_field(f"{name} prune", "Prune", strategy.prune, PRUNE),
    ]


def search_from(answers: Answers, name: str, seed: int = 0) -> Strategy:
    return _searches()[answers[name]]._replace(seed=seed, prune=bool(answers[f"{name} prune"]))


def _searches() -> dict[str, Strategy]:
    """Each search under each tie rule that it heeds."""
    found: dict[str, Strategy] = {}
    for algorithm, ties in product(searches(), TIE_RULES):
        found.setdefault(_name_of(Strategy(algorithm, ties)), Strategy(algorithm, ties))
    return found


def _name_of(strategy: Strategy) -> str:
    return ", ".join(describe(strategy._replace(prune=False)))


def _description_of(strategy: Strategy) -> str:
    algorithm = ALGORITHMS[strategy.algorithm]
    return (
        TIE_RULES[strategy.ties] if Feature.TIES in algorithm.features else algorithm
    ).description


def described(table: Mapping[str, Algorithm | TieRule]) -> dict[str, str]:
    return {name: row.description for name, row in table.items()}


def heeds(answers: Answers, option: Feature) -> bool:
    return option in ALGORITHMS[answers["algorithm"]].features
