"""Turning the bytes of a user's file into text. Every kind of file is decoded here."""

import codecs
import json
from collections.abc import Iterator
from contextlib import contextmanager

from ..solver.problem.errors import InputError

AS_UNDERSCORES = "knight-tui-underscores"
"""A choice of `errors` for source code. It gives "_", which a compiler accepts inside a name."""
codecs.register_error(AS_UNDERSCORES, lambda error: ("_", getattr(error, "end", 0)))

encoding_of = json.detect_encoding
"""Names the encoding of some bytes: UTF-8, unless they begin like UTF-16 or UTF-32."""


def decode(data: bytes, errors: str = "replace") -> str:
    """Return the text of a file. `errors` says what a bad byte becomes, as in `bytes.decode`.

    >>> decode("posição".encode("utf-16"))
    'posição'
    >>> decode("posição".encode("latin-1"), AS_UNDERSCORES)
    'posi__o'
    """
    return data.decode(encoding_of(data), errors)


def decoding_problem(data: bytes) -> str | None:
    r"""Return a message that names the first line with a bad byte, or None if there is none.

    >>> decoding_problem("Ana\nJoão".encode("latin-1"))
    'line 2 is not UTF-8: save the file as UTF-8'
    """
    try:
        decode(data, "strict")
    except UnicodeDecodeError as error:
        line = decode(error.object[: error.start]).count("\n") + 1
        return f"line {line} is not UTF-8: save the file as UTF-8"
    return None


@contextmanager
def mentioning_bad_bytes(data: bytes) -> Iterator[None]:
    """If the file is refused inside this block and has a bad byte, add that to the message."""
    try:
        yield
    except InputError as error:
        if problem := decoding_problem(data):
            error.args = (f"{error}. Also, {problem}",)
        raise
