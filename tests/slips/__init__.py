"""Right solutions with one token changed, and the truth about each, found by running it as it is.

Faults that we choose share our assumptions, and faults that a program chooses do not.
`python -m tests.slips FOLDER 400` tries that many slips. It can be stopped and started again.
"""
