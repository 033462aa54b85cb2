"""The forms that set up an exploration, a scan or a race."""

from textual.widget import Widget

from ..formats.notation import parse_seconds, parse_size, parse_square, parse_whole
from ..playback.race import Contest
from ..playback.setup import Setup
from ..solver.board import Board, Square
from ..solver.results import Limits
from ..solver.scan import ONE_SECOND, Scan
from ..solver.strategy import ALGORITHMS, TIE_RULES, Strategy
from .forms import Answers, Form, choice_field, text_field, tick_field

_SEARCHES = {"plain": Strategy("plain")} | {
    f"deluxe, {ties} ties": Strategy("deluxe", ties) for ties in TIE_RULES
}
_PRUNE = "cut hopeless branches"


def explore_form(setup: Setup) -> Form[Setup]:
    def accept(answers: Answers) -> Setup:
        board, start = _board_and_start(answers)
        strategy = Strategy(
            answers["algorithm"],
            answers["ties"],
            parse_whole(answers["seed"], None),
            bool(answers["prune"]),
            bool(answers["closed"]),
        )
        keeps_moves = (board, start) == (setup.board, setup.start)
        given = setup.given if keeps_moves and strategy.algorithm in ("plain", "deluxe") else ()
        return Setup(board, strategy, start, given, setup.limits)

    strategy = setup.strategy
    fields = [
        *_board_fields(setup.board, setup.start),
        choice_field("algorithm", "Algorithm", strategy.algorithm, ALGORITHMS),
        choice_field("ties", "Ties", strategy.ties, TIE_RULES),
        text_field("seed", "Seed", strategy.seed, "for random ties"),
        tick_field("prune", "Prune", strategy.prune, _PRUNE),
        tick_field("closed", "Closed", strategy.closed, "end next to the start"),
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
            ONE_SECOND if limits == Limits() else limits,
        )
        chosen.sizes()
        return chosen

    timeout, most = scan.limits
    fields = [
        text_field("first", "From size", scan.first),
        text_field("last", "To size", scan.last),
        text_field("seconds", "Seconds", "" if timeout is None else f"{timeout:g}", "per attempt"),
        text_field("backtracks", "Backtracks", "" if most is None else most, "no limit"),
        *_search_fields("search", "Search", scan.strategy),
    ]
    return Form("Scan", "Scan", fields, accept)


def race_form(contest: Contest) -> Form[Contest]:
    def accept(answers: Answers) -> Contest:
        chosen = Contest(
            *_board_and_start(answers), (_search(answers, "left"), _search(answers, "right"))
        )
        chosen.setups()
        return chosen

    fields = [
        *_board_fields(contest.board, contest.start),
        *_search_fields("left", "Left", contest.strategies[0]),
        *_search_fields("right", "Right", contest.strategies[1]),
    ]
    return Form("New race", "Race", fields, accept)


def step_form(step: int) -> Form[int]:
    def accept(answers: Answers) -> int:
        return parse_whole(answers["step"].replace(",", ""), 1)

    return Form("Jump to a step", "Jump", [text_field("step", "Step", step)], accept)


def _board_fields(board: Board, start: Square) -> list[Widget]:
    return [
        text_field("size", "Size", board.rows if board.rows == board.cols else board, "8 or 5x6"),
        text_field("start", "Start", f"{start[0]},{start[1]}", "0,0 or a8"),
    ]


def _board_and_start(answers: Answers) -> tuple[Board, Square]:
    board = parse_size(answers["size"])
    return board, parse_square(answers["start"].strip() or "0,0", board)


def _search_fields(name: str, label: str, strategy: Strategy) -> list[Widget]:
    chosen = "plain" if strategy.algorithm == "plain" else f"deluxe, {strategy.ties} ties"
    return [
        choice_field(name, label, chosen, _SEARCHES),
        tick_field(f"{name} prune", "", strategy.prune, _PRUNE),
    ]


def _search(answers: Answers, name: str, seed: int = 0) -> Strategy:
    return _SEARCHES[answers[name]]._replace(seed=seed, prune=bool(answers[f"{name} prune"]))
