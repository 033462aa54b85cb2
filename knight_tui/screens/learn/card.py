"""A lesson's card, under the board or beside it: a few sentences, and something to do."""

from typing import Any, ClassVar, cast

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.geometry import Size
from textual.widgets import Button, Label

from ...playback.frames import Frame
from ...solver.problem.board import Square
from ...solver.search.limits import Clock
from ...widgets.canvas import Canvas, wrapped
from ...widgets.glyphs import FORWARDS, SUCCESS, TAKEN_BACK
from ...widgets.panel import Panel
from ..common.board_screen import BoardScreen, Guide
from ..common.keys import bindings_of
from ..common.ticks import Ticks
from . import keys
from .course import COURSE
from .pages import Ask, Visit
from .staging import screen_for, show_the_verdict, stage

_MOST_OPTIONS = 5
_AROUND_AN_OPTION = 3
_ROOM_FOR_OPTIONS = 42
_LINES = 3
_COLUMNS = 76
_NARROWEST = 20
_COLUMNS_LOST_IN_WRAPPING = 5
_LINES_TO_SPARE = 2
_LINES_FOR_TITLE_AND_TASK = 2


class _Words(Panel[tuple[str, str]]):
    """Shows (text, the reply to a wrong answer). If both will not fit, it shows the reply."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(len(wrapped(words, width)) for words in self.value or ())

    def draw(self, canvas: Canvas, value: tuple[str, str]) -> None:
        text = wrapped(value[0], canvas.width)
        objection = wrapped(value[1], canvas.width)
        if objection and len(text) + len(objection) > canvas.height:
            text = []
        for y, line in enumerate(text + objection):
            ink = canvas.palette.text if y < len(text) else canvas.palette.warning
            canvas.write(0, y, line, ink)


class _Option(Button, can_focus=False):
    pass


class LessonCard(Guide, can_focus=True):
    """It has the focus, so it sees each key first. Those that it cannot use go to the screen."""

    KEYS = keys.LESSON
    BINDINGS: ClassVar[list[BindingType]] = bindings_of(keys.CARD)

    def __init__(self, number: int, page: int, clock: Clock, ticks: Ticks, done: set[int]) -> None:
        """`done` has the lesson's pages that have been solved. The card adds to it."""
        super().__init__()
        self.number = number
        self.lesson = COURSE[number - 1]
        self.page = page
        self.visit = Visit(self.lesson.pages[page])
        self._clock = clock
        self._ticks = ticks
        self._done = done
        self._chosen: int | None = None
        self._watched: Visit | None = None

    def new_screen(self) -> BoardScreen[Any]:
        return screen_for(self.visit.page.scene, self._clock, self)

    def compose(self) -> ComposeResult:
        yield Label(id="title")  # beside the board, where the border is too short for it
        yield _Words()
        with Horizontal(id="task"):
            yield Label(id="prompt", markup=False)
            with Horizontal(id="options"):
                yield from (_Option(compact=True) for _ in range(_MOST_OPTIONS))

    def begin(self) -> None:
        self.focus()
        self.action_turn(0)

    def on_resize(self) -> None:
        """The words are written to fit three lines. A narrower card needs more of them."""
        width = max(self.size.width, _NARROWEST)
        lines = _LINES
        if width < _COLUMNS:
            lines = _LINES * _COLUMNS // (width - _COLUMNS_LOST_IN_WRAPPING) + _LINES_TO_SPARE
        self.styles.min_height = lines + _LINES_FOR_TITLE_AND_TASK

    def allows(self, action: str) -> bool:
        return action == "next_view" or action in self.visit.actions

    def observe(self, frame: Frame) -> None:
        if self._watched is not self.visit or self.visit.is_solved:
            return
        self.visit.observe(frame)
        if self.visit.is_spotting and self.visit.reply:
            self.visit.reply = ""  # it was about the step before
            self._show()
        elif self.visit.is_solved:
            self._show()

    def point_at(self, square: Square) -> None:
        answers = self.visit.answers_by_square
        if square in answers:
            self._answer(answers[square])
        elif answers:
            self.visit.reply = f"{square} is not one of the answers."
            self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        visit = self.visit
        match action:
            case "next":
                return visit.is_solved and not self._is_on_the_last_page
            case "finish":
                return visit.is_solved and self._is_on_the_last_page
            case "accuse":
                return visit.is_spotting
            case "choose":
                return bool(visit.options)
            case "choose_in_a_stack":
                return bool(visit.options) and self._stacks_its_answers
            case "answer":
                return bool(visit.options) and self._chosen is not None
            case "candidate":
                return parameters[0] in visit.options
            case "turn" if parameters == (-1,):
                return self.page > 0
        return True

    def action_turn(self, pages: int) -> None:
        screen = cast(BoardScreen[Any], self.screen)
        if self.page + pages == len(self.lesson.pages):
            self.action_finish()
            return
        page = self.lesson.pages[self.page + pages]
        if type(page.scene) is not type(self.visit.page.scene):
            card = LessonCard(self.number, self.page + pages, self._clock, self._ticks, self._done)
            self.app.switch_screen(card.new_screen())
            return
        self.page += pages
        self.visit = Visit(page)
        self._chosen = None
        stage(screen, page.scene, is_question=isinstance(page.task, Ask))
        # This comes back by the same queue as the frames, so those of the last page are ignored.
        screen.tell(screen.call_later, self._watch, self.visit)
        self._show()

    def action_restart(self) -> None:
        self.action_turn(0)

    def action_next(self) -> None:
        self.action_turn(1)

    def action_finish(self) -> None:
        self.action_leave()

    def action_leave(self) -> None:
        self.app.pop_screen()

    def action_choose(self, shift: int) -> None:
        count = len(self.visit.options)
        if self._chosen is None:
            self._chosen = 0 if shift > 0 else count - 1
        else:
            self._chosen = (self._chosen + shift) % count
        self.visit.reply = ""  # it may have pushed out the question
        self._show()

    def action_choose_in_a_stack(self, shift: int) -> None:
        self.action_choose(shift)

    def action_answer(self) -> None:
        self._answer(self.visit.options[self._chosen or 0])

    def action_accuse(self) -> None:
        frame = cast(BoardScreen[Any], self.screen).frame
        if frame and self._watched is self.visit:
            self.visit.accuse(frame)
            if self.visit.is_solved:
                show_the_verdict(self.screen)
            self._show()

    def action_candidate(self, letter: str) -> None:
        self._answer(letter)

    def _answer(self, option: str) -> None:
        self._chosen = self.visit.options.index(option)
        self.visit.answer(option)
        self._show()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if not self.screen.is_active:
            return  # the first half of a double click has already closed this page
        if str(event.button.label) in self.visit.options:
            self._answer(str(event.button.label))
        elif self.visit.is_solved:
            self.action_next()
        elif self.visit.is_spotting:
            self.action_accuse()

    @property
    def _is_on_the_last_page(self) -> bool:
        return self.page == len(self.lesson.pages) - 1

    @property
    def _stacks_its_answers(self) -> bool:
        """Beside the board, answers are stacked, unless the page needs Up and Down for itself."""
        return self.screen.has_class("-lesson-beside") and not self.visit.actions

    def _watch(self, visit: Visit) -> None:
        self._watched = visit

    def _how_to_answer(self) -> str:
        """Long answers may leave no room to say that, and the footer says it too."""
        if self.check_action("choose_in_a_stack", ()):
            return "Click, or ↑↓ and enter:"
        answers = sum(len(option) + _AROUND_AN_OPTION for option in self.visit.options)
        return "Click, or ←→ and enter:" if answers <= _ROOM_FOR_OPTIONS else "Choose:"

    def _show(self) -> None:
        visit = self.visit
        pages = len(self.lesson.pages)
        if visit.is_solved:
            self._done.add(self.page)
            if len(self._done) == pages:
                self._ticks.add_lesson(self.number)  # even if the reader now quits
        title = f"Lesson {self.number}: {self.lesson.title}"
        page = f"page {self.page + 1} of {pages}"
        self.border_title = f" {title} · {page} "
        self.query_one("#title", Label).update(f"[b $accent]{title}[/]\n{page}")
        if visit.is_solved:
            words = (visit.reply, "")
            prompt = f"{SUCCESS} Press enter to go on."
            labels = ["Next"]
        else:
            objection = f"{TAKEN_BACK} {visit.reply}" if visit.reply else ""
            words = (visit.text, objection)
            labels = ["Wrong!"] if visit.is_spotting else visit.options
            prompt = f"{FORWARDS} {visit.prompt or self._how_to_answer()}"
        self.query_one(_Words).show(words)
        self.query_one(_Words).refresh(layout=True)
        self.query_one("#prompt", Label).update(prompt)
        self.set_class(visit.is_solved, "-solved")
        self.set_class(bool(visit.options), "-asking")
        self.set_class(not visit.actions, "-stackable")
        assert len(labels) <= _MOST_OPTIONS
        for at, button in enumerate(self.query(_Option)):
            button.display = at < len(labels)
            button.label = labels[at] if button.display else ""
            is_chosen = at == self._chosen and not visit.is_solved
            button.set_class(is_chosen, "-chosen")
            button.refresh(layout=True)  # a new label does not resize it
        self.refresh_bindings()
