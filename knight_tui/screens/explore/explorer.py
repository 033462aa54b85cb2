"""Everything that can be done to a search on the Explore screen."""

import sys
from dataclasses import replace
from functools import partial

from ...playback.frames import Counts, State
from ...playback.hints import Adviser
from ...playback.legality import why_illegal
from ...playback.opening import open_timeline, takes_solving
from ...playback.pace import speed_for
from ...playback.player import Player
from ...playback.setup import Setup
from ...playback.threads import on_a_thread
from ...playback.timeline import FIRST_STEP, Jump
from ...solver.problem.board import Square
from ...solver.problem.errors import InputError
from ...solver.problem.existence import why_impossible
from ...solver.problem.problem import Problem
from ...solver.problem.results import NO_LIMITS, Outcome, Reason, Result
from ...solver.search.decision import decision
from ...solver.search.limits import Budget, Clock
from ...solver.solving import Task, find_tour, reason_at_a_glance, searching
from . import narration
from .commentary import Commentary
from .frame import Chart, Ending, ExploreFrame
from .inside.inspector import Inspector
from .search_hint import search_hint


class Explorer(Player):
    def __init__(self, setup: Setup, clock: Clock) -> None:
        super().__init__(clock)
        self._clock = clock
        self._jump: Jump | None = None
        self._fraction: float | None = None
        self._asked = setup
        self.pace.speed = speed_for(setup.problem.shape.area)
        self.open(setup)

    def open(self, setup: Setup) -> None:
        """Show a new search. It plays at once, unless it has given moves to be continued."""
        if setup.problem.board != self._asked.problem.board:
            self.pace.speed = speed_for(setup.problem.shape.area)
        self._asked = setup
        self._stand_still()
        self._show(setup)
        if takes_solving(setup):
            self._is_solving = True
            self._begin_jump(self._solve_and_begin(setup), State.SOLVING)
        elif self._opens_on_given_moves:
            self._begin_jump(self.timeline.seek(len(setup.problem.given)))
        if not self._opens_on_given_moves:
            self.pace.play(1)

    def restart(self) -> None:
        was_paused = not (self.pace.direction or self.timeline.finished)
        self.open(self._asked)
        if was_paused:
            self.pace.play(0)

    def start_from(self, square: Square) -> None:
        if not self.setup.problem.board.holds(square):
            return
        try:
            problem = self._asked.problem.replace(start=square, given=())
        except InputError as error:
            self.interrupt()
            self._commentary.say(f"The tour cannot start there: {error}.", warning=True)
            return
        self.open(
            replace(self._asked, problem=problem, fault=None, remark="", later={}, better=None)
        )
        self.pace.play(0)

    def interrupt(self) -> None:
        was_solving = self._is_solving
        self._stand_still()
        self._commentary.clear()
        if was_solving:
            self._commentary.say("Stopped solving. r solves it again, and space tries deluxe.")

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
        timeline.forward(
            min(steps, self.last_step - timeline.search.steps), self._budget.max_backtracks
        )
        if timeline.finished:
            self._commentary.say("")
        is_over = timeline.finished or timeline.search.steps >= self.last_step
        return not (is_over or self._out_of_budget())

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
        if self._jump_state is not State.SOLVING:  # that has a budget of its own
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
            self._commentary.say("There is no dead end before this step.")

    def seek_lost_pocket(self) -> None:
        self.interrupt()
        were_shown, self._commentary.shows_pockets = self._commentary.shows_pockets, True
        pockets = self._commentary.pockets(State.PAUSED)
        pocket = next((pocket for pocket in pockets if pocket.last_in_reach), None)
        if pocket is None:
            words = "No pocket is known to be lost here. ] jumps to the next dead end."
        elif not were_shown:
            words = narration.lost_pocket(pocket, len(self.timeline.search.path))
        else:
            self._begin_jump(self.timeline.back_to_depth(pocket.last_in_reach))
            words = (
                f"Move {pocket.last_in_reach:,} is the last chance to enter the marked pocket, "
                "but the search goes another way."
            )
        self._commentary.remembered_pocket = pocket
        self._commentary.say(words)

    def point_at(self, square: Square) -> None:
        self.interrupt()
        if square in self.setup.problem.holes:
            self._commentary.say(f"{square} is a hole.")
        elif self.setup.problem.board.holds(square):
            reason = why_impossible(Problem.on(self.setup.problem.shape, start=square))
            self._commentary.say(
                reason or "Enter moves the knight here, and t starts a new tour here."
            )

    def move_by_hand(self, square: Square) -> None:
        self.interrupt()
        search = self.timeline.search
        if not self.setup.problem.board.holds(square):
            return
        if objection := self._why_illegal(square):
            self._commentary.say(objection, warning=True)
            return
        depth = len(search.path)
        self._branch(depth, search.cell_map.cell(square))
        self._hand_depths.append(depth)
        if decision(search).next:
            self._commentary.say(
                f"You moved to {square}. u undoes, i hints, and space hands back to the solver."
            )

    def move_to_candidate(self, letter: str) -> None:
        entries = decision(self.timeline.search).entries
        if entry := next((entry for entry in entries if entry.letter == letter), None):
            self.move_by_hand(entry.square)
        else:
            self.interrupt()
            self._commentary.say(f"There is no candidate {letter} here.", warning=True)

    def undo(self) -> None:
        """Take back the last hand move and all that followed it, or else the last move."""
        self.interrupt()
        depth = len(self.timeline.search.path)
        depth = next((at for at in reversed(self._hand_depths) if at < depth), depth - 1)
        if depth < 1:
            self._commentary.say("There is no move to take back.")
            return
        self._branch(depth)
        self._commentary.say(f"Back at move {depth:,}.")

    def hint(self) -> None:
        self.interrupt()
        self._begin_jump(self._hinting(), State.SOLVING)

    def run_line(self, direction: int) -> None:
        """One line of the code. Past the last before a step, the search takes that step."""
        self.interrupt()
        if not self.inspector.shift_line(direction):
            before = self.timeline.search.steps
            self.advance(direction)
            if self.timeline.search.steps > before:
                self.inspector.show_first_line()

    def choose_call(self, shift: int) -> None:
        self.interrupt()
        self.inspector.choose_call(shift)

    def rewind_to_call(self, depth: int | None = None) -> None:
        """Go back to just before this call, or the chosen one, made its current move."""
        self.interrupt()
        if calls := self.inspector.look().stack.calls:
            self._begin_jump(self.timeline.back_to_depth(depth or calls[-1].depth))

    def step_heap(self, shift: int) -> None:
        self.interrupt()
        self.inspector.shift_heap(shift)

    def show_heap_step(self, step: int) -> None:
        self.interrupt()
        self.inspector.show_heap_step(step)

    def frame(self) -> ExploreFrame:
        timeline, search, commentary = self.timeline, self.timeline.search, self._commentary
        state, inside = self._state(), self.inspector.look()
        may_be_lost = search.backtracks or (inside.decision.next is None and not search.found)
        pockets = commentary.pockets(state) if may_be_lost else []
        readable = self.pace.watchable or not state.moving
        marks = commentary.marks(self.setup, state, inside, pockets, readable)
        sentence, is_warning = commentary.sentence(self.setup, state, inside.decision, pockets)
        if self._jump:
            done = "" if self._fraction is None else f", {self._fraction:.0%} of the way"
            sentence = f"Jumping: at step {search.steps:,}{done}. Esc stops here."
            if state is State.SOLVING:
                seconds = self._clock() - self._jump_began
                sentence = f"Solving, {seconds:.0f} s so far{done}. Esc stops."
        return ExploreFrame(
            (timeline.tracker.update(search, marks),),
            self.setup,
            state,
            str(self.pace),
            Counts.of(timeline),
            Chart.of(timeline),
            inside,
            pockets,
            sentence,
            is_warning and not self._jump,
            Ending.of(search),
            not readable,
        )

    def _stand_still(self) -> None:
        self.pace.play(0)
        self._jump = None
        self._fraction = None
        self._gave_up = self._is_solving = False

    @property
    def _opens_on_given_moves(self) -> bool:
        problem = self._asked.problem
        return bool(self._asked.fault) or 0 < len(problem.given) < problem.shape.area

    def _show(self, setup: Setup, result: Result | None = None) -> None:
        self.setup, self.timeline = open_timeline(setup, result)
        self.inspector = Inspector(self.timeline.search)
        hopeless = None
        if result and isinstance(result.reason, Reason):
            hopeless = result.reason
            setup = replace(setup, remark="")
        elif not takes_solving(setup):
            hopeless = reason_at_a_glance(setup.problem)
        self._commentary = Commentary(setup, self.timeline.search, hopeless)
        self._adviser = Adviser(self.setup.problem.replace(given=()), self._clock)
        self._budget = Budget(setup.limits, self._clock)
        self._hand_depths: list[int] = []

    def _solve_and_begin(self, setup: Setup) -> Jump:
        task = partial(Task, setup.problem, setup.strategy, Budget(setup.limits, self._clock))
        result = yield from on_a_thread(
            lambda listener: find_tour(task(listener)), setup.problem.shape.area
        )
        self._is_solving = False
        self._show(setup, result)
        self.pace.play(self.pace.direction if result.tour else 0)
        if result.outcome is Outcome.GAVE_UP:
            self._gave_up, self._budget.limits = True, NO_LIMITS
            self._commentary.say(f"{result.reason} Space tries deluxe instead.", warning=True)
        yield from self.timeline.seek(len(setup.problem.given))

    def _hinting(self) -> Jump:
        words, self._commentary.hinted = yield from search_hint(self.timeline.search, self._adviser)
        self._commentary.say(words)

    def _why_illegal(self, square: Square) -> str | None:
        path, cell_map = self.timeline.search.path, self.timeline.search.cell_map
        if not path:
            return "The knight is off the board: r restarts, and t starts from the cursor."
        here, cell = cell_map.square(path[-1]), cell_map.cell(square)
        visited_as = path.index(cell) + 1 if cell in path else 0
        return why_illegal(self.setup.problem, here, len(path) + 1, square, visited_as)

    def _begin_jump(self, jump: Jump, state: State = State.JUMPING) -> None:
        self._jump, self._fraction, self._jump_state = jump, None, state
        self._jump_began = self._clock()

    def _branch(self, depth: int, cell: int | None = None) -> None:
        if depth < len(self.setup.problem.given):
            self._commentary.forget_the_reason()
        self.timeline.branch(depth, cell)
        self._hand_depths = [at for at in self._hand_depths if at < depth]
        problem, strategy = self.setup.problem.replace(given=()), searching(self.setup.strategy)
        self.setup = replace(
            self.setup, problem=problem, strategy=strategy, fault=None, later={}, better=None
        )

    def _out_of_budget(self) -> bool:
        reason = None if self.timeline.finished else self._budget.why_spent(self.timeline.search)
        if reason:
            self.interrupt()
            self._gave_up, self._budget.limits = True, NO_LIMITS
            self._commentary.say(f"{reason} Space carries on without a limit.", warning=True)
        return reason is not None

    def _state(self) -> State:
        if self._jump:
            return self._jump_state
        return State.GAVE_UP if self._gave_up else State.of(self.timeline, self.pace.direction)
