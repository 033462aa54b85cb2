"""The ways in which a program may take the size of its board."""

from typing import NamedTuple

from .sources import Role

_ANSWERS_TO_SPARE = 8


class Launch(NamedTuple):
    """What a program is given, with {n} for the size."""

    arguments: str
    typed: str = ""
    """Its standard input, with a comma for the end of each line."""

    def arguments_for(self, size: int) -> list[str]:
        return self.arguments.format(n=size, next=size + 1, previous=size - 1).split()

    def in_words(self) -> str:
        arguments, typed = self.arguments.format(n="N"), self.typed.format(n="N").replace(",", " ")
        given = f"gave it the arguments {arguments}, and " if arguments else ""
        return f"To start it, we {given}typed {typed}. N stands for the size."

    def input_for(self, size: int) -> str:
        """Give the lines to type. The last is repeated, for any further questions."""
        if not self.typed:
            return ""
        lines = self.typed.format(n=size).split(",")
        return "\n".join(lines + lines[-1:] * _ANSWERS_TO_SPARE) + "\n"


AS_THE_EXERCISE_SAYS = Launch("{n}")
A_SCAN_OF_ONE_SIZE = Launch("{n} {n}")
WITHOUT_THE_LAST_SIZE = Launch("{n} {next}")
WITHOUT_THE_FIRST_SIZE = Launch("{previous} {n}")

_OF_A_SCAN = (
    A_SCAN_OF_ONE_SIZE,
    WITHOUT_THE_LAST_SIZE,
    WITHOUT_THE_FIRST_SIZE,
    Launch("{n} {n}", "{n}"),
)
# The further numbers are a start, counted from 0 or from 1, or the board's other side.
_OF_ANY_PROGRAM = (
    Launch("{n}", "{n},0"),
    Launch("{n} 0 0", "{n},0 0"),
    Launch("{n} {n}", "{n},{n},0"),
    Launch("{n} 1 1", "{n},1"),
    Launch("{n} {n} 0 0", "{n} {n},0 0"),
    Launch("0 0 {n}", "0,0,{n}"),
    Launch("", "{n},1 1"),
    Launch("", "1,{n},0"),  # the first choice of a menu
    Launch("0 0", "0 0"),
    Launch("1 1", "1"),
    Launch("{n} a1", "a1"),
)


def launches_for(role: Role) -> tuple[Launch, ...]:
    """List the ways to try, from the likeliest."""
    if role is Role.SCAN:
        return _OF_A_SCAN
    if role is Role.OTHER:
        return _OF_ANY_PROGRAM
    return (AS_THE_EXERCISE_SAYS, *_OF_ANY_PROGRAM[:2])
