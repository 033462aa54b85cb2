"""The table of options. The parser, --help, the modes and the forms all read it.

To add an option, write its row here, and name it in each mode of cli/modes.py that takes it.

An option that sets a field of Strategy has a `setting` in its row. It need not be named anywhere:
every mode that searches takes it, and the forms give it a field.
"""

from typing import Any

from ..solver.search.strategy import Strategy
from ..solver.search.ties import TIE_RULES
from ..solver.solving import ALGORITHMS, Feature
from .notation import (
    parse_jobs,
    parse_leaper,
    parse_name,
    parse_seconds,
    parse_speed,
    parse_whole,
)
from .option_kinds import Flags, Heading, Option, Setting

PROGRAMS = ("plain", "deluxe", "scan", "exercise")


def settings() -> list[Option[Any]]:
    """Return the options that make up a Strategy."""
    return [option for option in TABLE if option.setting]


def strategy_from(flags: Flags, before: Strategy) -> Strategy:
    """Return the strategy `before`, with each setting that the user has given changed."""
    strategy = before
    for option in flags:
        if option.setting:
            strategy = option.setting.put(strategy, flags[option])
    return strategy


def _parse_program(text: str) -> str:
    """Read the name of a program to grade. "superdeluxe" is the exercise's name for the scan."""
    if text.strip().lower() == "superdeluxe":
        return "scan"
    return parse_name(text, PROGRAMS)


# Modes

PRINT = Option[bool](
    "--print",
    Heading.MODES,
    "print, with no screen (implied without a terminal)",
    action="store_true",
)
EXISTS = Option[bool]("--exists", Heading.MODES, "say whether a tour exists", action="store_true")
COUNT = Option[bool]("--count", Heading.MODES, "count the tours", action="store_true")
VERIFY = Option[str]("--verify", Heading.MODES, "check a tour; - is standard input", metavar="FILE")
SCAN = Option[list[int]](
    "--scan",
    Heading.MODES,
    "super deluxe: scan the sizes A to B",
    metavar=("A", "B"),
    type=lambda text: parse_whole(text, least=None),
    nargs=2,
)
GRADE = Option[str](
    "--grade",
    Heading.MODES,
    "mark hand-ins (exercise), or one program or its output (plain, deluxe, scan)",
    metavar="PROGRAM",
    type=_parse_program,
)
WATCH = Option[str | None](
    "--watch",
    Heading.MODES,
    "follow your .java or .py program to its first wrong step",
    metavar="FILE",
    nargs="?",
)
PLAY = Option[bool]("--play", Heading.MODES, "solve a puzzle by hand", action="store_true")
RACE = Option[bool]("--race", Heading.MODES, "watch plain against deluxe", action="store_true")
LESSON = Option[int | None](
    "--lesson",
    Heading.MODES,
    "open the list of lessons, or lesson K",
    metavar="K",
    type=lambda text: parse_whole(text, least=1),
    nargs="?",
)

# For a class

PAUSED = Option[bool](
    "--paused", Heading.CLASS, "open the screen, but wait for the space bar", action="store_true"
)
SPEED = Option[float](
    "--speed",
    Heading.CLASS,
    "how fast a screen or an animation plays",
    metavar="STEPS_A_SECOND",
    type=parse_speed,
)
SIZE = Option[str](
    "--size",
    Heading.CLASS,
    "with --grade: the size that files were asked for, or the sizes to run, like 5,8,20-22",
    metavar="N",
)
CLASSPATH = Option[str](
    "--classpath", Heading.CLASS, "more jars or folders that a Java program needs", metavar="PATHS"
)
UNCONFINED = Option[bool](
    "--unconfined",
    Heading.CLASS,
    "run a Java program that you trust, even if it uses files, the network or processes",
    action="store_true",
)
WEIGHTS = Option[str](
    "--weights", Heading.CLASS, "a TOML file of what each requirement is worth", metavar="FILE"
)
REPORT = Option[str](
    "--report",
    Heading.CLASS,
    "keep the results, your decisions and a page of feedback for each student in this folder",
    metavar="DIR",
)
WORKSHEET = Option[str](
    "--worksheet",
    Heading.CLASS,
    "fill in this Moodle grading worksheet with marks and comments",
    metavar="FILE",
)
ANIMATE = Option[bool](
    "--animate",
    Heading.CLASS,
    "with --format svg: play the search in the picture",
    action="store_true",
)

# The tour. A square stays as text until the board is known, since it may have a chess name.

START = Option[str](
    "--start",
    Heading.TOUR,
    "where it begins; with --scan: the one start to try on each size",
    metavar="SQUARE",
)
CLOSED = Option[bool](
    "--closed", Heading.TOUR, "it must end a knight's move from its start", action="store_true"
)
END = Option[str]("--end", Heading.TOUR, "where it ends", metavar="SQUARE")
HOLE = Option[list[str]](
    "--hole",
    Heading.TOUR,
    "a square to leave out; may be repeated",
    metavar="SQUARE",
    action="append",
)
LEAPER = Option[tuple[int, int]](
    "--leaper",
    Heading.TOUR,
    "jump A squares one way and B the other; a knight is 1,2",
    metavar="A,B",
    type=parse_leaper,
)
FROM = Option[str](
    "--from",
    Heading.TOUR,
    "a partial or whole tour, or a grid with # holes and clues",
    metavar="FILE",
)

# The search

ALGORITHM = Option[str](
    "--algorithm",
    Heading.SEARCH,
    "see below (default: auto in print, deluxe on screens and in scans)",
    metavar="NAME",
    type=lambda text: parse_name(text, ALGORITHMS),
    table=ALGORITHMS,
    setting=Setting[str](
        "Algorithm",
        "How the tour is looked for",
        get=lambda strategy: strategy.algorithm,
        put=lambda strategy, name: strategy._replace(algorithm=name),
    ),
)
TIES = Option[str](
    "--ties",
    Heading.SEARCH,
    "which of two squares of equal degree deluxe tries first; see below (default: course)",
    metavar="RULE",
    type=lambda text: parse_name(text, TIE_RULES),
    table=TIE_RULES,
    needs=Feature.TIES,
    setting=Setting[str](
        "Ties",
        "Which of two squares of equal degree goes first",
        get=lambda strategy: strategy.ties,
        put=lambda strategy, name: strategy._replace(ties=name),
    ),
)
SEED = Option[int](
    "--seed",
    Heading.SEARCH,
    "for random ties and --estimate (default 0)",
    metavar="K",
    type=lambda text: parse_whole(text, least=None),
    needs=Feature.SEED,
    setting=Setting[int](
        "Seed",
        "The same number gives the same random choices",
        get=lambda strategy: strategy.seed,
        put=lambda strategy, seed: strategy._replace(seed=seed),
    ),
)
PRUNE = Option[bool](
    "--prune",
    Heading.SEARCH,
    "cut branches that provably hold no tour",
    action="store_true",
    needs=Feature.PRUNING,
    setting=Setting[bool](
        "Prune",
        "Go back as soon as no tour can follow",
        get=lambda strategy: strategy.prune,
        put=lambda strategy, prune: strategy._replace(prune=prune),
    ),
)
TIMEOUT = Option[float](
    "--timeout",
    Heading.SEARCH,
    "give up after this long; in a scan, per attempt (default 1)",
    metavar="SECONDS",
    type=parse_seconds,
)
MAX_BACKTRACKS = Option[int](
    "--max-backtracks",
    Heading.SEARCH,
    "give up rather than make backtrack K+1",
    metavar="K",
    type=parse_whole,
    needs=Feature.BACKTRACKING,
)
JOBS = Option[int](
    "--jobs",
    Heading.SEARCH,
    "how many runs at once, in a printed scan or --grade exercise (default: every core)",
    metavar="J",
    type=parse_jobs,
)

# Output. Which formats will do depends on the mode, so the format stays as text too.

FORMAT = Option[str](
    "--format",
    Heading.OUTPUT,
    "grid (default), moves, algebraic, csv, json or svg",
    metavar="FORMAT",
)
STATS = Option[bool](
    "--stats",
    Heading.OUTPUT,
    "moves, backtracks and seconds, on standard error",
    action="store_true",
)
TRACE = Option[bool](
    "--trace",
    Heading.OUTPUT,
    "with --print: each move and backtrack of the search",
    action="store_true",
)
ALL = Option[bool](
    "--all",
    Heading.OUTPUT,
    "with --print or --verify: every tour; with --scan: every start",
    action="store_true",
)
BY_START = Option[bool](
    "--by-start", Heading.OUTPUT, "with --count: a grid of counts per start", action="store_true"
)
ESTIMATE = Option[bool](
    "--estimate", Heading.OUTPUT, "with --count: estimate by sampling", action="store_true"
)

TABLE: list[Option[Any]] = [each for each in globals().values() if isinstance(each, Option)]
"""Every option above, in the order that --help and the forms show them."""
