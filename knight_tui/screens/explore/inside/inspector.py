"""Where the user is looking within one step: at which line, which call and which heap operation."""

from dataclasses import dataclass

from ....solver.search.decision import Decision, MoveStatus, decision
from ....solver.search.interface import Search
from .calls import CallStack, call_stack
from .code import CodeRun, code_run
from .heap import HeapStep, heap_steps, settled_after


@dataclass(frozen=True)
class Inside:
    decision: Decision
    stack: CallStack
    code: CodeRun
    stop: int  # which of the code's stops is on show
    heap: tuple[HeapStep, ...]  # empty if the program makes no queue here
    heap_step: int
    is_heap_at_rest: bool


class Inspector:
    """Each step of the search puts it back to rest: on the deepest call, and on the line and the
    heap as they stand just before the next step."""

    def __init__(self, search: Search) -> None:
        self._search = search
        self._moment: object = None
        self._call: int | None = None
        self._stop: int | None = None
        self._heap_step: int | None = None

    def look(self) -> Inside:
        search = self._search
        moment = search.steps, search.path[-2:], len(search.opening.cells)
        if moment != self._moment:
            self._moment, self._call, self._stop, self._heap_step = moment, None, None, None
        now = decision(search)
        code = code_run(search, now)
        heap = heap_steps(tuple(now.keys)) if now.keys and not search.found else ()
        tried = [None, *(entry.move for entry in now.with_status(MoveStatus.TRIED))]
        at_rest = settled_after(heap, tried[-1]) if heap else 0
        return Inside(
            now,
            call_stack(search, self._call or len(search.path)),
            code,
            len(code.stops) - 1 if self._stop is None else self._stop,
            heap,
            at_rest if self._heap_step is None else self._heap_step,
            self._heap_step is None,
        )

    def choose_call(self, shift: int) -> None:
        if calls := self.look().stack.calls:
            self._call = min(max(calls[-1].depth + shift, 1), len(self._search.path))

    def shift_line(self, shift: int) -> bool:
        """Say whether there was such a line, before the search's next step and after its last."""
        inside = self.look()
        if has_line := 0 <= inside.stop + shift < len(inside.code.stops):
            self._stop = inside.stop + shift
        return has_line

    def show_first_line(self) -> None:
        self.look()
        self._stop = 0

    def shift_heap(self, shift: int) -> None:
        self.show_heap_step(self.look().heap_step + shift)

    def show_heap_step(self, step: int) -> None:
        self._heap_step = max(min(step, len(self.look().heap) - 1), 0)
