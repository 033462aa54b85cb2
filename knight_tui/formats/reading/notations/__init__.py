"""One module for each way of writing a tour. notation.py says what a notation can do."""
