import sys

import pytest

from tests.processes import run_to_end

SIGNALLED = """
from signal import SIGTERM, SIG_DFL, raise_signal, signal
from knight_tui.cli import stopping
from knight_tui.running.cleanup import with_cleanup

def make():
    {making}

def undo(thing):
    {undoing}
    print("undone", flush=True)

signal(SIGTERM, SIG_DFL)
stopping.catch_signals()
try:
    with with_cleanup(make, undo):
        {using}
except KeyboardInterrupt:
    raise SystemExit(stopping.exit_status())
"""


@pytest.mark.parametrize("moments", ["making", "using", "undoing", "making undoing"])
def test_a_signal_at_any_moment_leaves_the_thing_undone_once(moments):
    code = dict.fromkeys(["making", "using", "undoing"], "pass")
    for moment in moments.split():
        code[moment] = "raise_signal(SIGTERM)"
    ended = run_to_end([sys.executable, "-c", SIGNALLED.format(**code)])
    assert (ended.returncode, ended.stdout) == (143, "undone\n")
