"""Reading tours as people write them. Begin with reader.py, which has the rule.

text.py         turns bytes into clean text, and text into numbered lines.
own_formats.py  reads our own grid, csv, moves and algebraic formats.
json_svg.py     reads JSON objects and our SVG figures.
grid_rows.py    finds the cells on each line, and groups the rows into blocks.
whole_tours.py  searches those rows for whole tours.
grid_layout.py  arranges the rows of any other grid into a rectangle.
grids.py        turns the cells of a grid into a path, and judges that path.
list_lines.py   finds the coordinates or chess names on each line.
lists.py        joins those lines into a path on a board, and judges that path.
model.py and numbers.py have the types and constants that these modules share.
"""

from .model import Judgement, SeveralTours
from .reader import TourInFile, judge, judge_each, judge_text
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
