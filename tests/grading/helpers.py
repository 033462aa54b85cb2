import io
from zipfile import ZIP_DEFLATED, ZipFile

from knight_tui.grading.exercise.checks import CHECKS, name_of
from knight_tui.grading.exercise.marking import Checked, Marked
from knight_tui.grading.exercise.outcomes import Status
from knight_tui.grading.exercise.weights import STATED_WEIGHTS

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


def marked(name="Ana", moodle_id="", failed=(), untested=(), reason="Why.", weights=STATED_WEIGHTS):
    """A hand-in that has passed every check but these."""
    statuses = dict.fromkeys(failed, Status.FAILED) | dict.fromkeys(untested, Status.NOT_TESTED)
    checks = []
    for role in CHECKS:
        for check in CHECKS[role]:
            status = statuses.get(name_of(role, check), Status.PASSED)
            checks.append(Checked(name_of(role, check), role, check.requirement, status, reason))
    return Marked(name, moodle_id, checks, [], weights)
