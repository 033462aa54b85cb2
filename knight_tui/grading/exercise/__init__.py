"""--grade exercise: marking what students hand in, one requirement at a time.

Read checks.py first. It has a short function for each requirement of the exercise.
"""
