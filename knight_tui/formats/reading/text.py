"""From bytes to clean text, and from that text to numbered lines."""

import re
import unicodedata
from typing import NamedTuple

from ...solver import InputError
from ..decoding import decode

_TERMINAL_CODE = re.compile(
    r"""
      \x1b \[ [0-9;?]* [A-Za-z]                     # a colour, or a move of the cursor
    | \x1b \( B                                     # back to the usual letters
    | \x1b \] [^\x07\x1b\n]* (?: \x07 | \x1b\\ )    # a title for the window
    """,
    re.VERBOSE,
)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_END_OF_FILE_MARKS = "\x1a\0"
_PLAINER = {
    **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),  # These are invisible.
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
}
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
_MARKUP = re.compile(
    r"""
      </? [a-z]{1,5} (?: [ ] [^<>\n]{0,200}+ )? >   # <td>
    | \\hline | ["'`]
    """,
    re.VERBOSE,
)
_BETWEEN_HTML_CELLS = re.compile(r"(?: </t[dh]> [ ]*+ | (?<= \# ) ) (?= <t[dh] \b )", re.VERBOSE)
_DECIMAL = re.compile(
    r"""
    (?<! [\w.] )
    (?: [0-9] (?: \. [0-9]{1,20} )? [eE] \+ 0? [0-9]    # 1.2e+01
      | [0-9]{1,9} \. 0++                               # 12.0
    ) \b
    """,
    re.VERBOSE,
)
_ROW_IN_QUESTION_MARKS = re.compile(
    r"^ [ ]*+ \? (?: [ ]*+ (?: -?[0-9]++ | [.\#] ) [ ]*+ \? ){3,}+ [ ]*+ $    # ? 35? 14? 33?",
    re.VERBOSE | re.MULTILINE,
)
_UNCLOSED_AT_LINE_END = re.compile(r"[\[({] [-0-9._,\t ]*+ \n    # [1, 16,", re.VERBOSE)
_GROUP = r"""
    [\[({]
    [-0-9._,\s\#:Nonerulcwxy]*+      # cells, and the letters of None, null, row, col, x and y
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
_FEWEST_ROWS_IN_A_BOX = 3


def clean_text(data: bytes) -> str:
    r"""Return a tour file's text with plain spaces, dashes, digits and line ends.

    >>> clean_text("１ – 3\r\n".encode("utf-16"))
    '1 - 3\n'
    """
    text = decode(data).rstrip(_END_OF_FILE_MARKS)
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    text = _TERMINAL_CODE.sub("", text)
    if not text.isascii():
        # Characters are normalized one by one, since a long run of accents is slow to normalize.
        plain = {char: unicodedata.normalize("NFKC", char) for char in set(text)}
        text = text.translate(str.maketrans(plain | _PLAINER))
    if match := _CONTROL_CHARACTER.search(text):
        raise InputError(f"line {line_at(text, match.start())} is binary data, not text")
    return text


def line_at(text: str, offset: int, first_line: int = 1) -> int:
    """Return the number of the line that holds text[offset]."""
    return first_line + text.count("\n", 0, offset)


class Line(NamedTuple):
    number: int  # Lines are counted from 1.
    text: str


def lines_of(text: str, first_line: int = 1) -> list[Line]:
    r"""Return the lines of a text that are not blank, without comments, markup or quotes.

    >>> lines_of("<b>Size 3</b>\n\n1.0 4.0 // so far")
    [Line(number=1, text=' Size 3 '), Line(number=3, text='1 4 ')]
    """
    # Each `if` below only saves time, since a text may have millions of numbers.
    if "#" in text or "//" in text:
        text = _COMMENT.sub("", text)
    if "<t" in text:
        text = _BETWEEN_HTML_CELLS.sub("\t", text)  # Tabs keep the place of an empty cell.
    text = _MARKUP.sub(" ", text)
    if ".0" in text or "+" in text:
        text = _DECIMAL.sub(lambda number: str(float(number[0])).removesuffix(".0"), text)
    text = _with_bars_for_question_marks(text)
    text = _with_each_group_on_one_line(text)
    text = _with_drawn_squares_apart(text)
    lines = enumerate(text.split("\n"), first_line)
    return [Line(number, line) for number, line in lines if line.strip(" ")]


def _with_bars_for_question_marks(text: str) -> str:
    """Turn rows like `? 1? 4? 7?` into `| 1| 4| 7|`. Java on Windows prints box lines as "?"."""
    if "?" not in text or len(_ROW_IN_QUESTION_MARKS.findall(text)) < _FEWEST_ROWS_IN_A_BOX:
        return text
    return _ROW_IN_QUESTION_MARKS.sub(lambda row: row[0].replace("?", "|"), text)


def _with_each_group_on_one_line(text: str) -> str:
    r"""Join each group in brackets that is spread over lines. Later lines keep their numbers.

    >>> _with_each_group_on_one_line("[0,\n0], [1,\n2]")
    '[0, 0]\n, [1, 2]\n'
    """

    def on_one_line(group: re.Match[str]) -> str:
        return group[0].replace("\n", " ") + "\n" * group[0].count("\n")

    if not (_UNCLOSED_AT_LINE_END.search(text) and _TWO_GROUPS.search(text)):
        return text
    return re.sub(_GROUP, on_one_line, text, flags=re.VERBOSE)


def _with_drawn_squares_apart(text: str) -> str:
    """Put spaces between the squares of a board that is drawn with one character for each.

    >>> _with_drawn_squares_apart("#.1.#")
    '# . 1 . #'
    """
    if "." not in text:
        return text
    drawn = sum(len(row) for row in _DRAWN_ROW.findall(text))
    if drawn <= sum(text.count(char) for char in "0123456789.#") / 2:
        return text
    return _DRAWN_ROW_OR_PART.sub(lambda row: " ".join(row[0]), text)
