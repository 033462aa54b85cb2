"""Commands for working on knight-tui. They are not installed with it."""
