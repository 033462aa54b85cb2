"""Reading tours as people write them. docs/formats.md lists the forms."""

from .judging import Judgement, judge, judge_file

__all__ = ["Judgement", "judge", "judge_file"]
