"""The Learn screen: the list of lessons. Each lesson runs on one of the other screens."""

from functools import partial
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
from . import keys
from .card import LessonCard
from .course import COURSE
from .staging import screen_for

_INTRODUCTION = (
    "[b]Can a knight visit every square of a board exactly once?[/]\n\n"
    "These lessons show how a program finds such a tour, by trying moves and taking them back. "
    "Each takes a minute or two, and needs no knowledge of chess. They follow a university "
    "programming exercise, which they call the exercise."
)


class _Lessons(OptionList, can_focus=False):
    pass


class LearnScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(keys.LEARN)

    def __init__(self, clock: Clock, first_lesson: int = 0) -> None:
        """It begins `first_lesson` at once, unless that is 0."""
        super().__init__()
        self._clock = clock
        self._first_lesson = first_lesson
        self._list = _Lessons(
            *(_entry(number, is_finished=False) for number in range(1, len(COURSE) + 1))
        )

    def compose(self) -> ComposeResult:
        yield TopBar("learn")
        with Vertical(classes="menu"):
            yield Static(_INTRODUCTION)
            yield self._list
        yield KeyBar(FOOTER_RANKING)

    def on_mount(self) -> None:
        self._list.highlighted = max(self._first_lesson - 1, 0)
        if self._first_lesson:
            self.call_after_refresh(self.action_begin)

    def on_option_list_option_selected(self) -> None:
        self.action_begin()

    def action_choose(self, shift: int) -> None:
        self._list.highlighted = ((self._list.highlighted or 0) + shift) % len(COURSE)

    def action_begin(self) -> None:
        card = LessonCard((self._list.highlighted or 0) + 1)
        screen = screen_for(card.visit.page.scene, self._clock, card)
        self.app.push_screen(screen, partial(self._returned, card.number))

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(keys.LEARN))

    def _returned(self, number: int, is_finished: bool | None) -> None:
        if is_finished:
            self._list.replace_option_prompt_at_index(number - 1, _entry(number, is_finished=True))
            self._list.highlighted = min(number, len(COURSE) - 1)


def _entry(number: int, is_finished: bool) -> Content:
    lesson = COURSE[number - 1]
    tick = SUCCESS if is_finished else " "
    return Content.assemble((f"{tick} Lesson {number}  {lesson.title:20}", "bold"), lesson.summary)
