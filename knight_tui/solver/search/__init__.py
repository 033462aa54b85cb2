"""The search of exercise.py, made fast, and able to stop, carry on and run backwards."""
