"""The parser and its help, made from the table of options. request.py decides what they mean."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, NoReturn, TypeVar

from .. import __version__
from ..formats import options
from ..formats.notation import printable
from ..formats.option_kinds import Flags, Heading, Option
from ..solver.problem.errors import InputError
from ..solver.search.c_loop import engine_name
from . import shells

T = TypeVar("T")

_TAKE_A_COMMAND = (options.GRADE, options.WATCH)
"""With one of these, the words after -- are a command to run."""

_LONGEST_COMPLAINT = 200

_EXAMPLES = """\
usage: knight-tui [SIZE] [options]        SIZE is 8, or rows by columns like 5x6

  knight-tui                        watch a knight tour an 8x8 board
  knight-tui 6 --algorithm plain    watch plain backtracking struggle
  knight-tui 5 --race               watch plain against deluxe
  knight-tui --scan 190 200         watch the super-deluxe scan
  knight-tui --lesson               learn backtracking, in short lessons
  knight-tui --play                 solve puzzles by hand, with hints

  knight-tui --print 9              print the exercise's 9x9 tour
  knight-tui --exists 4x9 --closed  is there such a tour, and if not, why?
  knight-tui --count 6              count the tours of 6x6
  knight-tui --verify mine.txt      check a tour

  knight-tui --watch MyTour.java    find the first wrong step of your program
  knight-tui --grade deluxe KnightOneDeluxe.java           mark one program
  knight-tui --grade exercise class.zip --report feedback  mark a whole class
"""

_WHERE_THE_REST_IS = "knight-tui --help lists every option."

_NOTATION = """\
A SQUARE is row,column from 0,0 at the top left, or a chess name like c8.
The exercise's --print SIZE ANYTHING is --exists SIZE.
--watch and --grade also take a command to run, after --."""

_STATUSES = """\
exit status: 0 found, valid or counted; 1 no such tour, or not a whole tour;
2 bad usage or input; 3 gave up at a limit"""


class Arguments(NamedTuple):
    flags: Flags
    words: list[str]  # those that belong to no flag
    command: list[str] | None


class _Parser(argparse.ArgumentParser):
    def format_help(self) -> str:
        sections = [
            _listing("algorithms", options.ALGORITHM),
            _listing("tie rules", options.TIES),
            _STATUSES,
            f"search engine: {engine_name()}",
        ]
        self.epilog = "\n\n".join(sections)
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{printable(message[:_LONGEST_COMPLAINT])} (see --help)")


class _ShowExamples(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        print(f"{_EXAMPLES}\n{_WHERE_THE_REST_IS}")
        parser.exit()


def parse_arguments(argv: list[str]) -> Arguments:
    ours, command = _split_off_command(argv)
    shells.refuse_a_split_pair(ours)
    if sys.platform == "win32":
        ours = shells.with_wildcards_expanded(ours)
    try:
        parsed = vars(new_parser().parse_intermixed_args(ours))
    except argparse.ArgumentError as error:
        complaint = printable(error.message[:_LONGEST_COMPLAINT])
        if error.argument_name:
            complaint = f"{error.argument_name}: {complaint}"
        raise InputError(complaint) from None
    words = parsed.pop("words")
    by_flag = {option.flag: option for option in options.TABLE}
    flags = Flags()
    for flag, value in parsed.items():
        flags[by_flag[flag]] = value
    return Arguments(flags, words, command)


def new_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="knight-tui",
        usage=argparse.SUPPRESS,
        description=f"{_EXAMPLES}\n{_NOTATION}",
        add_help=False,
        allow_abbrev=False,
        exit_on_error=False,
        argument_default=argparse.SUPPRESS,
        # A fixed width spares importing shutil to ask for the terminal's.
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=79),
    )
    parser.add_argument("words", nargs="*", default=[], help=argparse.SUPPRESS)
    parser.add_argument("-h", action=_ShowExamples, nargs=0, help="show only the examples")
    parser.add_argument("--help", action="help", help="show all this")
    parser.add_argument("--version", action="version", version=f"knight-tui {__version__}")
    sections = {heading: parser.add_argument_group(heading.value) for heading in Heading}
    for option in options.TABLE:
        keywords = dict(option.for_argparse)
        if option.parse:
            keywords["type"] = _converter(option.parse)
        sections[option.heading].add_argument(
            option.flag, dest=option.flag, help=option.help, **keywords
        )
    return parser


def _split_off_command(argv: list[str]) -> tuple[list[str], list[str] | None]:
    if "--" not in argv:
        return argv, None
    cut = argv.index("--")
    typed = {word.partition("=")[0] for word in argv[:cut]}
    if any(option.flag in typed for option in _TAKE_A_COMMAND):
        return argv[:cut], argv[cut + 1 :]
    return argv, None


def _converter(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Wrap a parser so that argparse shows its error messages, rather than "invalid value"."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def _listing(title: str, choice: Option[str]) -> str:
    lines = [f"{title}:"]
    for name, description in choice.descriptions().items():
        lines.append(f"  {name:12}{description}")
    return "\n".join(lines)
