"""Explore: one search, as in a debugger."""
