"""What Scan opens on: a few sentences, and some scans to choose from."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList, Static

from ...solver.problem.results import Limits
from ...solver.scan import Scan
from ...widgets.glyphs import FORWARDS
from .examples import Examples

_INTRODUCTION = (
    "On a large board, deluxe finds a tour at once from a lucky start, and is stuck for ever from "
    "an unlucky one. So the exercise's [b $accent]super deluxe[/] scan gives each start one "
    "second, and then tries the next. Choose one:"
)


class Preset(NamedTuple):
    title: str
    summary: str
    scan: Scan | None  # None asks the user


PRESETS = (
    Preset("Sizes 190 to 200", "Large boards, where most starts get stuck", Scan(190, 200)),
    Preset("Sizes 1 to 5", "Small boards, and three of them have no tour", Scan(1, 5)),
    Preset("Sizes 490 to 500", "A quarter of a million squares on each", Scan(490, 500)),
    Preset(
        "Deluxe alone",
        "From (0, 0) on 100 to 200: how often is it stuck?",
        Scan(100, 200, only_start=(0, 0)),
    ),
    Preset(
        "The lucky starts",
        "A map of every start on 100x100",
        Scan(100, 100, limits=Limits(max_backtracks=1_000), every_start=True),
    ),
    Preset("Your own scan", "Any sizes, limit and tie rule", None),
)
"""The first four are the exercise's."""


class _PresetList(OptionList, can_focus=False):
    pass


class ScanOpening(Vertical):
    @dataclass
    class Picked(Message):
        scan: Scan | None

    def __init__(self) -> None:
        super().__init__(classes="menu")
        self._list = _PresetList(*map(_entry, PRESETS))

    def compose(self) -> ComposeResult:
        yield Examples()
        yield Static(_INTRODUCTION)
        yield self._list

    def on_mount(self) -> None:
        self._list.highlighted = 0

    def shift(self, direction: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + direction) % len(PRESETS)

    def pick(self) -> None:
        self.post_message(self.Picked(PRESETS[self._list.highlighted or 0].scan))

    def on_option_list_option_selected(self) -> None:
        self.pick()


def _entry(preset: Preset) -> Content:
    return Content.assemble((f" {FORWARDS} {preset.title:20}", "bold"), preset.summary)
