"""Printing a grader's records for another program to read, as JSON or as CSV."""

import csv
import json
import re
import sys
from collections.abc import Mapping

from ...formats.notation import printable

_STAYS_TEXT = re.compile(r"(?!(true|false)$) ( [./]* [^\W\d_] | \.*/ )", re.VERBOSE | re.IGNORECASE)
"""Matches what a spreadsheet leaves alone, like Ana or ./7.txt, but not =1+1, 007, 3-4 or TRUE."""


def print_json(program: str, record: Mapping[str, object]) -> None:
    print(json.dumps({"version": 1, "program": program, **record}))


def print_csv(record: Mapping[str, object], is_first: bool) -> None:
    table = csv.DictWriter(sys.stdout, list(record), lineterminator="\n")
    if is_first:
        table.writeheader()
    table.writerow(record)


def as_text(words: str, guard: str = "'") -> str:
    """Return words for a CSV cell, after the guard if a spreadsheet might run or change them.

    >>> as_text("Ana"), as_text("=1+1")
    ('Ana', "'=1+1")
    """
    shown = printable(words)
    return shown if not shown or _STAYS_TEXT.match(shown) else guard + shown
