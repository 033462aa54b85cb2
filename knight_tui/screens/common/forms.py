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
    """A checkbox that shows its state in words. Textual's own shows it by colour alone."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "screen.submit"),
        Binding("left,right", "toggle_button"),
    ]

    def render(self) -> Content:
        return Content("[x] yes" if self.value else "[ ] no")


class _Dropdown(Select[str]):
    """A dropdown that leaves Enter, Up and Down to its dialog, as a field of text does."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "screen.submit"),
        Binding("up", "app.focus_previous"),
        Binding("down", "app.focus_next"),
        Binding("left", "shift(-1)"),
        Binding("right", "shift(1)"),
    ]

    def __init__(self, name: str, value: str, options: Mapping[str, str]) -> None:
        width = max(map(len, options)) + 2
        pairs = [
            (Content.assemble((option.ljust(width), "bold"), description), option)
            for option, description in options.items()
        ]
        super().__init__(pairs, value=value, allow_blank=False, name=name, compact=True)
        self._names = list(options)

    def action_shift(self, places: int) -> None:
        at = self._names.index(str(self.value))
        self.value = self._names[(at + places) % len(self._names)]

    def on_key(self, event: events.Key) -> None:
        """Choose the option whose first letter has been typed, such as p for plain."""
        if event.is_printable and event.character and not self.expanded:
            matches = [name for name in self._names if name.startswith(event.character.lower())]
            self.value = matches[0] if matches else self.value


class Field(Horizontal):
    """A label and a control. The dialog says what the field means while it has the focus."""

    def __init__(self, label: str, control: Widget, meaning: str) -> None:
        super().__init__(Label(label, classes="label"), control)
        self.meaning = meaning
        self.matters: Callable[[Answers], bool] = lambda answers: True

    def only_if(self, matters: Callable[[Answers], bool]) -> "Field":
        """Dim the field while the other answers leave it without effect."""
        self.matters = matters
        return self

    def only_on_request(self) -> "Field":
        """Hide the field until the dialog's "More options" button is pressed."""
        self.add_class("-on-request")
        return self


def text_field(name: str, label: str, value: object, meaning: str) -> Field:
    return Field(label, Input(str(value), name=name, compact=True), meaning)


def choice_field(
    name: str, label: str, value: str, options: Mapping[str, str], meaning: str
) -> Field:
    """Make a dropdown. `options` maps each choice to its description."""
    return Field(label, _Dropdown(name, value, options), f"{meaning}: ←→ choose, space lists")


def tick_field(name: str, label: str, value: bool, meaning: str) -> Field:
    return Field(label, _Tick("", value, name=name, compact=True), f"{meaning}: space ticks")


class Dialog(StyledModal[T | None], Generic[T]):
    """Dismisses with the outcome of its answers, or with None if cancelled."""

    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("up,left", "app.focus_previous"),
        Binding("down,right", "app.focus_next"),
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
            box.border_subtitle = f"↑↓ next field · enter: {self._verb.lower()} · esc cancels"
            yield from self._fields
            yield Static(id="meaning", markup=False)
            yield Static(id="problem")
            with Horizontal(classes="buttons"):
                yield Button(self._verb, compact=True, id="submit")
                if any(field.has_class("-on-request") for field in self._fields):
                    yield Button("More options", compact=True, id="more")
                yield Button("Cancel", compact=True, id="cancel")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        fields = [each for each in event.widget.ancestors if isinstance(each, Field)]
        self.query_one("#meaning", Static).update(fields[0].meaning if fields else "")

    def on_select_changed(self) -> None:
        """Each dropdown sends this as it appears, too."""
        answers = self._answers()
        if str(Select.NULL) not in answers.values():
            for field in self.query(Field):
                field.disabled = not field.matters(answers)

    def on_input_changed(self) -> None:
        if not self._busy:
            self.query_one("#problem", Static).update("")

    def on_input_submitted(self) -> None:
        self.submit()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "cancel":
            self.dismiss()
        elif event.button.id == "more":
            self._show_more_options()
            event.button.display = False
        else:
            self.submit()

    def action_submit(self) -> None:
        self.submit()

    def _show_more_options(self) -> None:
        hidden = self.query(".-on-request")
        hidden.remove_class("-on-request")
        for field in hidden:
            if not field.disabled:
                field.children[-1].focus()
                return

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
