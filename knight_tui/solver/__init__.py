"""The Python API: exactly the names in `__all__`. Every other name in knight_tui is internal.

The solver uses only the standard library, and does no input or output. To learn how a
search works, read exercise.py first.
"""

from .api import (
    all_tours,
    check_path,
    count_by_start,
    count_tours,
    estimate_tours,
    search_events,
    solve,
    why_no_tour,
)
from .counting.estimate import Estimate, Figure
from .index_min_pq import IndexMinPQ
from .listing import Event
from .problem.board import Board, Square
from .problem.checking import Fault, Verdict
from .problem.errors import InputError
from .problem.problem import Problem
from .problem.results import Cause, Limits, Outcome, Progress, Reason, Result
from .problem.tour import Tour
from .search.strategy import Strategy

__all__ = [
    "Board",
    "Cause",
    "Estimate",
    "Event",
    "Fault",
    "Figure",
    "IndexMinPQ",
    "InputError",
    "Limits",
    "Outcome",
    "Problem",
    "Progress",
    "Reason",
    "Result",
    "Square",
    "Strategy",
    "Tour",
    "Verdict",
    "all_tours",
    "check_path",
    "count_by_start",
    "count_tours",
    "estimate_tours",
    "search_events",
    "solve",
    "why_no_tour",
]
