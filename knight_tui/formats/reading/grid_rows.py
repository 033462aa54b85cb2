"""Reading each line as a row of cells, and grouping the rows into blocks."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low, mode
from typing import NamedTuple

from ...solver import Board
from .numbers import BLANK, CROSS, HOLE, MOST_DIGITS, SHORTEST_SIDE, TOO_LONG, UNVISITED, Ints
from .text import Line

# This finds the cells and words of a line, and passes over separators: `1, ., #, end` has a number,
# a free square, a hole and a word. [^\W_] is a letter or digit, and \u2500-\u259f are box lines.
_TOKEN = re.compile(
    r"""
    (?! [ ] )
    (?: (?P<number>
            (?: (?<! [^\W_] ) - (?! [0-9]++ - ) )?      # a minus sign, but not in 2-3 or -1-
            [0-9]++
            (?! [^\W_] | \.[0-9] | (?: [-:] [0-9]{2} ){2} \b )    # not 12th, 0.25 or 12:30:59
        )
      | (?P<free>
            (?<! [-\w.·•*?] ) (?! \*\*\* ) [-._·•*?]++ (?! [0-9>] )     # . or --, but no banner
          | (?: null | None | nil ) \b
        )
      | (?P<hole> (?<! \# ) \#++ (?! \w ) )
      | (?P<cross> [xX]{1,3} \b | × )
      | (?P<word>
            [^\W_]++ (?: [-.:/] [^\W_]++ )*+
          | [^-\s,;:|&=>+~\\()\[\]{}.·•*?_\#→⇒➜⟶\u2500-\u259f]
        )
    )
    """,
    re.VERBOSE,
)
_VALUE_OF_MARK = {"free": UNVISITED, "hole": HOLE, "cross": CROSS}
_ONLY_NUMBERS = re.compile(rf"(?: [ ,]*+ [0-9]{{1,{MOST_DIGITS}}}+ \b )++ [ ,]*+", re.VERBOSE)
_RULE = re.compile(
    r"""
      \s*+ (?: [-_]{5,}+ | [*\#?]{3,}+ ) \s*+ $                         # ----- or #####
    | (?= [\W_]*+ $ ) .*? (?: [+=~:─━═] | \*\*\* )                      # +--+--+ or |:-:|:-:|
    """,
    re.VERBOSE,
)
_PIECE_OF_A_RULE = re.compile(r"(?<! - ) (?: -?+ \+ -- | --++ \+ ) [-+]*+    # +----+", re.VERBOSE)
_NAME_OF_THE_BOARD = re.compile(
    r"""
      ^ (?: (?! [:=] ) [\W\d] ){0,60}+          # Numbers alone are squares, but with
      (?: [^\W\d] | [:=] )                      # a letter or a colon they are a name:
      .{0,60}? (?= [\[({] \s*+ [\[({] )         # board = [[
    | ^ \s*+ - (?= [ ] \[ )                     # - [1, 4, 7]
    | dtype = \w++
    """,
    re.VERBOSE,
)
_BETWEEN_BRACKETS = re.compile(r"[\])}] [\s,;]*+ [\[({]    # [1, 4, 7], [6, 9, 2]", re.VERBOSE)
_CELLS_THEN_SEMICOLON = re.compile(r"[^\s;] [ ,\t]++ [-0-9._\#]++ [ ]*+ ;    # 1 4 7; 6 9 2", re.X)
_BAR = re.compile("[│┃║]")
_AFTER_THE_LAST_BRACKET = re.compile(r"(?<= [\])}] ) [\s,;]++ $    # the comma of [1, 4, 7],", re.X)
SEPARATORS = ",;|\t&"
_LABEL = re.compile(
    r"[\s|│]*+ (?: row \s*+ [0-9] | [a-z] [\s|│:,;)] )    # Row 1 or A", re.X | re.I
)
_PROMPT = re.compile(
    r"""
      \s*+ (?: [$%>] | [^\W\d] \S*+ [ ]++ [^\W\d] )     # $ ./tour 5  or  java Horse 5
    | .*? (?: [^\W\d] | \) ) [ ]? [:?=(]                # Start: 0 0  or  Row (0-7)? 2
    """,
    re.VERBOSE,
)
_SPACED_DASHES = re.compile(
    r"""
      (?: [^-\w,.\#]*+ [-_]{2,}+ )++ [^-\w,.\#]*+      # -- -- --
    | (?= .*? [|│] [ ]? --- ) [-\s|│]++                 # |-|---|---|
    """,
    re.VERBOSE,
)


class Row(NamedTuple):
    """A line split into cells and words. A cell is a step number, or a value such as HOLE."""

    line: int
    text: str
    cells: list[int]
    words: list[str]


def rows_in(lines: list[Line]) -> Iterator[Row]:
    """Yield a row for each line. A ruled line has no cells, and a nested list is several rows.

    >>> [row.cells for row in rows_in([Line(1, "board = [[1, 4, 7], [6, 9, 2]]")])]
    [[1, 4, 7], [6, 9, 2]]
    """
    for number, text in lines:
        if _RULE.match(text):
            yield Row(number, "", [], [])
            continue
        if "+" in text:  # The dashes in "+---+" are not unvisited squares.
            text = _PIECE_OF_A_RULE.sub(lambda piece: " " * len(piece[0]), text)
        text = _NAME_OF_THE_BOARD.sub(lambda name: " " * len(name[0]), text)
        parts = _BETWEEN_BRACKETS.split(text)
        if len(parts) == 1 and ";" in text and _CELLS_THEN_SEMICOLON.search(text):
            parts = text.split(";")
        if len(parts) == 1 or len(fields_of(_row(number, parts[0]))) < SHORTEST_SIDE:
            yield _row(number, text)  # A line such as [ 1][ 4][ 7] is a single row.
        else:
            yield from (row for row in (_row(number, part) for part in parts) if fields_of(row))


def _row(line: int, text: str) -> Row:
    if _ONLY_NUMBERS.fullmatch(text):  # This shortcut makes large grids quick to read.
        return Row(line, text, list(map(int, text.replace(",", " ").split())), [])
    row = Row(line, text, [], [])
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "word":
            row.words.append(token[0])
        elif token.lastgroup in _VALUE_OF_MARK:
            row.cells.append(_VALUE_OF_MARK[token.lastgroup])
        else:
            row.cells.append(int(token[0]) if len(token[0]) <= MOST_DIGITS else TOO_LONG)
    return row


def written_cells(row: Row) -> list[re.Match[str]]:
    """Return the match for each cell of a row. Positions are those on screen, after tabs."""
    return [token for token in _TOKEN.finditer(row.text.expandtabs()) if token.lastgroup != "word"]


def split_fields(text: str, separator: str) -> list[str]:
    """Split a line at a separator. A box line such as "│" counts as "|"."""
    return _AFTER_THE_LAST_BRACKET.sub("", _BAR.sub("|", text)).split(separator)


def separator_of(row: Row) -> str | None:
    """Return the separator that splits a row into fields of at most one cell, or None."""
    for separator in SEPARATORS:
        fields = split_fields(row.text, separator)
        if len(fields) > 1 and all(len(_row(row.line, field).cells) <= 1 for field in fields):
            return separator
    return None


def field_rows(row: Row, separator: str) -> list[Row]:
    """Return the cells and words of each field of a row."""
    return [_row(row.line, field) for field in split_fields(row.text, separator)]


def fields_of(row: Row) -> list[int]:
    """Return the cells of a row, with BLANK for each empty field. A field of words is left out.

    >>> fields_of(_row(1, "A,,4,")) == [BLANK, 4, BLANK]
    True
    """
    # A row with fewer separators than cells has no empty field, so a large grid needs no splitting.
    may_have_empty_fields = sum(map(row.text.count, f"{SEPARATORS}│┃║")) >= len(row.cells)
    if not (may_have_empty_fields and (separator := separator_of(row))):
        return row.cells
    fields = [field for field in field_rows(row, separator) if field.cells or not field.words]
    return [field.cells[0] if field.cells else BLANK for field in fields]


def steps_in(rows: list[Row]) -> set[int]:
    return {cell for row in rows for cell in row.cells if cell > 0}


def usual_width(rows: list[Row]) -> int:
    return mode(len(row.cells) for row in rows)


def odd_row(rows: list[Row]) -> Row | None:
    """Return the first row that has more or fewer cells than most rows, or None."""
    width = usual_width(rows)
    return next((row for row in rows if len(row.cells) != width), None)


def is_consecutive(cells: Ints) -> bool:
    """Return whether three or more cells count by one, like the labels 1 2 3 or 8 7 6."""
    if len(cells) < SHORTEST_SIDE or min(cells) < 0 or abs(cells[1] - cells[0]) != 1:
        return False
    return len({after - before for before, after in pairwise(cells)}) == 1


def board_of(rows: list[Row]) -> Board:
    return Board(len(rows), len(rows[0].cells))


def has_only_a_label(row: Row) -> bool:
    """Return whether a row's only word is a label, as in `Row 2: 1 4 7` or `B 1 4 7 B`."""
    return len(set(row.words)) == 1 and bool(_LABEL.match(row.text)) and "=" not in row.text


def is_a_prompt(row: Row) -> bool:
    """Return whether a line is a command or a question, like `$ ./tour 5` or `Start: 0 0`."""
    return bool(_PROMPT.match(row.text))


def is_title(row: Row) -> bool:
    """Return whether a line is text, like `Start: 0 0`, and not a row, like `1 4 end 7`."""
    if not any(word[0].isalnum() for word in row.words):
        return False  # An unknown symbol, such as ♞, may mark a square.
    if len(row.words) > 1 and len(set(row.words)) == 1:
        return False  # A repeated word may mark squares, as in `1 o o 4`.
    if has_only_a_label(row):
        return False
    return len(row.cells) <= len(row.words) or is_a_prompt(row) or is_consecutive(row.cells)


def without_banners(rows: list[Row], size: Board | None) -> tuple[list[Row], list[Row]]:
    """Blank each row of dashes or of # that is decoration, and not a row of the board.

    For example, `-- -- --` stays if the size needs that row, or if `--` marks other squares too.
    Return all the rows, and also those that were blanked although they are as wide as the grid.
    """
    unsure = [row for row in rows if _is_all_holes(row) or _SPACED_DASHES.fullmatch(row.text)]
    unsure = [row for row in unsure if row.cells]  # The arrow "-->" has dashes, but no cells.
    lines = {row.line for row in unsure}
    sure = [row for row in rows if row.cells and row.line not in lines and not is_title(row)]
    if not unsure or not sure:
        return rows, []
    width = usual_width(sure)
    full = [row for row in sure if len(row.cells) == width and not is_consecutive(row.cells)]
    full = full or sure
    widest = max(len(row.cells) for row in sure)
    marks = {cell[0] for row in sure if min(row.cells) < 0 for cell in written_cells(row)}
    holed = sum(_is_all_holes(row) and len(row.cells) == width for row in unsure)
    lengths = {len(row.text.rstrip()) for row in full}

    def is_part_of_the_board(row: Row) -> bool:
        is_as_wide = len(row.cells) == width
        if _has_bars(row) and written_cells(row)[0][0] not in marks:
            return False
        if size and is_as_wide:
            is_a_rule = not marks and not _is_all_holes(row) and len(full) + holed == size.rows
            return len(full) < size.rows and not is_a_rule
        if written_cells(row)[0][0] in marks:
            return not _is_all_holes(row) or len(row.cells) <= widest
        if not _is_all_holes(row):
            return len(unsure) > len(sure) + 1  # These are too many to be ruled lines.
        is_inside = full[0].line < row.line < full[-1].line
        return is_as_wide and (is_inside or lengths == {len(row.text.rstrip())})

    banners = {row.line: row for row in unsure if not is_part_of_the_board(row)}
    doubtful = [row for row in banners.values() if len(row.cells) == width and not _has_bars(row)]
    rows = [Row(row.line, "", [], []) if row.line in banners else row for row in rows]
    return rows, [] if size else doubtful


def _has_bars(row: Row) -> bool:
    return "|" in row.text or "│" in row.text


def _is_all_holes(row: Row) -> bool:
    return set(row.text.replace(" ", "")) == {"#"}


def blocks_of(rows: list[Row], size: Board | None) -> list[list[Row]]:
    """Group rows into blocks that may each be one grid. A title inside a grid stays in it."""
    runs = runs_of(rows)
    for across_titles in (False, True):  # Gaps are closed first, to show how long each run is.
        joined = runs[:1]
        for titles, run in runs[1:]:
            above = joined[-1][1]
            if bool(titles) == across_titles and _are_one_grid(above, run, bool(titles), size):
                above += titles + run
            else:
                joined.append((titles, run))
        runs = joined
    return [run for _, run in runs]


def runs_of(rows: list[Row]) -> list[tuple[list[Row], list[Row]]]:
    """Split rows at each title or unusually wide gap. Return (titles above, rows) for each."""
    long = [row for row in rows if len(row.cells) >= SHORTEST_SIDE or not row.text]
    gaps = [below.line - above.line for above, below in pairwise(long)]
    usual_gap = max(median_low(gaps), 1) if len(gaps) > 1 else 1
    runs: list[tuple[list[Row], list[Row]]] = []
    titles: list[Row] = []
    last_line = 0
    is_broken = True
    for row in rows:
        is_broken = is_broken or row.line - last_line > usual_gap
        last_line = row.line
        if is_title(row):
            titles.append(row)
            is_broken = True
        elif row.cells or (row.text and len(fields_of(row)) > 1):
            if is_broken:
                runs.append((titles, []))
                titles = []
            runs[-1][1].append(row)
            is_broken = False
    return runs


def _are_one_grid(above: list[Row], below: list[Row], has_title: bool, size: Board | None) -> bool:
    """Return whether two runs of rows, with a gap or a title between them, are one grid."""
    # For example, steps 1 to 9 above and 10 to 20 below are one grid, if their widths are equal.
    upper_width, width = (max(len(fields_of(r)) for r in run) for run in (above[-2:], below[:2]))
    is_as_wide = upper_width == width
    shorter = min(above, below, key=len)
    if len(shorter) < SHORTEST_SIDE:
        if is_as_wide:
            return width >= SHORTEST_SIDE or not has_title
        return not has_title and shorter[0].cells.count(UNVISITED) > 1
    if has_title or not is_as_wide:
        return False
    above, below = (
        [row for row in run if not is_consecutive(row.cells)] or run for run in (above, below)
    )
    height = len(above) + len(below)
    if size and height <= size.rows:
        return True
    if steps_in(above) and steps_in(below):
        return share_one_numbering(above, below)
    # An empty run as high as the other run is a separate board, unless the two make a square.
    return len(above) != len(below) or height == usual_width(below)


def share_one_numbering(above: list[Row], below: list[Row]) -> bool:
    """Return whether two runs of rows both have steps, and could be parts of the same tour."""
    upper, lower = steps_in(above), steps_in(below)
    shared = upper & lower
    # A faulty tour may have one step twice, but two grids that both have step 1 are two tours.
    return bool(upper and lower) and 1 not in shared and len(shared) <= 1
