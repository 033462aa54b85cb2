"""The size that a text states for its board, in a title such as "8x8" or "N = 8"."""

import re
from typing import NamedTuple

from ...solver import Board
from .readings import SHORTEST_SIDE, Judgement

_SIDE = "[0-9]{1,9}"
_SIZE_IN_WORDS = re.compile(
    rf"""
    (?<! [\w.] )
    (?: ({_SIDE}) [ ]? (?: [x×] | by ) [ ]?                     # 5x6 or 5 by 6
      | (?: rows | height ) \W{{1,3}} ({_SIDE}) \W{{1,3}}       # rows: 5, cols: 6
        (?: col\w*+ | width ) \W{{1,3}}
      | (?: \w{{0,6}} size | n ) "? [ ]? [:=] [ ]? \[?          # N = 8 or "size": 8
    )
    ({_SIDE}) \b
    """,
    re.VERBOSE | re.IGNORECASE,
)
_A_LETTER = re.compile("[A-Za-z×]")
_BARE_SIZE = re.compile(rf"(?: ({_SIDE}) [ ,] )? ({_SIDE})    # 8  or  5 6", re.VERBOSE)
_SMALLEST_BARE_SIDE = 5
"""A smaller number alone on the first line is more likely a count of tours, or a start."""
_NEARBY = 40
"""So many characters after a size may still belong to it, as the 7 does in "size": [5, 7]."""
_SAYS_1X1 = re.compile(
    r"""
      (?: [$>%] | java | python | size | \b n [ ]? = ) .{0,80} \b 1 \b      # $ java Tour 1
    | \b 1x1 \b
    """,
    re.VERBOSE | re.IGNORECASE,
)


class StatedSize(NamedTuple):
    line: int
    board: Board


def contrary_size(text: str, judgement: Judgement, first_line: int) -> StatedSize | None:
    """The first line that states some other size, unless the right one is stated too."""
    contrary = None
    for number, line in enumerate(text.split("\n"), first_line):
        match = _SIZE_IN_WORDS.search(line) if _A_LETTER.search(line) else None
        smallest = SHORTEST_SIDE
        if not match and number == 1 and judgement.reading.lines[0] > 1:
            match = _BARE_SIZE.fullmatch(line.strip())
            smallest = _SMALLEST_BARE_SIDE
        if not match:
            continue
        sides = [int(side) for side in match.groups() if side]
        if _agrees(judgement.board, sides, match.string[match.start() : match.end() + _NEARBY]):
            return None
        if contrary is None and min(sides) >= smallest:
            contrary = StatedSize(number, Board(sides[0], sides[-1]))
    return contrary


def says_1x1(text: str) -> bool:
    return bool(_SAYS_1X1.search(text))


def _agrees(board: Board, sides: list[int], nearby_text: str) -> bool:
    """Whether the numbers state this board. One number may be either side, or the area."""
    nearby = {int(number) for number in re.findall("[0-9]+", nearby_text)}
    return set(board) <= nearby or sides in ([board.area], [board.rows], [board.cols])
