"""python -m tools.sweep: put the construction's every tour through the independent checker.

A refusal is held against the existence theorems, which are stated here a second time, as bare
conditions, so that the solver's own rule does not vouch for itself.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor

from knight_tui.solver import Board, Square, Strategy, check_path, solve

LONGEST_SIDE = 30
LARGE = [(3, 10001), (4, 10000), (10000, 4), (5, 9999), (499, 499), (1001, 1001)]


def has_tour(board: Board, start: Square, closed: bool) -> bool:
    short, long = sorted(board)
    across, along = start if board.rows == short else start[::-1]
    if closed:
        too_narrow = short in (1, 2, 4) or (short == 3 and long in (4, 6, 8))
        return board.area % 2 == 0 and not too_narrow
    if short < 3 or (short, long) in ((3, 3), (3, 5), (3, 6), (4, 4)):
        return board.area == 1
    return not (
        (board.area % 2 and (across + along) % 2)
        or (short == 4 and across in (1, 2))
        or (board.area == 12 and along in (1, 2))
        or (short, long, across, along) in ((3, 7, 1, 3), (3, 8, 1, 2), (3, 8, 1, 5))
    )


def outcome(board: Board, start: Square, closed: bool) -> str:
    result = solve(board, Strategy("blocks", closed=closed), start=start)
    if not has_tour(board, start, closed):
        if result.outcome == "impossible" and result.reason:
            return "refusals"
    elif result.tour and next(iter(result.tour)) == start:
        verdict = check_path(board, result.tour)
        if verdict.complete and (verdict.closed or not closed):
            return "tours"
    print(f"wrong: {board} from {start}{', closed' * closed}", file=sys.stderr)
    return "wrong"


def starts_of(board: Board) -> Iterable[Square]:
    """All of a small board's. Of a large one's, each corner, edge and middle, in both colours."""
    if max(board) <= LONGEST_SIDE:
        return board.squares()
    rows, cols = ({0, side // 2 - 1, side // 2, side - 1} for side in board)
    return [(row, col) for row in rows for col in cols]


def sweep(board: Board) -> Counter[str]:
    return Counter(
        outcome(board, start, closed) for start in starts_of(board) for closed in (False, True)
    )


def main() -> int:
    sides = range(1, LONGEST_SIDE + 1)
    boards = [Board(*size) for size in LARGE] + [Board(r, c) for r in sides for c in sides]
    with ProcessPoolExecutor() as pool:
        total = sum(pool.map(sweep, boards), Counter[str]())
    counts = (f"{total[kind]:,} {kind}" for kind in ("tours", "refusals", "wrong"))
    print(f"{len(boards)} boards: {', '.join(counts)}")
    return 1 if total["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main())
