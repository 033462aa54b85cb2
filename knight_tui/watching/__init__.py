"""Following a student's program, and finding its first wrong step. Start reading at watch.py.

    a file or a command  ->  recordings  ->  examination  ->  report

investigator.py runs a file, and traced_command.py runs a command. Each run is asked for with a
*trial*, and leaves a *recording*, which has a *walk* for each start that the program tried.
examination.py judges the recordings, with the help of analysis/, and reports.py puts the result
into words. The grader reads the same examination.
"""
