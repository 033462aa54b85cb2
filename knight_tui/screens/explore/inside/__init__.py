"""What the recursive program of exercise.py would hold, at the present step of a search."""
