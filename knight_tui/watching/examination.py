"""The one judge of a program: `examine` takes its recordings and a rule, and runs nothing."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ..running.processes import Heartbeat
from .analysis.clock import examine_the_clock
from .analysis.fault_line import with_the_line_to_mend
from .analysis.findings import Aspect, Finding, Order, Rule, Symptom, naming_a_cause
from .analysis.outside_the_search import (
    false_answer,
    fault_around_the_search,
    fault_without_a_move,
    why_no_move,
)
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
from .record.sources import Role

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
    faults: Mapping[Aspect, Finding]
    untested: Mapping[Aspect, str] = field(default_factory=dict)
    """For each aspect that no recording put to the test, a sentence that says why."""
    why_unfollowed: CannotFollow | CannotBuild | None = None
    """Why the program's steps could not be followed, if they could not."""
    timed: Recording | None = None
    """A scan's run with the simulated clock."""
    keys: KeyBook = field(default_factory=lambda: KeyBook([]))
    order_kept: Order = Order.ANY
    in_doubt: Recording | None = None
    """A run in which the program did what looks like a fault, but may have a good reason."""
    has_a_right_clock: bool = False
    notes: Sequence[str] = ()

    @property
    def recordings(self) -> list[Recording]:
        """The recordings on which the verdict rests."""
        return [*self.observed.untimed, *filter(None, [self.timed]), *self.observed.further]

    @property
    def shown(self) -> Recording:
        """The recording to play: one that was asked for, one with a fault, or one with a tour."""
        if self.observed.further:
            return self.observed.further[-1]
        if self.finding:
            return self.finding.recording
        untimed = self.observed.untimed
        tours = [each for each in untimed if each.board.rows in SMALL_SIZES and each.has_a_tour]
        first = next((each for each in untimed if each.walks), untimed[0])
        best = max(tours, key=lambda each: each.board.rows, default=first)
        return self.in_doubt or self.timed or best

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
    judge = _examine_the_moves if observed.is_followed else _examine_without_moves
    examination = judge(observed, rule, heartbeat)
    faults, untested = dict(examination.faults), dict(examination.untested)
    if not faults:  # a false answer would only follow from any other fault
        finding, doubt = false_answer(observed)
        if finding:
            faults[Aspect.ANSWERS] = finding
        elif doubt:
            untested = {Aspect.ANSWERS: doubt, **untested}
    if observed.blocked_use:
        faults = {key: each for key, each in faults.items() if not _may_be_the_sandbox(each)}
        advice = "Take that out, or add --unconfined, which lets it reach your files."
        untested = {Aspect.THE_REST: f"{observed.blocked_use} {advice}"}
    for aspect, fault in faults.items():
        with naming_a_cause():
            faults[aspect] = with_the_line_to_mend(fault, observed.sources)
    return replace(examination, faults=faults, untested=untested)


def _examine_the_moves(observed: Observations, allowed: Rule, heartbeat: Heartbeat) -> Examination:
    """Judge the search, the clock and the endings of a program whose steps could be followed."""
    untimed, rule = observed.untimed, allowed
    further = [recording for recording in observed.further if not recording.tick]
    if allowed.may_go_on:  # the report says whether the program did go on, so we find that out
        strictly = first_faults([*untimed, *further], rule._replace(may_go_on=False), heartbeat)
        goes_on = any(each.misstep.symptom is Symptom.SEARCHED_ON for each in strictly)
        rule = rule._replace(may_go_on=goes_on)

    keys = KeyBook(untimed)
    faults = faults_of_the_search(untimed, rule, keys, heartbeat)
    rule = rule._replace(may_stop_short=Aspect.ANSWERS in faults)
    untested = what_is_untested(untimed, rule)
    suspect = faults.get(Aspect.BACKTRACKING) or faults.get(Aspect.ANSWERS)
    if doubt := doubt_about(suspect, observed, allowed):
        faults, untested = {}, {Aspect.BACKTRACKING: doubt}
    elif observed.doubt_about_its_board:
        faults.pop(Aspect.ORDER, None)  # degrees cannot be counted on a board of unknown size
    order = rule.order if faults else order_kept(untimed, rule, heartbeat)

    clock = examine_the_clock(observed, faults, rule, heartbeat)
    fault, notes = fault_around_the_search(observed, clock.timed)
    if fault:
        faults[Aspect.THE_REST] = fault
    faults |= clock.faults
    untested |= clock.untested
    if not doubt:
        faults |= faults_of_the_search(further, rule, keys, heartbeat)

    # A single search that came to its end is right, even if it did not put everything to the test.
    if observed.is_one_search and not (doubt or untimed[0].walks[-1].is_cut):
        notes, untested = [*notes, *untested.values()], {}
    elif observed.is_one_search and not untested:
        untested = {Aspect.THE_REST: "Its steps break off before its search ends."}
    return Examination(
        observed=observed,
        rule=rule,
        faults=faults,
        untested=untested,
        timed=clock.timed,
        keys=keys,
        order_kept=order,
        in_doubt=(suspect.recording if suspect else untimed[0]) if doubt else None,
        has_a_right_clock=clock.is_right,
        notes=[*notes, *observed.notes],
    )


def _examine_without_moves(observed: Observations, rule: Rule, _: Heartbeat) -> Examination:
    """Judge a program in whose calls no knight's move was found."""
    if finding := fault_without_a_move(observed):
        return Examination(observed, rule, {Aspect.BACKTRACKING: finding}, notes=observed.notes)
    why, faults = why_no_move(observed), {}
    # A module that is missing on this machine is no fault, and nor is a crash after a wrong guess.
    if observed.role is not Role.OTHER and not observed.advice_on_its_crash:
        crash, _notes = fault_around_the_search(observed)
        faults = {Aspect.THE_REST: crash} if crash and crash.line else {}
    if observed.blocked_use and isinstance(why, CannotBuild):
        why = CannotFollow(f"{observed.blocked_use} In the sandbox, {why}", why.line)
    return Examination(observed, rule, faults, why_unfollowed=why, notes=observed.notes)


def _may_be_the_sandbox(finding: Finding) -> bool:
    """Say whether the sandbox could have caused this fault, as it never could a wrong step."""
    return finding.misstep.symptom in (Symptom.CRASH, Symptom.FALSE_ANSWER)
