"""See, solve, count and check knight's tours in the terminal."""

__version__ = "0.4.0"
