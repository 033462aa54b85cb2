"""Pictures of --grade exercise, made by running it on the tests' own hand-ins."""

from contextlib import chdir
from io import StringIO
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from rich.console import Console
from rich.text import Text

from tests import students
from tests.students import FAULTS, SCAN_FAULTS, changed
from tests.terminal import Terminal

DELUXE, SCAN = "KnightOneDeluxe.java", "KnightOneSuperDeluxe.java"
_WIDTH, _HEIGHT = 96, 40
_MOST_SECONDS = 300


def pictures_of_marks() -> dict[str, str]:
    deluxe, scan = students.deluxe(), students.scan()
    hand_ins = [
        (deluxe, scan),
        (changed(deluxe, *FAULTS["left_marked"]), scan),
        (deluxe, changed(scan, *SCAN_FAULTS["clock_not_reset"])),
        (deluxe, scan),
        (changed(deluxe, *FAULTS["highest_first"]), scan),
        (changed(deluxe, *FAULTS["left_marked"]), changed(scan, *SCAN_FAULTS["never_gives_up"])),
    ]
    with TemporaryDirectory() as temporary:
        folder = Path(temporary, "my-tours")  # a single hand-in is named after its folder
        folder.mkdir()
        Path(folder, DELUXE).write_text(deluxe, encoding="utf-8")
        Path(folder, SCAN).write_text(scan, encoding="utf-8")
        with ZipFile(Path(folder, "class.zip"), "w") as archive:
            for number, sources in enumerate(hand_ins, 1):
                for name, text in zip((DELUXE, SCAN), sources, strict=True):
                    student = f"Student {number}_{number}_assignsubmission_file"
                    archive.writestr(f"{student}/{name}", text)
        return {
            "marked": _picture_of(f"--grade exercise {DELUXE} {SCAN}", folder),
            "class": _picture_of("--grade exercise class.zip", folder),
        }


def _picture_of(line: str, folder: Path) -> str:
    """Run the command in a terminal, where it prints in colour, and return an SVG of its output."""
    with chdir(folder), Terminal(line, (_WIDTH, _HEIGHT), stderr=DEVNULL) as terminal:
        terminal.wait_for_exit(_MOST_SECONDS)
    printed = terminal.raw.decode().replace("\r\n", "\n")
    console = Console(record=True, width=_WIDTH, file=StringIO(), highlight=False)
    console.print(Text(f"$ knight-tui {line}", "bold yellow"))
    console.print(Text.from_ansi(printed.rstrip()))
    return console.export_svg(title="knight-tui")
