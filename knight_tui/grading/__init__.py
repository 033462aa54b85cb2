"""Grading solutions of the exercise. Read checks/table.py first: it lists the requirements.

hand_ins/ finds each student's files. evidence/ holds what a program did or printed, and checks/
turns that into results. marking.py runs the checks on a Java program, and marks.py adds them up.
report/ keeps the marks, and writes the pages. saved_output.py and commands.py run the same checks
on output alone.
"""
