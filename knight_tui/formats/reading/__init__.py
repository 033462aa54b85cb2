"""Reading tours as people write them. docs/formats.md lists the forms.

A file goes through these modules in order. Read judging.py first.

    text.py         bytes become clean text
    preparing.py    comments go, and other changes make each line easier to read
    lines.py        the text becomes lines of tokens, whose kinds are in tokens.py
    notations/      one module for each way of writing a tour
    numbering.py    the cells of a grid become a path, holes and clues
    placing.py      a list of squares is put on a board
    verdicts.py     the path is checked
    leftovers.py    every other line is accounted for
    judging.py      chooses among the notations
    splitting.py    does all that for each tour of a file that holds several
    shapes.py       says when a partial tour may be a whole tour of a shaped board

They hand one another the types in readings.py.
"""

from .judging import judge, judge_text
from .readings import Judgement, SeveralTours
from .splitting import TourInFile, judge_each
from .text import clean_text

__all__ = [
    "Judgement",
    "SeveralTours",
    "TourInFile",
    "clean_text",
    "judge",
    "judge_each",
    "judge_text",
]
