from pathlib import Path

from rich.segment import Segment

import knight_tui
from knight_tui.widgets.glyphs import KNIGHT, AsciiOnly

PACKAGE = Path(knight_tui.__file__).parent
DRAWN = {
    char
    for file in PACKAGE.rglob("*.py")
    if not {"formats", "grading"} & set(file.parts) and file.name != "glyphs.py"
    for char in file.read_text(encoding="utf-8")
    if not char.isascii()
}
DRAWN |= {
    char
    for name, marks in vars(knight_tui.widgets.glyphs).items()
    if name.isupper() and isinstance(marks, str)
    for char in marks
}


def test_every_mark_is_in_the_default_fonts():
    for_dos_and_windows = (bytes(range(256)).decode(page, "ignore") for page in ("cp437", "cp1252"))
    also_in_wgl4 = "►◄▲▼←→↑↓●○◊"
    assert DRAWN - set("".join(for_dos_and_windows) + also_in_wgl4) == {KNIGHT}


def test_every_mark_has_a_stand_in_of_the_same_width():
    marks = "".join(sorted(DRAWN)) + "⠛╭"
    (segment,) = AsciiOnly().apply([Segment(marks)], None)
    assert segment.text.isascii() and len(segment.text) == len(marks) and "?" not in segment.text
