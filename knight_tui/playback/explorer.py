"""Everything that can be done to a search on the Explore screen."""

import sys
from dataclasses import replace

from ..solver.problem.board import Square
from ..solver.problem.existence import why_impossible
from ..solver.problem.problem import Problem
from ..solver.problem.results import NO_LIMITS, Reason
from ..solver.search.decision import Decision, MoveStatus, decision
from ..solver.search.limits import Budget, Clock
from ..solver.search.pockets import Pocket, find_pockets
from ..solver.solving import searching
from . import narration
from .frames import Chart, Counts, ExploreFrame, State
from .hints import hint
from .opening import open_timeline
from .player import Player
from .setup import Setup
from .timeline import FIRST_STEP, Jump
from .updates import Marks

# Finding pockets takes time in proportion to the board, and more for each free square.
_SURVEY_WHILE_PLAYING = 300_000, 2_000
_SURVEY_WHILE_PAUSED = 4_000_000, 100_000


class Explorer(Player):
    def __init__(self, setup: Setup, clock: Clock) -> None:
        super().__init__(clock)
        self._clock = clock
        self._jump: Jump | None = None
        self._asked = setup
        self.pace.suit(setup.problem.board.area)
        self.open(setup)

    def open(self, setup: Setup) -> None:
        """Show a new search. It plays at once, unless it has given moves to be continued."""
        self.interrupt()
        if setup.problem.board != self._asked.problem.board:
            self.pace.suit(setup.problem.board.area)
        self._asked = setup
        self.setup, self.timeline = open_timeline(setup)
        self._budget = Budget(setup.limits, self._clock)
        self._hand_depths: list[int] = []
        self._hopeless = why_impossible(setup.problem)
        self._say(setup.remark, warning=setup.fault is not None)
        if setup.fault or 0 < len(setup.problem.given) < setup.problem.board.area:
            self._begin_jump(self.timeline.seek(len(setup.problem.given)))
        else:
            self.pace.play(1)

    def restart(self) -> None:
        was_paused = not (self.pace.direction or self.timeline.finished)
        self.open(self._asked)
        if was_paused:
            self.pace.play(0)

    def start_from(self, square: Square) -> None:
        if not self.setup.problem.board.holds(square):
            return
        problem = self._asked.problem.replace(start=square, given=())
        self.open(replace(self._asked, problem=problem, fault=None, remark=""))
        self.pace.play(0)

    def interrupt(self) -> None:
        super().interrupt()
        self._jump = None
        self._fraction: float | None = None
        self._gave_up = False
        self._remembered: Pocket | None = None
        self._say("")

    def play(self, direction: int) -> None:
        if self._jump:
            self.interrupt()
        elif direction > 0 and self.timeline.finished and not self.pace.direction:
            self.interrupt()
            self._begin_jump(self.timeline.seek(FIRST_STEP))  # and play it again
            self.pace.play(1)
        else:
            super().play(direction)

    def advance(self, steps: int) -> bool:
        timeline = self.timeline
        if steps < 0:
            return timeline.backward(-steps) > 0 and timeline.search.steps > FIRST_STEP
        timeline.forward(steps, self._budget.max_backtracks)
        if timeline.finished:
            self._say("")
        return not (timeline.finished or self._out_of_budget())

    def work(self) -> float:
        is_searching = self._jump is not None or self.pace.direction > 0
        self._budget.set_running(is_searching and not self._covered)
        if self._jump is None or self._covered:
            return super().work()
        self.changed = True
        try:
            self._fraction = next(self._jump)
        except StopIteration:
            self._jump = None
        self._out_of_budget()
        return 0

    def seek(self, step: int) -> None:
        self.interrupt()
        self._begin_jump(self.timeline.seek(step, self._budget.max_backtracks))

    def seek_end(self) -> None:
        self.interrupt()
        slices = self.timeline.seek(sys.maxsize, self._budget.max_backtracks)
        self._begin_jump(None for _ in slices)

    def seek_dead_end(self, direction: int) -> None:
        self.interrupt()
        if direction > 0:
            self._begin_jump(self.timeline.to_next_dead_end())
        elif self.timeline.search.backtracks:
            self._begin_jump(self.timeline.to_previous_dead_end())
        else:
            self._say("There is no dead end before this step.")

    def seek_lost_pocket(self) -> None:
        self.interrupt()
        pocket = next((pocket for pocket in self._pockets() if pocket.last_in_reach), None)
        if pocket is None:
            self._say("No pocket is known to be lost here. ] jumps to the next dead end.")
            return
        self._begin_jump(self.timeline.back_to_depth(pocket.last_in_reach))
        self._remembered = pocket
        self._say(
            f"Move {pocket.last_in_reach:,} is the last chance to enter the marked pocket, "
            "but the search goes another way."
        )

    def point_at(self, square: Square) -> None:
        self.interrupt()
        if self.setup.problem.board.holds(square):
            reason = why_impossible(Problem(self.setup.problem.board, square))
            self._say(reason or "Enter moves the knight here, and t starts a new tour here.")

    def move_by_hand(self, square: Square) -> None:
        self.interrupt()
        search = self.timeline.search
        if not self.setup.problem.board.holds(square):
            return
        if objection := narration.why_illegal(search, square):
            self._say(objection, warning=True)
            return
        depth = len(search.path)
        self._branch(depth, search.cell_map.cell(square))
        self._hand_depths.append(depth)
        if decision(search).next:
            self._say(
                f"You moved to {square}. u undoes, i hints, and space hands back to the solver."
            )

    def move_to_candidate(self, letter: str) -> None:
        entries = decision(self.timeline.search).entries
        if entry := next((entry for entry in entries if entry.letter == letter), None):
            self.move_by_hand(entry.square)
        else:
            self.interrupt()
            self._say(f"There is no candidate {letter} here.", warning=True)

    def undo(self) -> None:
        """Take back the last hand move and all that followed it, or else the last move."""
        self.interrupt()
        depth = len(self.timeline.search.path)
        depth = next((at for at in reversed(self._hand_depths) if at < depth), depth - 1)
        if depth < 1:
            self._say("There is no move to take back.")
            return
        self._branch(depth)
        self._say(f"Back at move {depth:,}.")

    def hint(self) -> None:
        self.interrupt()
        self._say(hint(self.timeline.search, self.setup.problem))

    def frame(self) -> ExploreFrame:
        timeline, search = self.timeline, self.timeline.search
        state = self._state()
        now = decision(search)
        stuck = now.next is None and not search.found and not search.in_opening
        pockets = self._pockets() if stuck or search.backtracks else []
        sentence, is_warning = self._sentence(now, pockets)
        return ExploreFrame(
            (timeline.tracker.update(search, self._marks(now, pockets, stuck)),),
            self.setup,
            state,
            str(self.pace),
            Counts.of(timeline),
            Chart.of(timeline),
            now,
            pockets,
            sentence,
            is_warning,
        )

    def _say(self, notice: str, warning: bool = False) -> None:
        self._notice = notice, warning

    def _begin_jump(self, jump: Jump) -> None:
        self._jump, self._fraction = jump, None

    def _branch(self, depth: int, cell: int | None = None) -> None:
        self.timeline.branch(depth, cell)
        self._hand_depths = [at for at in self._hand_depths if at < depth]
        problem, strategy = self.setup.problem.replace(given=()), searching(self.setup.strategy)
        self.setup = replace(self.setup, problem=problem, strategy=strategy, fault=None)

    def _out_of_budget(self) -> bool:
        reason = None if self.timeline.finished else self._budget.why_spent(self.timeline.search)
        if reason:
            self.interrupt()
            self._gave_up, self._budget.limits = True, NO_LIMITS
            self._say(f"{reason} Space carries on without a limit.", warning=True)
        return reason is not None

    def _state(self) -> State:
        if self._jump:
            return State.JUMPING
        return State.GAVE_UP if self._gave_up else State.of(self.timeline, self.pace.direction)

    def _pockets(self) -> list[Pocket]:
        search, area = self.timeline.search, self.setup.problem.board.area
        most_squares, most_free = (
            _SURVEY_WHILE_PLAYING if self._state().moving else _SURVEY_WHILE_PAUSED
        )
        if area > most_squares or area - len(search.path) > most_free:
            return []
        return find_pockets(search)

    def _sentence(self, now: Decision, pockets: list[Pocket]) -> tuple[str, bool]:
        search = self.timeline.search
        if self._jump:
            done = "" if self._fraction is None else f", {self._fraction:.0%} of the way"
            return f"Jumping: at step {search.steps:,}{done}. Esc stops here.", False
        if self._notice[0]:
            return self._notice
        if reason := self._reason_on_show():
            return reason, True
        return narration.last_step(search, now, self.setup.strategy, pockets), False

    def _reason_on_show(self) -> Reason | None:
        """Why there is no tour, unless the user is stepping through the search all the same."""
        search = self.timeline.search
        is_due = self.pace.direction or search.steps == FIRST_STEP or search.exhausted
        return self._hopeless if is_due else None

    def _marks(self, now: Decision, pockets: list[Pocket], stuck: bool) -> Marks:
        search, fault = self.timeline.search, self.setup.fault
        at_fault = fault and search.steps == max(len(self.setup.problem.given), FIRST_STEP)
        readable = self.pace.watchable or not self._state().moving
        chooses = now.next and not search.in_opening
        marked = [self._remembered] if self._remembered else pockets
        reason = self._reason_on_show()
        to_blame = filter(search.is_free, reason.squares if reason else ())
        return Marks(
            {entry.square: entry.letter for entry in now.entries if entry.letter and readable},
            now.next.square if now.next and chooses and readable else None,
            frozenset(entry.square for entry in now.with_status(MoveStatus.TRIED)),
            frozenset(square for pocket in marked for square in pocket.squares),
            frozenset(fault.squares if fault and at_fault else to_blame),
            stuck and readable,
        )
