import random

import pytest

from knight_tui.playback import checkpoints
from knight_tui.playback.opening import open_timeline
from knight_tui.playback.setup import Setup
from knight_tui.playback.updates import Marks
from knight_tui.solver import Problem, Strategy, search_events
from tests.helpers import ORDERINGS

PLAIN_6 = Setup(Problem(6), Strategy("plain"))


@pytest.fixture(autouse=True)
def frequent_checkpoints(monkeypatch):
    monkeypatch.setattr(checkpoints, "_FIRST_GAP", 64)
    monkeypatch.setattr(checkpoints, "_MOST_BYTES", 30_000)


def state(timeline):
    return timeline.search.path, timeline.search.backtracks, timeline.tracker.taken_back


def at_step(setup, step):
    timeline = open_timeline(setup)[1]
    timeline.forward(step - 1)
    return timeline


@pytest.mark.parametrize("strategy", ORDERINGS)
def test_any_jump_lands_where_playing_would(strategy):
    chance = random.Random(2)
    setup = Setup(Problem(7, (0, 1)), strategy._replace(prune=strategy.ties == "first"))
    timeline = open_timeline(setup)[1]
    for _ in range(12):
        step = chance.choice([1, chance.randint(1, 9000), max(timeline.search.steps - 9, 1)])
        list(timeline.seek(step))
        assert state(timeline) == state(at_step(setup, step))


def test_checkpoints_and_the_chart_stay_bounded():
    timeline = open_timeline(PLAIN_6)[1]
    list(timeline.seek(10**9))
    assert timeline.search.found
    assert 0 < len(timeline._checkpoints.saved) < 30
    assert 256 <= len(timeline.history.buckets) < 512
    assert (timeline.history.furthest, timeline.history.deepest) == (248_169 + 248_133, 36)


def test_the_chart_has_the_depth_of_each_early_step():
    events = search_events(PLAIN_6.problem, PLAIN_6.strategy)
    depths = [event.number - event.backtrack for event, _ in zip(events, range(300), strict=False)]
    assert at_step(PLAIN_6, 300).history.buckets == [(depth, depth) for depth in depths]


def test_dead_ends_are_the_same_in_both_directions():
    timeline, steps = open_timeline(PLAIN_6)[1], []
    for _ in range(30):
        list(timeline.to_next_dead_end())
        assert timeline.search.at_dead_end()
        steps.append(timeline.search.steps)
    for step in [*reversed(steps[:-1]), steps[0]]:
        list(timeline.to_previous_dead_end())
        assert timeline.search.steps == step


@pytest.mark.parametrize("depth", [3, 14, 20])
def test_going_back_to_a_depth_stops_just_before_the_same_move(depth):
    timeline = open_timeline(PLAIN_6)[1]
    list(timeline.seek(60_000))
    path = timeline.search.path.copy()
    list(timeline.back_to_depth(depth))
    assert timeline.search.path == path[:depth]
    assert state(timeline) == state(at_step(PLAIN_6, timeline.search.steps))
    timeline.forward(1)
    assert timeline.search.path == path[: depth + 1]


def test_a_long_jump_leaves_no_footprints_wherever_it_is_drawn():
    _, timeline = open_timeline(PLAIN_6)
    for _ in timeline.seek(20_000):
        assert not timeline.tracker.update(timeline.search, Marks()).backtracked
