"""Reading tours as people write them. docs/formats.md lists the forms."""

from .cleaning import clean_text
from .judgement import Judgement
from .judging import judge, judge_file, judge_text
from .readings import SeveralTours

__all__ = ["Judgement", "SeveralTours", "clean_text", "judge", "judge_file", "judge_text"]
