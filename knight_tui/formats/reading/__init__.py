"""Reading tours as people write them. docs/command-line.md lists the forms."""

from .judging import Report, judge, judge_file

__all__ = ["Report", "judge", "judge_file"]
