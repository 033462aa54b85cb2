"""--grade exercise: marking one hand-in or a class, and writing out what came of it."""

import sys
from contextlib import closing

from ...formats import options
from ...formats.files import expand, save_atomically
from ...formats.notation import printable
from ...grading.exercise.batch import best_confinement, mark_each
from ...grading.exercise.feedback import file_name_for, page_for
from ...grading.exercise.marking import Marked
from ...grading.exercise.weights import STATED_WEIGHTS, weights_in
from ...grading.hand_ins.layouts import hand_ins_at
from ...grading.hand_ins.worksheet import Worksheet
from ...running.confinement import Confinement
from ...running.cores import usable_cores
from ...solver.problem.errors import InputError
from ...solver.problem.words import plural
from ...watching.examination import Ruling
from ...watching.record.java_program import find_jdk
from .. import status, stopping
from ..output import note, note_after_results
from ..request import Request
from . import mark_sheets
from .progress import ProgressLine

_CONFINEMENTS = {
    Confinement.SANDBOX: "Runs are confined by bubblewrap: no network, and none of your files.",
    Confinement.LIMITS: "Runs are NOT confined, since bubblewrap does not work here: a program "
    "has limits, but it can reach your files and the network.",
}


def run(request: Request) -> int:
    flags = request.flags
    if not request.paths or request.command is not None:
        raise InputError("--grade exercise needs a hand-in's files, or a folder or zip of them")
    if options.WORKSHEET in flags and options.FORMAT in flags:
        raise InputError("--worksheet prints the sheet, so leave out --format")
    weights = weights_in(flags[options.WEIGHTS]) if options.WEIGHTS in flags else STATED_WEIGHTS
    worksheet = Worksheet(flags[options.WORKSHEET]) if options.WORKSHEET in flags else None
    hand_ins = hand_ins_at(request.paths)
    jdk = find_jdk(flags.get(options.CLASSPATH) or "")
    pages = _Pages(flags[options.REPORT]) if options.REPORT in flags else None
    confinement = best_confinement(jdk)
    note(f"This builds and runs the programs of {plural(len(hand_ins), 'hand-in')}.")
    note(_CONFINEMENTS[confinement])

    done: dict[int, Marked] = {}
    progress = ProgressLine()

    def show_progress() -> None:
        progress.show(f"{len(done):,} of {len(hand_ins):,} marked", len(done) / len(hand_ins))

    marking = mark_each(
        hand_ins,
        weights=weights,
        jdk=jdk,
        confinement=confinement,
        jobs=flags.get(options.JOBS) or usable_cores(),
        heartbeat=show_progress,
    )
    try:
        with progress, closing(marking):
            for index, marked in marking:
                with stopping.deferred():
                    done[index] = marked
                    if pages:
                        pages.write(marked)
                if len(hand_ins) > 1:
                    progress.note(f"{len(done):,}/{len(hand_ins):,} {mark_sheets.in_brief(marked)}")
    except KeyboardInterrupt:
        note(f"Stopped, with {len(done):,} of {len(hand_ins):,} marked.")
        raise
    finally:
        class_marks = [done[index] for index in sorted(done)]
        _print_marks(request, class_marks, worksheet, is_a_class=len(hand_ins) > 1)
        if pages:
            note_after_results(pages.summary())
    return _status_of(class_marks)


def _print_marks(
    request: Request, class_marks: list[Marked], worksheet: Worksheet | None, is_a_class: bool
) -> None:
    if not class_marks:
        return
    lines = mark_sheets.of_a_class(class_marks) if is_a_class else mark_sheets.of_one(*class_marks)
    if worksheet:
        sheet = worksheet.filled(class_marks)
        note("\n".join(["", *lines, *(["", *sheet.notes] if sheet.notes else [])]))
        sys.stdout.buffer.write(sheet.data)
    elif request.format == "json":
        print(*map(mark_sheets.json_record, class_marks), sep="\n")
    elif request.format == "csv":
        mark_sheets.write_csv(class_marks, sys.stdout)
    else:
        print(*lines, sep="\n")
    sys.stdout.flush()


def _status_of(class_marks: list[Marked]) -> int:
    verdicts = {marked.verdict for marked in class_marks}
    if Ruling.WRONG in verdicts:
        return status.NO_TOUR
    return status.GAVE_UP if Ruling.UNDECIDED in verdicts else status.OK


class _Pages:
    """The folder of --report. Each page is written as soon as its hand-in is marked."""

    def __init__(self, name: str) -> None:
        self._folder = expand(name)
        self._taken: set[str] = set()
        self._written = 0
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"--report: cannot make {printable(name)}: {error.strerror}") from None

    def write(self, marked: Marked) -> None:
        path = self._folder / file_name_for(marked, self._taken)
        try:
            save_atomically(str(path), [page_for(marked)])
            self._written += 1
        except InputError as error:
            note(f"knight-tui: {error}")

    def summary(self) -> str:
        return (
            f"Wrote {plural(self._written, 'page')} of feedback in {printable(str(self._folder))}"
        )
