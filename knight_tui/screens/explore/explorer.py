"""The commands of the Explore screen, which its worker thread carries out on a search."""

import sys
from dataclasses import dataclass, field, replace

from ...playback.frames import Counts, Sentence, State
from ...playback.hints import Hinter
from ...playback.legality import why_illegal
from ...playback.opening import open_timeline, takes_solving
from ...playback.pace import speed_for
from ...playback.player import Player
from ...playback.setup import Setup
from ...playback.threads import on_a_thread
from ...playback.timeline import FIRST_STEP, Jump, Timeline
from ...solver.problem.board import Square
from ...solver.problem.errors import InputError
from ...solver.problem.existence import why_impossible
from ...solver.problem.problem import Problem
from ...solver.problem.results import NO_LIMITS, Outcome, ProgressListener, Reason, Result
from ...solver.search.decision import decision
from ...solver.search.interface import Search
from ...solver.search.limits import Budget, Clock
from ...solver.search.pockets import Pocket
from ...solver.solving import Task, find_tour, reason_at_a_glance, searching
from . import narration
from .activity import Activity, Doing
from .commentary import Commentary, Situation
from .frame import Chart, ExploreFrame, Hidden, TourEnds
from .inside.inspector import Inspector


@dataclass
class CurrentSearch:
    """The search that is on the board, with the objects that are made afresh for each search."""

    setup: Setup
    timeline: Timeline
    inspector: Inspector
    commentary: Commentary
    budget: Budget
    hand_depths: list[int] = field(default_factory=list)  # the depth before each move by hand


class Explorer(Player):
    """Runs one search for the Explore screen, and makes the frames that the screen draws.

    A subclass can show another kind of search, such as a student's recorded one, by overriding
    `new_timeline`, `new_inspector` and `new_commentary`.
    """

    def __init__(self, setup: Setup, clock: Clock) -> None:
        super().__init__(clock)
        self.hidden = Hidden()
        self._clock = clock
        self._asked = setup
        self._hinter = Hinter(clock)
        self._activity = Activity(Doing.STEPPING)
        self._stuck_on: Pocket | None = None  # set if the last frame said "Stuck"
        self._current = self._new_search(setup)
        self.pace.begin_at(speed_for(setup.problem.shape.area))
        self._start()

    def new_timeline(self, setup: Setup, result: Result | None) -> tuple[Setup, Timeline]:
        return open_timeline(setup, result)

    def new_inspector(self, search: Search) -> Inspector:
        return Inspector(search)

    def new_commentary(self, setup: Setup, search: Search, result: Result | None) -> Commentary:
        if result and isinstance(result.reason, Reason):
            return Commentary(replace(setup, remark=""), search, why_no_tour=result.reason)
        if takes_solving(setup):
            return Commentary(setup, search, why_no_tour=None)
        return Commentary(setup, search, why_no_tour=reason_at_a_glance(setup.problem))

    @property
    def setup(self) -> Setup:
        return self._current.setup

    @property
    def timeline(self) -> Timeline:
        return self._current.timeline

    @property
    def inspector(self) -> Inspector:
        return self._current.inspector

    @property
    def commentary(self) -> Commentary:
        return self._current.commentary

    def open(self, setup: Setup) -> None:
        """Show a new search. Play it at once, unless the setup has a partial tour to look at."""
        if setup.problem.board != self._asked.problem.board:
            self.pace.begin_at(speed_for(setup.problem.shape.area))
        self.pace.begin_again()
        self._asked = setup
        self._stop_activity()
        self._current = self._new_search(setup)
        self._start()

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
            self.commentary.say(f"The tour cannot start there: {error}.", is_warning=True)
            return
        self.open(
            replace(self._asked, problem=problem, fault=None, remark="", later={}, better=None)
        )
        self.pace.play(0)

    def interrupt(self) -> None:
        was_solving = self._activity.doing is Doing.SOLVING
        self._stop_activity()
        self.commentary.clear()
        if was_solving:
            self.commentary.say("Stopped solving. r solves it again, and space tries deluxe.")

    def play(self, direction: int) -> None:
        if direction > 0 and self._stuck_on:
            words = narration.stuck(self._stuck_on)
            self.interrupt()
            self.commentary.say(words, is_warning=True)  # the warning stays while paused
        elif self._activity.work:
            self.interrupt()
        elif direction > 0 and self.timeline.finished and not self.pace.direction:
            self.interrupt()
            self._begin_jump(self.timeline.seek(FIRST_STEP))  # a finished search is played again
            self.pace.play(1)
        else:
            super().play(direction)

    def advance(self, steps: int) -> bool:
        timeline = self.timeline
        if steps < 0:
            return timeline.backward(-steps) > 0 and timeline.search.steps > FIRST_STEP
        steps = min(steps, self.last_step - timeline.search.steps)
        if self._awaits_the_first_dead_end():
            timeline.forward(steps, max_backtracks=0)
            if not (timeline.finished or timeline.search.has_move()):
                self.pace.ease_off()
        else:
            timeline.forward(steps, self._current.budget.max_backtracks)
        if timeline.finished:
            self.commentary.say("")
            return False
        if timeline.search.steps >= self.last_step:
            return False
        return not self._give_up_at_a_limit()

    def is_filling(self) -> bool:
        return not self.timeline.search.backtracks

    def work(self) -> float:
        activity = self._activity
        is_searching = activity.work is not None or self.pace.direction > 0
        self._current.budget.set_running(is_searching and not self._covered)
        if activity.work is None or self._covered:
            return super().work()
        self.changed = True
        try:
            activity.fraction_done = next(activity.work)
        except StopIteration:
            if self._activity is activity:  # the work may have begun another activity
                self._activity = Activity(Doing.STEPPING)
        if activity.doing is Doing.JUMPING:  # solving and hinting have budgets of their own
            self._give_up_at_a_limit()
        return 0

    def seek(self, step: int) -> None:
        self.interrupt()
        self._begin_jump(self.timeline.seek(step, self._current.budget.max_backtracks))

    def seek_end(self) -> None:
        self.interrupt()
        slices = self.timeline.seek(sys.maxsize, self._current.budget.max_backtracks)
        self._begin_jump(None for _ in slices)  # None means: progress unknown
        self._activity.is_endless = True

    def seek_dead_end(self, direction: int) -> None:
        self.interrupt()
        if direction > 0:
            self._begin_jump(self.timeline.to_next_dead_end())
        elif self.timeline.search.backtracks:
            self._begin_jump(self.timeline.to_previous_dead_end())
        else:
            self.commentary.say("There is no dead end before this step.")

    def seek_lost_pocket(self) -> None:
        self.interrupt()
        were_shown = self.commentary.shows_pockets
        self.commentary.shows_pockets = True
        pockets = self.commentary.pockets(State.PAUSED)
        pocket = next((pocket for pocket in pockets if pocket.last_in_reach), None)
        if pocket is None:
            words = "No pocket is known to be lost here. ] jumps to the next dead end."
        elif not were_shown:
            words = narration.lost_pocket(pocket, len(self.timeline.search.path))
        else:
            self._begin_jump(self.timeline.back_to_depth(pocket.last_in_reach))
            self.commentary.looks_closely = True
            words = (
                f"Number {pocket.last_in_reach:,} is the last chance to enter the marked pocket, "
                "but the search goes another way."
            )
        self.commentary.remembered_pocket = pocket
        self.commentary.say(words)

    def point_at(self, square: Square) -> None:
        self.interrupt()
        if square in self.setup.problem.holes:
            self.commentary.say(f"{square} is a hole.")
        elif self.setup.problem.board.holds(square):
            self.commentary.say(self._what_can_be_done_on(square))

    def move_by_hand(self, square: Square) -> None:
        self.interrupt()
        search = self.timeline.search
        if not self.setup.problem.board.holds(square):
            return
        objection = self._why_illegal(square)
        if objection:
            self.commentary.say(objection, is_warning=True)
            return
        depth = len(search.path)
        self._branch(depth, search.cell_map.cell(square))
        self._current.hand_depths.append(depth)
        if decision(search).next:
            self.commentary.say(
                f"You moved to {square}. u undoes, i hints, and space hands back to the solver."
            )

    def move_to_candidate(self, letter: str) -> None:
        for entry in decision(self.timeline.search).candidates:
            if entry.letter == letter:
                self.move_by_hand(entry.square)
                return
        self.interrupt()
        self.commentary.say(f"There is no candidate {letter} here.", is_warning=True)

    def undo(self) -> None:
        """Take back the user's last move and all after it. If there is none, take back one move."""
        self.interrupt()
        now = len(self.timeline.search.path)
        by_hand = [depth for depth in self._current.hand_depths if depth < now]
        depth = by_hand[-1] if by_hand else now - 1
        if depth < 1:
            self.commentary.say("There is no move to take back.")
            return
        self._branch(depth)
        self.commentary.say(f"Back at number {depth:,}.")

    def hint(self) -> None:
        self.interrupt()
        adviser = self._hinter.adviser_for(self.setup.problem.replace(given=()))
        self._hinter.ask(narration.hint(self.timeline.search, adviser))
        self._begin(Doing.HINTING, self._hinter.until_answered())

    def run_line(self, direction: int) -> None:
        """Move the Code panel one line on (1) or back (-1).

        If no line is left before the knight's next move or backtrack, the search takes that step.
        """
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
        """Rewind until the call at this depth is the deepest, and has not yet made its move.

        With no depth, rewind to the call that is chosen in the Recursion panel.
        """
        self.interrupt()
        calls = self.inspector.look().stack.calls
        if calls:
            self._begin_jump(self.timeline.back_to_depth(depth or calls[-1].depth))

    def step_heap(self, shift: int) -> None:
        self.interrupt()
        self.inspector.shift_heap(shift)

    def toggle_heap_arrays(self) -> None:
        self.inspector.toggle_arrays()

    def show_heap_step(self, step: int) -> None:
        self.interrupt()
        self.inspector.show_heap_step(step)

    def frame(self) -> ExploreFrame:
        timeline = self.timeline
        search = timeline.search
        now = self._situation()
        self._stuck_on = now.pockets[0] if now.state is State.STUCK else None
        if self._activity.work and not self._stuck_on:
            sentence = Sentence(self._activity.progress(search.steps, self._clock()))
        else:
            sentence = self.commentary.sentence(now)
        frame = ExploreFrame(
            updates=(timeline.tracker.update(search, self.commentary.marks(now)),),
            setup=self.setup,
            state=now.state,
            speed=str(self.pace),
            remark=f"step {search.steps:,}",
            counts=Counts.of(timeline),
            chart=Chart.of(timeline),
            inside=now.inside,
            next_move=now.inside.decision.next,
            pockets=now.pockets,
            sentence=sentence.words,
            is_warning=sentence.is_warning,
            tour_ends=TourEnds.of(search),
            is_too_fast_to_see=now.is_too_fast_to_see,
        )
        return frame.without(self.hidden)

    def _awaits_the_first_dead_end(self) -> bool:
        """Say whether playing should slow down at the first dead end, which is still to come."""
        is_gathering_pace = self.pace.direction > 0 and not self.pace.is_chosen
        return is_gathering_pace and self.is_filling() and self.timeline.search.has_move()

    def _situation(self) -> Situation:
        search = self.timeline.search
        state = self._state()
        inside = self.inspector.look()
        is_at_a_dead_end = inside.decision.next is None and not search.found
        may_be_lost = is_at_a_dead_end or search.backtracks > 0
        pockets = self.commentary.pockets(state) if may_be_lost else []
        is_searching = state is State.PLAYING or self._activity.is_endless
        if is_searching and self.commentary.is_stuck(pockets):
            state = State.STUCK
        return Situation(
            setup=self.setup,
            state=state,
            inside=inside,
            pockets=pockets,
            hint=self._hinter.hint,
            is_too_fast_to_see=state.moving and not self.pace.watchable,
            is_too_fast_to_read=state.moving and not self.pace.readable,
        )

    def _state(self) -> State:
        match self._activity.doing:
            case Doing.STEPPING:
                return State.of(self.timeline, self.pace.direction)
            case Doing.JUMPING:
                return State.JUMPING
            case Doing.SOLVING | Doing.HINTING:
                return State.SOLVING
            case Doing.GAVE_UP:
                return State.GAVE_UP

    def _new_search(self, setup: Setup, result: Result | None = None) -> CurrentSearch:
        shown, timeline = self.new_timeline(setup, result)
        return CurrentSearch(
            setup=shown,
            timeline=timeline,
            inspector=self.new_inspector(timeline.search),
            commentary=self.new_commentary(setup, timeline.search, result),
            budget=Budget(setup.limits, self._clock),
        )

    def _start(self) -> None:
        """Start a search that has just been opened: solve it, jump past its given moves or play."""
        setup = self._asked
        given = len(setup.problem.given)
        opens_on_given_moves = bool(setup.fault) or 0 < given < setup.problem.shape.area
        if takes_solving(setup):
            self._begin(Doing.SOLVING, self._solve(setup))
        elif opens_on_given_moves:
            self._begin_jump(self.timeline.seek(given))
        if not opens_on_given_moves:
            self.pace.play(1)

    def _solve(self, setup: Setup) -> Jump:
        budget = Budget(setup.limits, self._clock)

        def solve(listener: ProgressListener) -> Result:
            return find_tour(Task(setup.problem, setup.strategy, budget, listener))

        result = yield from on_a_thread(solve, setup.problem.shape.area)
        self._current = self._new_search(setup, result)
        past_the_given_moves = self.timeline.seek(len(setup.problem.given))
        if result.tour:
            # Playing starts afresh, so that the time spent on solving does not count as played.
            self.pace.play(self.pace.direction)
            self._begin_jump(past_the_given_moves)
            return
        self.pace.play(0)
        yield from past_the_given_moves
        if result.outcome is Outcome.GAVE_UP:
            self._give_up(f"{result.reason} Space tries deluxe instead.")

    def _begin(self, doing: Doing, work: Jump) -> None:
        self._activity = Activity(doing, work, began=self._clock())

    def _begin_jump(self, jump: Jump) -> None:
        self.pace.begin_again()
        self._begin(Doing.JUMPING, jump)

    def _stop_activity(self) -> None:
        self.pace.play(0)
        self._activity = Activity(Doing.STEPPING)
        self._stuck_on = None
        self._hinter.forget()

    def _give_up_at_a_limit(self) -> bool:
        """Stop the search if it has reached its limit of time or backtracks, and say if it has."""
        if self.timeline.finished:
            return False
        reason = self._current.budget.why_spent(self.timeline.search)
        if reason is None:
            return False
        self.interrupt()
        self._give_up(f"{reason} Space carries on without a limit.")
        return True

    def _give_up(self, words: str) -> None:
        self._activity = Activity(Doing.GAVE_UP)
        self._current.budget.limits = NO_LIMITS
        self.commentary.say(words, is_warning=True)

    def _what_can_be_done_on(self, square: Square) -> str:
        """Return a sentence about a clicked square, which offers only the keys that would work."""
        moving = self._why_illegal(square) or "Enter moves the knight here."
        try:
            self._asked.problem.replace(start=square, given=())
        except InputError:
            return moving
        no_tour = why_impossible(Problem.on(self.setup.problem.shape, start=square))
        if no_tour and self._why_illegal(square):
            return no_tour
        return moving if no_tour else f"{moving} Press t to start a new tour here."

    def _why_illegal(self, square: Square) -> str | None:
        path = self.timeline.search.path
        cell_map = self.timeline.search.cell_map
        if not path:
            return "The knight is off the board: r restarts, and t starts from the cursor."
        cell = cell_map.cell(square)
        return why_illegal(
            self.setup.problem,
            here=cell_map.square(path[-1]),
            number=len(path) + 1,
            square=square,
            visited_as=path.index(cell) + 1 if cell in path else 0,
        )

    def _branch(self, depth: int, cell: int | None = None) -> None:
        """Cut the path back to this depth, move to `cell` if given, and search on from there."""
        current = self._current
        if depth < len(self.setup.problem.given):
            self.commentary.forget_the_reason()
        self.timeline.branch(depth, cell)
        current.hand_depths = [earlier for earlier in current.hand_depths if earlier < depth]
        current.setup = replace(
            self.setup,
            problem=self.setup.problem.replace(given=()),
            strategy=searching(self.setup.strategy),
            fault=None,
            later={},
            better=None,
        )
