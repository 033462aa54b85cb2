"""Explore, showing the recording of a student's program in place of a search of our own."""
