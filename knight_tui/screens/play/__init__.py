"""The Play screen's game: puzzles solved by hand."""
