"""The one judge of a program: `examine` takes its recordings and a rule, and runs nothing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ..running.processes import Heartbeat
from .analysis.clock import examine_the_clock
from .analysis.fault_line import with_the_line_to_mend
from .analysis.findings import Aspect, Finding, Order, Rule, Symptom
from .analysis.outside_the_search import fault_around_the_search, fault_without_a_move, why_no_move
from .analysis.queue_keys import KeyBook
from .analysis.search_faults import (
    doubt_about,
    faults_of_the_search,
    first_faults,
    order_kept,
    soonest,
    what_is_untested,
)
from .record.programs import CannotBuild, CannotFollow
from .record.recording import Observations, Recording

# 4x4 has no tour, so a right search tries all its routes. 5x5 is the smallest board that has a
# tour, and 8x8 has squares with all eight moves.
SMALL_SIZES = (4, 5, 8)


class Verdict(StrEnum):
    """What can be said of a program, a hand-in or an answer, from the gravest down."""

    WRONG = "wrong"
    UNBUILT = "unbuilt"  # the program does not compile, or does not start
    UNREADABLE = "unreadable"  # no answer can be read in what the program printed
    UNDECIDED = "undecided"
    SLOW = "slow"
    RIGHT = "right"

    @property
    def gravity(self) -> int:
        """A number that is greater for a graver verdict."""
        return -list(Verdict).index(self)


def gravest(verdicts: Iterable[Verdict]) -> Verdict:
    """Return the gravest of the verdicts, or RIGHT if there are none."""
    return max(verdicts, key=lambda verdict: verdict.gravity, default=Verdict.RIGHT)


@dataclass(frozen=True)
class Examination:
    """What the recordings of a program show, for each aspect of that program."""

    observed: Observations
    rule: Rule
    """The rule that was applied. Its `may_go_on` is true only if the program did go on."""
    recordings: Sequence[Recording]
    """The recordings on which the verdict rests."""
    shown: Recording
    """The recording to play on the screen."""
    faults: Mapping[Aspect, Finding]
    untested: Mapping[Aspect, str] = field(default_factory=dict)
    """For each aspect that no recording put to the test, a sentence that says why."""
    why_unfollowed: CannotFollow | CannotBuild | None = None
    """Why the program's steps could not be followed, if they could not."""
    keys: KeyBook = field(default_factory=lambda: KeyBook([]))
    order_kept: Order = Order.ANY
    is_in_doubt: bool = False
    """Whether the program did something that looks like a fault, but may have a good reason."""
    has_a_right_clock: bool = False
    notes: Sequence[str] = ()

    @property
    def findings(self) -> list[Finding]:
        """The faults that the student must mend, beginning with the one to show."""
        findings = [each for each in self.faults.values() if not each.follows_another]
        of_the_search = [self.faults.get(aspect) for aspect in (Aspect.BACKTRACKING, Aspect.ORDER)]
        first = soonest(each for each in of_the_search if each and not each.follows_another)
        return sorted(findings, key=lambda finding: finding is not first)

    @property
    def finding(self) -> Finding | None:
        """The fault to show, if there is any."""
        return next(iter(self.findings), None)

    @property
    def verdict(self) -> Verdict:
        if self.faults:
            return Verdict.WRONG
        if isinstance(self.why_unfollowed, CannotBuild):
            return Verdict.UNBUILT
        return Verdict.UNDECIDED if self.untested or self.why_unfollowed else Verdict.RIGHT


def examine(observed: Observations, rule: Rule, heartbeat: Heartbeat) -> Examination:
    """Judge a program by its recordings, which may come from a file, a resized copy or a command.

    The test of a scan's clock chooses its own runs. If one of those is not among the observations,
    this raises RunNeeded, and the caller should record that run and ask again.
    """
    if not observed.is_followed:
        return _examine_without_moves(observed, rule)
    untimed = observed.untimed
    further = [recording for recording in observed.further if not recording.tick]
    allowed = rule
    if rule.may_go_on:
        strictly = first_faults([*untimed, *further], rule._replace(may_go_on=False), heartbeat)
        goes_on = any(each.misstep.symptom is Symptom.SEARCHED_ON for each in strictly)
        rule = rule._replace(may_go_on=goes_on)

    keys = KeyBook(untimed)
    faults = faults_of_the_search(untimed, rule, keys, heartbeat)
    untested = what_is_untested(untimed, rule)
    if doubt := doubt_about(faults.get(Aspect.BACKTRACKING), observed, allowed):
        faults, untested = {}, {Aspect.BACKTRACKING: doubt}
    elif observed.doubt_about_its_board:
        faults.pop(Aspect.ORDER, None)  # degrees cannot be counted on a board of unknown size
    order = rule.order if faults else order_kept(untimed, rule, heartbeat)

    fault, notes = fault_around_the_search(observed)
    if fault:
        faults[Aspect.THE_REST] = fault
    clock = examine_the_clock(observed, faults, rule, heartbeat)
    faults |= clock.faults | faults_of_the_search(further, rule, keys, heartbeat)
    untested |= clock.untested

    if observed.is_one_search and not untimed[0].walks[-1].is_cut:
        notes, untested = [*notes, *untested.values()], {}
    elif observed.is_one_search and not untested:
        untested = {Aspect.THE_REST: "Its steps break off before its search ends."}
    if observed.blocked_use:
        faults = _without_crashes(faults)
        untested = {Aspect.THE_REST: _advice_on_the_sandbox(observed)}

    faults = {key: with_the_line_to_mend(each, observed.sources) for key, each in faults.items()}
    examination = Examination(
        observed=observed,
        rule=rule,
        recordings=[*untimed, *filter(None, [clock.timed])],
        shown=clock.timed or _best_to_watch(untimed),
        faults=faults,
        untested=untested,
        keys=keys,
        order_kept=order,
        is_in_doubt=bool(doubt),
        has_a_right_clock=clock.is_right,
        notes=[*notes, *observed.notes],
    )
    if observed.further:
        return replace(examination, shown=observed.further[-1])
    finding = examination.finding
    return replace(examination, shown=finding.recording) if finding else examination


def _examine_without_moves(observed: Observations, rule: Rule) -> Examination:
    """Judge a program in whose calls no knight's move was found."""
    untimed = observed.untimed
    if finding := fault_without_a_move(observed):
        faults, untested = {Aspect.BACKTRACKING: finding}, {}
        if observed.blocked_use:
            faults = _without_crashes(faults)
            untested = {Aspect.THE_REST: _advice_on_the_sandbox(observed)}
        return Examination(observed, rule, untimed, finding.recording, faults, untested)
    why = why_no_move(observed)
    if observed.blocked_use and isinstance(why, CannotBuild):
        why = CannotFollow(f"{observed.blocked_use} In the sandbox, {why}", why.line)
    return Examination(observed, rule, untimed, untimed[0], faults={}, why_unfollowed=why)


def _without_crashes(faults: dict[Aspect, Finding]) -> dict[Aspect, Finding]:
    """Keep the wrong steps but drop the crashes, which the sandbox may have caused."""
    return {key: each for key, each in faults.items() if each.misstep.symptom is not Symptom.CRASH}


def _advice_on_the_sandbox(observed: Observations) -> str:
    advice = "Take that out, or add --unconfined, which lets it reach your files."
    return f"{observed.blocked_use} {advice}"


def _best_to_watch(recordings: Sequence[Recording]) -> Recording:
    """Choose the largest small board on which the program finds a tour, or else any with a move."""
    small = [each for each in recordings if each.board.rows in SMALL_SIZES and each.has_a_tour]
    if small:
        return max(small, key=lambda each: each.board.rows)
    return next((each for each in recordings if each.walks), recordings[0])
