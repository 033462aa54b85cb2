"""Printing the results of --grade: coloured and wrapped on a terminal, and plain anywhere else."""

from collections.abc import Iterable
from typing import NamedTuple, TextIO

from rich.console import Console
from rich.text import Text

from ..output import is_terminal

_GOOD = ("right", "passed")
_BAD = ("wrong", "unbuilt", "unreadable", "failed")
_NARROWEST_BODY = 24


class Line(NamedTuple):
    """A line of output. If the body is wrapped, all its parts begin where the head ends."""

    head: Text | str
    body: Text | str
    may_wrap: bool = True
    """This is False for a command, which must stay in one piece so that it can be copied."""

    def __str__(self) -> str:
        return f"{self.head}{self.body}".rstrip()


def coloured(words: str, verdict: str) -> Text:
    """Return words in the colour of a verdict, or of a check's status."""
    if verdict in _GOOD:
        return Text(words, "green")
    return Text(words, "bold red" if verdict in _BAD else "yellow")


def print_lines(lines: Iterable[Line], stream: TextIO) -> None:
    if not is_terminal(stream):
        print(*lines, sep="\n", file=stream)
        return
    console = Console(file=stream, soft_wrap=True)
    for line in lines:
        head, body = Text.assemble(line.head), Text.assemble(line.body)
        room = console.width - head.cell_len
        parts = body.wrap(console, room) if line.may_wrap and room >= _NARROWEST_BODY else [body]
        for part in parts:
            part.rstrip()
            console.print(head + part)
            head = Text(" " * head.cell_len)
