"""Following a student's program, and finding its first wrong step. The way in is watch.py.

record/ builds a *program* from a copy of its *sources*, and runs it on a few *trials*. Each run
leaves a *log* of recursive calls, which becomes a *recording*, with a *walk* for each start.
analysis/ replays a walk to find its first *misstep*, and then looks for the *mistake* behind it.
survey.py finds out what kind of program it is, investigator.py chooses the trials, and reports.py
puts the *examination* that comes of them into words.
"""
