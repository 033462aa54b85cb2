"""Reasons for no tour that a student can check on the board. Begin with explaining.py."""
