"""The queue of the knight's square: its free moves, its tree, and on request its arrays."""

from collections.abc import Sequence

from ....solver.exercise import OFF_BOARD
from ....solver.search.decision import Decision, MoveStatus
from ....solver.search.strategy import PLAIN
from ....widgets.canvas import Canvas
from ....widgets.palette import ink_on
from ..frame import ExploreFrame
from ..inside.heap_steps import HeapArrays, HeapStep, Operation
from ..inside.inspector import Inside
from .panel import InsidePanel

_UNPLAYABLE = {MoveStatus.VISITED: "v", MoveStatus.OFF_BOARD: "o"}
_FREE_MOVE_LINES = 3
_TREE_LINES = 7
_ARRAY_LINES = 5
_SENTENCE_LINES = 3
_ARRAY_SLOTS = 9  # positions count from 1, so the last of the eight is at index 8
_WIDTH_FOR_SPACED_ARRAYS = 31

_AT_REST = "A heap keeps its least key on top, so the move of lowest degree comes out first."
_OTHER_TIES = "Tied moves may come out in any order. Press / to see the order that deluxe takes."
_ARRAYS = "v is visited, o is off the board. Move i has key keys[i], and is at qp[i] in pq."


class HeapPanel(InsidePanel):
    TITLE = "Heap"
    KEYS_HINT = "↑↓ step · enter restarts"

    def suits(self, frame: ExploreFrame) -> bool:
        return frame.setup.strategy.algorithm != PLAIN.algorithm

    def draw_from(self, canvas: Canvas, top: int, frame: ExploreFrame) -> None:
        inside = frame.inside
        palette = canvas.palette
        if not inside.heap:
            canvas.paragraph(top, "The search is over.", palette.muted)
            return
        step = inside.heap[inside.heap_step]
        items = _Items(inside.decision)
        spare_lines = canvas.height - top - _TREE_LINES - 1 - _SENTENCE_LINES
        arrays = inside.heap_arrays
        if arrays:
            spare_lines -= _ARRAY_LINES
        y = top
        if spare_lines >= _FREE_MOVE_LINES:
            _draw_free_moves(canvas, y, inside.decision, items)
            y += _FREE_MOVE_LINES
        _draw_tree(canvas, y, step, items, is_lit=not inside.is_heap_at_rest)
        y += _TREE_LINES
        if arrays:
            _draw_arrays(canvas, y, arrays, items)
            y += _ARRAY_LINES
        _draw_those_taken_out(canvas, y, step, items)
        if not inside.is_heap_at_rest:
            y = canvas.paragraph(y + 1, _sentence(step, items), palette.accent)
        else:
            y = canvas.paragraph(y + 1, _sentence_at_rest(inside), palette.muted)
        if y < canvas.height and self.screen.check_action("restart_heap", ()):
            offer = "/ hides arrays" if arrays else "/ shows arrays"
            canvas.write(0, canvas.height - 1, f"enter restarts · {offer}", palette.faint)

    async def on_click(self) -> None:
        await self.screen.run_action("heap_arrays")


class _Items:
    """The label of each of the eight moves: a candidate's letter, or v (visited) or o (off)."""

    def __init__(self, decision: Decision) -> None:
        entries = sorted(decision.entries, key=lambda entry: entry.move)
        self.keys = decision.keys or ()
        self.statuses = [entry.status for entry in entries]
        self.names = [entry.letter or _UNPLAYABLE[entry.status] for entry in entries]

    def is_candidate(self, move: int) -> bool:
        return self.statuses[move] not in _UNPLAYABLE

    def label(self, move: int | None) -> str:
        return "" if move is None else f"{self.names[move]}:{self.keys[move]}"

    def ink(self, move: int, canvas: Canvas) -> str:
        return f"bold {canvas.palette.text}" if self.is_candidate(move) else canvas.palette.faint


def _draw_free_moves(canvas: Canvas, top: int, decision: Decision, items: _Items) -> None:
    canvas.write(0, top, "Free moves, each with its key", canvas.palette.muted)
    labels = sorted(items.label(entry.move) for entry in decision.candidates)
    words = "  ".join(labels) or "None"
    canvas.paragraph(top + 1, words, f"bold {canvas.palette.text}", lines=_FREE_MOVE_LINES - 1)


def _draw_those_taken_out(canvas: Canvas, y: int, step: HeapStep, items: _Items) -> None:
    canvas.write(0, y, "Out", f"bold {canvas.palette.muted}")
    if not step.deleted:
        canvas.write(_column(canvas, 0) + 1, y, "none taken out yet", canvas.palette.faint)
    for index, move in enumerate(step.deleted):
        canvas.write(_column(canvas, index), y, items.names[move].rjust(2), items.ink(move, canvas))


def _draw_tree(canvas: Canvas, top: int, step: HeapStep, items: _Items, is_lit: bool) -> None:
    palette = canvas.palette

    def middle(position: int) -> int:
        level = _level(position)
        across: float = (2 * (position - 2**level) + 1) / 2 ** (level + 1)
        return 1 + round(across * (canvas.width - 4))

    for position, move in enumerate(step.heap, 1):
        x = middle(position)
        y = top + 2 * _level(position)
        if is_lit and move == step.moved:
            canvas.write(
                x - 1, y, items.label(move), f"bold {ink_on(palette.accent)}", palette.accent
            )
        else:
            paper = palette.lit if is_lit and move == step.swapped_with else None
            canvas.write(x - 1, y, items.label(move), items.ink(move, canvas), paper)
        child = 2 * position
        if child <= len(step.heap):
            branch = "┌" + "─" * (x - middle(child) - 1)
            if child + 1 <= len(step.heap):
                branch += "┴" + "─" * (middle(child + 1) - x - 1) + "┐"
            else:
                branch += "┘"
            canvas.write(middle(child), y + 1, branch, palette.faint)


def _level(position: int) -> int:
    """Return the tree level of a heap position: 0 for the root, 1 for 2 and 3, and so on."""
    return position.bit_length() - 1


def _draw_arrays(canvas: Canvas, top: int, arrays: HeapArrays, items: _Items) -> None:
    palette = canvas.palette
    rows: dict[str, Sequence[object]] = {
        "i": range(_ARRAY_SLOTS),
        "move": items.names[: len(arrays.keys)],
        "keys": arrays.keys,
        "qp": [position or "-" for position in arrays.qp],
        "pq": ["-", *arrays.pq],
    }
    for y, (name, values) in enumerate(rows.items(), top):
        canvas.write(0, y, name, palette.faint)
        ink = palette.faint if y == top else palette.muted
        for index, value in enumerate(values):
            canvas.write(_column(canvas, index), y, str(value).rjust(2), ink)


def _column(canvas: Canvas, index: int) -> int:
    pitch = 3 if canvas.width >= _WIDTH_FOR_SPACED_ARRAYS else 2
    return len("keys ") + index * pitch


def _sentence_at_rest(inside: Inside) -> str:
    if inside.heap_arrays:
        return _ARRAYS
    order_of_the_search = tuple(entry.move for entry in inside.decision.candidates)
    is_the_same_order = inside.heap[-1].deleted == order_of_the_search
    return _AT_REST if is_the_same_order or inside.decision.given_next else _OTHER_TIES


def _sentence(step: HeapStep, items: _Items) -> str:
    moved = items.label(step.moved)
    other = items.label(step.swapped_with)
    match step.operation:
        case Operation.INSERT:
            return f"Insert move {step.moved} at the end. {_why_this_key(step.heap[-1], items)}"
        case Operation.SWIM:
            return f"Swim: {moved} is less than its parent {other}, so they swap."
        case Operation.DELETE_MIN:
            deleted = step.deleted[-1]
            if items.is_candidate(deleted):
                gives = f"Delete-min gives {items.names[deleted]}."
            else:
                gives = f"Delete-min gives {items.names[deleted]}, which is skipped."
            return f"{gives} The last, {moved}, goes on top." if moved else gives
        case Operation.SINK:
            if step.swapped_with is None or step.other_child is None:
                return f"Sink: {moved} swaps with its child, {other}."
            if items.keys[step.swapped_with] == items.keys[step.other_child]:
                return f"Sink: the children of {moved} tie, so it swaps with the left one, {other}."
            return f"Sink: {moved} swaps with its smaller child, {other}."
    return "The queue starts empty. Each move's key will be the degree of its square."


def _why_this_key(move: int, items: _Items) -> str:
    key = items.keys[move]
    if items.statuses[move] is MoveStatus.OFF_BOARD:
        return f"It leaves the board, so its key is {key}."
    square = items.names[move] if items.is_candidate(move) else "a visited square"
    if max(items.keys) > OFF_BOARD:  # a tie rule has added its rank to each key
        return f"It goes to {square}. Key {key} is degree {key // 10}, tie rank {key % 10}."
    return f"It goes to {square}, whose degree is {key}."
