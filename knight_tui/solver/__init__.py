"""The Python API: exactly the names in `__all__`. Every other name in knight_tui is internal.

The solver uses only the standard library, and does no input or output.
"""

from .board import Board, Square
from .checking import Fault, Verdict, check_path
from .counting.estimate import Estimate, Figure, estimate_tours
from .counting.exact import count_by_start, count_tours
from .enumeration import all_tours
from .errors import InputError
from .events import Event, search_events
from .existence import why_no_tour
from .index_min_pq import IndexMinPQ
from .results import Limits, Outcome, Progress, Result
from .solving import solve
from .strategy import Strategy
from .tour import Tour

__all__ = [
    "Board",
    "Estimate",
    "Event",
    "Fault",
    "Figure",
    "IndexMinPQ",
    "InputError",
    "Limits",
    "Outcome",
    "Progress",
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
