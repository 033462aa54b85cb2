"""Dialogs that ask for something. A mistake is explained in place, and nothing typed is lost."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input, Label, Select, Static

from ...solver.problem.errors import InputError
from .background import in_a_thread
from .popup import StyledModal

T = TypeVar("T")

Answers = Mapping[str, str]
"""By field name. A ticked box is "yes", and an unticked one is empty."""

_SECONDS_BEFORE_A_WORD = 0.3
"""Work that takes longer than this says that it is going on."""


class _Tick(Checkbox):
    """Textual's own shows an X either way, and tells ticked from unticked by colour alone."""

    def render(self) -> Content:
        return Content("[x] yes" if self.value else "[ ] no")


class Field(Horizontal):
    """A label and a control. Its dialog says what it means while it has the focus."""

    def __init__(self, label: str, control: Widget, meaning: str) -> None:
        super().__init__(Label(label, classes="label"), control)
        self.meaning = meaning
        self.matters: Callable[[Answers], bool] = lambda answers: True

    def only_if(self, matters: Callable[[Answers], bool]) -> "Field":
        """Hide it while the other answers leave it without effect."""
        self.matters = matters
        return self


def text_field(name: str, label: str, value: object, meaning: str) -> Field:
    return Field(label, Input(str(value), name=name, compact=True), meaning)


def choice_field(
    name: str, label: str, value: str, options: Mapping[str, str], meaning: str
) -> Field:
    """`options` has a description of each."""
    width = max(map(len, options)) + 2
    pairs = [
        (Content.assemble((option.ljust(width), "bold"), description), option)
        for option, description in options.items()
    ]
    dropdown = Select(pairs, value=value, allow_blank=False, name=name, compact=True)
    return Field(label, dropdown, meaning)


def tick_field(name: str, label: str, value: bool, meaning: str) -> Field:
    return Field(label, _Tick("", value, name=name, compact=True), meaning)


class Dialog(StyledModal[T | None], Generic[T]):
    """Dismisses with the outcome of its answers, or with None if cancelled."""

    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
    ]

    def __init__(self, title: str, verb: str, fields: Sequence[Widget]) -> None:
        super().__init__()
        self._heading = title
        self._verb = verb
        self._fields = fields
        self._busy = False

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog form", can_focus=False) as box:
            box.border_title = self._heading
            box.border_subtitle = "tab next · esc cancels"
            yield from self._fields
            yield Static(id="meaning", markup=False)
            yield Static(id="problem")
            with Horizontal(classes="buttons"):
                yield Button(self._verb, compact=True, id="submit")
                yield Button("Cancel", compact=True, id="cancel")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        fields = [each for each in event.widget.ancestors if isinstance(each, Field)]
        self.query_one("#meaning", Static).update(fields[0].meaning if fields else "")

    def on_select_changed(self) -> None:
        """Each dropdown sends this as it appears, too."""
        answers = self._answers()
        if str(Select.NULL) not in answers.values():
            for field in self.query(Field):
                field.display = field.matters(answers)

    def on_input_changed(self) -> None:
        if not self._busy:
            self.query_one("#problem", Static).update("")

    def on_input_submitted(self) -> None:
        self.submit()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "cancel":
            self.dismiss()
        else:
            self.submit()

    async def outcome(self, answers: Answers) -> T | None:
        """None keeps the dialog open, and so does an InputError, which is shown."""
        raise NotImplementedError

    def _answers(self) -> Answers:
        answers = {}
        for text_box in self.query(Input):
            answers[str(text_box.name)] = text_box.value
        for dropdown in self.query(Select):
            answers[str(dropdown.name)] = str(dropdown.value)
        for tick in self.query(Checkbox):
            answers[str(tick.name)] = "yes" if tick.value else ""
        return answers

    def submit(self) -> None:
        if not self._busy:
            self._busy = True
            self.run_worker(self._settle())

    async def _settle(self) -> None:
        problem = self.query_one("#problem", Static)
        waiting = self.set_timer(
            _SECONDS_BEFORE_A_WORD, lambda: problem.update("Working. Esc cancels.")
        )
        try:
            result = await self.outcome(self._answers())
        except InputError as error:
            problem.update(Text(str(error)))
            self.call_after_refresh(problem.scroll_visible, animate=False)
        else:
            problem.update("")
            if result is not None:
                self.dismiss(result)
        finally:
            waiting.stop()
            self._busy = False


class Form(Dialog[T]):
    """A dialog whose outcome is whatever `accept` makes of the answers."""

    def __init__(
        self, title: str, verb: str, fields: Sequence[Widget], accept: Callable[[Answers], T]
    ) -> None:
        super().__init__(title, verb, fields)
        self._accept = accept

    async def outcome(self, answers: Answers) -> T:
        return await in_a_thread(lambda: self._accept(answers))  # it may check many given moves


class Confirm(StyledModal[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(False)"),
        Binding("left", "app.focus_previous"),
        Binding("right", "app.focus_next"),
    ]

    def __init__(self, question: str, verb: str) -> None:
        super().__init__()
        self._question = question
        self._verb = verb

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog form", can_focus=False) as box:
            box.border_subtitle = "←→ choose · enter confirms"
            yield Static(Text(self._question), id="question")
            with Horizontal(classes="buttons"):
                yield Button("Cancel", compact=True)
                yield Button(self._verb, variant="error", compact=True, id="yes")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "yes")
