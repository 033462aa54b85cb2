"""The priority queue of the knight's square: as a tree, as its arrays, and in words."""

from collections.abc import Sequence

from ....solver.exercise import OFF_BOARD
from ....solver.search.decision import Decision, MoveStatus
from ....widgets.canvas import Canvas
from ....widgets.palette import ink_on
from ..frame import ExploreFrame
from ..inside.heap import HeapStep, Operation
from .panel import InsidePanel

_UNPLAYABLE = {MoveStatus.VISITED: "v", MoveStatus.OFF_BOARD: "o"}
_TREE_LINES, _ARRAY_LINES, _SENTENCE_LINES = 7, 5, 3

_AT_REST = (
    "v (visited) and o (off board) are never played, but they take up places, which decides ties."
)
_ARRAYS = "Move i has key keys[i] and position qp[i]. Position i holds move pq[i]."
_NO_QUEUE = "Plain search has no queue. Press n and choose deluxe to see one."


class HeapPanel(InsidePanel):
    TITLE, KEYS_HINT = "Heap", "↑↓ step · enter restarts"

    shows_arrays = True

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        inside, palette = frame.inside, canvas.palette
        if not inside.heap:
            is_over = frame.ending or not frame.counts.depth
            canvas.paragraph(top, "The search is over." if is_over else _NO_QUEUE, palette.muted)
            return
        step, items = inside.heap[inside.heap_step], _Items(inside.decision)
        _draw_tree(canvas, top, step, items, is_lit=not inside.is_heap_at_rest)
        y = top + _TREE_LINES
        if self.shows_arrays and canvas.height - y >= _ARRAY_LINES + 1 + _SENTENCE_LINES:
            _draw_arrays(canvas, y, step, items)
            y += _ARRAY_LINES
        canvas.write(0, y, "Out", f"bold {palette.muted}")
        for at, move in enumerate(step.deleted):
            canvas.write(
                _column(canvas, at), y, items.names[move].rjust(2), items.ink(move, canvas)
            )
        y += 1 + (canvas.height - y > 1 + _SENTENCE_LINES)
        if inside.is_heap_at_rest:
            y = canvas.paragraph(y, _AT_REST, palette.muted)
            if self.shows_arrays and canvas.height - y >= _SENTENCE_LINES:
                canvas.paragraph(y, _ARRAYS, palette.faint)
        else:
            canvas.paragraph(y, _sentence(step, items), palette.knight)


class _Items:
    """The eight moves, as the panel names them."""

    def __init__(self, decision: Decision) -> None:
        entries = sorted(decision.entries)
        self.keys = decision.keys or ()
        self.names = [entry.letter or _UNPLAYABLE[entry.status] for entry in entries]

    def label(self, move: int | None) -> str:
        return "" if move is None else f"{self.names[move]}:{self.keys[move]}"

    def ink(self, move: int, canvas: Canvas) -> str:
        return f"bold {canvas.palette.text}" if self.names[move].isupper() else canvas.palette.faint


def _draw_tree(canvas: Canvas, top: int, step: HeapStep, items: _Items, is_lit: bool) -> None:
    palette = canvas.palette

    def middle(position: int) -> int:
        level = position.bit_length() - 1
        across: float = (2 * (position - 2**level) + 1) / 2 ** (level + 1)
        return 1 + round(across * (canvas.width - 4))

    for position, move in enumerate(step.heap, 1):
        x, y = middle(position), top + 2 * (position.bit_length() - 1)
        if is_lit and move == step.moved:
            canvas.write(
                x - 1, y, items.label(move), f"bold {ink_on(palette.knight)}", palette.knight
            )
        else:
            paper = palette.reachable[0] if is_lit and move == step.swapped_with else None
            canvas.write(x - 1, y, items.label(move), items.ink(move, canvas), paper)
        if (child := 2 * position) <= len(step.heap):
            branch = "┌" + "─" * (x - middle(child) - 1)
            has_two = child < len(step.heap)
            branch += "┴" + "─" * (middle(child + 1) - x - 1) + "┐" if has_two else "┘"
            canvas.write(middle(child), y + 1, branch, palette.faint)


def _draw_arrays(canvas: Canvas, top: int, step: HeapStep, items: _Items) -> None:
    """With the textbook's names: pq has the move at each position, and qp each move's position."""
    palette = canvas.palette
    inserted = sorted([*step.heap, *step.deleted])
    rows: dict[str, Sequence[object]] = {
        "i": range(9),
        "move": [items.names[move] for move in inserted],
        "keys": [items.keys[move] for move in inserted],
        "qp": [step.heap.index(move) + 1 if move in step.heap else "-" for move in inserted],
        "pq": ["-", *step.heap],
    }
    for y, (name, values) in enumerate(rows.items(), top):
        canvas.write(0, y, name, palette.faint)
        for at, value in enumerate(values):
            ink = palette.faint if name == "i" else palette.muted
            canvas.write(_column(canvas, at), y, str(value).rjust(2), ink)


def _column(canvas: Canvas, index: int) -> int:
    return 5 + index * (3 if canvas.width >= 31 else 2)


def _sentence(step: HeapStep, items: _Items) -> str:
    moved, other = items.label(step.moved), items.label(step.swapped_with)
    match step.operation:
        case Operation.INSERT:
            return f"Insert move {step.moved} at the end. {_why_this_key(step.heap[-1], items)}"
        case Operation.SWIM:
            return f"Swim: {moved} is less than its parent {other}, so they swap."
        case Operation.DELETE_MIN:
            name = items.names[step.deleted[-1]]
            fate = "" if name.isupper() else ", which is skipped"
            return f"Delete-min gives {name}{fate}." + f" The last, {moved}, goes on top." * bool(
                moved
            )
        case Operation.SINK:
            children = (step.swapped_with, step.other_child)
            keys = [items.keys[child] for child in children if child is not None]
            if len(keys) > len(set(keys)):
                return f"Sink: the children of {moved} tie, so it swaps with the left one, {other}."
            return f"Sink: {moved} swaps with its {'smaller ' * (len(keys) > 1)}child, {other}."
    return "The queue starts empty. Each move's key will be the degree of its square."


def _why_this_key(move: int, items: _Items) -> str:
    name, key = items.names[move], items.keys[move]
    if name == "o":
        return f"It leaves the board, so its key is {key}."
    square = "a visited square" if name == "v" else name
    if max(items.keys) > OFF_BOARD:  # a tie rule has added its rank to each key
        return f"It goes to {square}. Key {key} is degree {key // 10}, tie rank {key % 10}."
    return f"It goes to {square}, whose degree is {key}."
