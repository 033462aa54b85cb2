"""From bytes to clean text, however the file was saved or pasted."""

import json
import re
import unicodedata

from ...solver.problem.errors import InputError

_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-9;?]*[A-Za-z]|\(B|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_PLAINER = {
    **dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""),
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
}


def clean_text(data: bytes) -> str:
    """The text with plain spaces, dashes and digits, and "\\n" for line ends."""
    text = data.decode(json.detect_encoding(data), "replace").rstrip("\x1a\0")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = _TERMINAL_CODE.sub("", text)
    if not text.isascii():  # one character at a time, since a long run of accents is slow
        plain = {char: unicodedata.normalize("NFKC", char) for char in set(text)}
        text = text.translate(str.maketrans(plain | _PLAINER))
    if match := _CONTROL.search(text):
        raise InputError(f"line {line_at(text, match.start())} is binary data, not text")
    return text


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
