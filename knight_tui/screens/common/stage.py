"""All that lies between the two bars. In a large terminal it keeps together, in the middle."""

from collections.abc import Sequence

from textual.containers import Vertical
from textual.geometry import Size, Spacing

from ...widgets.board import BoardView

_SMALLEST = Size(80, 26)
"""The sentences and the panels are written for this much room."""

_AIR_AROUND_A_BOARD = Size(6, 1)
_LINES_OF_THE_BARS = 2

_LEAST_MARGIN = 4
"""A narrower one is not worth laying the screen out again."""


class Stage(Vertical):
    def centre_on(self, boards: Sequence[BoardView], keeps_its_height: bool = False) -> None:
        """Turn the room that these boards, side by side, cannot use into a margin."""
        if not boards or not boards[0].size.area:
            return
        whole = self.screen.size - Size(0, _LINES_OF_THE_BARS)
        margin_now = whole - self.outer_size
        board = boards[0]
        room = Size(
            width=board.size.width + margin_now.width // len(boards),
            height=board.size.height + margin_now.height,
        )
        unused = room - board.size_needed(room) - _AIR_AROUND_A_BOARD
        most = whole - _SMALLEST
        spare = max(min(unused.width * len(boards), most.width), 0)
        down = 0 if keeps_its_height else min(unused.height, most.height) // 2
        if spare < 2 * _LEAST_MARGIN:
            spare = 0
        self.styles.margin = Spacing(top=down, right=spare // 2, bottom=down, left=spare // 2)
