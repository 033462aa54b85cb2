"""The notation for a grid: tidy its rows, number its cells, and make sure of the verdict."""

from collections import Counter
from contextlib import suppress

from .....solver import Board, InputError
from ...lines import Line
from ...numbering import from_cells
from ...readings import SHORTEST_SIDE, Judgement, Known
from ...tokens import BLANK, HOLE, UNVISITED, Kind, has_only
from ...verdicts import best_of
from ..list_doubts import scrutinised
from ..notation import Notation
from ..pairs import Pairs, from_pairs
from .damage import damage_in_row
from .doubts import objection_to_a_fault, objection_to_a_puzzle, require_one_grid
from .draft import GridDraft
from .rows import is_row, shows_squares
from .tidying import tidy

_WIDEST_TABLE = 4
_FEWEST_NUMBERS_IN_A_TABLE = 21
_FEWEST_STAGGERED_ROWS = 2
"""One row out of line is more likely a slip."""
_LARGEST_DRAWING = 10_000
"""Nobody draws a larger shape by hand, and to look for blanks in one would be slow."""


class Grid(Notation):
    def claims(self, line: Line) -> bool:
        return is_row(line)

    def weight_of(self, line: Line) -> int:
        """Any notation may have ruled lines, banners and comments."""
        if not shows_squares(line.kinds) or has_only(Kind.HASH, line.kinds):
            return 0
        if _may_be_a_comment(line):
            return 1
        if Kind.NUMBER not in line.kinds:
            return 2  # a row of * * * * may be a banner too
        return len(line.kinds)

    def read(self, lines: list[Line], known: Known) -> Judgement:
        draft = GridDraft.of(lines, known)
        try:
            judgement = _judge_draft(draft)
        except InputError:
            if legal := _without_comment_lines(lines, known):
                return legal
            raise
        if judgement.verdict.fault and (legal := _without_comment_lines(lines, known)):
            return legal
        if judgement.verdict.complete or draft.wants_blanks or judgement.reading.is_list:
            return judgement
        if judgement.board.area <= _LARGEST_DRAWING:
            return _as_a_staggered_shape(lines, known) or judgement
        return judgement

    def damage_in(self, line: Line, judgement: Judgement) -> str | None:
        if judgement.reading.is_list:
            return Pairs().damage_in(line, judgement)
        return damage_in_row(line, judgement)


def _may_be_a_comment(line: Line) -> bool:
    """Such as "# 5 6" or "# # #"."""
    if line.kinds[0] != Kind.HASH:
        return False
    return has_only(Kind.NUMBER, line.kinds[1:]) or has_only(Kind.HASH, line.kinds)


def _without_comment_lines(lines: list[Line], known: Known) -> Judgement | None:
    """Lines that begin with # are comments, if no other line has a hole and that makes it legal.

    A puzzle would be legal without any of its rows, so there it would show nothing.
    """
    rest = [line for line in lines if not _may_be_a_comment(line)]
    if known.as_puzzle or len(rest) == len(lines) or any(Kind.HASH in each.kinds for each in rest):
        return None
    if not any(shows_squares(line.kinds) for line in rest):
        return None
    with suppress(InputError):
        judgement = _judge_draft(GridDraft.of(rest, known))
        if not judgement.verdict.fault:
            first = next(line.number for line in lines if _may_be_a_comment(line))
            return judgement.with_doubts(f"Took line {first} to be a comment, and not a row")
    return None


def _as_a_staggered_shape(lines: list[Line], known: Known) -> Judgement | None:
    """Each row may have as many cells as the next, and yet have its blanks in other columns."""
    draft = GridDraft.of(lines, known)
    draft.wants_blanks = True
    with suppress(InputError):
        judgement = _judge_draft(draft)
        # A paste often loses the indent of its first line, so that line shows nothing.
        layouts = Counter(tuple(cell == BLANK for cell in row.cells) for row in draft.rows[1:])
        rows_out_of_line = layouts.total() - max(layouts.values())
        if rows_out_of_line >= _FEWEST_STAGGERED_ROWS and not judgement.verdict.fault:
            return judgement
    return None


def _judge_draft(draft: GridDraft) -> Judgement:
    tidy(draft)
    known = draft.known
    rows = draft.rows
    require_one_grid(rows)
    board = Board(len(rows), len(rows[0].cells))
    cells = [cell for row in rows for cell in row.cells]
    lines = [row.line.number for row in rows]
    may_be_no_grid = board != known.size and {UNVISITED, HOLE, BLANK}.isdisjoint(cells)
    if may_be_no_grid and board.cols == 2 and board.rows >= SHORTEST_SIDE:
        # Nothing tours a board two wide. These are squares, and the labels were their steps.
        judgement = best_of(from_pairs(cells, lines, known))
        return scrutinised(judgement, [row.line for row in rows])
    if _is_some_other_table(board, cells):
        raise InputError(f"the table from line {lines[0]} is neither a grid nor a list of squares")
    if board.rows == 1 and known.size and known.size.area == board.area:
        board = known.size
    elif may_be_no_grid and min(board) == 1 and board.area > 1:
        raise InputError(f"line {lines[0]} begins a single row or column of numbers: give the size")
    try:
        judgement = best_of(from_cells(board, cells, lines, known))
    except InputError:
        if draft.raggedness and not known.size:
            raise InputError(draft.raggedness) from None
        raise
    return _made_sure(judgement.with_doubts(*draft.doubts), draft, cells)


def _is_some_other_table(board: Board, cells: list[int]) -> bool:
    """A long and narrow table whose numbers mostly repeat, such as step, row, column and degree."""
    if board.cols > _WIDEST_TABLE and board.rows < 2 * board.cols:
        return False
    numbers = sum(cell > 0 for cell in cells)
    return numbers >= _FEWEST_NUMBERS_IN_A_TABLE and 2 * len(set(cells)) < numbers


def _made_sure(judgement: Judgement, draft: GridDraft, cells: list[int]) -> Judgement:
    if judgement.verdict.fault:
        missing = frozenset(range(1, min(max(cells), 2 * len(cells)))).difference(cells)
        return judgement._replace(
            reading=judgement.reading._replace(missing_steps=missing),
            objection=objection_to_a_fault(draft, judgement),
        )
    if draft.known.as_puzzle and not judgement.verdict.complete:
        return judgement._replace(objection=objection_to_a_puzzle(draft, judgement))
    return judgement
