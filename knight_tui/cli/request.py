"""From the words typed to one checked request. Whatever makes no sense is refused here."""

import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..formats.notation import parse_seconds, parse_size, parse_square, parse_whole, quoted
from ..solver.board import Board, Square
from ..solver.errors import InputError
from ..solver.results import Limits
from ..solver.scan import ONE_SECOND, Scan
from ..solver.strategy import ALGORITHMS, TIE_RULES, Strategy
from . import modes
from .arguments import parse_arguments
from .modes import Mode
from .output import is_terminal, note

if TYPE_CHECKING:
    from ..formats.reading import Report

T = TypeVar("T")

DEFAULT_BOARD = Board(8, 8)
MOST_JOBS = 256


class Request(NamedTuple):
    mode: Mode
    flags: dict[str, str]
    board: Board
    start: Square | None
    strategy: Strategy
    limits: Limits
    format: str
    report: "Report | None"  # on the file of --from or --verify
    scan: Scan | None
    jobs: int | None

    def given(self) -> Sequence[Square]:
        """The moves of --from."""
        if self.report is None:
            return ()
        if fault := self.report.verdict.fault:
            raise InputError(f"cannot continue a faulty tour: {fault.message}")
        return list(self.report.reading.path)


def read_request(argv: list[str]) -> Request:
    words, flags, scan_sizes = parse_arguments(argv)
    mode = _mode(words, flags, scan_sizes is not None)
    _require_fitting_flags(mode, flags)
    size = _size(mode, words)

    def option(flag: str, parse: Callable[[str], T]) -> T | None:
        try:
            return parse(flags[flag]) if flag in flags else None
        except InputError as error:
            raise InputError(f"{flag}: {error}") from None

    strategy = Strategy(
        option("--algorithm", _one_of(ALGORITHMS)) or _default_algorithm(mode, flags),
        option("--ties", _one_of(TIE_RULES)) or "course",
        option("--seed", lambda text: parse_whole(text, None)) or 0,
        "--prune" in flags,
        "--closed" in flags,
    )
    _require_fitting_strategy(mode, flags, strategy)
    limits = Limits(option("--timeout", parse_seconds), option("--max-backtracks", parse_whole))
    form = option("--format", _one_of(mode.formats)) or "grid"
    jobs = option("--jobs", lambda text: parse_whole(text, 1))
    if jobs and jobs > MOST_JOBS:
        raise InputError(f"--jobs: {jobs} is past the limit of {MOST_JOBS}")

    scan = None
    if scan_sizes:
        first, last = (parse_whole(text, None) for text in scan_sizes)
        scan = Scan(first, last, strategy, ONE_SECOND if limits == Limits() else limits)
        scan.sizes()

    report = None
    if (name := flags.get("--verify", flags.get("--from"))) is not None:
        from ..formats.reading import judge_file

        report = judge_file(name, size)
    board = report.board if report else size or DEFAULT_BOARD
    start = option("--start", lambda text: parse_square(text, board))
    return Request(mode, flags, board, start, strategy, limits, form, report, scan, jobs)


def _mode(words: list[str], flags: dict[str, str], scanning: bool) -> Mode:
    on_screen = "--print" not in flags and is_terminal(sys.stdin) and is_terminal(sys.stdout)
    if scanning:
        return modes.SCAN_SCREEN if on_screen else modes.SCAN
    if "--verify" in flags:
        return modes.VERIFY
    if "--count" in flags:
        return modes.ESTIMATE if "--estimate" in flags else modes.COUNT
    if "--exists" in flags:
        return modes.EXISTS
    if on_screen:
        return modes.EXPLORE
    if len(words) > 1:
        return modes.EXISTS
    return modes.ALL if "--all" in flags else modes.TOUR


def _size(mode: Mode, words: list[str]) -> Board | None:
    most = 0 if mode in (modes.SCAN, modes.SCAN_SCREEN) else 2 if mode is modes.EXISTS else 1
    if len(words) > most:
        raise InputError(f"did not expect {quoted(words[most])}: a size is one word, like 5x6")
    if not words and mode in (modes.COUNT, modes.ESTIMATE):
        raise InputError("--count needs a size, like 5 or 5x6")
    size = parse_size(words[0]) if words else None
    if len(words) == 2 and words[1].isdigit():
        note(
            f"A second word only asks whether {size} has a tour. For an oblong board write one "
            "word, like 5x6; for a range of sizes use --scan A B."
        )
    return size


def _one_of(names: Sequence[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        name = "centre" if text.lower() == "center" else text.lower()
        if name not in names:
            raise InputError(f"{quoted(text)} will not do here: use {', '.join(names)}")
        return name

    return parse


def _default_algorithm(mode: Mode, flags: dict[str, str]) -> str:
    wants_search = flags.keys() & {"--ties", "--max-backtracks", "--from"}
    return "auto" if mode in (modes.TOUR, modes.EXISTS) and not wants_search else "deluxe"


def _require_fitting_flags(mode: Mode, flags: dict[str, str]) -> None:
    for flag in flags:
        if flag not in mode.flags:
            home = modes.HOME.get(flag)
            if mode.module == modes.EXPLORE.module and flag in ("--format", "--stats", "--all"):
                home = "--print"
            fix = f"it goes with {home}" if home and mode is not modes.ESTIMATE else "leave it out"
            raise InputError(f"{flag} makes no sense with {mode.description}: {fix}")
    if "--start" in flags and "--by-start" in flags:
        raise InputError("--by-start counts every start: leave out --start")


def _require_fitting_strategy(mode: Mode, flags: dict[str, str], strategy: Strategy) -> None:
    algorithm = strategy.algorithm
    searches = mode in (modes.SCAN, modes.SCAN_SCREEN, modes.ALL) or "--from" in flags
    if searches and algorithm in ("auto", "blocks"):
        needs = "--from" if "--from" in flags else mode.description
        raise InputError(f"{needs} needs a search: use --algorithm plain or deluxe")
    useless = {"plain": ["--ties"], "blocks": ["--ties", "--prune", "--max-backtracks"]}
    for flag in useless.get(algorithm, []):
        if flag in flags:
            raise InputError(f"{flag} makes no sense with --algorithm {algorithm}: use deluxe")
    if "--seed" in flags and strategy.ties != "random" and mode is not modes.ESTIMATE:
        raise InputError("--seed goes with --ties random, or --count --estimate")
