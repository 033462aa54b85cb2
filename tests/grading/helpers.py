import io
from hashlib import sha256
from zipfile import ZIP_DEFLATED, ZipFile

from knight_tui.grading import results
from knight_tui.grading.checks.table import HANDED_IN
from knight_tui.grading.hand_ins import HandIn
from knight_tui.grading.hand_ins.contents import Contents, JavaFile
from knight_tui.grading.marks import MarkedHandIn
from knight_tui.grading.weights import STATED_WEIGHTS
from knight_tui.watching.record.sources import Source

DELUXE, SCAN = "KnightOneDeluxe.java", "KnightOneSuperDeluxe.java"


def zipped(files):
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return str(folder)


def hand_in_of(name, sources, moodle_id=""):
    """Make a hand-in of sources, as if they were in one folder."""
    files = [
        JavaFile((each.name,), each, sha256(each.text.encode()).hexdigest()) for each in sources
    ]
    key = f"{name}_{moodle_id}" if moodle_id else name
    return HandIn(name, name, key, Contents(files), moodle_id)


def results_with(failed=(), untested=(), reason="Why."):
    """Those of a hand-in that has passed every check but these."""
    unmet = dict.fromkeys(failed, results.failed(reason))
    unmet |= dict.fromkeys(untested, results.not_tested(reason))
    return {check: unmet.get(name, results.passed("Seen.")) for name, check in HANDED_IN.items()}


def marked(name="Ana", moodle_id="", weights=STATED_WEIGHTS, code="class A {}", **unmet):
    hand_in = hand_in_of(name, [Source(DELUXE, code), Source(SCAN, "class B {}")], moodle_id)
    return MarkedHandIn(hand_in, results_with(**unmet), weights, "2026-01-02")
