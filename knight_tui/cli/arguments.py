"""The flags and their help. request.py decides what a combination of them means."""

import argparse
from functools import partial
from typing import NoReturn

from .. import __version__
from ..formats.notation import literal
from ..solver.errors import InputError

_EXAMPLES = """\
examples:
  knight-tui                        watch a knight tour an 8x8 board
  knight-tui 6 --algorithm plain    watch plain backtracking struggle
  knight-tui --scan 190 200         watch the super-deluxe scan
  knight-tui --print 9              print the exercise's 9x9 tour
  knight-tui --exists 4x9 --closed  is there such a tour, and if not, why?
  knight-tui --count 6              count the tours of 6x6
  knight-tui --verify mine.txt      check a tour

usage: knight-tui [SIZE] [options]

SIZE is 8, or rows by columns like 5x6. A SQUARE is row,column from 0,0 at the
top left, or a chess name like c8. The exercise's --print SIZE ANYTHING is
--exists SIZE."""

_STATUSES = """\
exit status: 0 found, valid or counted; 1 no such tour, or not a whole tour;
2 bad usage or input; 3 gave up at a limit"""

# group: [(flag, the name of its value if it takes one, help)]
_FLAGS: dict[str, list[tuple[str, str | None, str]]] = {
    "modes": [
        ("--print", None, "print, with no screen (implied without a terminal)"),
        ("--exists", None, "say whether a tour exists"),
        ("--count", None, "count the tours"),
        ("--verify", "FILE", "check a tour; - is standard input"),
    ],
    "the tour": [
        ("--start", "SQUARE", "where it begins"),
        ("--closed", None, "it must end a knight's move from its start"),
        ("--from", "FILE", "continue a partial tour, or show a whole one"),
    ],
    "the search": [
        (
            "--algorithm",
            "NAME",
            "auto (default in print), plain, deluxe (default on screens and in scans) or blocks",
        ),
        (
            "--ties",
            "RULE",
            "deluxe's tie-break: course (default), first, centre, lookahead or random",
        ),
        ("--seed", "K", "for random ties and --estimate (default 0)"),
        ("--prune", None, "cut branches that provably hold no tour"),
        ("--timeout", "SECONDS", "give up after this long; in a scan, per attempt (default 1)"),
        ("--max-backtracks", "K", "give up rather than make backtrack K+1"),
        ("--jobs", "J", "processes for a printed scan (default: every core)"),
    ],
    "output": [
        ("--format", "FORMAT", "grid (default), moves, algebraic, csv, json or svg"),
        ("--stats", None, "moves, backtracks and seconds, on standard error"),
        ("--all", None, "with --print: every tour"),
        ("--by-start", None, "with --count: a grid of counts per start"),
        ("--estimate", None, "with --count: estimate by sampling"),
    ],
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{literal(message[:200])} (see --help)")


def parse_arguments(argv: list[str]) -> tuple[list[str], dict[str, str], list[str] | None]:
    """The bare words, each flag that was given with its value or "", and the scan's two sizes."""
    parser = _Parser(
        prog="knight-tui",
        usage=argparse.SUPPRESS,
        description=_EXAMPLES,
        epilog=_STATUSES,
        allow_abbrev=False,
        # A fixed width spares importing shutil to ask for the terminal's.
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=79),
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"knight-tui {__version__}")
    for title, flags in _FLAGS.items():
        group = parser.add_argument_group(title)
        for flag, value, text in flags:
            if value:
                group.add_argument(flag, dest=flag, metavar=value, help=text)
            else:
                group.add_argument(flag, dest=flag, action="store_const", const="", help=text)
        if title == "modes":
            group.add_argument("--scan", nargs=2, metavar=("A", "B"), help="scan the sizes A to B")
    found = vars(parser.parse_intermixed_args(argv))
    words, scan = found.pop("words"), found.pop("scan")
    return words, {flag: value for flag, value in found.items() if value is not None}, scan
