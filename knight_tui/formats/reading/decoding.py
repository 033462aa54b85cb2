"""From bytes to clean text, however the file was saved or pasted."""

import codecs
import re
import unicodedata

from ...solver.problem.errors import InputError
from .readings import LONGEST_NUMBER

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-9;?]*[A-Za-z]|\(B|\][^\x07\x1b\n]*(?:\x07|\x1b\\))")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_DASH = re.compile("[\u2010-\u2015\u2212]")
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_SCIENTIFIC = re.compile(r"(?<![\w.])[0-9](?:\.[0-9]{1,20})?[eE]\+0?[0-9](?![\w.])")
_DEEP_NESTING = re.compile(r"[\[({](?:\s*+[\[({]){8}")


def clean_text(data: bytes) -> str:
    """The text with plain spaces, dashes and digits, and "\\n" for line ends."""
    text = _decoded(data).rstrip("\x1a\0")
    if "\r" in text:
        text = re.sub(r"\r*\n|\r", "\n", text)
    if "\x1b" in text:
        text = _TERMINAL_CODE.sub("", text)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
        text = re.sub("[\x85\u2028\u2029]", "\n", _DASH.sub("-", text))
    if "e+" in text or "E+" in text:  # as numpy.savetxt writes every number
        text = _SCIENTIFIC.sub(lambda match: str(whole_if_it_is(match[0])), text)
    if not text or text.isspace():
        raise InputError("it is empty")
    if match := _CONTROL.search(text):
        raise InputError(f"line {line_at(text, match.start())} is binary data, not text")
    if match := _DEEP_NESTING.search(text):
        raise InputError(f"line {line_at(text, match.start())} has brackets nested too deeply")
    return text


def whole_if_it_is(number: str) -> int | float:
    value = float(number)
    return int(value) if value.is_integer() else value


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def too_long_a_number(line: int) -> InputError:
    return InputError(f"line {line} has a number of more than {LONGEST_NUMBER} digits")


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = encoding or _unmarked_utf16(data[:4096])
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise InputError(f"it is binary data, or {encoding.upper()} cut short") from None
        return data.decode("cp1252", errors="replace")


def _unmarked_utf16(head: bytes) -> str | None:
    """In UTF-16, nearly every other byte of a tour is zero."""
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 and min(even, odd) < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None
