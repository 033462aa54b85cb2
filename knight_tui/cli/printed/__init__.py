"""One module for each printed mode."""
