"""Following a student's program, and finding its first wrong step.

A *program* is built from a copy of its *sources*, and run on a few *trials*. Each run leaves a
*log* of recursive calls. Once we know which of their numbers are the square, the log becomes a
*recording*, with a *walk* for each start. A *replay* finds a walk's first *misstep*, and the whole
of the evidence may then show the *mistake* behind it. examination.py puts these together.
"""
