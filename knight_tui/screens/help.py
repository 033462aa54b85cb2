"""The help: a screen's own bindings, and a legend for the board."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from ..widgets import glyphs
from ..widgets.palette import SHADES, ink_on, palette_of
from .keys import KeyGroups

Section = tuple[str, list[tuple[Text, str]]]


class HelpScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,question_mark", "dismiss"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, groups: KeyGroups) -> None:
        super().__init__()
        self._groups = groups

    def compose(self) -> ComposeResult:
        sections = [self._keys(title, group) for title, group in self._groups.items()]
        columns: tuple[list[Section], list[Section]] = [], []
        for section in [self._legend(), *sections]:
            min(columns, key=lambda column: sum(len(rows) + 2 for _, rows in column)).append(
                section
            )
        with VerticalScroll(id="help", classes="dialog") as box:
            box.border_title, box.border_subtitle = "Help", "↑↓ scroll · esc closes"
            with Horizontal():
                for column in reversed(columns):
                    with Vertical():
                        yield from map(_table, column)

    def _keys(self, title: str, group: list[Binding]) -> Section:
        ink = f"bold {palette_of(self.app).knight}"
        described = [binding for binding in group if binding.tooltip]
        return title, [(Text(b.key_display or b.key, ink), b.tooltip) for b in described]

    def _legend(self) -> Section:
        palette = palette_of(self.app)

        def swatch(text: str, paper: str, ink: str | None = None) -> Text:
            return Text.assemble(
                (text.center(3).replace(" ", "\u00a0"), f"{ink or ink_on(paper)} on {paper}")
            )

        ramp = Text.assemble(*(("█", palette.steps[at]) for at in range(0, SHADES, 5)))
        return "Legend", [
            (swatch(glyphs.KNIGHT, palette.knight), "Knight; red when stuck"),
            (swatch("17", palette.visited[0][8]), "Step number"),
            (ramp, "First step to last"),
            (swatch("A", palette.reachable[0], palette.knight), "Candidate; next underlined"),
            (swatch("(3)", palette.squares[0], palette.knight), "Degree: its onward moves"),
            (swatch(glyphs.TAKEN_BACK, palette.abandoned[0], palette.bad), "Tried and taken back"),
            (swatch(glyphs.POCKET, palette.cut_off[0], palette.warning), "Pocket, out of reach"),
            (swatch(glyphs.BARRED, palette.squares[0], palette.muted), "No tour starts here"),
            (swatch(glyphs.FAULT, palette.bad), "First fault in a file"),
        ]


def _table(section: Section) -> Static:
    title, rows = section
    table = Table.grid(padding=(0, 1))
    table.add_column(width=9, justify="right")
    table.add_row("", Text(title, "bold"))
    for sign, meaning in rows:
        table.add_row(sign, Text(meaning))
    return Static(table)
