import os
import re
import signal

# Textual reads these when it is imported, and they would change every snapshot.
for name in ("NO_COLOR", "TEXTUAL_THEME", "TEXTUAL_COLOR_SYSTEM", "FORCE_COLOR"):
    os.environ.pop(name, None)
os.environ.pop("PYTHONUNBUFFERED", None)  # it would hide a missing flush in a child process
os.environ |= {"COLORTERM": "truecolor", "TERM": "xterm-256color"}

# A shell starts a background job with Ctrl+C ignored, and our children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

SEARCHING = re.compile(
    r"tests/(solver/(search/(?!test_c_loop)|test_(exercise|listing|scan|solving)\.)"
    r"|playback/test_|released/|cli/printed/test_(tour|scan)\."
    r"|screens/(explore/test_explorer|race/test_race|scan/)"
    r"|screens/test_snapshots.*(backtrack|heat|inside|picture|race|scan))"
)


def pytest_itemcollected(item):
    if SEARCHING.match(item.nodeid):
        item.add_marker("searches")
