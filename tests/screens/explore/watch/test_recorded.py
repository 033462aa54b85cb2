"""A recording of our own search must behave as that search does."""

import random

import pytest

from knight_tui.playback.timeline import Timeline
from knight_tui.screens.explore.inside.calls import call_stack
from knight_tui.screens.explore.watch.recorded import RecordedSearch
from knight_tui.solver import Board, Strategy, search_events
from knight_tui.solver.search.decision import decision
from knight_tui.watching.record.recording import Step, Walk
from tests.helpers import search_on


def seen_in(timeline):
    search = timeline.search
    now = decision(search)
    next_square = now.next.square if now.next else None
    calls = [dict(call.candidates) for call in call_stack(search, len(search.path)).calls]
    return list(search.path), search.steps, timeline.finished, next_square, calls


@pytest.mark.parametrize(("size", "algorithm"), [(4, "deluxe"), (5, "plain")])
def test_it_steps_rewinds_and_jumps_as_a_live_search_does(size, algorithm):
    board, walk = Board(size, size), Walk()
    for event in search_events(board, Strategy(algorithm), (0, 0)):
        if event.backtrack:
            walk.backtrack()
        else:
            walk.move(Step(event.square))
    recorded = Timeline(RecordedSearch(board, walk, len(walk), algorithm == "deluxe"))
    live = Timeline(search_on(board, Strategy(algorithm)))
    dice = random.Random(size)
    for _ in range(150):
        action, steps = dice.randrange(6), dice.choice([1, 2, 7, 300, 17_000])
        for timeline in (recorded, live):
            if action == 0:
                timeline.forward(steps)
            elif action == 1:
                timeline.backward(min(steps, 300))
            elif action == 2:
                list(timeline.seek(steps))
            elif action == 3:
                list(timeline.to_next_dead_end())
            elif action == 4:
                list(timeline.to_previous_dead_end())
            elif len(timeline.search.path) > 3:
                list(timeline.back_to_depth(len(timeline.search.path) - 2))
        assert seen_in(recorded) == seen_in(live)
        assert recorded.tracker.taken_back == live.tracker.taken_back
