"""Where the user is looking within one step: at which line, which call and which heap operation."""

from dataclasses import dataclass

from ....solver.search.decision import Decision, MoveStatus, decision
from ....solver.search.interface import Search
from .calls import CallStack, call_stack
from .code_trace import CodeRun, code_run
from .heap_steps import HeapArrays, HeapStep, arrays_at, heap_steps, settled_after


@dataclass(frozen=True)
class Inside:
    """What the panels show of the knight's square: its choices, calls, code and heap."""

    decision: Decision
    stack: CallStack
    code: CodeRun
    stop: int  # which of the code's stops is on show
    heap: tuple[HeapStep, ...]  # empty if the search makes no queue on this square
    heap_step: int
    is_heap_at_rest: bool
    heap_arrays: HeapArrays | None  # the arrays at `heap_step`, if the user asked for them


class Inspector:
    """Keeps track of the line, the call and the heap operation that the panels show.

    After each step of the search, the inspector comes to rest: it shows the deepest call, and the
    line and the heap as they stand just before the next step.
    """

    def __init__(self, search: Search) -> None:
        self._search = search
        self._moment: object = None
        self._call: int | None = None
        self._stop: int | None = None
        self._heap_step: int | None = None
        self._shows_arrays = False

    def look(self) -> Inside:
        self._come_to_rest_after_a_step()
        now = decision(self._search)
        code = self.code_of(now)
        heap = self.heap_of(now)
        heap_step = _step_at_rest(heap, now) if self._heap_step is None else self._heap_step
        has_arrays = self._shows_arrays and heap
        return Inside(
            decision=now,
            stack=self.stack_to(self._call or len(self._search.path)),
            code=code,
            stop=len(code.stops) - 1 if self._stop is None else self._stop,
            heap=heap,
            heap_step=heap_step,
            is_heap_at_rest=self._heap_step is None,
            heap_arrays=arrays_at(heap[heap_step], now.keys) if has_arrays and now.keys else None,
        )

    def code_of(self, now: Decision) -> CodeRun:
        return code_run(self._search, now)

    def heap_of(self, now: Decision) -> tuple[HeapStep, ...]:
        """Return the life of this square's queue, with only the free moves in it.

        The search's own queue also holds the visited and off-board moves. They are shown with the
        arrays, which have a place for each of the eight.
        """
        if not now.keys or self._search.found:
            return ()
        entries = now.entries if self._shows_arrays else now.candidates
        return heap_steps(tuple(now.keys), tuple(sorted(entry.move for entry in entries)))

    def toggle_arrays(self) -> None:
        self._shows_arrays = not self._shows_arrays
        self._heap_step = None

    def stack_to(self, chosen_depth: int) -> CallStack:
        return call_stack(self._search, chosen_depth)

    def choose_call(self, shift: int) -> None:
        calls = self.look().stack.calls
        if calls:
            self._call = min(max(calls[-1].depth + shift, 1), len(self._search.path))

    def shift_line(self, shift: int) -> bool:
        """Move the Code panel by `shift` lines, and return True.

        Return False, and stay put, if that would pass the search's previous or next step.
        """
        inside = self.look()
        stop = inside.stop + shift
        if not 0 <= stop < len(inside.code.stops):
            return False
        self._stop = stop
        return True

    def show_first_line(self) -> None:
        self._come_to_rest_after_a_step()
        self._stop = 0

    def shift_heap(self, shift: int) -> None:
        self.show_heap_step(self.look().heap_step + shift)

    def show_heap_step(self, step: int) -> None:
        self._heap_step = max(min(step, len(self.look().heap) - 1), 0)

    def _come_to_rest_after_a_step(self) -> None:
        search = self._search
        moment = search.steps, search.path[-2:], len(search.opening.cells)
        if moment != self._moment:
            self._moment = moment
            self._call = None
            self._stop = None
            self._heap_step = None


def _step_at_rest(heap: tuple[HeapStep, ...], now: Decision) -> int:
    if not heap:
        return 0
    tried = now.with_status(MoveStatus.TRIED)
    return settled_after(heap, last_deleted=tried[-1].move if tried else None)
