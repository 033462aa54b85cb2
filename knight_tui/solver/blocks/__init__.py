"""Building a tour from small blocks, in linear time. docs/algorithms.md has the picture."""

from .construction import construct

__all__ = ["construct"]
