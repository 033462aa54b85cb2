"""Reading tours as people write them. docs/formats.md lists the forms."""

from .judging import judge, judge_text
from .readings import Judgement, SeveralTours
from .tokens import clean_text

__all__ = ["Judgement", "SeveralTours", "clean_text", "judge", "judge_text"]
