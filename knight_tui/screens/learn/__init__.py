"""The lessons, as data over the screens and the solver. course.py has their words."""
