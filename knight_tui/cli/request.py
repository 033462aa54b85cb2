"""From the words typed to one checked request. Whatever makes no sense is refused here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from ..formats import options
from ..formats.notation import parse_common_square, parse_name, parse_size, parse_square, quoted
from ..formats.option_kinds import Flags, Heading, Option
from ..solver.problem.board import Board, Square
from ..solver.problem.errors import InputError
from ..solver.problem.problem import Problem
from ..solver.problem.results import Limits
from ..solver.problem.shape import KNIGHT
from ..solver.problem.words import list_in_words
from ..solver.search.strategy import AUTO, DELUXE, Strategy
from ..solver.search.ties import TIE_RULES
from ..solver.solving import Feature, has_feature, is_search, searches
from . import modes
from .arguments import parse_arguments
from .modes import Mode
from .output import note

if TYPE_CHECKING:
    from ..formats.reading import Judgement
    from ..solver.scan import Scan
    from ..watching.watch import Subject
else:
    # Most runs need neither module. Quoted names would do, but slow a NamedTuple by 2 ms.
    Judgement = Scan = object

DEFAULT_BOARD = Board(8, 8)

_MOST_MODES_NAMED = 4
_GO_WITH_PRINT = (options.FORMAT, options.STATS, options.ALL, options.TRACE)


class Request(NamedTuple):
    mode: Mode
    flags: Flags
    problem: Problem
    strategy: Strategy
    limits: Limits
    format: str
    judgement: Judgement | None  # on the file of --from or --verify
    scan: Scan | None
    size: Board | None  # as it was typed, if it was
    paths: Sequence[str]  # the files and folders of --grade
    command: Sequence[str] | None  # or the program that it is to run
    subject: "Subject | None"  # of --watch

    def holes_on(self, board: Board) -> frozenset[Square]:
        return _holes(self.flags, board)

    def problem_to_verify(self, judgement: Judgement) -> Problem:
        """What the flags demand of one tour, in a file that holds several."""
        return _problem(modes.VERIFY, self.flags, judgement.board, judgement)


def read_request(argv: list[str]) -> Request:
    flags, words, command = parse_arguments(argv)
    mode = modes.choose_mode(flags, words)
    _require_fitting_flags(mode, flags)
    subject = _subject(flags, words, command)
    size = subject.board if subject else _size(mode, flags, words, command)
    strategy = options.strategy_from(flags, _default_strategy(mode, flags))
    _require_fitting_strategy(mode, flags, strategy)
    limits = Limits(
        timeout=flags.get(options.TIMEOUT), max_backtracks=flags.get(options.MAX_BACKTRACKS)
    )
    form = _format(mode, flags)
    scan = _scan(flags, strategy, limits)
    judgement = _judgement(mode, flags, size)
    return Request(
        mode=mode,
        flags=flags,
        problem=_problem(mode, flags, size or DEFAULT_BOARD, judgement),
        strategy=strategy,
        limits=limits,
        format=form,
        judgement=judgement,
        scan=scan,
        size=size,
        paths=words if options.GRADE in flags else (),
        command=command,
        subject=subject,
    )


def _require_fitting_flags(mode: Mode, flags: Flags) -> None:
    for option in flags:
        if option not in mode.takes:
            advice = _advice_on(option, mode)
            raise InputError(f"{option} makes no sense with {mode.description}: {advice}")
    if options.START in flags and options.BY_START in flags:
        raise InputError("--by-start counts every start: leave out --start")


def _advice_on(option: Option[Any], mode: Mode) -> str:
    """Return advice on an option that the mode does not take, such as "it goes with --watch"."""
    if mode.is_screen and option in _GO_WITH_PRINT:
        return "it goes with --print"
    takers = [each.description for each in modes.EVERY_MODE if option in each.takes]
    names = [name for name in dict.fromkeys(takers) if name != option.flag]
    if option.heading is Heading.MODES or not 0 < len(names) <= _MOST_MODES_NAMED:
        return "leave it out"
    return f"it goes with {list_in_words(names, 'or')}"


def _size(mode: Mode, flags: Flags, words: list[str], command: list[str] | None) -> Board | None:
    if options.GRADE in flags:  # its words are files
        if options.SIZE not in flags or (command is not None and mode is modes.GRADE):
            return None  # a command may be given several sizes, which its mode reads
        with _naming(options.SIZE):
            return parse_size(flags[options.SIZE])
    if len(words) > mode.most_words:
        extra = words[mode.most_words]
        raise InputError(f"did not expect {quoted(extra)}: a size is one word, like 5x6")
    if not words:
        if options.COUNT in flags:
            raise InputError("--count needs a size, like 5 or 5x6")
        return None
    size = parse_size(words[0])
    if len(words) == 2 and words[1].isdigit():
        note(
            f"A second word only asks whether {size} has a tour. For an oblong board write one "
            "word, like 5x6; for a range of sizes use --scan A B."
        )
    return size


def _subject(flags: Flags, words: list[str], command: list[str] | None) -> "Subject | None":
    if options.WATCH not in flags:
        return None
    from ..watching.watch import subject_from

    if options.TRACE in flags and options.FORMAT in flags:
        raise InputError("--format makes no sense with --trace: leave it out")
    first = flags[options.WATCH]
    return subject_from(
        words if first is None else [first, *words],
        command,
        algorithm=flags.get(options.ALGORITHM),
        classpath=flags.get(options.CLASSPATH) or "",
        is_unconfined=options.UNCONFINED in flags,
    )


def _default_strategy(mode: Mode, flags: Flags) -> Strategy:
    if flags.has_any(options.TIES, options.MAX_BACKTRACKS):  # these ask for a search
        return DELUXE
    if mode in (modes.TOUR, modes.ANIMATION, modes.EXISTS):
        return AUTO
    has_a_puzzle = flags.has_any(options.FROM, options.END, options.HOLE, options.LEAPER)
    if mode is modes.EXPLORE and has_a_puzzle:
        return AUTO
    return DELUXE


def _require_fitting_strategy(mode: Mode, flags: Flags, strategy: Strategy) -> None:
    algorithm = strategy.algorithm
    if mode.must_search and not is_search(algorithm):
        choices = " or ".join(searches())
        raise InputError(f"{mode.description} needs a search: use --algorithm {choices}")
    for option in options.TABLE:
        if option not in flags or option is options.SEED:
            continue
        if option.needs and not has_feature(strategy, option.needs):
            raise InputError(f"{option} makes no sense with --algorithm {algorithm}: use deluxe")
    uses_seed = has_feature(strategy, Feature.SEED) or mode is modes.ESTIMATE
    if options.SEED in flags and not uses_seed:
        seeded = " or ".join(name for name, rule in TIE_RULES.items() if rule.uses_seed)
        raise InputError(f"--seed goes with --ties {seeded}, or --count --estimate")


def _format(mode: Mode, flags: Flags) -> str:
    if options.FORMAT not in flags:
        return "grid"
    with _naming(options.FORMAT):
        return parse_name(flags[options.FORMAT], mode.formats)


def _scan(flags: Flags, strategy: Strategy, limits: Limits) -> Scan | None:
    if options.SCAN not in flags:
        return None
    from ..solver.scan import Scan

    first, last = flags[options.SCAN]
    scan = Scan(first, last, strategy=strategy, limits=limits, every_start=options.ALL in flags)
    sizes = scan.sizes()  # refuses sizes that make no sense
    if options.START in flags:
        with _naming(options.START):
            scan = scan._replace(only_start=parse_common_square(flags[options.START], sizes))
            scan.sizes()
    return scan


def _judgement(mode: Mode, flags: Flags, size: Board | None) -> Judgement | None:
    file_option = options.VERIFY if mode is modes.VERIFY else options.FROM
    if file_option not in flags or mode is modes.REVIEW:  # a review grades its file instead
        return None
    from ..formats.puzzles import judge_file

    return judge_file(
        flags[file_option],
        size,
        leaper=flags.get(options.LEAPER),
        holes_on=lambda board: _holes(flags, board),
        as_puzzle=file_option is options.FROM,
    )


def _problem(mode: Mode, flags: Flags, size: Board, judgement: Judgement | None) -> Problem:
    if mode is modes.VERIFY_ALL or options.SCAN in flags:  # these have many boards
        return Problem(size)
    if judgement is None:
        leaper = flags.get(options.LEAPER) or KNIGHT
        problem = Problem(size, holes=_holes(flags, size), leaper=leaper)
    else:
        problem = _problem_in_file(mode, judgement)
    if not flags.has_any(options.START, options.END, options.CLOSED):
        return problem
    return problem.replace(
        start=_square(flags, options.START, problem.board) or problem.start,
        end=_square(flags, options.END, problem.board),
        closed=problem.closed or options.CLOSED in flags,
    )


def _problem_in_file(mode: Mode, judgement: Judgement) -> Problem:
    from ..formats.puzzles import problem_in, problem_to_continue

    if mode is modes.VERIFY:
        return Problem.on(judgement.shape, closed=judgement.must_close)
    if mode is modes.EXPLORE:  # it can show a fault on the board
        return problem_in(judgement)
    return problem_to_continue(judgement)


def _square(flags: Flags, option: Option[str], board: Board) -> Square | None:
    if option not in flags:
        return None
    with _naming(option):
        return parse_square(flags[option], board)


def _holes(flags: Flags, board: Board) -> frozenset[Square]:
    texts = flags.get(options.HOLE) or []
    with _naming(options.HOLE):
        return frozenset(parse_square(text, board) for text in texts)


@contextmanager
def _naming(option: Option[Any]) -> Iterator[None]:
    """Put the flag before any complaint about its value, as the parser does."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{option}: {error}") from None
