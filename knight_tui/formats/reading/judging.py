"""From a file to a verdict: the table of notations, and the rule for choosing a reading.

A reading that makes a whole tour and accounts for the whole file proves itself, even if it was a
guess. Any other verdict comes from the plain reading of the notation that most of the text is in,
and whatever is unsure about that is named, as a doubt or as an error.
"""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import compress
from typing import NamedTuple

from ...solver.problem.board import Board, Square
from ...solver.problem.errors import InputError
from ...solver.problem.shape import Leaper, as_leaper
from ..files import read_bytes
from ..notation import printable, quoted
from . import leftovers
from .cleaning import clean_text, line_at
from .grids import guess_grid, read_grid
from .judgement import Judgement, checked
from .lists import NAME, PAIR, guess_list, is_list, read_list
from .numbering import from_cells
from .placing import from_coordinates, from_names
from .readings import Known, Reading, SeveralTours, SquareList, second_tour
from .rows import CELLS, ROW, cell_count
from .structured import find_document
from .tokens import LARGEST, Page


class Notation(NamedTuple):
    fits: Callable[[str], object]  # whether a line with these kinds of token is written in it
    read: Callable[[Page, Sequence[int], Known], list[Reading]]


NOTATIONS = (
    Notation(partial(is_list, PAIR), partial(read_list, PAIR)),
    Notation(partial(is_list, NAME), partial(read_list, NAME)),
    Notation(ROW.fullmatch, read_grid),
)
GUESSES = (guess_grid, guess_list)


def judge_file(
    name: str,
    size: Board | None = None,
    *,
    leaper: Leaper | None = None,
    holes: frozenset[Square] = frozenset(),
    as_puzzle: bool = False,
) -> Judgement:
    data = read_bytes(name)
    try:
        return judge(data, size, leaper=leaper, holes=holes, as_puzzle=as_puzzle)
    except InputError as error:
        error.args = (f"{'standard input' if name == '-' else printable(name)}: {error}",)
        raise


def judge(
    data: bytes,
    size: Board | None = None,
    *,
    leaper: Leaper | None = None,
    holes: frozenset[Square] = frozenset(),
    as_puzzle: bool = False,
) -> Judgement:
    return judge_text(clean_text(data), size, leaper=leaper, holes=holes, as_puzzle=as_puzzle)


def judge_text(
    text: str,
    size: Board | None = None,
    *,
    leaper: Leaper | None = None,
    holes: frozenset[Square] = frozenset(),
    as_puzzle: bool = False,
) -> Judgement:
    """`holes` add to the text's. A puzzle may have no numbers, and those after a gap are clues."""
    known = Known(size, leaper and as_leaper(leaper), holes, as_puzzle)
    if size:
        known.shape(size, source="the size given")
    if not text or text.isspace():
        raise InputError("it is empty")
    if not (document := find_document(text, known)):
        return _judge_page(Page(text), known)
    if document.size and size not in (None, document.size):
        raise InputError(f"the board is {document.size}, but the size given is {size}")
    if document.readings:
        judgement = _best(document.readings)
    else:
        stated = known._replace(size=document.size, size_source="its JSON says")
        judgement = _judge_page(Page(document.text), stated if document.size else known)
    start, end = document.start, document.end
    rest = Page(text[:start] + "\n" * text.count("\n", start, end) + text[end:])
    _require_one_tour(rest, range(len(rest.kinds)), judgement, line_at(text, start))
    return judgement._replace(skipped_lines=())


def _judge_page(page: Page, known: Known) -> Judgement:
    with suppress(InputError):
        if own := _as_we_write(page, known):
            judgement = _best(own)
            has_board = judgement.verdict.complete or known.size or not judgement.reading.is_list
            if has_board and not judgement.verdict.fault:
                return judgement
    judgement = _choose(page, known)
    if not known.size and (contrary := leftovers.contrary_size(page, judgement)):
        line, size = contrary
        judgement = _choose(page, known._replace(size=size, size_source=f"line {line} says"))
        doubt = f"Took the board to be {size}, as line {line} says"
    elif not known.size and judgement.reading.is_list and not judgement.verdict.complete:
        doubt = f"Took the board to be {judgement.board}, the smallest that fits: give its size"
    else:
        if not known.size:
            leftovers.require_more_than_a_number(page, judgement)
        return judgement
    return judgement._replace(doubts=[*judgement.doubts, doubt])


def _as_we_write(page: Page, known: Known) -> list[Reading]:
    """The exact reading of a text that is laid out just as one of our own formats."""
    patterns, lines, values = set(page.kinds[1:]), range(1, len(page.kinds)), page.values
    if LARGEST in values:
        return []
    if patterns == {"n,n"}:
        return from_coordinates(SquareList(values[1::4], values[3::4]), lines, known)
    if patterns == {"f"}:
        return from_names(values[1::2], lines, known)
    widths = {cell_count(kinds) for kinds in patterns}
    is_grid = all(re.fullmatch("[n.h]++|[n.h](?:,[n.h])++", kinds) for kinds in patterns)
    if not is_grid or len(widths) != 1 or 0 in values or "##" in page.text:
        return []
    cells = array("q", compress(values, map(CELLS.__contains__, "\n".join(page.kinds))))
    return from_cells(Board(len(lines), *widths), cells, lines, known)


def _choose(page: Page, known: Known) -> Judgement:
    try:
        plain = _accounted(page, _plain_reading(page, range(len(page.kinds)), known))
    except SeveralTours:
        raise
    except InputError:
        if proven := _proven_guess(page, known):
            return proven
        raise
    return plain if plain.verdict.complete else _proven_guess(page, known) or plain


def _plain_reading(page: Page, lines: Sequence[int], known: Known) -> Judgement:
    shares: Counter[Notation] = Counter()
    patterns = Counter(map(page.kinds.__getitem__, lines))
    for kinds, count in patterns.items():
        notation = next((notation for notation in NOTATIONS if notation.fits(kinds)), None)
        if notation and re.search("[nf.x]", kinds):
            shares[notation] += count * (cell_count(kinds) + 2 * kinds.count("f"))
    if not shares:
        line = next((line for line in lines if page.kinds[line]), 0)
        example = f": line {line} is {quoted(page.lines[line].strip())}" if line else ""
        raise InputError(f"it holds no grid of step numbers and no list of squares{example}")
    notation = shares.most_common(1)[0][0]
    fitting = set(filter(notation.fits, patterns)) - {""}
    return _best(
        notation.read(page, [line for line in lines if page.kinds[line] in fitting], known)
    )


def _proven_guess(page: Page, known: Known) -> Judgement | None:
    for guess in GUESSES:
        with suppress(InputError):
            for judgement in map(_best, guess(page, known)):
                if judgement.verdict.complete and judgement.board.area > 1:
                    return _accounted(page, judgement)
    return None


def _best(readings: Iterable[Reading]) -> Judgement:
    """Of the readings of one notation, likeliest first, the one that fares best."""
    judgements = list(map(checked, readings))
    best = max(judgements, key=lambda one: (one.verdict.complete, not one.verdict.fault))
    doubts = [
        f"Read {best.reading.assumption}. Read {other.reading.assumption}, it would be: "
        + other.summary()
        for other in judgements
        if other is not best and (other is judgements[0] or not other.verdict.fault)
    ]
    return best._replace(doubts=[*doubts, *best.doubts])


def _accounted(page: Page, judgement: Judgement) -> Judgement:
    reading, area = judgement.reading, judgement.shape.area
    if reading.is_list and judgement.verdict.length == area > 1 and len(reading.path) > area + 2:
        lines = reading.lines
        if starts := [lines[at] for at in (area, area + 1) if lines[at] > lines[at - 1]]:
            raise second_tour(starts[0])
    skipped = leftovers.skipped_lines(page, judgement)
    _require_one_tour(page, skipped, judgement, reading.lines[0])
    return judgement._replace(skipped_lines=skipped)


def _require_one_tour(page: Page, rest: Sequence[int], judgement: Judgement, line: int) -> None:
    """The rest of the page may show the tour that begins on `line` again, but no other one."""
    data = [n for n in rest if cell_count(page.kinds[n]) + 2 * page.kinds[n].count("f") > 1]
    data = [n for n in data if page.kinds[n].count("w") < 3]
    try:
        other = _plain_reading(page, data, Known(None, judgement.shape.leaper, frozenset(), False))
    except SeveralTours as several:
        raise second_tour(max(line, data[0]) if line < several.line else several.line) from None
    except InputError:
        other = None
    if other and _is_same(other, judgement):
        return
    rows = [n for n in data if "w" not in page.kinds[n]]
    numbers = {number for n in rows for number in page.numbers_on(n)}
    if other and other.verdict.length > 2:
        raise second_tour(max(line, other.reading.lines[0]))
    if len(numbers) > 11 and len(rows) > 2:
        raise second_tour(max(line, rows[0]))


def _is_same(one: Judgement, other: Judgement) -> bool:
    """Whether they show one path, allowing for (x, y) and for rows counted from the bottom."""
    path, last_row = list(one.reading.path), one.board.rows - 1
    ways = path, [(col, row) for row, col in path], [(last_row - row, col) for row, col in path]
    return list(other.reading.path) in ways
