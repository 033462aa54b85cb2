import gc
import os
import signal

from tests.marks import depends_on_the_engine

# Textual reads these when it is imported, and they would change every snapshot.
for name in ("NO_COLOR", "TEXTUAL_THEME", "FORCE_COLOR"):
    os.environ.pop(name, None)
os.environ.pop("PYTHONUNBUFFERED", None)  # it would hide a missing flush in a child process
os.environ.pop("MSYSTEM", None)  # in Git Bash, some messages would have more advice
os.environ |= {"COLORTERM": "truecolor", "TERM": "xterm-256color"}
os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"  # Windows does not go by COLORTERM

# The real program must not see the ticks of whoever runs the tests. Our own Java is
# compiled once, and kept here. platformdirs reads the last name on Windows.
_SCRATCH = os.path.join(os.path.dirname(os.path.dirname(__file__)), ".pytest_cache", "user")
for name in ("XDG_STATE_HOME", "XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
    os.environ[name] = _SCRATCH

# A shell starts a background job with Ctrl+C ignored, and nohup does the same for the closing of
# the terminal. Our children would inherit that. They do not inherit a handler.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda number, frame: None)

# The program itself does this. An app is many small objects, and looking them over is slow.
gc.set_threshold(50_000)


def pytest_itemcollected(item):
    if depends_on_the_engine(item):
        item.add_marker("searches")
