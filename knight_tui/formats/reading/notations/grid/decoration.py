"""The steps of tidying that drop what only decorates a grid: rules, comments and banners."""

import re

from ...tokens import CELLS, DASHES, Kind, count_of, has_any, has_only
from .draft import GridDraft
from .rows import GridRow, shows_squares, usual_width

_PARTS_OF_A_RULE = DASHES + Kind.RULE
_NUMBERS_AFTER_ONE_HASH = re.compile(
    rf"[^{Kind.HASH}]*+ (?: {Kind.HASH} {Kind.NUMBER}++ )?    # 1 4 7 # 1", re.VERBOSE
)


def drop_rules(draft: GridDraft) -> None:
    """Dashes make a rule, unless the other rows, or the size, show them to be squares.

    >>> draft = GridDraft.example("+--+--+--+", "1 -- --", "-- -- --", "-- 2 --")
    >>> drop_rules(draft); print(draft)
    1 . . / . . . / . 2 .
    """
    sure = [row for row in draft.rows if shows_squares(row.kinds)]
    width = usual_width([row for row in sure if not _is_all_hashes(row)] or sure)
    marks = _dashes_that_are_squares(draft.rows, sure)
    kinds_in_squares = {kind for row in sure for kind in _PARTS_OF_A_RULE if kind in row.kinds}
    only_in_rules = "".join(set(_PARTS_OF_A_RULE) - kinds_in_squares)
    rows = []
    rules = []  # those that are just as wide as a row
    for row in draft.rows:
        if _is_made_of(marks, row):
            rows.append(row)
        elif len(row.cells) == width or _cannot_be_a_rule(row):
            rows.append(row)
            if has_any(only_in_rules, row.kinds):
                rules.append(row)
        elif _is_spaced_dashes(row) and "_" in row.line.text:
            _ask_about_rule(draft, row)
    if draft.known.size != (len(rows), width) and rules:
        _own_up_to_rules(draft, rows, rules)
        ruled = {row.line.number for row in rules}
        rows = [row for row in rows if row.line.number not in ruled]
    draft.rows = rows or sure


def _dashes_that_are_squares(rows: list[GridRow], sure: list[GridRow]) -> set[str]:
    """Such as "__", if it stands beside a number, or if there is too much of it for rules."""
    with_dashes = [row for row in sure if has_any(DASHES, row.kinds)]
    spaced = [row for row in rows if _is_spaced_dashes(row)]
    if len(spaced) > len(sure) + 1:
        with_dashes += spaced
    tokens = (token for row in with_dashes for token in row.line.cell_tokens())
    return {token.text for token in tokens if token.kind in DASHES}


def _is_made_of(marks: set[str], row: GridRow) -> bool:
    if not marks or not row.cells or not has_only(DASHES + Kind.TAB, row.kinds):
        return False
    return all(token.text in marks for token in row.line.cell_tokens())


def _is_spaced_dashes(row: GridRow) -> bool:
    return len(row.cells) > 1 and has_only(DASHES + Kind.TAB, row.kinds)


def _cannot_be_a_rule(row: GridRow) -> bool:
    if has_any(Kind.NUMBER + Kind.CROSS, row.kinds) or Kind.HASH + Kind.HASH in row.kinds:
        return True
    return Kind.DOT in row.kinds and not has_any(_PARTS_OF_A_RULE + Kind.COLON, row.kinds)


def _own_up_to_rules(draft: GridDraft, rows: list[GridRow], rules: list[GridRow]) -> None:
    is_a_frame = rows[0] is rules[0] and rows[-1] is rules[-1]
    unboxed = [row for row in rules if Kind.BAR not in row.kinds]
    if not unboxed:
        return
    if not is_a_frame:
        line = unboxed[0].line.number
        doubt = f"Took line {line} to be a rule. If it is a row of squares, give the size"
        draft.doubts.append(doubt)
    if _is_spaced_dashes(unboxed[0]) and (not is_a_frame or "_" in unboxed[0].line.text):
        _ask_about_rule(draft, unboxed[0])


def _ask_about_rule(draft: GridDraft, row: GridRow) -> None:
    if not draft.known.size:
        draft.question = f"line {row.line.number} may be a rule or a row of squares: give the size"


def drop_comments(draft: GridDraft) -> None:
    """A # before numbers alone begins a comment, if they spoil the rectangle or repeat a step.

    >>> draft = GridDraft.example("# 3 4", "1 4 7 10", "12 9 2 5 # 2", "3 6 11 8")
    >>> drop_comments(draft); print(draft)
    1 4 7 10 / 12 9 2 5 / 3 6 11 8
    """
    rows = [row for row in draft.rows if not _is_all_hashes(row)]
    if not any(Kind.HASH in row.kinds for row in rows):
        return
    if not all(_NUMBERS_AFTER_ONE_HASH.fullmatch(row.kinds) for row in rows):
        return
    cut = []
    for row in rows:
        kinds = row.kinds.partition(Kind.HASH)[0]
        if count := count_of(CELLS, kinds):
            cut.append(row._replace(kinds=kinds, cells=row.cells[:count]))
    if cut and _flaws(cut) < _flaws(rows):
        draft.rows = cut


def _flaws(rows: list[GridRow]) -> tuple[int, int]:
    """How many widths the rows have, and how many steps they repeat."""
    widths = {len(row.cells) for row in rows}
    steps = [cell for row in rows for cell in row.cells if cell > 0]
    return len(widths), len(steps) - len(set(steps))


def drop_banners(draft: GridDraft) -> None:
    """A line of nothing but # is a row of holes only if it fits the grid as a row would.

    >>> draft = GridDraft.example("# # # #", " 1  4  7 10", "12  9  2  5", " 3  6 11  8")
    >>> drop_banners(draft); print(draft)
    1 4 7 10 / 12 9 2 5 / 3 6 11 8
    """
    others = [row for row in draft.rows if not _is_all_hashes(row)]
    if not others or len(others) == len(draft.rows):
        return
    width = usual_width(others)
    full = [row for row in others if len(row.cells) == width]
    has_holes = any(Kind.HASH in row.kinds for row in others)
    lengths = {_length_of(row) for row in full}
    is_aligned = len(lengths) == 1
    size = draft.known.size

    def is_banner(row: GridRow) -> bool:
        is_inside = full[0].line.number < row.line.number < full[-1].line.number
        if len(row.cells) != width:
            return not (has_holes and is_inside)
        if size:
            return size.rows <= len(full)
        if has_holes:
            return False
        if is_aligned:
            return _length_of(row) not in lengths
        return not is_inside

    draft.rows = [row for row in draft.rows if not (_is_all_hashes(row) and is_banner(row))]


def _is_all_hashes(row: GridRow) -> bool:
    return bool(row.kinds) and has_only(Kind.HASH, row.kinds)


def _length_of(row: GridRow) -> int:
    return len(row.line.text.rstrip())
