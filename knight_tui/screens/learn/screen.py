"""The Learn screen: the list of lessons. Each lesson runs on one of the other screens."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from ...solver.search.limits import Clock
from ...widgets.glyphs import SUCCESS
from ...widgets.key_bar import KeyBar
from ...widgets.top_bar import TopBar
from ..common.help import HelpScreen
from ..common.keys import FOOTER_RANKING, bindings_of
from ..common.styles import read_styles
from ..common.ticks import Ticks
from . import keys
from .card import LessonCard
from .course import COURSE

_NUMBERS = range(1, len(COURSE) + 1)

_INTRODUCTION = (
    "[b]Can a knight visit every square of a board exactly once?[/]\n\n"
    "These lessons show how a program finds such a tour, by trying moves and taking them back. "
    "Each takes a few minutes, and needs no knowledge of chess. They follow a university "
    "programming exercise, which they call the exercise, as far as handing it in."
)


class _Lessons(OptionList, can_focus=False):
    pass


class LearnScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(keys.LEARN)

    def __init__(self, clock: Clock, ticks: Ticks, first_lesson: int = 0) -> None:
        """It begins `first_lesson` at once, unless that is 0."""
        super().__init__()
        read_styles(self, beside=__file__)
        self._clock = clock
        self._first_lesson = first_lesson
        self._ticks = ticks
        self._list = _Lessons(*(_entry(number, is_finished=False) for number in _NUMBERS))
        self._pages_done: dict[int, set[int]] = {number: set() for number in _NUMBERS}
        self._begun: int | None = None  # the lesson that was opened last

    def compose(self) -> ComposeResult:
        yield TopBar("learn")
        with Vertical(classes="menu"):
            yield Static(_INTRODUCTION)
            yield self._list
            yield Static(id="still-to-do")
        yield KeyBar(FOOTER_RANKING)

    def on_mount(self) -> None:
        self._show_the_ticks()
        unfinished = (number for number in _NUMBERS if number not in self._ticks.lessons)
        self._list.highlighted = (self._first_lesson or next(unfinished, 1)) - 1
        if self._first_lesson:
            self.call_after_refresh(self.action_begin)

    def on_screen_resume(self) -> None:
        self._show_the_ticks()
        if self._begun in self._ticks.lessons:
            self._list.highlighted = min(self._begun, len(COURSE) - 1)  # the one after it
        self.query_one("#still-to-do", Static).update(self._what_is_still_to_do())
        self._begun = None

    def on_option_list_option_selected(self) -> None:
        self.action_begin()

    def action_choose(self, shift: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + shift) % len(COURSE)

    def action_begin(self) -> None:
        if not self.is_active:
            return  # the first half of a double click has already begun it
        self._begun = (self._list.highlighted or 0) + 1
        card = LessonCard(self._begun, 0, self._clock, self._ticks, self._pages_done[self._begun])
        self.app.push_screen(card.new_screen())

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(keys.LEARN))

    def _what_is_still_to_do(self) -> str:
        """Say why the lesson that has just been left has no tick, if it has none."""
        number = self._begun
        if number is None or number in self._ticks.lessons:
            return ""
        pages = range(len(COURSE[number - 1].pages))
        to_do = [str(page + 1) for page in pages if page not in self._pages_done[number]]
        return f"Lesson {number} has no tick yet. Pages still to do: {', '.join(to_do)}."

    def _show_the_ticks(self) -> None:
        self._ticks.load()
        for number in self._ticks.lessons.intersection(_NUMBERS):
            self._list.replace_option_prompt_at_index(number - 1, _entry(number, is_finished=True))


def _entry(number: int, is_finished: bool) -> Content:
    lesson = COURSE[number - 1]
    tick = SUCCESS if is_finished else " "
    return Content.assemble(
        (f"{tick} Lesson {number:<2}  {lesson.title:20}", "bold"), lesson.summary
    )
