"""From text to a verdict: the notations, and the rule for choosing among them.

1. An exact format, such as JSON or one of our own, is read exactly so.
2. Otherwise the notation that claims most of the text reads it.
3. If that gives no whole tour, the notations may guess. A guess counts only if it makes a whole
   tour and accounts for the whole file, for then it has proved itself.
4. A reading that is left in real doubt gives no verdict. The file is refused, with the cause.

To add a notation, write a module in notations/ and a row of NOTATIONS.
"""

from collections.abc import Iterable
from typing import Any

from ...solver import Board, InputError, Square
from ...solver.problem.shape import Leaper
from ..notation import quoted
from . import leftovers
from .lines import Line, lines_of
from .notations.documents import Documents
from .notations.grid import Grid
from .notations.guesses import InSentences, NumberSeries
from .notations.names import Names
from .notations.notation import Extract, Notation
from .notations.own import OwnFormats
from .notations.pairs import Pairs
from .readings import Judgement, Known, SeveralTours, second_tour
from .text import clean_text
from .tokens import MOST_DIGITS, TOO_LONG

NOTATIONS: tuple[Notation, ...] = (
    Documents(),
    OwnFormats(),
    Pairs(),
    Names(),
    Grid(),
    NumberSeries(),
    InSentences(Pairs()),
    InSentences(Names()),
)
"""Where two of them claim a line, or can prove a guess, the earlier one wins."""

_SHORTEST_SECOND_TOUR = 3
"""Fewer squares outside a tour are a remark on it, such as its start and its end."""


def judge(data: bytes, size: Board | None = None, **options: Any) -> Judgement:
    return judge_text(clean_text(data), size, **options)


def judge_text(
    text: str,
    size: Board | None = None,
    *,
    leaper: Leaper | None = None,
    holes: Iterable[Square] = (),
    as_puzzle: bool = False,
    first_line: int = 1,
) -> Judgement:
    """`holes` add to the text's own. `as_puzzle` allows a grid to have clues.

    >>> judge_text("a1 b3 c5", Board(5, 5)).summary()
    'Legal so far: 3 of 25 squares, on 5x5 from (4, 0)'
    """
    body = text.lstrip("\n")
    known = Known(
        size=size,
        leaper=leaper,
        holes=frozenset(holes),
        as_puzzle=as_puzzle,
        first_line=first_line + len(text) - len(body),
    )
    if size:
        known.shape(size, source="the size given")  # refuses one that is too large
    if not body or body.isspace():
        raise InputError("it is empty")
    for notation in NOTATIONS:
        if extract := notation.read_exactly(body, known):
            return _judge_extract(extract, known)
    return _judge_lines(body, known)


def _judge_extract(extract: Extract, known: Known) -> Judgement:
    tour = extract.tour
    judgement = _judge_lines(tour, known) if isinstance(tour, str) else tour
    if extract.rest.strip():
        _require_no_other_tour(lines_of(extract.rest, known.first_line), judgement, extract.line)
    return judgement._replace(skipped_lines=())


def _judge_lines(text: str, known: Known) -> Judgement:
    page = lines_of(text, known.first_line)
    known = known._replace(column_first=leftovers.says_column_first(text))
    judgement = _choose(page, known)
    if stated := leftovers.contrary_size(judgement, page):
        says = f"{stated.line} says"
        if not known.size:
            known = known._replace(size=stated.board, size_source=f"line {says}")
            judgement = _choose(page, known)
        doubt = f"Line {says} {stated.board}. Took the board to be {known.size}"
        return judgement.with_doubts(doubt)
    if known.size:
        return judgement
    if judgement.reading.is_list and not judgement.verdict.complete:
        doubt = f"Took the board to be {judgement.board}, the smallest that fits: give its size"
        return judgement.with_doubts(doubt)
    if judgement.board.area == 1 and judgement.skipped_lines and not leftovers.says_1x1(text):
        raise InputError("it holds no tour: if its one number is a tour of 1x1, give that size")
    if judgement.board.area == 1 and leftovers.has_a_wider_frame(text):
        raise InputError("its one number stands in a larger grid: write . in each unvisited square")
    return judgement


def _choose(page: list[Line], known: Known) -> Judgement:
    try:
        notation, lines = _main_notation(page)
        judgement = _accounted(notation.read(lines, known), page, notation)
    except SeveralTours:
        raise
    except InputError:
        proven = _proven_guess(page, known)
        if proven is None:
            raise
        judgement = proven
    if not judgement.verdict.complete:
        judgement = _proven_guess(page, known) or judgement
    if judgement.objection:
        raise InputError(judgement.objection)
    return judgement


def _main_notation(page: list[Line]) -> tuple[Notation, list[Line]]:
    """The notation that most of the text is in, and every line that it claims."""
    shares = dict.fromkeys(NOTATIONS, 0)
    for line in page:
        for notation in NOTATIONS:
            if notation.claims(line):
                shares[notation] += notation.weight_of(line)
                break
    main = max(shares, key=lambda notation: shares[notation])
    if shares[main] == 0:
        first = next((line for line in page if line.kinds), page[0])
        example = f"line {first.number} is {quoted(first.written.strip())}"
        raise InputError(f"it holds no grid of step numbers and no list of squares: {example}")
    lines = [line for line in page if main.claims(line)]
    for line in lines:
        if TOO_LONG in line.values:
            raise InputError(
                f"line {line.number} has a number of more than {MOST_DIGITS} digits, "
                "or columns that ran together"
            )
    return main, lines


def _proven_guess(page: list[Line], known: Known) -> Judgement | None:
    for notation in NOTATIONS:
        try:
            for judgement in notation.guess(page, known):
                if judgement.verdict.complete and judgement.board.area > 1:
                    return _accounted(judgement, page, notation)
        except InputError:
            continue
    return None


def _accounted(judgement: Judgement, page: list[Line], notation: Notation) -> Judgement:
    """The judgement, once every line that it leaves out is known to be a remark."""
    remarks = leftovers.remarks_around(judgement, page, notation)
    if remarks:
        _require_no_other_tour(remarks, judgement, judgement.reading.lines[0])
    return judgement._replace(skipped_lines=[line.number for line in remarks])


def _require_no_other_tour(rest: list[Line], judgement: Judgement, line: int) -> None:
    """The rest may show the tour that begins on `line` again, but no other one."""
    other_line = leftovers.start_of_a_table(rest)
    try:
        notation, lines = _main_notation(rest)
        other = notation.read(lines, Known(leaper=judgement.shape.leaper))
    except SeveralTours:
        other_line = lines[0].number
    except InputError:
        pass  # there is no tour that can be read, but there may be a table
    else:
        if leftovers.is_same_tour(judgement, other):
            return
        if other.verdict.length >= _SHORTEST_SECOND_TOUR:
            other_line = other.reading.lines[0]
    if other_line is not None:
        raise second_tour(max(line, other_line))
