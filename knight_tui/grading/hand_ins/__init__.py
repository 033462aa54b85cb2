"""Finding the files that each student handed in, and the student's row of the worksheet."""

from .choices import Choice
from .contents import FILE_NAMES
from .hand_in import HandIn
from .students import hand_ins_at
from .worksheet import SheetEntry, Worksheet

__all__ = ["FILE_NAMES", "Choice", "HandIn", "SheetEntry", "Worksheet", "hand_ins_at"]
