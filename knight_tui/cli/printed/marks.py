"""--grade on Java: marking one program, one hand-in or a class, and printing the marks."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date

from ...formats import options
from ...formats.files import expand
from ...grading.batch import check_each
from ...grading.hand_ins import HandIn, SheetEntry, Worksheet, hand_ins_at
from ...grading.hand_ins.hand_in import single_programs_at
from ...grading.marks import FULL_MARKS, MarkedHandIn
from ...grading.report.folder import ReportFolder
from ...grading.report.pages import comment_for
from ...grading.weights import STATED_WEIGHTS, weights_in
from ...running.cores import usable_cores
from ...solver.problem.errors import InputError
from ...solver.problem.words import plural
from ...watching.examination import gravest
from ...watching.record.jdk import Jdk, find_jdk
from ...watching.record.safety import Safety, safety_for
from ...watching.record.sources import Role
from .. import status, stopping
from ..output import is_any_terminal, note
from ..request import Request
from . import mark_tables
from .coloured import print_lines
from .progress import ProgressLine


def run(request: Request) -> int:
    flags = request.flags
    if not request.paths or request.command is not None:
        raise InputError("--grade exercise needs a hand-in's files, or a folder or zip of them")
    if options.WORKSHEET in flags and options.FORMAT in flags:
        raise InputError("--worksheet prints the sheet, so leave out --format")
    marking = _Marking(request)
    try:
        marking.mark_all()
    except KeyboardInterrupt:
        note(f"Stopped, with {len(marking.done):,} of {len(marking.hand_ins):,} marked.")
        raise
    finally:
        if marking.done:
            marking.give_out_the_marks()
    return status.OF_VERDICT[gravest(marked.verdict for marked in marking.done.values())]


class _Marking:
    def __init__(self, request: Request) -> None:
        """Read all the input files, so that a bad one is refused before any program is run."""
        flags = request.flags
        self._request = request
        weights_file, sheet_file = flags.get(options.WEIGHTS), flags.get(options.WORKSHEET)
        self._weights = STATED_WEIGHTS if weights_file is None else weights_in(weights_file)
        self.hand_ins = _hand_ins_of(request)
        self._worksheet = None if sheet_file is None else Worksheet(sheet_file, self.hand_ins)
        self._jdk: Jdk = find_jdk(flags.get(options.CLASSPATH) or "")
        self._safety: Safety = safety_for(self._jdk, options.UNCONFINED in flags)
        self._folder = None
        if options.REPORT in flags:
            self._folder = ReportFolder(
                flags[options.REPORT], self.hand_ins, self._jdk, self._safety
            )
            self._weights = self._folder.weights(self._weights, weights_file)
        self.done: dict[HandIn, MarkedHandIn] = {}

    def mark_all(self) -> None:
        to_run = list(self._take_saved_results())
        if self.done:
            note(f"The results of {plural(len(self.done), 'unchanged hand-in')} are used again.")
        if not to_run:
            return
        note(f"This builds and runs the programs of {plural(len(to_run), 'hand-in')}.")
        note(self._safety.words)
        progress, total = ProgressLine(), len(self.hand_ins)

        def show_progress() -> None:
            progress.show(f"{len(self.done):,} of {total:,} marked", len(self.done) / total)

        jobs = self._request.flags.get(options.JOBS) or usable_cores()
        checking = check_each(to_run, self._jdk, self._safety, jobs, show_progress)
        with progress, closing(checking):
            for hand_in, (results, is_worth_keeping) in checking:
                marked = MarkedHandIn(hand_in, results, self._weights, date.today().isoformat())
                with stopping.deferred():
                    if self._folder:
                        marked = self._folder.add(marked, should_save=is_worth_keeping)
                    self.done[hand_in] = marked
                if total > 1:
                    progress.note(f"{len(self.done):,}/{total:,} {mark_tables.in_brief(marked)}")

    def give_out_the_marks(self) -> None:
        """Print the marks so far. Make the files to upload only if the whole class is marked."""
        class_marks = [self.done[hand_in] for hand_in in self.hand_ins if hand_in in self.done]
        is_complete = len(class_marks) == len(self.hand_ins)
        if len(self.hand_ins) > 1:
            table = mark_tables.of_a_class(class_marks)
        else:
            table = mark_tables.of_one(*class_marks)
        if self._worksheet:
            note("")
            print_lines(table, sys.stderr)
            if is_complete:
                self._fill_the_sheet(self._worksheet, class_marks)
        elif self._request.format == "grid":
            print_lines(table, sys.stdout)
        else:
            program = self._request.flags[options.GRADE]
            mark_tables.print_records(program, class_marks, self._request.format)
        sys.stdout.flush()
        if self._folder:
            if is_complete:
                self._folder.write_zip(class_marks)
            note("\n".join(["", *self._folder.summary(class_marks)]))
        if not is_complete and (self._folder or self._worksheet):
            note("There is nothing to upload until every hand-in is marked.")

    def _take_saved_results(self) -> Iterator[HandIn]:
        """Mark each hand-in that has saved results, and yield the others, which must be run."""
        for hand_in in self.hand_ins:
            if self._folder and (marked := self._folder.marked_before(hand_in, self._weights)):
                with stopping.deferred():
                    self.done[hand_in] = self._folder.add(marked)
            else:
                yield hand_in

    def _fill_the_sheet(self, worksheet: Worksheet, class_marks: Sequence[MarkedHandIn]) -> None:
        entries = []
        for marked in class_marks:
            share = None if marked.needs_a_person else marked.mark / FULL_MARKS
            earlier = self._folder.records[marked.hand_in].comments if self._folder else {}
            entries.append(SheetEntry(marked.hand_in, share, comment_for(marked), earlier))
        sheet = worksheet.filled(entries)
        if sheet.notes:
            note("\n".join(["", *sheet.notes]))
        if self._folder:
            self._folder.write_sheet(self._request.flags[options.WORKSHEET], sheet.to_upload)
        if not (self._folder and is_any_terminal(sys.stdout)):
            sys.stdout.buffer.write(sheet.data)


def _hand_ins_of(request: Request) -> list[HandIn]:
    program, report = request.flags[options.GRADE], request.flags.get(options.REPORT)
    if program != "exercise":
        return single_programs_at(request.paths, Role[program.upper()])
    return hand_ins_at(request.paths, left_out=[expand(report)] if report else [])
