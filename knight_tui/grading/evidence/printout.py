"""What one run of a program printed, and how to split a pasted terminal session into runs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...formats.program_output import ProgramOutput
from ...solver.problem.board import Board
from ...solver.search.limits import Budget
from ...watching.record.sources import Role

_LONGEST_COMMAND = 500
# This matches the start of a command that runs a program, such as "java" or "time ./knight".
_PROGRAM = r"(?:time )?(?:java|python|py\b|node\b|knight-tui|\.[/\\])"
# This matches the prompt in "$ ls" and in "C:\e13> java KnightOneDeluxe 5".
_COMMAND = re.compile(
    r"^ ?[$%](?: ?$| (?=[a-z./]))"  # a bare prompt, alone or before any command
    rf"|(?:^|[$%>#\u276f] ?)(?={_PROGRAM})"  # any prompt, or none, before a program that we know
)


@dataclass(kw_only=True)
class Printout(ProgramOutput):
    """A run's output, and which of the exercise's programs printed it."""

    role: Role
    budget: Budget
    """How long the solver may take to decide whether a printed tour follows the program's rule."""


class Run(NamedTuple):
    """The lines that one command printed, in text that was pasted from a terminal."""

    arguments: Sequence[str]
    """The words of the command, from its first number on."""
    lines: list[str]
    first_line: int = 1

    def printout(self, role: Role, size: Board | None, budget: Budget) -> Printout:
        """Return this run's output, together with the sizes that its command asked for.

        `size` is used only if the command has no size of its own.
        """
        # Empty lines stand in for the earlier runs, so that each line keeps its number.
        text = "\n" * (self.first_line - 1) + "\n".join(self.lines)
        numbers = [int(word) for word in self.arguments if _is_a_size(word)]
        if role is Role.SCAN:
            sizes = range(numbers[0], numbers[1] + 1) if len(numbers) >= 2 else None
            return Printout(text, sizes=sizes or None, role=role, budget=budget)
        board = Board(numbers[0], numbers[0]) if numbers else size
        is_known = self.arguments and not any(word.startswith("-") for word in self.arguments)
        wants_the_tour = (len(self.arguments) == 1 or role is Role.PLAIN) if is_known else None
        return Printout(text, board, wants_the_tour=wants_the_tour, role=role, budget=budget)


def runs_in(text: str) -> Iterator[Run]:
    r"""Split a text at its commands. The first run holds whatever comes before any command.

    >>> list(runs_in("$ java KnightOneDeluxe 4\nFound no tour"))[1]
    Run(arguments=['4'], lines=['Found no tour'], first_line=2)
    """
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
    """Return a command's words from its first size on, or none if its output went elsewhere.

    >>> _arguments("java KnightOneDeluxe 50 x"), _arguments("java KnightOneDeluxe 5 > out.txt")
    (['50', 'x'], [])
    """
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
