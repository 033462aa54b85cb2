"""The help: a screen's own keys, a legend for the board, and what the words mean."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static, TabbedContent, TabPane

from ...formats.writing import HOLE
from ...playback.updates import END
from ...widgets import glyphs
from ...widgets.board_colours import SHADES
from ...widgets.palette import ink_on, palette_of
from .keys import KeyGroups
from .popup import CloseButton, Popup

Section = tuple[str, list[tuple[Text, str]]]


_WORDS = {
    "Tour": "The goal: a path on which the knight lands on every square exactly once. It is "
    "closed if it ends a move from its start.",
    "Move": "The knight lands on a square. Placing it on its start counts as the first move.",
    "Step": "A move, or a backtrack, which takes the last move back.",
    "Number": "A square's place along the path. The start is number 1.",
    "Free": "On the board, and not yet visited.",
    "Depth": "How many squares the path has. The chart shows it at each step.",
    "Dead end": "A square from which every move lands on a visited square or off the board.",
    "Plain": "The search that tries the eight moves in one fixed order.",
    "Degree": "How many free squares a knight could reach from a square in one move.",
    "Deluxe": "The search that tries the lowest degree first (Warnsdorff's rule).",
    "Heap": "The priority queue that gives deluxe its order. The code calls it IndexMinPQ. It has "
    "three arrays: move i has key keys[i] and position qp[i], and position i holds move pq[i].",
    "Ties": "Which of two equal degrees goes first. Course ties, the default, leave that to the "
    "heap, as the university exercise does.",
    "Pocket": "A group of free squares that the knight can no longer reach.",
    "Prune": "Go back as soon as it is certain that no tour can follow.",
    "Forced": "A square needs a move in and a move out. If it has only two left, a tour must make "
    "both, so they are forced.",
    "Scan": "The exercise's super deluxe: deluxe from one start after another, with a second for "
    "each.",
}


class HelpScreen(Popup[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,question_mark", "dismiss"),
        Binding("q", "app.quit"),
        Binding("tab,left,right", "other_page", priority=True),
    ]

    def __init__(self, groups: KeyGroups) -> None:
        super().__init__()
        self._groups = groups

    def compose(self) -> ComposeResult:
        sections = [self._keys(title, group) for title, group in self._groups.items()]
        left: list[Section] = []
        right: list[Section] = []
        for section in [self._legend(), *sections]:
            shorter = right if _height(right) <= _height(left) else left
            shorter.append(section)
        words = [(Text(word, self._ink), meaning) for word, meaning in _WORDS.items()]
        with VerticalScroll(id="help", classes="dialog") as box:
            box.border_title = "Help"
            box.border_subtitle = "tab turns the page · ↑↓ scroll · esc closes"
            with TabbedContent():
                with TabPane("Keys", id="keys"), Horizontal():
                    yield Vertical(*map(_table, left))
                    yield Vertical(*map(_table, right))
                with TabPane("What the words mean", id="words"):
                    yield _table(("", words))
            yield CloseButton()

    def action_other_page(self) -> None:
        pages = self.query_one(TabbedContent)
        pages.active = "words" if pages.active == "keys" else "keys"

    @property
    def _ink(self) -> str:
        return f"bold {palette_of(self.app).accent}"

    def _keys(self, title: str, group: list[Binding]) -> Section:
        rows = []
        for binding in group:
            if binding.tooltip:
                rows.append((Text(binding.key_display or binding.key, self._ink), binding.tooltip))
        return title, rows

    def _legend(self) -> Section:
        palette = palette_of(self.app)
        colours = palette.board

        def swatch(text: str, paper: str) -> Text:
            padded = text.center(3).replace(" ", "\u00a0")  # a table would trim ordinary spaces
            return Text.assemble((padded, f"{ink_on(paper)} on {paper}"))

        ramp = Text.assemble(*(("█", colours.steps[at]) for at in range(0, SHADES, 5)))
        return "Legend", [
            (swatch(glyphs.KNIGHT, colours.knight), "Knight; red when stuck"),
            (swatch("17", colours.visited[8]), "Number: order of the visit"),
            (ramp, "First square to last"),
            (swatch("A", colours.candidate[0]), "Candidate; next underlined"),
            (swatch("(3)", colours.free[0]), "Degree: its onward moves"),
            (swatch(glyphs.TAKEN_BACK, colours.taken_back[0]), "Tried and taken back"),
            (swatch(glyphs.POCKET, colours.pocket[0]), "Pocket, out of reach"),
            (swatch(glyphs.BARRED, colours.free[0]), "No tour starts here"),
            (swatch(HOLE, palette.background), "Hole: not a square"),
            (swatch(END, colours.clue[0]), "Fixed end, or number"),
            (swatch(glyphs.FAULT, colours.fault), "Where a tour goes wrong"),
        ]


def _height(column: list[Section]) -> int:
    """Each section has a title, and a blank line after it."""
    return sum(len(rows) + 2 for _, rows in column)


def _table(section: Section) -> Static:
    title, rows = section
    table = Table.grid(padding=(0, 1))
    table.add_column(width=9, justify="right")
    if title:
        table.add_row("", Text(title, "bold"))
    for sign, meaning in rows:
        table.add_row(sign, Text(meaning))
    return Static(table)
