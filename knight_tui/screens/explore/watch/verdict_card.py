"""The verdict on a student's program: what happened, the likely cause, and the evidence."""

from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widget import Widget
from textual.widgets import Static

from ....formats.notation import printable
from ....running.crashes import CodeLine
from ....watching.examination import Verdict
from ....watching.record.sources import code_on
from ....watching.record.trials import Halt
from ....watching.reports import Report, excerpt

_MOST_LINES_PRINTED = 200


class CardRow(NamedTuple):
    label: str
    words: str
    is_a_detail: bool = False
    """Whether this row is shown only when the card has the whole screen."""


class VerdictCard(VerticalScroll, can_focus=False):
    def __init__(self) -> None:
        super().__init__()
        self._report: Report | None = None

    def show_stage(self, words: str) -> None:
        """Say what is being done, while there is no verdict."""
        self.border_title = words
        self._show(None)

    def show_report(self, report: Report) -> None:
        self.border_title = report.headline
        self._show(report)

    def compose(self) -> ComposeResult:
        for row in rows_of(self._report) if self._report else ():
            yield _line_of(row)

    def _show(self, report: Report | None) -> None:
        if report is self._report:
            return
        self._report = report
        for verdict in Verdict:
            self.set_class(report is not None and report.verdict is verdict, f"-{verdict}")
        self.refresh(recompose=True)


def rows_of(report: Report) -> list[CardRow]:
    """List the labelled rows of the card. A row with nothing to say is left out."""
    if report.errors:
        return [
            *_rows_of_errors(report),
            CardRow("Next", "Mend it and save it, and it is built again."),
        ]
    is_wrong = report.verdict is Verdict.WRONG
    rows = [
        CardRow("What happened" if is_wrong else "What we saw", report.seen),
        CardRow("Likely cause", report.cause),
        CardRow("In the call", printable(report.call)),
    ]
    if report.line:
        label = "See line" if report.blames_the_line else "It was on"
        rows.append(CardRow(label, _quoted(report, report.line)))
    rows += [CardRow("Note", note, is_a_detail=is_wrong) for note in report.notes]
    printed = "\n".join(excerpt(report.output, _MOST_LINES_PRINTED))
    if (
        report.examination and report.sources and not printed
    ):  # a command has no sources, and printed its steps
        recording = report.finding.recording if report.finding else report.examination.shown
        has_ended = recording.stop in (Halt.EXIT, Halt.CRASH)
        printed = "Nothing." if has_ended else "Nothing yet, when we stopped it."
    rows.append(CardRow("It printed", printed, is_a_detail=True))
    rows.append(CardRow("Safety", report.safety, is_a_detail=True))
    return [row for row in rows if row.words]


def _rows_of_errors(report: Report) -> list[CardRow]:
    """List each of the compiler's messages once, followed by every line that caused it."""
    places: dict[str, list[str]] = {}
    for line, message in report.errors:
        places.setdefault(message, []).append(_quoted(report, line) if line else "")
    rows = []
    for message, lines in places.items():
        rows += [CardRow("Error", message), CardRow("See line", "\n".join(lines) + "\n")]
    return rows


def _quoted(report: Report, line: CodeLine) -> str:
    is_in_the_main_file = line.file == report.sources[0].name
    place = str(line.number) if is_in_the_main_file else f"{line.number} of {printable(line.file)}"
    opening = "" if report.blames_the_line else "line "
    return f"{opening}{place}:  {code_on(line, report.sources)}"


def _line_of(row: CardRow) -> Widget:
    label = Static(row.label, classes="label")
    words = Static(row.words, classes="words", markup=False)
    return Horizontal(label, words, classes="detail" if row.is_a_detail else None)
