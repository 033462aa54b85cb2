"""Reading tours as people write them. judging.py has the rule, so read it first.

    text.py         bytes become clean text
    own.py          our grid, csv, moves and algebraic formats
    documents.py    JSON and SVG
    lines.py        any other text becomes numbered lines
    sizes.py        a size that the text states, such as 8x8

    rows.py         the cells on a line
    whole_grids.py  a whole tour among the rows, whatever is around it
    series.py       a whole tour as one long series of numbers
    blocks.py       which rows belong together
    rectangles.py   such rows become a rectangle; columns.py finds its blank squares
    splitting.py    one rectangle may hold several boards
    grids.py        the verdict on each grid
    numbering.py    the cells of a grid become a path, holes and clues

    squares.py      the coordinates or chess names on a line
    lists.py        the verdict on each list
    placing.py      a list is put on a board

    verdicts.py     the path is checked
    shapes.py       says when a partial tour may be a whole tour of a shaped board

They hand one another the types in readings.py.
"""

from .judging import TourInFile, judge, judge_each, judge_text
from .readings import Judgement, SeveralTours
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
