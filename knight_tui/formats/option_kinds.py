"""The records that make up the table in options.py, and the options that a user has given.

These are ordinary classes, since importing dataclasses would slow every start-up.
"""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from typing import Any, Generic, TypeVar, cast

from ..solver.search.strategy import Strategy
from ..solver.search.ties import TieRule
from ..solver.solving import Algorithm, Feature

T = TypeVar("T")


class Heading(StrEnum):
    """The sections of --help, in order."""

    MODES = "modes"
    CLASS = "for a class"
    TOUR = "the tour"
    SEARCH = "the search"
    OUTPUT = "output"


class Setting(Generic[T]):
    """An option's part in a Strategy, and the words beside its field in a form."""

    def __init__(
        self,
        label: str,
        meaning: str,
        *,
        get: Callable[[Strategy], T],
        put: Callable[[Strategy, T], Strategy],
    ) -> None:
        self.label = label
        self.meaning = meaning
        self.get = get
        self.put = put


class Option(Generic[T]):
    """One option of the command line, whose value has the type T.

    `needs` is the feature that an algorithm must have, for the option to make any difference.
    `table` has the names that the option may be given, if it chooses one of them. Any further
    keywords, such as `metavar` and `type`, are argparse's own, and are passed to it unchanged.
    """

    def __init__(
        self,
        flag: str,
        heading: Heading,
        help: str,
        *,
        needs: Feature | None = None,
        setting: Setting[T] | None = None,
        table: Mapping[str, Algorithm | TieRule] | None = None,
        **for_argparse: Any,
    ) -> None:
        self.flag = flag
        self.heading = heading
        self.help = help
        self.needs = needs
        self.setting = setting
        self.table = table or {}
        self.for_argparse = for_argparse

    def __str__(self) -> str:
        return self.flag

    @property
    def name(self) -> str:
        """The flag without its dashes, which also names its field in a form."""
        return self.flag.removeprefix("--")

    @property
    def parse(self) -> Callable[[str], T] | None:
        """The function that reads the option's word, or None if there is nothing to convert."""
        return self.for_argparse.get("type")

    def descriptions(self) -> dict[str, str]:
        return {name: row.description for name, row in self.table.items()}


class Flags:
    """The options that were given, on the command line or in a form, each with its value."""

    def __init__(self) -> None:
        self._values: dict[Option[Any], object] = {}

    def __contains__(self, option: Option[Any]) -> bool:
        return option in self._values

    def __iter__(self) -> Iterator[Option[Any]]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __getitem__(self, option: Option[T]) -> T:
        return cast(T, self._values[option])

    def __setitem__(self, option: Option[T], value: T) -> None:
        self._values[option] = value

    def get(self, option: Option[T]) -> T | None:
        """The option's value, or None if it was not given."""
        if option in self:
            return self[option]
        return None

    def has_any(self, *options: Option[Any]) -> bool:
        return any(option in self for option in options)
