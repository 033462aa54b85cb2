"""The panels' data, held against the real recursive program after any mix of moves in time."""

import copy
import linecache
import random
import sys
from itertools import pairwise

import pytest

from knight_tui.playback.setup import Setup
from knight_tui.screens.explore.explorer import Explorer
from knight_tui.screens.explore.inside.calls import Fate
from knight_tui.screens.explore.inside.heap_steps import Operation, heap_steps
from knight_tui.solver import Board, IndexMinPQ, Problem, Strategy, exercise
from knight_tui.solver.problem.board import jump
from tests.helpers import ORDERINGS, Clock
from tests.screens.explore.test_explorer import after

LAST_STEP = 700


class Watched(exercise.Route):
    """Notes Python's own stack as each step is about to be taken, and so after the step before."""

    def __init__(self, board, function):
        super().__init__(board)
        self.function, self.stacks, self.lines, self.failed = function, [], [], {}

    def visit(self, square):
        self._note(sys._getframe(2))
        super().visit(square)
        self.failed[square] = []

    def take_back(self, square):
        self._note(sys._getframe(1), is_leaving=True)
        super().take_back(square)
        if self.visited:
            self.failed[next(reversed(self.visited))].append(square)

    def _note(self, frame, is_leaving=False):
        stack, top = [], frame
        while frame.f_code is self.function.__code__:
            values = frame.f_locals
            square, path = values["square"], list(self.visited)
            moves = range(values.get("move", 0) + 1, 8)
            if queue := values.get("queue"):
                moves = copy.deepcopy(queue).drain()
            elif "queue" in values:
                moves = []
            before = path[: path.index(square) + 1]
            waiting = [jump(square, move) for move in moves]
            fates = [(at, Fate.FAILED) for at in self.failed[square]]
            if frame is not top or not is_leaving:
                fates.append((values["target"], Fate.WAITING if frame is top else Fate.CURRENT))
            fates += [
                (at, Fate.WAITING) for at in waiting if self.board.holds(at) and at not in before
            ]
            stack.insert(0, (len(before), square, tuple(fates)))
            frame = frame.f_back
        shown = {name: top.f_locals.get(name) for name in ("square", "move", "target")}
        self.stacks.append(stack)
        self.lines.append((linecache.getline(top.f_code.co_filename, top.f_lineno).strip(), shown))
        if len(self.stacks) > LAST_STEP + 1:
            raise TimeoutError


def wander(explorer, chance):
    chance.choice(
        [
            lambda: explorer.step(chance.choice([1, -1])),
            lambda: explorer.advance(chance.randint(-40, 40)),
            lambda: explorer.seek(chance.randint(1, LAST_STEP)),
            lambda: explorer.seek_dead_end(chance.choice([1, -1])),
            lambda: explorer.rewind_to_call(chance.randint(1, 20)),
            lambda: explorer.seek_lost_pocket(),
        ]
    )()
    explorer.inspector.look()
    return after(explorer)


@pytest.mark.parametrize("name", ["plain", "deluxe"])
@pytest.mark.parametrize(("size", "start"), [((5, 5), (0, 1)), ((4, 7), (1, 1)), ((7, 7), (0, 0))])
def test_the_stack_and_the_line_are_the_real_programs(name, size, start):
    chance, route = random.Random(f"{name} {size}"), Watched(Board(*size), getattr(exercise, name))
    with pytest.raises(TimeoutError):
        route.function(route, start)
    explorer, checked = Explorer(Setup(Problem(size, start), Strategy(name)), Clock()), 0
    explorer.interrupt()
    for _ in range(120):
        frame = wander(explorer, chance)
        if (step := frame.counts.steps) > LAST_STEP:
            continue
        calls = {}
        for _ in range(frame.counts.depth // 20 + 1):  # the panel's window, moved up the stack
            calls |= {call.depth: call for call in explorer.frame().inside.stack.calls}
            explorer.choose_call(-20)
        explorer.choose_call(10**6)
        assert sorted(calls.values()) == route.stacks[step]
        listing, stops = frame.inside.code
        assert (listing[stops[-1].line].strip(), dict(stops[-1].variables)) == route.lines[step]
        checked += 1
    assert checked > 80


@pytest.mark.parametrize("strategy", ORDERINGS[1:])
def test_the_heap_gives_the_order_that_the_search_tries(strategy):
    chance, problem = random.Random(3), Problem((4, 6), (1, 1))
    explorer, twin = (Explorer(Setup(problem, strategy), Clock()) for _ in range(2))
    explorer.interrupt()
    explorer.toggle_heap_arrays()
    for _ in range(60):
        inside, search = wander(explorer, chance).inside, explorer.timeline.search
        if not search.path:
            continue
        knight = search.cell_map.square(search.path[-1])
        out = [jump(knight, move) for move in inside.heap[-1].deleted]
        already = [jump(knight, move) for move in inside.heap[inside.heap_step].deleted]
        assert list(filter(search.is_free, already)) == list(
            map(search.cell_map.square, search.tried_cells())
        )

        # Run a second search on, until it leaves this square, and see which moves it makes.
        after(twin, twin.seek, search.steps)
        other, tried = twin.timeline.search, list(filter(search.is_free, already))
        for _ in range(3000):
            change = other.run(1)
            if len(other.path) < len(search.path) or other.exhausted:
                assert tried == list(filter(search.is_free, out))
                break
            if len(other.path) == len(search.path) + 1 and not change.taken_back:
                tried.append(other.cell_map.square(other.path[-1]))
        assert tried == list(filter(search.is_free, out))[: len(tried)]
        twin.restart()


def test_until_the_arrays_are_asked_for_the_heap_has_only_the_free_moves():
    chance = random.Random(4)
    explorer = Explorer(Setup(Problem((4, 6), (1, 1))), Clock())
    explorer.interrupt()
    for _ in range(60):
        inside = wander(explorer, chance).inside
        if inside.heap:
            out = inside.heap[-1].deleted
            assert set(out) == {entry.move for entry in inside.decision.candidates}
            assert list(out) == sorted(out, key=inside.decision.keys.__getitem__)
            assert inside.heap_arrays is None


def test_each_heap_step_is_one_swap_and_ends_where_the_real_queue_does():
    chance = random.Random(0)
    for _ in range(200):
        keys = tuple(chance.choice([1, 2, 2, 3, 9]) for _ in range(8))
        queue, steps = IndexMinPQ(8), heap_steps(keys, tuple(range(8)))
        for before, step in pairwise(steps):
            if step.operation in (Operation.SWIM, Operation.SINK):
                changed = {a for a, b in zip(before.heap, step.heap, strict=True) if a != b}
                assert changed == {step.moved, step.swapped_with}
                assert (keys[step.moved] < keys[step.swapped_with]) == (
                    step.operation is Operation.SWIM
                )
                continue
            assert list(before.heap) == queue.by_position()
            if step.operation is Operation.INSERT:
                queue.insert(step.moved, keys[step.moved])
            else:
                assert step.deleted[-1] == queue.delete_min()
        assert not queue and len(steps[-1].deleted) == 8


def test_running_line_by_line_takes_the_searchs_steps_both_ways():
    explorer, seen = Explorer(Setup(Problem(5), Strategy("plain")), Clock()), []
    for _ in range(400):
        frame = after(explorer, explorer.run_line, 1)
        seen.append((frame.counts.steps, frame.inside.stop))
    assert seen[-1][0] > 22 and seen == sorted(set(seen))
    for moment in reversed(seen[:-1]):
        frame = after(explorer, explorer.run_line, -1)
        assert (frame.counts.steps, frame.inside.stop) == moment


def test_choosing_a_call_rewinds_to_just_before_its_move():
    explorer = Explorer(Setup(Problem(5), Strategy("plain")), Clock())
    path = list(after(explorer, explorer.seek, 300).updates[0].moves)
    explorer.choose_call(-8)
    assert after(explorer, explorer.rewind_to_call).counts.depth == len(path) - 8
    explorer.step(1)
    assert explorer.timeline.search.path == path[:-7]
