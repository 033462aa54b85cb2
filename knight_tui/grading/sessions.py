"""Splitting text that was pasted from a terminal into runs, at the commands that began them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

_LONGEST_COMMAND = 500
_PROGRAM = r"(?:time )?(?:java|python|py\b|node\b|knight-tui|\.[/\\])"
_COMMAND = re.compile(rf"^ ?[$%](?: ?$| (?=[a-z./]))|(?:^|[$%>#\u276f] ?)(?={_PROGRAM})")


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
    run = Run((), [])
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) < _LONGEST_COMMAND and (match := _COMMAND.search(line)):
            yield run
            run = Run(_arguments(line[match.end() :]), [], number + 1)
        else:
            run.lines.append(line)
    yield run


def _arguments(command: str) -> list[str]:
    """A command whose output went elsewhere says nothing about the lines below it."""
    words = [] if re.search("[|>]", command) else command.partition(" #")[0].split()
    return next((words[at:] for at, word in enumerate(words) if _is_a_size(word)), [])


def _is_a_size(word: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,8}", word))
