"""Grading solutions of the exercise."""
