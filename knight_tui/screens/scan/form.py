"""The form that sets up a scan."""

from ...formats.notation import parse_seconds, parse_whole
from ...solver.problem.results import Limits
from ...solver.scan import Scan
from ..common.forms import Answers, Form, text_field, tick_field
from ..common.settings import search_fields, search_from


def scan_form(scan: Scan) -> Form[Scan]:
    def accept(answers: Answers) -> Scan:
        seconds, backtracks = answers["seconds"].strip(), answers["backtracks"].strip()
        limits = Limits(
            parse_seconds(seconds) if seconds else None,
            parse_whole(backtracks) if backtracks else None,
        )
        chosen = Scan(
            parse_whole(answers["first"], None),
            parse_whole(answers["last"], None),
            search_from(answers, "search", scan.strategy.seed),
            limits,
            bool(answers["all"]),
        )
        chosen.sizes()
        return chosen

    timeout, most = scan.limits
    seconds = "" if timeout is None else f"{timeout:g}"
    fields = [
        text_field("first", "From size", scan.first, "The smallest board: 190 means 190x190"),
        text_field("last", "To size", scan.last, "The largest board"),
        text_field(
            "seconds", "Seconds", seconds, "For each start. Empty: 1, or more on a slow machine"
        ),
        text_field(
            "backtracks",
            "Backtracks",
            "" if most is None else most,
            "The most for each start. Empty: no limit",
        ),
        *search_fields("search", "Search", scan.strategy),
        tick_field("all", "All starts", scan.every_start, "Go on after a size's first tour"),
    ]
    return Form("Scan", "Scan", fields, accept)
