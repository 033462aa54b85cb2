"""The board widget, and the painters of its views."""

from .view import BoardView
from .viewport import View

__all__ = ["BoardView", "View"]
