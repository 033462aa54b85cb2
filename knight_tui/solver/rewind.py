"""Running a search backwards, with no history.

The choices from a square depend on the path alone, so they can be asked for again. Those that are
no longer untried have been tried, and the last of them is the child most recently taken back.
"""

from collections.abc import Sequence

from .choices import Choices, listed
from .search import Search, Stretch


def rewind(search: Search, steps: int) -> Stretch:
    """Undo up to `steps` steps. `taken_back` lists the cells whose backtracks were undone."""
    path = search.path
    lowest = highest = len(path)
    undone: list[int] = []
    for _ in range(min(steps, search.steps)):
        search.exhausted = False
        child = _last_child(search)
        if child is None:
            _undo_move(search)
            lowest = min(lowest, len(path))
        else:
            search.place(child)
            search.untried[-1] = None
            search.backtracks -= 1
            undone.append(child)
            highest = max(highest, len(path))
    return Stretch(lowest, highest, undone)


def tried_cells(search: Search) -> list[int]:
    """The squares already tried from where the knight stands, and taken back, in order."""
    if len(search.path) < len(search.opening):
        return []
    untried = listed(search.untried[-1])
    moves = [move for move in listed(_all_choices(search)) if move not in untried]
    cells = [search.path[-1] + search.grid.jumps[move] for move in moves]
    return [cell for cell in cells if search.free[cell]]


def has_move(search: Search) -> bool:
    """Whether the next step is a move."""
    if len(search.path) < len(search.opening):
        return not search.exhausted
    here, jumps = search.path[-1], search.grid.jumps
    return any(search.free[here + jumps[move]] for move in listed(search.untried[-1]))


def at_dead_end(search: Search) -> bool:
    """Whether the knight has just landed on a square from which the search cannot move."""
    return bool(search.path) and not (search.found or has_move(search) or tried_cells(search))


def restore(search: Search, path: Sequence[int], untried: Sequence[Choices], shared: int) -> None:
    """Return to an earlier or later state, whose first `shared` cells are already in place."""
    while len(search.path) > shared:
        search.lift()
    for cell in path[shared:]:
        search.place(cell)
    search.untried[:] = untried
    search.exhausted = False


def branch(search: Search) -> None:
    """Begin afresh from the present path, as if it had been given."""
    search.opening = search.path.copy()
    search.kept = len(search.path) if len(search.path) > 1 else 0
    search.backtracks = 0
    search.exhausted = False
    search.untried[-1] = _all_choices(search)


def _all_choices(search: Search) -> Choices:
    search.ordering.leave(search.path[-1])
    return search.ordering.enter(search.path[-1])


def _last_child(search: Search) -> int | None:
    if not search.path:
        return search.opening[0]
    tried = tried_cells(search)
    return tried[-1] if tried else None


def _undo_move(search: Search) -> None:
    cell = search.lift()
    if len(search.path) >= len(search.opening):
        move = search.grid.jumps.index(cell - search.path[-1])
        search.untried[-1] = (move, search.untried[-1])
