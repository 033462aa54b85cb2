"""Who handed in what, and which rows of the worksheet are theirs."""

from .choices import Choice
from .contents import FILE_NAMES
from .hand_in import HandIn, single_programs_at
from .students import hand_ins_at
from .worksheet import SheetEntry, Worksheet

__all__ = [
    "FILE_NAMES",
    "Choice",
    "HandIn",
    "SheetEntry",
    "Worksheet",
    "hand_ins_at",
    "single_programs_at",
]
