"""Two searches on the same board and start, advancing step for step."""

from dataclasses import dataclass

from ...playback.frames import Counts, State
from ...playback.opening import open_timeline
from ...playback.pace import speed_for
from ...playback.player import Player
from ...playback.setup import Setup, describe
from ...playback.timeline import FIRST_STEP, Timeline
from ...playback.updates import BoardUpdate, Marks, clue_labels
from ...solver.problem.problem import Problem
from ...solver.problem.words import plural
from ...solver.search.limits import Clock, why_exhausted
from ...solver.search.strategy import DELUXE, PLAIN, Strategy
from ...solver.solving import reason_at_a_glance

_SLOWEST_START = 4
"""Steps a second. A race has no sentence to read at each step."""


@dataclass(frozen=True)
class Contest:
    problem: Problem
    strategies: tuple[Strategy, Strategy] = (PLAIN, DELUXE)

    def setups(self) -> list[Setup]:
        return [Setup(self.problem, strategy) for strategy in self.strategies]


@dataclass(frozen=True)
class RaceFrame:
    updates: tuple[BoardUpdate, ...]
    contest: Contest
    lanes: tuple[tuple[State, Counts], ...]
    moving: bool
    speed: str
    sentence: str


class Race(Player):
    def __init__(self, contest: Contest, clock: Clock) -> None:
        super().__init__(clock)
        self.open(contest)

    def open(self, contest: Contest) -> None:
        self.pace.speed = max(speed_for(2 * contest.problem.shape.area), _SLOWEST_START)
        self.contest, self._hopeless = contest, reason_at_a_glance(contest.problem)
        self._marks = Marks(clues=clue_labels(contest.problem))
        self.restart()

    def restart(self) -> None:
        self.lanes = [open_timeline(setup)[1] for setup in self.contest.setups()]
        self.pace.play(1)

    def advance(self, steps: int) -> bool:
        target = max(max(lane.search.steps for lane in self.lanes) + steps, FIRST_STEP)
        target = min(target, self.last_step)
        for lane in self.lanes:
            if target > lane.search.steps:
                lane.forward(target - lane.search.steps)
            else:
                lane.backward(lane.search.steps - target)
        if steps < 0:
            return target > FIRST_STEP
        return target < self.last_step and not all(lane.finished for lane in self.lanes)

    def frame(self) -> RaceFrame:
        direction = self.pace.direction
        return RaceFrame(
            tuple(lane.tracker.update(lane.search, self._marks) for lane in self.lanes),
            self.contest,
            tuple(
                (State.of(lane, 0 if lane.finished else direction), Counts.of(lane))
                for lane in self.lanes
            ),
            direction != 0,
            str(self.pace),
            self._sentence(),
        )

    def _sentence(self) -> str:
        if self._hopeless:
            return self._hopeless
        first, second = sorted(self.lanes, key=lambda lane: (not lane.finished, lane.search.steps))
        won_in, steps = first.search.steps, second.search.steps
        if not first.finished:
            return "Each side takes one step, a move or a backtrack, at a time."
        if not first.search.found:
            return why_exhausted(first.search)
        if second.finished and steps == won_in:
            return f"A dead heat: both found a tour in {plural(steps, 'step')}."
        winner = f"{self._name(first).capitalize()} wins, in {plural(won_in, 'step')}."
        if second.finished:
            times = f"{steps / won_in:,.{0 if steps > 10 * won_in else 1}f} times as many"
            return f"{winner} {self._name(second).capitalize()} took {steps:,}: {times}."
        return f"{winner} {self._name(second).capitalize()} is still searching."

    def _name(self, lane: Timeline) -> str:
        side = self.lanes.index(lane)
        ours, theirs = self.contest.strategies[side], self.contest.strategies[1 - side]
        if ours.algorithm != theirs.algorithm:
            return ours.algorithm
        return ", ".join(describe(ours))
