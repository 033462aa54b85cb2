"""The solver for any puzzle: a tour, or proof that there is none. Begin with method.py."""

from .method import solve_by_cycles
from .reasons.obstacles import simple_obstacle

__all__ = ["simple_obstacle", "solve_by_cycles"]
