"""The program's modes: the module that runs each, the options that it takes, and which is meant.

To add a mode, write a module with a function `run`, a Mode, and a line of `choose_mode`.
"""

import sys
from typing import Any, NamedTuple

from ..formats import options
from ..formats.option_kinds import Flags, Option
from ..formats.writing import FORMATS
from ..solver.problem.errors import InputError
from . import shells
from .output import is_terminal, note


class Mode(NamedTuple):
    description: str  # as a complaint names it
    module: str  # within cli/. Only the one that is chosen is imported
    takes: tuple[Option[Any], ...]
    formats: tuple[str, ...] = ("json",)
    most_words: int = 1  # of those that belong to no flag. The first is the size
    must_search: bool = False  # an algorithm that is not a search will not do

    @property
    def is_screen(self) -> bool:
        return self.module == "show_screen"


_SEARCH = (*options.settings(), options.TIMEOUT, options.MAX_BACKTRACKS)
_PROBLEM = (options.START, options.CLOSED, options.END, options.HOLE, options.LEAPER)
_TOUR = (*_SEARCH, *_PROBLEM, options.FROM)
_PRINTING = (options.PRINT, options.FORMAT)
_PLAYBACK = (options.SPEED, options.PAUSED)
_COUNTING = (*_PRINTING, options.COUNT, options.START, options.CLOSED, options.TIMEOUT)
_SCANNING = (options.SCAN, *_SEARCH, options.START, options.ALL)
_WATCHING = (options.WATCH, options.ALGORITHM, options.CLASSPATH, options.UNCONFINED)
_ALL_BUT_THE_ALGORITHM = [each for each in options.settings() if each is not options.ALGORITHM]

EXPLORE = Mode(
    description="the Explore screen",
    module="show_screen",
    takes=(*_TOUR, *_PLAYBACK),
)
RACE = Mode(
    description="--race",
    module="show_screen",
    takes=(options.RACE, *_PROBLEM, *_ALL_BUT_THE_ALGORITHM, *_PLAYBACK),
)
PLAY = Mode(
    description="--play",
    module="show_screen",
    takes=(options.PLAY, *_PROBLEM, options.FROM),
)
REVIEW = Mode(
    description="--grade with --from",
    module="show_screen",
    takes=(options.GRADE, options.FROM, options.SIZE, options.TIMEOUT),
)
LESSON = Mode(
    description="--lesson",
    module="show_screen",
    takes=(options.LESSON,),
    most_words=0,
)
SCAN_SCREEN = Mode(
    description="the Scan screen",
    module="show_screen",
    takes=(*_SCANNING, options.PAUSED),
    most_words=0,
    must_search=True,
)
TOUR = Mode(
    description="--print",
    module="printed.tour",
    takes=(*_TOUR, *_PRINTING, options.STATS),
    formats=tuple(FORMATS),
)
ANIMATION = Mode(
    description="--animate",
    module="printed.tour",
    takes=(options.ANIMATE, *TOUR.takes, options.SPEED),
    formats=("svg",),
)
ALL = Mode(
    description="--all",
    module="printed.every_tour",
    takes=(options.ALL, *TOUR.takes),
    formats=tuple(name for name in FORMATS if name != "svg"),
    must_search=True,
)
EXISTS = Mode(
    description="--exists",
    module="printed.tour",
    takes=(options.EXISTS, *TOUR.takes),
    most_words=2,
)
SCAN = Mode(
    description="--print --scan",
    module="printed.scan",
    takes=(*_SCANNING, *_PRINTING, options.STATS, options.JOBS),
    most_words=0,
    must_search=True,
)
COUNT = Mode(
    description="an exact --count",
    module="printed.count",
    takes=(*_COUNTING, options.BY_START, options.HOLE),
    formats=("grid", "json"),
)
ESTIMATE = Mode(
    description="--count --estimate",
    module="printed.estimate",
    takes=(options.ESTIMATE, *_COUNTING, options.SEED),
)
VERIFY = Mode(
    description="--verify",
    module="printed.verdict",
    takes=(options.VERIFY, *_PROBLEM, *_PRINTING, options.TIMEOUT),
)
VERIFY_ALL = Mode(
    description="--verify",
    module="printed.every_verdict",
    takes=(options.ALL, *VERIFY.takes),
)
TRACE = Mode(
    description="--print --trace",
    module="printed.trace",
    takes=(options.TRACE, *_TOUR, options.PRINT, options.STATS),
    must_search=True,
)
GRADE = Mode(
    description="--grade",
    module="printed.grade",
    takes=(options.GRADE, *_PRINTING, options.SIZE, options.TIMEOUT),
    formats=("json", "csv"),
)
EXERCISE = Mode(
    description="--grade exercise",
    module="printed.marks",
    takes=(
        options.GRADE,
        *_PRINTING,
        options.CLASSPATH,
        options.UNCONFINED,
        options.WEIGHTS,
        options.REPORT,
        options.WORKSHEET,
        options.JOBS,
    ),
    formats=("json", "csv"),
)
ONE_PROGRAM = Mode(
    description="--grade with a Java file",
    module="printed.marks",
    takes=tuple(option for option in EXERCISE.takes if option is not options.WORKSHEET),
    formats=EXERCISE.formats,
)
WATCH_SCREEN = Mode(
    description="--watch",
    module="show_screen",
    takes=(*_WATCHING, *_PLAYBACK),
)
WATCH = Mode(
    description="--watch",
    module="printed.watch",
    takes=(*_WATCHING, *_PRINTING, options.TRACE),
)

EVERY_MODE = [each for each in globals().values() if isinstance(each, Mode)]

_ONLY_ON_SCREEN: dict[Option[Any], Mode] = {
    options.RACE: RACE,
    options.LESSON: LESSON,
    options.PLAY: PLAY,
}


def choose_mode(flags: Flags, words: list[str]) -> Mode:
    on_screen = _has_a_terminal() and options.PRINT not in flags
    for option, mode in _ONLY_ON_SCREEN.items():
        if option in flags:
            if not on_screen:
                raise _no_screen(f"{option} opens a screen: it needs a terminal, and no --print")
            return mode
    if options.WATCH in flags:
        return WATCH_SCREEN if on_screen else WATCH
    if flags.get(options.GRADE) == "exercise":
        return EXERCISE
    if options.GRADE in flags and options.FROM in flags:
        if words or not on_screen:
            raise _no_screen("--grade with --from shows one file on the screen, in a terminal")
        return REVIEW
    if options.GRADE in flags:
        are_programs = words and all(word.lower().endswith(".java") for word in words)
        return ONE_PROGRAM if are_programs and flags[options.GRADE] != "plain" else GRADE
    if options.ANIMATE in flags:
        return ANIMATION
    if options.SCAN in flags:
        return SCAN_SCREEN if on_screen else SCAN
    if options.VERIFY in flags:
        return VERIFY_ALL if options.ALL in flags else VERIFY
    if options.COUNT in flags:
        return ESTIMATE if options.ESTIMATE in flags else COUNT
    if options.EXISTS in flags:
        return EXISTS
    if on_screen:
        return EXPLORE
    if not flags and not words and shells.is_git_bash():
        note(f"There is no terminal to draw on, so here is a tour. {shells.GIT_BASH_ADVICE}.")
    if options.TRACE in flags:
        return TRACE
    if len(words) > 1:  # the exercise's way to ask whether there is a tour
        return EXISTS
    return ALL if options.ALL in flags else TOUR


def _has_a_terminal() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def _no_screen(complaint: str) -> InputError:
    if shells.is_git_bash() and not _has_a_terminal():
        return InputError(f"{complaint}. {shells.GIT_BASH_ADVICE}")
    return InputError(complaint)
