"""The forms that set up an exploration, a scan or a race."""

from collections.abc import Mapping
from functools import partial
from itertools import product

from textual.widget import Widget

from ...formats.notation import parse_leaper, parse_seconds, parse_size, parse_square, parse_whole
from ...playback.setup import Setup, describe
from ...solver.problem.board import Board
from ...solver.problem.problem import Problem
from ...solver.problem.results import Limits
from ...solver.scan import Scan
from ...solver.search.strategy import Strategy
from ...solver.search.ties import TIE_RULES, TieRule
from ...solver.solving import ALGORITHMS, Algorithm, Feature, searches
from ..play.standing import Standing
from ..race.race import Contest
from .forms import Answers, Form, choice_field, text_field, tick_field

_HOW = "How the tour is looked for"
_TIES = "Which of two squares of equal degree goes first"
_SEED = "The same number gives the same random choices"
_PRUNE = "Go back as soon as no tour can follow"
_LEAPER = "Squares one way and the other. A knight jumps 1,2"
_CLOSED = "The tour must end a knight's move from its start"


def explore_form(setup: Setup) -> Form[Setup]:
    def accept(answers: Answers) -> Setup:
        problem, before = _problem(answers, setup.problem), setup.problem
        strategy = Strategy(
            answers["algorithm"],
            answers["ties"],
            parse_whole(answers["seed"], None),
            bool(answers["prune"]),
        )
        is_same_place = (problem.shape, problem.start) == (before.shape, before.first_square)
        given = before.given if is_same_place and _heeds(answers, Feature.PUZZLES) else ()
        problem = problem.replace(given=given, closed=bool(answers["closed"]))
        return Setup(problem, strategy, setup.limits)

    def has_ties(answers: Answers) -> bool:
        return _heeds(answers, Feature.TIES)

    def has_seed(answers: Answers) -> bool:
        return has_ties(answers) and TIE_RULES[answers["ties"]].uses_seed

    strategy = setup.strategy
    fields = [
        *_problem_fields(setup.problem),
        choice_field("algorithm", "Algorithm", strategy.algorithm, _described(ALGORITHMS), _HOW),
        choice_field("ties", "Ties", strategy.ties, _described(TIE_RULES), _TIES).only_if(has_ties),
        text_field("seed", "Seed", strategy.seed, _SEED).only_if(has_seed),
        tick_field("prune", "Prune", strategy.prune, _PRUNE).only_if(
            partial(_heeds, option=Feature.PRUNING)
        ),
        tick_field("closed", "Closed", setup.problem.closed, _CLOSED),
    ]
    return Form("New search", "Start", fields, accept)


def scan_form(scan: Scan) -> Form[Scan]:
    def accept(answers: Answers) -> Scan:
        seconds, backtracks = answers["seconds"].strip(), answers["backtracks"].strip()
        limits = Limits(
            parse_seconds(seconds) if seconds else None,
            parse_whole(backtracks) if backtracks else None,
        )
        chosen = Scan(
            parse_whole(answers["first"], None),
            parse_whole(answers["last"], None),
            _search(answers, "search", scan.strategy.seed),
            limits,
            bool(answers["all"]),
        )
        chosen.sizes()
        return chosen

    timeout, most = scan.limits
    seconds = "" if timeout is None else f"{timeout:g}"
    fields = [
        text_field("first", "From size", scan.first, "The smallest board: 190 means 190x190"),
        text_field("last", "To size", scan.last, "The largest board"),
        text_field(
            "seconds", "Seconds", seconds, "For each start. Empty: 1, or more on a slow machine"
        ),
        text_field(
            "backtracks",
            "Backtracks",
            "" if most is None else most,
            "The most for each start. Empty: no limit",
        ),
        *_search_fields("search", "Search", scan.strategy),
        tick_field("all", "All starts", scan.every_start, "Go on after a size's first tour"),
    ]
    return Form("Scan", "Scan", fields, accept)


def race_form(contest: Contest) -> Form[Contest]:
    def accept(answers: Answers) -> Contest:
        chosen = Contest(
            _problem(answers, contest.problem),
            (_search(answers, "left"), _search(answers, "right")),
        )
        chosen.setups()
        return chosen

    fields = [
        *_problem_fields(contest.problem),
        *_search_fields("left", "Left", contest.strategies[0]),
        *_search_fields("right", "Right", contest.strategies[1]),
    ]
    return Form("New race", "Race", fields, accept)


def puzzle_form(problem: Problem) -> Form[Standing]:
    def accept(answers: Answers) -> Standing:
        board, leaper = parse_size(answers["size"]), parse_leaper(answers["leaper"])
        return Standing.at_the_start(Problem(board, closed=bool(answers["closed"]), leaper=leaper))

    fields = [
        _size_field(problem.board),
        text_field("leaper", "Jump", "{},{}".format(*problem.leaper), _LEAPER),
        tick_field("closed", "Closed", problem.closed, _CLOSED),
    ]
    return Form("New empty board", "Play", fields, accept)


def step_form(step: int) -> Form[int]:
    def accept(answers: Answers) -> int:
        return parse_whole(answers["step"].replace(",", ""), 1)

    return Form(
        "Jump to a step",
        "Jump",
        [text_field("step", "Step", step, "Each move and each backtrack is one step")],
        accept,
    )


def _size_field(board: Board) -> Widget:
    size = board.rows if board.rows == board.cols else board
    return text_field("size", "Size", size, "8 for 8x8, or rows by columns like 5x6")


def _problem_fields(problem: Problem) -> list[Widget]:
    start, meaning = problem.first_square, "Row and column like 0,0, or a chess name like a8"
    return [
        _size_field(problem.board),
        text_field("start", "Start", f"{start[0]},{start[1]}", meaning),
    ]


def _problem(answers: Answers, before: Problem) -> Problem:
    """The holes, the end and the clues stay for as long as the size does. The piece stays."""
    board = parse_size(answers["size"])
    start = parse_square(answers["start"].strip() or "0,0", board)
    if board == before.board:
        return before.replace(start=start, given=())
    return Problem(board, start, leaper=before.leaper)


def _search_fields(name: str, label: str, strategy: Strategy) -> list[Widget]:
    descriptions = {name: _description_of(each) for name, each in _searches().items()}
    return [
        choice_field(name, label, _name_of(strategy), descriptions, _HOW),
        tick_field(f"{name} prune", "Prune", strategy.prune, _PRUNE),
    ]


def _search(answers: Answers, name: str, seed: int = 0) -> Strategy:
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


def _described(table: Mapping[str, Algorithm | TieRule]) -> dict[str, str]:
    return {name: row.description for name, row in table.items()}


def _heeds(answers: Answers, option: Feature) -> bool:
    return option in ALGORITHMS[answers["algorithm"]].features
