"""Splitting text that was pasted from a terminal into runs, at the commands that began them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...solver.problem.board import Board
from ...solver.search.limits import Budget
from ...watching.record.sources import Role
from .printout import Printout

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

    def printout(self, role: Role, size: Board | None, budget: Budget) -> Printout:
        """Put its lines with what they were asked for. `size` counts if the command has none."""
        text = "\n" * (self.first_line - 1) + "\n".join(self.lines)  # so that each keeps its number
        numbers = [int(word) for word in self.arguments if _is_a_size(word)]
        if role is Role.SCAN:
            sizes = range(numbers[0], numbers[1] + 1) if len(numbers) >= 2 else None
            return Printout(text, sizes=sizes or None, role=role, budget=budget)
        board = Board(numbers[0], numbers[0]) if numbers else size
        if not self.arguments or any(word.startswith("-") for word in self.arguments):
            return Printout(text, board, role=role, budget=budget)
        wants_the_tour = len(self.arguments) == 1 or role is Role.PLAIN
        return Printout(text, board, wants_the_tour=wants_the_tour, role=role, budget=budget)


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
