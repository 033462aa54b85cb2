"""From the words typed to one checked request. Whatever makes no sense is refused here."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from ..formats.notation import parse_size, parse_square, quoted
from ..solver.problem.board import Board, Square
from ..solver.problem.errors import InputError
from ..solver.problem.problem import Problem
from ..solver.problem.results import Limits
from ..solver.problem.shape import KNIGHT
from ..solver.scan import Scan
from ..solver.search.strategy import AUTO, DELUXE, Strategy
from ..solver.search.ties import TIE_RULES
from ..solver.solving import ALGORITHMS, OPTIONS, is_search, searches
from . import modes
from .arguments import parse_arguments, parse_name
from .modes import Mode
from .output import is_terminal, note

if TYPE_CHECKING:
    from ..formats.reading import Judgement

T = TypeVar("T")

Flags = Mapping[str, Any]
"""Each flag that was given, such as "--seed", and its value."""

DEFAULT_BOARD = Board(8, 8)


class Request(NamedTuple):
    mode: Mode
    flags: Flags
    problem: Problem
    strategy: Strategy
    limits: Limits
    format: str
    judgement: "Judgement | None"  # on the file of --from or --verify
    scan: Scan | None
    size: Board | None = None  # as it was typed, if it was
    paths: Sequence[str] = ()  # the files and folders of --grade
    command: Sequence[str] | None = None  # or the program that it is to run


def read_request(argv: list[str]) -> Request:
    arguments = vars(parse_arguments(argv))
    words, command = arguments.pop("words"), arguments.pop("command")
    flags = {f"--{name.replace('_', '-')}": value for name, value in arguments.items()}
    mode = _mode(words, flags)
    _require_fitting_flags(mode, flags)
    paths = words if mode is modes.GRADE else ()
    size = flags.get("--size") if "--grade" in flags else _size(mode, words)
    strategy = Strategy(
        flags.get("--algorithm") or _default_algorithm(mode, flags),
        flags.get("--ties", AUTO.ties),
        flags.get("--seed", AUTO.seed),
        "--prune" in flags,
    )
    _require_fitting_strategy(mode, flags, strategy)
    limits = Limits(flags.get("--timeout"), flags.get("--max-backtracks"))
    form = _parsed(flags, "--format", lambda text: parse_name(text, mode.formats)) or "grid"

    scan = None
    if "--scan" in flags:
        first, last = flags["--scan"]
        scan = Scan(first, last, strategy, limits, "--all" in flags)
        scan.sizes()

    judgement = _judgement(mode, flags, size)
    problem = _problem(mode, flags, size or DEFAULT_BOARD, judgement)
    return Request(
        mode, flags, problem, strategy, limits, form, judgement, scan, size, paths, command
    )


def _judgement(mode: Mode, flags: Flags, size: Board | None) -> "Judgement | None":
    if (name := flags.get("--verify", flags.get("--from"))) is None or mode is modes.REVIEW:
        return None
    from ..formats.puzzles import judge_file

    leaper, holes_on = flags.get("--leaper"), partial(_holes, flags)
    return judge_file(name, size, leaper=leaper, holes_on=holes_on, as_puzzle="--from" in flags)


def _problem(mode: Mode, flags: Flags, size: Board, judgement: "Judgement | None") -> Problem:
    if judgement is None:
        problem = Problem(size, holes=_holes(flags, size), leaper=flags.get("--leaper", KNIGHT))
    elif "--verify" in flags:
        problem = Problem.on(judgement.shape, closed=judgement.must_close)
    else:
        from ..formats.puzzles import problem_in, problem_to_continue

        problem = (problem_in if mode is modes.EXPLORE else problem_to_continue)(judgement)
    start, end = (
        _parsed(flags, flag, partial(parse_square, board=problem.board))
        for flag in ("--start", "--end")
    )
    if start or end or "--closed" in flags:
        closed = problem.closed or "--closed" in flags
        return problem.replace(start=start or problem.start, end=end, closed=closed)
    return problem


def _holes(flags: Flags, board: Board) -> frozenset[Square]:
    holes = _parsed(flags, "--hole", lambda texts: [parse_square(text, board) for text in texts])
    return frozenset(holes or ())


def _parsed(flags: Flags, flag: str, parse: Callable[[Any], T]) -> T | None:
    """For a value that argparse cannot convert, since its meaning depends on the mode or board."""
    try:
        return parse(flags[flag]) if flag in flags else None
    except InputError as error:
        raise InputError(f"{flag}: {error}") from None


def _mode(words: list[str], flags: Flags) -> Mode:
    on_screen = "--print" not in flags and is_terminal(sys.stdin) and is_terminal(sys.stdout)
    for flag, mode in (("--race", modes.RACE), ("--lesson", modes.LESSON), ("--play", modes.PLAY)):
        if flag in flags and not on_screen:
            raise InputError(f"{flag} opens a screen: it needs a terminal, and no --print")
        if flag in flags:
            return mode
    if "--grade" in flags and "--from" in flags:
        if words or not on_screen:
            raise InputError("--grade with --from shows one file on the screen, in a terminal")
        return modes.REVIEW
    if "--grade" in flags:
        return modes.GRADE
    if "--animate" in flags:
        return modes.ANIMATION
    if "--scan" in flags:
        return modes.SCAN_SCREEN if on_screen else modes.SCAN
    if "--verify" in flags:
        return modes.VERIFY
    if "--count" in flags:
        return modes.ESTIMATE if "--estimate" in flags else modes.COUNT
    if "--exists" in flags:
        return modes.EXISTS
    if on_screen:
        return modes.EXPLORE
    if "--trace" in flags:
        return modes.TRACE
    if len(words) > 1:
        return modes.EXISTS
    return modes.ALL if "--all" in flags else modes.TOUR


def _size(mode: Mode, words: list[str]) -> Board | None:
    most = {modes.SCAN: 0, modes.SCAN_SCREEN: 0, modes.LESSON: 0, modes.EXISTS: 2}.get(mode, 1)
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


def _default_algorithm(mode: Mode, flags: Flags) -> str:
    wants_search = flags.keys() & {"--ties", "--max-backtracks"}
    prints_one_answer = mode in (modes.TOUR, modes.ANIMATION, modes.EXISTS)
    has_a_puzzle = flags.keys() & {"--from", "--end", "--hole", "--leaper"}
    suits_auto = prints_one_answer or (mode is modes.EXPLORE and has_a_puzzle)
    return AUTO.algorithm if suits_auto and not wants_search else DELUXE.algorithm


def _require_fitting_flags(mode: Mode, flags: Flags) -> None:
    for flag in flags:
        if flag not in mode.flags:
            home = modes.HOME.get(flag)
            if mode.is_screen and flag in ("--format", "--stats", "--all", "--trace"):
                home = "--print"
            fix = f"it goes with {home}" if home and mode is not modes.ESTIMATE else "leave it out"
            raise InputError(f"{flag} makes no sense with {mode.description}: {fix}")
    if "--start" in flags and "--by-start" in flags:
        raise InputError("--by-start counts every start: leave out --start")


def _require_fitting_strategy(mode: Mode, flags: Flags, strategy: Strategy) -> None:
    algorithm = strategy.algorithm
    must_search = mode in (modes.SCAN, modes.SCAN_SCREEN, modes.ALL, modes.TRACE)
    if must_search and not is_search(algorithm):
        choices = " or ".join(searches())
        raise InputError(f"{mode.description} needs a search: use --algorithm {choices}")
    for option in OPTIONS:
        if f"--{option}" in flags and option not in ALGORITHMS[algorithm].heeds:
            raise InputError(f"--{option} makes no sense with --algorithm {algorithm}: use deluxe")
    if "--seed" in flags and not TIE_RULES[strategy.ties].uses_seed and mode is not modes.ESTIMATE:
        seeded = " or ".join(name for name, rule in TIE_RULES.items() if rule.uses_seed)
        raise InputError(f"--seed goes with --ties {seeded}, or --count --estimate")
