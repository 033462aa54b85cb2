"""What --watch and --grade say of a slip, and whether that agrees with the truth."""

import logging
from logging.handlers import BufferingHandler
from unittest import mock

from knight_tui.app import KnightApp, Launch
from knight_tui.grading.checks.table import CHECKS
from knight_tui.grading.marking import check_program
from knight_tui.playback.setup import Setup
from knight_tui.running.confinement import Confinement
from knight_tui.screens.explore.watch import following
from knight_tui.solver import Problem
from knight_tui.watching.record.jdk import find_jdk
from knight_tui.watching.record.safety import Safety
from knight_tui.watching.record.sources import read_source
from knight_tui.watching.watch import Subject, watch
from tests.grading.helpers import hand_in_of
from tests.helpers import Clock
from tests.screens.driving import press, settle

OF_THE_SEARCH_AND_THE_CLOCK = ("backtracking", "order", "giving_up", "afresh")


async def outcome_of(file):
    """Watch the file in print and on the screen. If it is not called wrong, grade it too."""
    logger, hidden_errors = logging.getLogger("knight_tui"), BufferingHandler(100)
    logger.setLevel(logging.DEBUG)
    with mock.patch.object(logger, "handlers", [hidden_errors]):
        report = watch(Subject(str(file)), lambda words: None, lambda: None)
    await show_on_the_screen(Subject(str(file)), report)
    return {
        "verdict": str(report.verdict),
        "cause": report.finding and report.finding.mistake,
        "lines": report.lines(),
        "hidden_errors": [repr(record.exc_info[1]) for record in hidden_errors.buffer],
        "failed_checks": failed_checks(file) if report.verdict in ("right", "undecided") else [],
    }


async def show_on_the_screen(subject, report):
    """Open the screen on this report and move about in it. A crash there is raised here."""
    app = KnightApp(Launch(Setup(Problem(8)), "program", subject=subject), Clock())
    with mock.patch.object(following, "watch", lambda *_: report):
        async with app.run_test() as pilot:
            await settle(pilot)
            await press(pilot, "right", ">")


def failed_checks(file):
    """List the checks of the search and of the clock that --grade fails."""
    source = read_source(file)
    choice, role = hand_in_of("Ana", [source]).program(source.role), source.role
    wanted = ("file", "compiles", *OF_THE_SEARCH_AND_THE_CLOCK)
    with mock.patch.dict(CHECKS, {role: [each for each in CHECKS[role] if each.topic in wanted]}):
        safety = Safety(Confinement.LIMITS, "")
        results = check_program(choice, role, find_jdk(), safety, lambda: None).results
    return [check.topic for check, result in results.items() if result.has_failed]


def disagreement(truth, outcome):
    """Say how --watch is at odds with the truth or with --grade, or return "" if it is not."""
    small = {truth.get(4), truth.get(5)}
    if outcome["hidden_errors"]:
        return "naming its cause failed"
    if outcome["verdict"] not in ("right", "undecided"):
        return ""
    if small & {"false", "crashes"}:
        return "it answers falsely or crashes on 4x4 or 5x5"
    return f"it fails {outcome['failed_checks']}" if outcome["failed_checks"] else ""
