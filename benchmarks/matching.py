"""Sorting a class's zip into hand-ins, and matching them to the worksheet."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from zipfile import ZipFile

from knight_tui.grading.hand_ins import FILE_NAMES, SheetEntry, Worksheet, hand_ins_at
from tests import students

from .measuring import Row

SMALL, LARGE = 300, 3000


def matching(scratch: Path) -> Iterator[Row]:
    for size in (SMALL, LARGE):
        _save_class(scratch, size)
    # The two take turns, so that a change in the machine's load falls on both.
    pairs = [(_seconds(scratch, SMALL), _seconds(scratch, LARGE)) for _ in range(5)]
    small, large = (median(side) for side in zip(*pairs, strict=True))
    detail = f"{large:.2f} s against {small:.3f} s"
    yield Row("Matching 3,000 hand-ins to a sheet", large / small, 15, "times 300", detail)


def _save_class(scratch: Path, size: int) -> None:
    sheet = ["Identifier,Full name,Grade,Maximum grade,Feedback comments"]
    programs = dict(zip(FILE_NAMES.values(), (students.deluxe(), students.scan()), strict=True))
    with ZipFile(scratch / f"{size}.zip", "w") as archive:
        for number in range(size):
            for name, text in programs.items():
                archive.writestr(f"Student {number}_{number}_assignsubmission_file/{name}", text)
            sheet.append(f"Participant {number},Student {number},,10,")
    (scratch / f"{size}.csv").write_text("\n".join(sheet))


def _seconds(scratch: Path, size: int) -> float:
    began = time.perf_counter()
    hand_ins = hand_ins_at([str(scratch / f"{size}.zip")])
    worksheet = Worksheet(str(scratch / f"{size}.csv"), hand_ins)
    sheet = worksheet.filled([SheetEntry(hand_in, 1.0, "Right.") for hand_in in hand_ins])
    seconds = time.perf_counter() - began
    if sheet.data.count(b",10.00,") != size:
        raise RuntimeError(f"the class was matched wrongly: {sheet.notes[:3]}")
    return seconds
