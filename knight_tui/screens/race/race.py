"""Two searches on the same board and start, advancing step for step."""

import sys
from dataclasses import dataclass
from typing import NamedTuple

from ...playback.frames import Counts, State
from ...playback.opening import open_timeline
from ...playback.pace import speed_for
from ...playback.player import Player
from ...playback.setup import Setup, describe
from ...playback.timeline import FIRST_STEP, Jump, Timeline
from ...playback.updates import BoardUpdate, Marks, clue_labels
from ...solver.problem.problem import Problem
from ...solver.problem.results import Reason
from ...solver.problem.words import plural
from ...solver.search.limits import Clock, why_exhausted
from ...solver.search.strategy import DELUXE, PLAIN, Strategy
from ...solver.solving import reason_at_a_glance

_SLOWEST_START = 4
"""Steps a second. A race has no sentence to read at each step."""

_LARGEST_RATIO_WITH_A_DECIMAL = 10


@dataclass(frozen=True)
class Contest:
    problem: Problem
    strategies: tuple[Strategy, Strategy] = (PLAIN, DELUXE)

    def setups(self) -> list[Setup]:
        return [Setup(self.problem, strategy) for strategy in self.strategies]


class Lane(NamedTuple):
    state: State
    counts: Counts


@dataclass(frozen=True)
class RaceFrame:
    updates: tuple[BoardUpdate, ...]
    contest: Contest
    lanes: tuple[Lane, ...]
    moving: bool
    speed: str
    sentence: str


def _first_speed(contest: Contest) -> float:
    return max(speed_for(2 * contest.problem.shape.area), _SLOWEST_START)


class Race(Player):
    def __init__(self, contest: Contest, clock: Clock) -> None:
        super().__init__(clock)
        self.contest = contest
        self.lanes: list[Timeline] = []
        self._hopeless: Reason | None = None
        self._jump: Jump | None = None
        self.pace.begin_at(_first_speed(contest))
        self.open(contest)

    def open(self, contest: Contest) -> None:
        if contest.problem.board != self.contest.problem.board:
            self.pace.begin_at(_first_speed(contest))
        self.contest = contest
        self._hopeless = reason_at_a_glance(contest.problem)
        self.restart()

    def restart(self) -> None:
        self._jump = None
        self.lanes = []
        for setup in self.contest.setups():
            _, timeline = open_timeline(setup)
            self.lanes.append(timeline)
        self.pace.begin_again()
        self.pace.play(1)

    def advance(self, steps: int) -> bool:
        target = min(max(self._now() + steps, FIRST_STEP), self.last_step)
        for lane in self.lanes:
            if target > lane.search.steps:
                lane.forward(target - lane.search.steps)
            else:
                lane.backward(lane.search.steps - target)
        if steps < 0:
            return target > FIRST_STEP
        return target < self.last_step and not all(lane.finished for lane in self.lanes)

    def is_filling(self) -> bool:
        return any(not (lane.finished or lane.search.backtracks) for lane in self.lanes)

    def seek(self, step: int) -> None:
        self.interrupt()
        self.pace.begin_again()
        self._jump = self._side_by_side(step)

    def seek_end(self) -> None:
        self.seek(sys.maxsize)

    def interrupt(self) -> None:
        if self._jump:
            self._jump = None
            self._draw_level()
        super().interrupt()

    def play(self, direction: int) -> None:
        if self._jump:
            self.interrupt()
        else:
            super().play(direction)

    def work(self) -> float:
        if self._jump is None or self._covered:
            return super().work()
        self.changed = True
        try:
            next(self._jump)
        except StopIteration:
            self._jump = None
        return 0

    def _side_by_side(self, step: int) -> Jump:
        """The lane that is behind takes the next slice, so neither waits for the other to end."""
        jumps = {lane: lane.seek(step) for lane in self.lanes}
        while jumps:
            lane = min(jumps, key=lambda each: each.search.steps)
            try:
                yield next(jumps[lane])
            except StopIteration:
                del jumps[lane]

    def _draw_level(self) -> None:
        """A jump that is stopped may leave the lanes at different steps."""
        searching = [lane.search.steps for lane in self.lanes if not lane.finished]
        if searching:
            for _ in self._side_by_side(min(searching)):
                pass

    def _now(self) -> int:
        return max(lane.search.steps for lane in self.lanes)

    def frame(self) -> RaceFrame:
        marks = Marks(clues=clue_labels(self.contest.problem))
        return RaceFrame(
            updates=tuple(lane.tracker.update(lane.search, marks) for lane in self.lanes),
            contest=self.contest,
            lanes=tuple(Lane(self._state_of(lane), Counts.of(lane)) for lane in self.lanes),
            moving=self.pace.direction != 0 or self._jump is not None,
            speed=str(self.pace),
            sentence=self._sentence(),
        )

    def _state_of(self, lane: Timeline) -> State:
        """In a rewind, the winner stays at its tour until the other has come back to it."""
        if self._jump and not lane.finished:
            return State.JUMPING
        return State.of(lane, 0 if lane.finished else self.pace.direction)

    def _sentence(self) -> str:
        if self._hopeless:
            return self._hopeless
        first, second = sorted(self.lanes, key=lambda lane: (not lane.finished, lane.search.steps))
        won_in = first.search.steps
        steps = second.search.steps
        if not first.finished:
            return "Each side takes one step, a move or a backtrack, at a time."
        if not first.search.found:
            return why_exhausted(first.search)
        if second.finished and steps == won_in:
            return f"A dead heat: both found a tour in {plural(steps, 'step')}."
        winner = f"{self._name(first).capitalize()} wins, in {plural(won_in, 'step')}."
        loser = self._name(second).capitalize()
        if not second.finished:
            return f"{winner} {loser} is still searching."
        ratio = steps / won_in
        decimals = 0 if ratio > _LARGEST_RATIO_WITH_A_DECIMAL else 1
        return f"{winner} {loser} took {steps:,}: {ratio:,.{decimals}f} times as many."

    def _name(self, lane: Timeline) -> str:
        side = self.lanes.index(lane)
        ours = self.contest.strategies[side]
        theirs = self.contest.strategies[1 - side]
        if ours.algorithm != theirs.algorithm:
            return ours.algorithm
        return ", ".join(describe(ours, in_full=True))
