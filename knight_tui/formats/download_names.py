"""The names that Moodle and Canvas give to hand-ins, when a whole class is downloaded."""

import re
import unicodedata
from typing import NamedTuple

# As in: Ana Lima_8_assignsubmission_file_Util.java. Moodle's "Default group" has no number.
_MOODLE = re.compile(
    r"(?P<name>.*?)(?:_(?P<number>[0-9]+))?_assignsubmission_[a-z]+_?(?P<file>.*)", re.DOTALL
)
# Canvas ends a name with a number and the student's file name, or with text.html for typed text.
_CANVAS_FILE = r"(?:[0-9]+_|(?=(?:text|link)\.html$))(?P<file>.+)"
# As in: LATE_anon_k9QpZ_502_Util.java, when grading is anonymous.
_CANVAS_ANONYMOUS = re.compile(rf"(?:LATE_|late_)?(?P<name>anon_[A-Za-z0-9]+)_{_CANVAS_FILE}")
# As in: limaana_LATE_11_501_Util.java.
_CANVAS = re.compile(rf"(?P<name>[^\sA-Z]+?)_(?:LATE_|late_)?(?P<number>[0-9]+)_{_CANVAS_FILE}")

FEEDBACK_FILE = "feedback.html"


class Owner(NamedTuple):
    """The student, or the group, who handed a file in."""

    name: str
    number: str
    is_from_moodle: bool

    @property
    def prefix(self) -> str:
        return f"{self.name}_{self.number}" if self.number else self.name

    @property
    def feedback_name(self) -> str:
        """The name that a page must have in a zip of feedback for Moodle, or "" if it has none."""
        if self.is_from_moodle and self.number:
            return f"{self.prefix}_assignsubmission_file_{FEEDBACK_FILE}"
        return ""


def split_owner(name: str) -> tuple[Owner | None, str]:
    """Split a name into its owner, if it has one, and the name that the student gave the file.

    >>> split_owner("limaana_11_501_Util.java")
    (Owner(name='limaana', number='11', is_from_moodle=False), 'Util.java')
    """
    composed = unicodedata.normalize("NFC", name)
    for pattern in (_MOODLE, _CANVAS_ANONYMOUS, _CANVAS):
        if match := pattern.fullmatch(composed):
            number = match.groupdict().get("number") or ""
            return Owner(match["name"], number, pattern is _MOODLE), match["file"]
    return None, name
