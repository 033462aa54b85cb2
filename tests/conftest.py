import gc
import os
import signal

from tests.marks import depends_on_the_engine

# Textual reads these when it is imported, and they would change every snapshot.
for name in ("NO_COLOR", "TEXTUAL_THEME", "TEXTUAL_COLOR_SYSTEM", "FORCE_COLOR"):
    os.environ.pop(name, None)
os.environ.pop("PYTHONUNBUFFERED", None)  # it would hide a missing flush in a child process
os.environ |= {"COLORTERM": "truecolor", "TERM": "xterm-256color"}

# The real program must not see the ticks of whoever runs the tests. Nothing is saved here.
os.environ["XDG_STATE_HOME"] = os.path.join(os.path.dirname(__file__), "no-such-folder")

# A shell starts a background job with Ctrl+C ignored, and our children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The program itself does this. An app is many small objects, and looking them over is slow.
gc.set_threshold(50_000)


def pytest_itemcollected(item):
    if depends_on_the_engine(item):
        item.add_marker("searches")
