"""A grid of step numbers.

rows.py        which lines are rows, and their cells
draft.py       the rows, as the steps of tidying pass them on
cleanup.py     the steps from those rows to a rectangle; decoration.py and asides.py have the first
columns.py     finding blank squares by how the columns line up
doubts.py      what must be ruled out before a grid is called faulty
damage.py      whether a line that was left out is a damaged row
reader.py      the notation itself, which puts these together
"""

from .reader import Grid

__all__ = ["Grid"]
