"""The names that Moodle and Canvas give to hand-ins, when a whole class is downloaded."""

import re
import unicodedata
from typing import NamedTuple

# As in: Ana Lima_8_assignsubmission_file_Util.java. Moodle's "Default group" has no number.
_MOODLE = re.compile(
    r"(?P<name>.*?)(?:_(?P<number>[0-9]+))?_assignsubmission_[a-z]+_?(?P<file>.*)", re.DOTALL
)
# As in: limaana_LATE_11_501_Util.java, or limaana_11_text.html for what was typed in.
_CANVAS = re.compile(
    r"(?P<name>[^\sA-Z]+?)_(?:LATE_|late_)?(?P<number>[0-9]+)_"
    r"(?:[0-9]+_|(?=(?:text|link)\.html$))(?P<file>.+)"
)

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
        """The name that Moodle's "Upload multiple feedback files in a zip" takes, if any."""
        if self.is_from_moodle and self.number:
            return f"{self.prefix}_assignsubmission_file_{FEEDBACK_FILE}"
        return ""


def split_owner(name: str) -> tuple[Owner | None, str]:
    """Split a name into its owner, if it has one, and the name that the student gave the file."""
    composed = unicodedata.normalize("NFC", name)
    for pattern in (_MOODLE, _CANVAS):
        if match := pattern.fullmatch(composed):
            return Owner(match["name"], match["number"] or "", pattern is _MOODLE), match["file"]
    return None, name
