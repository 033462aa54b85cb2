"""The table of options. The parser, --help, the modes and the forms all read it.

To add an option, write its row here, and name it in each mode of cli/modes.py that takes it.

An option that sets a field of Strategy has a `setting` in its row. It need not be named anywhere:
every mode that searches takes it, and the forms give it a field.
"""

from typing import Any, TypeVar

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
from .option_kinds import (
    Choice,
    Flags,
    Heading,
    Option,
    OptionalValue,
    Pair,
    Repeated,
    Setting,
    Switch,
    Value,
)

AnyOption = TypeVar("AnyOption", bound=Option[Any])

PROGRAMS = ("plain", "deluxe", "scan", "exercise")

TABLE: list[Option[Any]] = []
"""Every option, in the order that --help and the forms show them."""


def row(option: AnyOption) -> AnyOption:
    TABLE.append(option)
    return option


def settings() -> list[Option[Any]]:
    """The options that make up a Strategy."""
    return [option for option in TABLE if option.setting]


def strategy_from(flags: Flags, before: Strategy) -> Strategy:
    """The one place where a user's choices become a Strategy. The rest stays as it was before."""
    strategy = before
    for option in flags:
        if option.setting:
            strategy = option.setting.put(strategy, flags[option])
    return strategy


def _parse_program(text: str) -> str:
    """The exercise's own name for the scan is super deluxe."""
    if text.strip().lower() == "superdeluxe":
        return "scan"
    return parse_name(text, PROGRAMS)


# Modes

PRINT = row(Switch("--print", Heading.MODES, "print, with no screen (implied without a terminal)"))
EXISTS = row(Switch("--exists", Heading.MODES, "say whether a tour exists"))
COUNT = row(Switch("--count", Heading.MODES, "count the tours"))
VERIFY = row(
    Value(
        "--verify",
        Heading.MODES,
        "check a tour; - is standard input",
        placeholder="FILE",
        parse=str,
    )
)
SCAN = row(
    Pair(
        "--scan",
        Heading.MODES,
        "super deluxe: scan the sizes A to B",
        placeholders=("A", "B"),
        parse=lambda text: parse_whole(text, least=None),
    )
)
GRADE = row(
    Value(
        "--grade",
        Heading.MODES,
        "mark hand-ins (exercise), or one program or its output (plain, deluxe, scan)",
        placeholder="PROGRAM",
        parse=_parse_program,
    )
)
WATCH = row(
    OptionalValue[str](
        "--watch",
        Heading.MODES,
        "follow your .java or .py program to its first wrong step",
        placeholder="FILE",
        parse=str,
    )
)
PLAY = row(Switch("--play", Heading.MODES, "solve a puzzle by hand"))
RACE = row(Switch("--race", Heading.MODES, "watch plain against deluxe"))
LESSON = row(
    OptionalValue[int](
        "--lesson",
        Heading.MODES,
        "open the list of lessons, or lesson K",
        placeholder="K",
        parse=lambda text: parse_whole(text, least=1),
    )
)

# For a class

PAUSED = row(Switch("--paused", Heading.CLASS, "open the screen, but wait for the space bar"))
SPEED = row(
    Value(
        "--speed",
        Heading.CLASS,
        "how fast a screen or an animation plays",
        placeholder="STEPS_A_SECOND",
        parse=parse_speed,
        goes_with="Explore, --race or --animate",
    )
)
SIZE = row(
    Value(
        "--size",
        Heading.CLASS,
        "with --grade: the size that files were asked for, or the sizes to run, like 5,8,20-22",
        placeholder="N",
        parse=str,
        goes_with="--grade",
    )
)
CLASSPATH = row(
    Value(
        "--classpath",
        Heading.CLASS,
        "more jars or folders that a Java program needs",
        placeholder="PATHS",
        parse=str,
        goes_with="--watch or --grade exercise",
    )
)
UNCONFINED = row(
    Switch(
        "--unconfined",
        Heading.CLASS,
        "run a Java program that you trust, even if it uses files, the network or processes",
        goes_with="--watch or --grade exercise",
    )
)
WEIGHTS = row(
    Value(
        "--weights",
        Heading.CLASS,
        "a TOML file of what each requirement is worth",
        placeholder="FILE",
        parse=str,
        goes_with="--grade exercise",
    )
)
REPORT = row(
    Value(
        "--report",
        Heading.CLASS,
        "keep the results, your decisions and a page of feedback for each student in this folder",
        placeholder="DIR",
        parse=str,
        goes_with="--grade exercise",
    )
)
WORKSHEET = row(
    Value(
        "--worksheet",
        Heading.CLASS,
        "fill in this Moodle grading worksheet with marks and comments",
        placeholder="FILE",
        parse=str,
        goes_with="--grade exercise",
    )
)
ANIMATE = row(
    Switch("--animate", Heading.CLASS, "with --format svg: play the search in the picture")
)

# The tour. A square stays as text until the board is known, since it may have a chess name.

START = row(
    Value(
        "--start",
        Heading.TOUR,
        "where it begins; with --scan: the one start to try on each size",
        placeholder="SQUARE",
        parse=str,
    )
)
CLOSED = row(Switch("--closed", Heading.TOUR, "it must end a knight's move from its start"))
END = row(Value("--end", Heading.TOUR, "where it ends", placeholder="SQUARE", parse=str))
HOLE = row(
    Repeated("--hole", Heading.TOUR, "a square to leave out; may be repeated", placeholder="SQUARE")
)
LEAPER = row(
    Value(
        "--leaper",
        Heading.TOUR,
        "jump A squares one way and B the other; a knight is 1,2",
        placeholder="A,B",
        parse=parse_leaper,
    )
)
FROM = row(
    Value(
        "--from",
        Heading.TOUR,
        "a partial or whole tour, or a grid with # holes and clues",
        placeholder="FILE",
        parse=str,
    )
)

# The search

ALGORITHM = row(
    Choice(
        "--algorithm",
        Heading.SEARCH,
        "see below (default: auto in print, deluxe on screens and in scans)",
        placeholder="NAME",
        table=ALGORITHMS,
        setting=Setting[str](
            "Algorithm",
            "How the tour is looked for",
            get=lambda strategy: strategy.algorithm,
            put=lambda strategy, name: strategy._replace(algorithm=name),
        ),
    )
)
TIES = row(
    Choice(
        "--ties",
        Heading.SEARCH,
        "which of two squares of equal degree deluxe tries first; see below (default: course)",
        placeholder="RULE",
        table=TIE_RULES,
        needs=Feature.TIES,
        setting=Setting[str](
            "Ties",
            "Which of two squares of equal degree goes first",
            get=lambda strategy: strategy.ties,
            put=lambda strategy, name: strategy._replace(ties=name),
        ),
    )
)
SEED = row(
    Value(
        "--seed",
        Heading.SEARCH,
        "for random ties and --estimate (default 0)",
        placeholder="K",
        parse=lambda text: parse_whole(text, least=None),
        needs=Feature.SEED,
        setting=Setting[int](
            "Seed",
            "The same number gives the same random choices",
            get=lambda strategy: strategy.seed,
            put=lambda strategy, seed: strategy._replace(seed=seed),
        ),
    )
)
PRUNE = row(
    Switch(
        "--prune",
        Heading.SEARCH,
        "cut branches that provably hold no tour",
        needs=Feature.PRUNING,
        setting=Setting[bool](
            "Prune",
            "Go back as soon as no tour can follow",
            get=lambda strategy: strategy.prune,
            put=lambda strategy, prune: strategy._replace(prune=prune),
        ),
    )
)
TIMEOUT = row(
    Value(
        "--timeout",
        Heading.SEARCH,
        "give up after this long; in a scan, per attempt (default 1)",
        placeholder="SECONDS",
        parse=parse_seconds,
    )
)
MAX_BACKTRACKS = row(
    Value(
        "--max-backtracks",
        Heading.SEARCH,
        "give up rather than make backtrack K+1",
        placeholder="K",
        parse=parse_whole,
        needs=Feature.BACKTRACKING,
    )
)
JOBS = row(
    Value(
        "--jobs",
        Heading.SEARCH,
        "how many runs at once, in a printed scan or --grade exercise (default: every core)",
        placeholder="J",
        parse=parse_jobs,
        goes_with="--print --scan",
    )
)

# Output. Which formats will do depends on the mode, so the format stays as text too.

FORMAT = row(
    Value(
        "--format",
        Heading.OUTPUT,
        "grid (default), moves, algebraic, csv, json or svg",
        placeholder="FORMAT",
        parse=str,
    )
)
STATS = row(Switch("--stats", Heading.OUTPUT, "moves, backtracks and seconds, on standard error"))
TRACE = row(
    Switch("--trace", Heading.OUTPUT, "with --print: each move and backtrack of the search")
)
ALL = row(
    Switch(
        "--all", Heading.OUTPUT, "with --print or --verify: every tour; with --scan: every start"
    )
)
BY_START = row(
    Switch(
        "--by-start",
        Heading.OUTPUT,
        "with --count: a grid of counts per start",
        goes_with="--count",
    )
)
ESTIMATE = row(
    Switch("--estimate", Heading.OUTPUT, "with --count: estimate by sampling", goes_with="--count")
)
