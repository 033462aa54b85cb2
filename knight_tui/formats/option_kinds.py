"""What a row of the table in options.py is made of.

These are ordinary classes, since importing dataclasses would slow every start-up.
"""

from collections.abc import Callable, Iterator, Mapping
from enum import StrEnum
from typing import Any, Generic, TypeVar, cast

from ..solver.search.strategy import Strategy
from ..solver.search.ties import TieRule
from ..solver.solving import Algorithm, Feature
from .notation import parse_name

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
    """A flag, whose value has the type T.

    `goes_with` is what to suggest when the flag is out of place. `needs` is the feature that an
    algorithm must have, for the flag to make any difference to it.
    """

    def __init__(
        self,
        flag: str,
        heading: Heading,
        help: str,
        *,
        goes_with: str | None = None,
        needs: Feature | None = None,
        setting: Setting[T] | None = None,
    ) -> None:
        self.flag = flag
        self.heading = heading
        self.help = help
        self.goes_with = goes_with
        self.needs = needs
        self.setting = setting

    def __str__(self) -> str:
        return self.flag

    @property
    def name(self) -> str:
        """The flag without its dashes, which also names its field in a form."""
        return self.flag.removeprefix("--")


class Switch(Option[bool]):
    """A flag with nothing after it, such as --closed."""


class Value(Option[T]):
    """A flag with one word after it, such as --seed 5. In --help, `placeholder` is that word."""

    def __init__(
        self,
        flag: str,
        heading: Heading,
        help: str,
        *,
        placeholder: str,
        parse: Callable[[str], T],
        goes_with: str | None = None,
        needs: Feature | None = None,
        setting: Setting[T] | None = None,
    ) -> None:
        super().__init__(flag, heading, help, goes_with=goes_with, needs=needs, setting=setting)
        self.placeholder = placeholder
        self.parse = parse


class OptionalValue(Value[T | None]):
    """A flag whose word may be left out, such as --lesson. Its value is then None."""


class Choice(Value[str]):
    """A flag that names one row of a table, such as --ties centre."""

    def __init__(
        self,
        flag: str,
        heading: Heading,
        help: str,
        *,
        placeholder: str,
        table: Mapping[str, Algorithm | TieRule],
        needs: Feature | None = None,
        setting: Setting[str] | None = None,
    ) -> None:
        super().__init__(
            flag,
            heading,
            help,
            placeholder=placeholder,
            parse=lambda text: parse_name(text, table),
            needs=needs,
            setting=setting,
        )
        self._table = table

    def descriptions(self) -> dict[str, str]:
        return {name: row.description for name, row in self._table.items()}


class Repeated(Option[list[str]]):
    """A flag that may be given many times, each with one word, such as --hole."""

    def __init__(self, flag: str, heading: Heading, help: str, *, placeholder: str) -> None:
        super().__init__(flag, heading, help)
        self.placeholder = placeholder


class Pair(Option[list[T]]):
    """A flag with two words after it, such as --scan 1 5."""

    def __init__(
        self,
        flag: str,
        heading: Heading,
        help: str,
        *,
        placeholders: tuple[str, str],
        parse: Callable[[str], T],
    ) -> None:
        super().__init__(flag, heading, help)
        self.placeholders = placeholders
        self.parse = parse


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
