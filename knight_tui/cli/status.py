"""Exit statuses. They are a promise to scripts."""

OK = 0
NO_TOUR = 1
BAD_INPUT = 2
GAVE_UP = 3
FAULT = 70
TERMINAL_CLOSED = 129
INTERRUPTED = 130
PIPE_CLOSED = 141

SIGNALLED = 128
"""Plus the number of the signal."""

OF_OUTCOME = {"found": OK, "impossible": NO_TOUR, "gave_up": GAVE_UP}
OF_VERDICT = {
    "right": OK,
    "slow": OK,
    "wrong": NO_TOUR,
    "unbuilt": BAD_INPUT,
    "unreadable": BAD_INPUT,
    "undecided": GAVE_UP,
}
