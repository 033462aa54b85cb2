"""From text to a verdict: the table of notations, and the rule for choosing a reading.

A reading that makes a whole tour and accounts for the whole file proves itself, even as a guess.
Any other verdict comes from the plain reading of the notation that most of the text is in.
"""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import compress
from typing import Any

from ...solver import Board, InputError, Verdict
from ...solver.problem.checking import check_squares
from ..notation import quoted
from .grids import ROW, guess_grid, read_grid
from .leftovers import contrary_size, skipped_lines
from .lists import NAME, PAIR, from_coordinates, from_names, guess_list, is_list, read_list
from .numbering import from_cells
from .readings import Ints, Judgement, Known, Reading, SeveralTours, SquareList, second_tour
from .structured import find_document
from .tokens import CELLS, TOO_LONG, TextPage, cell_count, clean_text, line_at

# Whether a line with some kinds of token is in the notation, and how to read such lines.
NOTATIONS: dict[Callable[[str], object], Callable[[TextPage, Ints, Known], list[Reading]]] = {
    partial(is_list, PAIR): partial(read_list, PAIR),
    partial(is_list, NAME): partial(read_list, NAME),
    ROW.fullmatch: read_grid,
}
GUESSES = (guess_grid, guess_list)
_COLUMN_FIRST = re.compile(r"(?im)^[ |\"]*(?:\w+\W{1,3})?col(?:umn)?\W{1,3}row\b[^\d\n]*$")
_SAYS_1X1 = re.compile(r"(?i)(?:[$>%]|java|python|size|\bn ?=).{0,80}\b1\b|\b1x1\b")


def judge(data: bytes, size: Board | None = None, **known: Any) -> Judgement:
    return judge_text(clean_text(data), size, **known)


def judge_text(text: str, size: Board | None = None, **options: Any) -> Judgement:
    """The options are `leaper`, more `holes`, and `as_puzzle`, which allows gaps and clues."""
    known = Known(size, **options)
    if size:
        known.shape(size, source="the size given")
    if not text or text.isspace():
        raise InputError("it is empty")
    if not (document := find_document(text, known)):
        return _judge_page(TextPage(text), known)
    start, end, content = document
    judgement = (
        _judge_page(TextPage(content), known) if isinstance(content, str) else _best(content)
    )
    rest = TextPage(text[:start] + "\n" * text.count("\n", start, end) + text[end:])
    _require_one_tour(rest, range(len(rest.kinds)), judgement, line_at(text, start))
    return judgement._replace(skipped_lines=())


def _judge_page(page: TextPage, known: Known) -> Judgement:
    with suppress(InputError):
        own = _best(_as_we_write(page, known))
        has_board = known.size or own.verdict.complete or not own.reading.is_list
        if has_board and not own.verdict.fault:
            return own
    known = known._replace(column_first=bool(_COLUMN_FIRST.search(page.text, 0, 1000)))
    judgement, size = _choose(page, known), known.size
    board, doubts = judgement.board, judgement.doubts
    if contrary := contrary_size(page, judgement):
        line, stated = contrary
        if not size:
            judgement = _choose(page, known._replace(size=stated, size_source=f"line {line} says"))
        judgement.doubts.append(f"Line {line} says {stated}. Took the board to be {size or stated}")
    elif not size and judgement.reading.is_list and not judgement.verdict.complete:
        doubts.append(f"Took the board to be {board}, the smallest that fits: give its size")
    elif board.area == 1 and judgement.skipped_lines and not (size or _SAYS_1X1.search(page.text)):
        raise InputError("it holds no tour: if its one number is a tour of 1x1, give that size")
    return judgement


def _as_we_write(page: TextPage, known: Known) -> list[Reading]:
    """The exact reading of a text that is laid out just as one of our own formats."""
    patterns, lines, values = set(page.kinds[1:]), range(1, len(page.kinds)), page.values
    if patterns == {"n,n"}:
        return from_coordinates(values[1::4], values[3::4], lines, known)
    if patterns == {"f"}:
        return from_names(values[1::2], lines, known)
    widths = set(map(cell_count, patterns))
    is_grid = all(re.fullmatch("[n.h]++|[n.h](?:,[n.h])++", kinds) for kinds in patterns)
    if not is_grid or len(widths) > 1 or 0 in values:
        raise InputError("it is in none of our own formats")
    cells = list(compress(values, map(CELLS.__contains__, "\n".join(page.kinds))))
    return from_cells(Board(len(lines), *widths), cells, lines, known)


def _choose(page: TextPage, known: Known) -> Judgement:
    try:
        plain = _accounted(page, _plain_reading(page, range(len(page.kinds)), known))
    except InputError as error:
        if not isinstance(error, SeveralTours) and (proven := _proven_guess(page, known)):
            return proven
        raise
    return plain if plain.verdict.complete else _proven_guess(page, known) or plain


def _plain_reading(page: TextPage, lines: Ints, known: Known) -> Judgement:
    patterns, shares = Counter(map(page.kinds.__getitem__, lines)), dict.fromkeys(NOTATIONS, 0)
    for kinds, count in patterns.items():
        fits = next((fits for fits in NOTATIONS if fits(kinds)), None)
        if fits and re.search("[nf.x]|h[-h,;|t]", kinds):
            shares[fits] += count * (len(kinds) + kinds.count("f"))
    if not shares[fits := max(shares, key=shares.__getitem__)]:
        line = next((line for line in lines if page.kinds[line]), 1)
        example = f"line {line} is {quoted(page.lines[line].strip())}"
        raise InputError(f"it holds no grid of step numbers and no list of squares: {example}")
    fitting = set(filter(fits, patterns))
    lines = [line for line in lines if page.kinds[line] in fitting]
    if TOO_LONG in page.values and (long := [n for n in lines if TOO_LONG in page.values_on(n)]):
        flaw = "a number of more than 18 digits, or columns that ran together"
        raise InputError(f"line {long[0]} has {flaw}")
    return _best(NOTATIONS[fits](page, lines, known))


def _proven_guess(page: TextPage, known: Known) -> Judgement | None:
    for guess in GUESSES:
        with suppress(InputError):
            for judgement in map(_best, guess(page, known)):
                if judgement.verdict.complete and judgement.board.area > 1:
                    return _accounted(page, judgement)
    return None


def _best(readings: list[Reading]) -> Judgement:
    """Of the readings of one notation, likeliest first, the one that fares best."""
    judgements = list(map(_checked, readings))
    best = max(judgements, key=lambda one: (one.verdict.complete, not one.verdict.fault))
    for other in judgements:
        if other is not best and (other is judgements[0] or not other.verdict.fault):
            both = f"Read {best.reading.assumption}. Read {other.reading.assumption}"
            best.doubts.append(f"{both}, it would be: {other.summary()}")
    return best


def _checked(reading: Reading) -> Judgement:
    shape, path = reading.shape, reading.path
    if len(path) == shape.area + 1 and path[0] == path[-1] and shape.is_move(path[-2], path[-1]):
        reading = reading._replace(path=SquareList(path.rows[:-1], path.cols[:-1]))  # back home
    verdict = check_squares(shape, reading.path, reading.first_number)
    if reading.fault:
        verdict = Verdict(verdict.length, False, False, verdict.fault or reading.fault)
    return Judgement(reading, verdict, shape, shape.board, reading.clues, list(reading.doubts))


def _accounted(page: TextPage, judgement: Judgement) -> Judgement:
    lines, area = judgement.reading.lines, judgement.shape.area
    if judgement.reading.is_list and 1 < judgement.verdict.length == area < len(lines) - 2:
        for at in (at for at in (area, area + 1) if lines[at] > lines[at - 1]):
            raise second_tour(lines[at])
    if skipped := skipped_lines(page, judgement):
        _require_one_tour(page, skipped, judgement, lines[0])
    return judgement._replace(skipped_lines=skipped)


def _require_one_tour(page: TextPage, rest: Ints, judgement: Judgement, line: int) -> None:
    """The rest of the page may show the tour that begins on `line` again, but no other one."""
    rows = [n for n in rest if "w" not in page.kinds[n] and page.kinds[n].count("n") > 2]
    is_tour = len(rows) > 2 and len({value for n in rows for value in page.values_on(n)}) > 12
    with suppress(InputError):
        other = _plain_reading(page, rest, Known(leaper=judgement.shape.leaper))
        path, last_row = list(other.reading.path), judgement.board.rows - 1
        ways = path, [(col, row) for row, col in path], [(last_row - row, col) for row, col in path]
        if len(path) == len(judgement.reading.path) and list(judgement.reading.path) in ways:
            return  # perhaps as (x, y), or with rows counted from the bottom
        if other.verdict.length > 2:
            is_tour, rows = True, list(other.reading.lines)
    if is_tour:
        raise second_tour(max(line, rows[0]))
