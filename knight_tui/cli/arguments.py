"""The flags and their help. request.py decides what a combination of them means."""

import argparse
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import NoReturn, TypeVar

from .. import __version__
from ..formats.notation import (
    parse_leaper,
    parse_seconds,
    parse_size,
    parse_whole,
    printable,
    quoted,
)
from ..solver.problem.errors import InputError
from ..solver.search.c_loop import engine_name
from ..solver.search.ties import TIE_RULES, TieRule
from ..solver.solving import ALGORITHMS, Algorithm

T = TypeVar("T")

PROGRAMS = "plain", "deluxe", "scan"
MOST_JOBS = 256
_SLOWEST, _FASTEST = 0.01, 10**9

_EXAMPLES = """\
examples:
  knight-tui                        watch a knight tour an 8x8 board
  knight-tui --lesson               learn backtracking, in short lessons
  knight-tui --play                 solve puzzles by hand, with hints
  knight-tui 6 --algorithm plain    watch plain backtracking struggle
  knight-tui --scan 190 200         watch the super-deluxe scan
  knight-tui --print 9              print the exercise's 9x9 tour
  knight-tui --exists 4x9 --closed  is there such a tour, and if not, why?
  knight-tui --count 6              count the tours of 6x6
  knight-tui --verify mine.txt      check a tour
  knight-tui --grade deluxe out/    grade solutions of the exercise
  knight-tui --grade deluxe -- java KnightOneDeluxe

usage: knight-tui [SIZE] [options]

SIZE is 8, or rows by columns like 5x6. A SQUARE is row,column from 0,0 at the
top left, or a chess name like c8. The exercise's --print SIZE ANYTHING is
--exists SIZE."""

_STATUSES = """\
exit status: 0 found, valid or counted; 1 no such tour, or not a whole tour;
2 bad usage or input; 3 gave up at a limit"""


class _Parser(argparse.ArgumentParser):
    def format_help(self) -> str:
        tables = _listing("algorithms", ALGORITHMS), _listing("tie rules", TIE_RULES)
        self.epilog = "\n\n".join([*tables, _STATUSES, f"search engine: {engine_name()}"])
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{printable(message[:200])} (see --help)")


def parse_arguments(argv: list[str]) -> argparse.Namespace:
    """An attribute for each flag that was given, with its value converted.

    There are also the bare `words`, and the `command` that follows -- in a --grade.
    """
    try:
        cut = argv.index("--") if "--" in argv else len(argv)
        if not any(word.partition("=")[0] == "--grade" for word in argv[:cut]):
            cut = len(argv)
        arguments = new_parser().parse_intermixed_args(argv[:cut])
        arguments.command = argv[cut + 1 :] if cut < len(argv) else None
        return arguments
    except argparse.ArgumentError as error:
        flag = f"{error.argument_name}: " if error.argument_name else ""
        raise InputError(flag + printable(error.message[:200])) from None


def new_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="knight-tui",
        usage=argparse.SUPPRESS,
        description=_EXAMPLES,
        allow_abbrev=False,
        exit_on_error=False,
        argument_default=argparse.SUPPRESS,
        # A fixed width spares importing shutil to ask for the terminal's.
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=79),
    )
    parser.add_argument("words", nargs="*", default=[], help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"knight-tui {__version__}")
    any_whole = _converter(partial(parse_whole, least=None))

    add = parser.add_argument_group("modes").add_argument
    add("--print", action="store_true", help="print, with no screen (implied without a terminal)")
    add("--exists", action="store_true", help="say whether a tour exists")
    add("--count", action="store_true", help="count the tours")
    add("--verify", metavar="FILE", help="check a tour; - is standard input")
    add("--scan", nargs=2, metavar=("A", "B"), type=any_whole, help="scan the sizes A to B")

    add(
        "--grade",
        metavar="PROGRAM",
        type=_converter(partial(parse_name, names=PROGRAMS)),
        help="plain, deluxe or scan: grade files and folders, or the command after --",
    )
    add("--play", action="store_true", help="solve a puzzle by hand")
    add("--race", action="store_true", help="watch plain against deluxe")
    add(
        "--lesson",
        nargs="?",
        metavar="K",
        type=_converter(partial(parse_whole, least=1)),
        help="open the list of lessons, or lesson K",
    )

    add = parser.add_argument_group("for a class").add_argument
    add("--paused", action="store_true", help="open the screen, but wait for the space bar")
    add(
        "--speed",
        metavar="STEPS_A_SECOND",
        type=_converter(_parse_speed),
        help="how fast a screen or an animation plays",
    )
    add("--size", metavar="N", type=_converter(parse_size), help="with --grade: the size asked for")
    add("--animate", action="store_true", help="with --format svg: play the search in the picture")

    add = parser.add_argument_group("the tour").add_argument
    add("--start", metavar="SQUARE", help="where it begins")
    add("--closed", action="store_true", help="it must end a knight's move from its start")
    add("--end", metavar="SQUARE", help="where it ends")
    add("--hole", metavar="SQUARE", action="append", help="a square to leave out; may be repeated")
    add(
        "--leaper",
        metavar="A,B",
        type=_converter(parse_leaper),
        help="jump A squares one way and B the other; a knight is 1,2",
    )
    add("--from", metavar="FILE", help="a partial or whole tour, or a grid with # holes and clues")

    add = parser.add_argument_group("the search").add_argument
    add(
        "--algorithm",
        metavar="NAME",
        type=_converter(partial(parse_name, names=ALGORITHMS)),
        help="see below (default: auto in print, deluxe on screens and in scans)",
    )
    add(
        "--ties",
        metavar="RULE",
        type=_converter(partial(parse_name, names=TIE_RULES)),
        help="which of two squares of equal degree deluxe tries first; see below (default: course)",
    )
    add("--seed", metavar="K", type=any_whole, help="for random ties and --estimate (default 0)")
    add("--prune", action="store_true", help="cut branches that provably hold no tour")
    add(
        "--timeout",
        metavar="SECONDS",
        type=_converter(parse_seconds),
        help="give up after this long; in a scan, per attempt (default 1)",
    )
    add(
        "--max-backtracks",
        metavar="K",
        type=_converter(parse_whole),
        help="give up rather than make backtrack K+1",
    )
    add(
        "--jobs",
        metavar="J",
        type=_converter(_parse_jobs),
        help="processes for a printed scan (default: every core)",
    )

    add = parser.add_argument_group("output").add_argument
    add("--format", metavar="FORMAT", help="grid (default), moves, algebraic, csv, json or svg")
    add("--stats", action="store_true", help="moves, backtracks and seconds, on standard error")
    add("--trace", action="store_true", help="with --print: each move and backtrack of the search")
    add("--all", action="store_true", help="with --print: every tour; with --scan: every start")
    add("--by-start", action="store_true", help="with --count: a grid of counts per start")
    add("--estimate", action="store_true", help="with --count: estimate by sampling")
    return parser


def parse_name(text: str, names: Iterable[str]) -> str:
    name = "centre" if text.lower() == "center" else text.lower()
    if name not in names:
        raise InputError(f"{quoted(text)} will not do here: use {', '.join(names)}")
    return name


def _parse_jobs(text: str) -> int:
    if (jobs := parse_whole(text, 1)) > MOST_JOBS:
        raise InputError(f"{jobs} is past the limit of {MOST_JOBS}")
    return jobs


def _parse_speed(text: str) -> float:
    with suppress(ValueError):
        if _SLOWEST <= float(text) <= _FASTEST:
            return float(text)
    raise InputError(f"{quoted(text)} is not a speed: use {_SLOWEST} to {_FASTEST} steps a second")


def _converter(parse: Callable[[str], T]) -> Callable[[str], T]:
    """argparse keeps the words of its own kind of error only."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def _listing(title: str, table: Mapping[str, Algorithm | TieRule]) -> str:
    return f"{title}:" + "".join(f"\n  {name:12}{row.description}" for name, row in table.items())
