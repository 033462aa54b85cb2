"""From bytes to clean text, however the file was saved or pasted."""

import re
import unicodedata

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
    **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),  # these are invisible
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
}


def clean_text(data: bytes) -> str:
    r"""The text with plain spaces, dashes and digits, no terminal codes, and "\n" for line ends.

    >>> clean_text("１ – 3\r\n".encode("utf-16"))
    '1 - 3\n'
    """
    text = decode(data).rstrip(_END_OF_FILE_MARKS)
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    text = _TERMINAL_CODE.sub("", text)
    if not text.isascii():
        # One character at a time, since a long run of accents is slow to normalize.
        plain = {char: unicodedata.normalize("NFKC", char) for char in set(text)}
        text = text.translate(str.maketrans(plain | _PLAINER))
    if match := _CONTROL_CHARACTER.search(text):
        raise InputError(f"line {line_at(text, match.start())} is binary data, not text")
    return text


def line_at(text: str, offset: int, first_line: int = 1) -> int:
    """The number of the line that holds text[offset]."""
    return first_line + text.count("\n", 0, offset)
