"""Who handed in what, and which rows of the worksheet are theirs."""

from .choices import Choice
from .contents import FILE_NAMES
from .hand_in import HandIn, hand_in_of, single_programs_at
from .students import hand_ins_at
from .worksheet import FilledSheet, SheetEntry, Worksheet

__all__ = [
    "FILE_NAMES",
    "Choice",
    "FilledSheet",
    "HandIn",
    "SheetEntry",
    "Worksheet",
    "hand_in_of",
    "hand_ins_at",
    "single_programs_at",
]
