"""Splitting text that was pasted from a terminal into runs, at the commands that began them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_LONGEST_COMMAND = 500
_PROGRAM = r"(?:time )?(?:java|python|py\b|node\b|knight-tui|\.[/\\])"
_COMMAND = re.compile(
    r"^ ?[$%](?: ?$| (?=[a-z./]))"  # a bare prompt, alone or before any command
    rf"|(?:^|[$%>#\u276f] ?)(?={_PROGRAM})"  # any prompt, or none, before a program that we know
)


class Run(NamedTuple):
    """`arguments` are those of its command, from the first number on."""

    arguments: Sequence[str]
    lines: list[str]
    first_line: int = 1

    @property
    def numbers(self) -> list[int]:
        return [int(word) for word in self.arguments if _is_a_size(word)]

    @property
    def wants_the_tour(self) -> bool | None:
        """A second word asks only whether there is one. None if the command does not show."""
        if not self.arguments or any(word.startswith("-") for word in self.arguments):
            return None
        return len(self.arguments) == 1


def runs_in(text: str) -> Iterator[Run]:
    run = Run(arguments=(), lines=[])
    for number, line in enumerate(text.split("\n"), 1):
        match = _COMMAND.search(line) if len(line) < _LONGEST_COMMAND else None
        if match:
            yield run
            run = Run(arguments=_arguments(line[match.end() :]), lines=[], first_line=number + 1)
        else:
            run.lines.append(line)
    yield run


def _arguments(command: str) -> list[str]:
    """A command whose output went elsewhere says nothing about the lines below it."""
    if "|" in command or ">" in command:
        return []
    without_comment = command.partition(" #")[0]
    words = without_comment.split()
    for at, word in enumerate(words):
        if _is_a_size(word):
            return words[at:]
    return []


def _is_a_size(word: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,8}", word))
