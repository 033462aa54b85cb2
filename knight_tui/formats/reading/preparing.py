"""Changes to the whole text that make each line easier to read. None of them moves a line."""

import re
from collections import Counter

_LOST = "\ufffd"
"""Stands for a byte that was not UTF-8."""
_FEWEST_TO_BE_A_HABIT = 3

_COMMENT = re.compile(
    r"""
    (?<! \S )
    (?: //                                  # // anything
      | \#++ [ ]++                          # A # may be a hole. It begins a comment
        (?: [^\s\#./]++ [ ]++ )?            # if first or second after it
        (?! None )
        (?: [^\W\d_xX] \w | \d++ x )        # there comes a word, or a size such as 5x5.
    )
    .*
    """,
    re.VERBOSE,
)
_SCIENTIFIC = re.compile(r"\b [0-9] (?: \. [0-9]{1,20} )? [eE] \+ 0? [0-9] \b  # 1.2e+01", re.X)
_LOST_RULE = re.compile(rf"^ [ ]*+ [?{_LOST}]{{5,}}+ [ ]*+ $  # ???????", re.X | re.MULTILINE)
_LOST_BARS = re.compile(
    rf"""
    ^ [ ]*+ [?{_LOST}]
    (?: [ ]*+ (?: -?[0-9]++ | [.\#] ) [ ]*+ [?{_LOST}] ){{3,}}+    # ? 35? 14? 33?
    [ ]*+ $
    """,
    re.VERBOSE | re.MULTILINE,
)
_LOST_SPACE = re.compile(f"[0-9]{_LOST}|{_LOST}[0-9]")
"""A lost byte that touches a digit, as in 1?16 with ? for the byte, was a non-breaking space."""
_LOST_MARK = re.compile(rf"(?<!\w){_LOST}(?!\w)")
"""One that stands alone, as in 1 ? 3, was the mark for an unvisited square."""
_NAME_OF_A_PAIR = re.compile(
    r"""
    \b [A-Za-z]{1,20}+                                  # the sq of
    (?= \( [ ]*+ [0-9]++ , [ ]*+ [0-9]++ [ ]*+ \) )     # sq(3, 4)
    """,
    re.VERBOSE,
)
_UNCLOSED_AT_LINE_END = re.compile(r"[\[({] [-0-9.,\t ]*+ \n    # [1, 16,", re.VERBOSE)
_GROUP = r"""
    [\[({]
    [-0-9.,\s"\#:Nonerulcwxy]*+     # cells, and the letters of None, null, row, col, x and y
    [\])}]
"""
_TWO_GROUPS = re.compile(rf"{_GROUP} [\s,]*+ {_GROUP}    # [0, 0], [1, 2]", re.VERBOSE)
_DRAWN_ROW = re.compile(
    r"""
    ^ [ ]*+
    (?= [0-9]*+ [\#.xX] [0-9]*+ [\#.xX] )   # at least two marks,
    [\#.xX0-9]++                            # and no space between squares: #.1..#
    [ ]*+ $
    """,
    re.VERBOSE | re.MULTILINE,
)
_DRAWN_ROW_OR_PART = re.compile(
    rf"""
      {_DRAWN_ROW.pattern}
    | ^ (?= [ 1]*+ \. ) [ \#.xX]*+ 1? [ \#.xX]*+ $      # a row with blanks in it: ..  .1
    """,
    re.VERBOSE | re.MULTILINE,
)


def prepared(text: str) -> str:
    for step in _STEPS:
        text = step(text)
    return text


def _without_comments(text: str) -> str:
    """
    >>> _without_comments("# 1 4 # the top row")
    '# 1 4 '
    """
    if "#" not in text and "//" not in text:
        return text
    return _COMMENT.sub("", text)


def _with_plain_numbers(text: str) -> str:
    """numpy.savetxt writes every number with an exponent.

    >>> _with_plain_numbers("1.200e+01")
    '12.0'
    """
    if "e+" not in text and "E+" not in text:
        return text
    return _SCIENTIFIC.sub(lambda match: str(float(match[0])), text)


def _with_lost_box_lines(text: str) -> str:
    r"""A program that cannot print the lines of a box prints a question mark for each.

    >>> print(_with_lost_box_lines("???????\n?1?4?7?\n?6?.?2?\n?3?8?5?"))
    <BLANKLINE>
    |1|4|7|
    |6|.|2|
    |3|8|5|
    """
    if "?" not in text and _LOST not in text:
        return text
    if len(_LOST_BARS.findall(text)) < _FEWEST_TO_BE_A_HABIT:
        return text
    text = _LOST_RULE.sub("", text)
    return _LOST_BARS.sub(lambda row: row[0].replace("?", "|").replace(_LOST, "|"), text)


def _with_lost_marks(text: str) -> str:
    r"""A lost byte that stands alone was a dash or a dot, unless others were spaces.

    >>> _with_lost_marks("1 \ufffd 3")
    '1 . 3'
    """
    if _LOST not in text or _LOST_SPACE.search(text):
        return text
    return _LOST_MARK.sub(".", text)


def _without_names_of_pairs(text: str) -> str:
    """
    >>> _without_names_of_pairs("sq(0, 0), sq(1, 2), sq(2, 0), size(3, 4)")
    '(0, 0), (1, 2), (2, 0), size(3, 4)'
    """
    if "(" not in text:
        return text
    uses = Counter(_NAME_OF_A_PAIR.findall(text))
    habits = {name for name, count in uses.items() if count >= _FEWEST_TO_BE_A_HABIT}
    if not habits:
        return text
    return _NAME_OF_A_PAIR.sub(lambda name: "" if name[0] in habits else name[0], text)


def _with_each_group_on_one_line(text: str) -> str:
    r"""Pretty printers spread one row, or one square, over several lines.

    >>> _with_each_group_on_one_line("[0,\n0], [1,\n2]")
    '[0, 0]\n, [1, 2]\n'
    """

    def on_one_line(group: re.Match[str]) -> str:
        line_ends = re.findall("\n", group[0])
        return group[0].replace("\n", " ") + "".join(line_ends)

    if not (_UNCLOSED_AT_LINE_END.search(text) and _TWO_GROUPS.search(text)):
        return text
    return re.sub(_GROUP, on_one_line, text, flags=re.VERBOSE)


def _with_drawn_squares_apart(text: str) -> str:
    """A drawing has one square to a character. It must be most of the text.

    >>> _with_drawn_squares_apart("#.1.#")
    '# . 1 . #'
    """
    if "." not in text:
        return text
    drawn = sum(len(row) for row in _DRAWN_ROW.findall(text))
    if drawn <= sum(text.count(char) for char in "0123456789.#") / 2:
        return text
    return _DRAWN_ROW_OR_PART.sub(lambda row: " ".join(row[0]), text)


_STEPS = (
    _without_comments,
    _with_plain_numbers,
    _with_lost_box_lines,
    _with_lost_marks,
    _without_names_of_pairs,
    _with_each_group_on_one_line,
    _with_drawn_squares_apart,
)
