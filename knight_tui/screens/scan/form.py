"""The form that sets up a scan."""

from ...formats.notation import parse_common_square, parse_seconds, parse_whole
from ...solver.problem.results import Limits
from ...solver.scan import Scan
from ..common.forms import Answers, Form, text_field, tick_field
from ..common.settings import SearchFields


def scan_form(scan: Scan) -> Form[Scan]:
    search = SearchFields(scan.strategy, "search", "Search")

    def accept(answers: Answers) -> Scan:
        chosen = Scan(
            limits=_limits_from(answers),
            first=parse_whole(answers["first"], least=None),
            last=parse_whole(answers["last"], least=None),
            strategy=search.strategy(answers),
            every_start=bool(answers["all"]),
        )
        sizes = chosen.sizes()  # refuses sizes that make no sense
        if start := answers["start"].strip():
            chosen = chosen._replace(only_start=parse_common_square(start, sizes))
            chosen.sizes()
        return chosen

    limits = scan.limits
    seconds = "" if limits.timeout is None else f"{limits.timeout:g}"
    backtracks = "" if limits.max_backtracks is None else limits.max_backtracks
    start = "{},{}".format(*scan.only_start) if scan.only_start else ""
    fields = [
        text_field("first", "From size", scan.first, "The smallest board: 190 means 190x190"),
        text_field("last", "To size", scan.last, "The largest board"),
        text_field("start", "One start", start, "Like 0,0. Empty: the exercise's triangle"),
        text_field(
            "seconds", "Seconds", seconds, "For each start. Empty: 1, or more on a slow machine"
        ),
        text_field(
            "backtracks", "Backtracks", backtracks, "The most for each start. Empty: no limit"
        ),
        *search.fields(),
        tick_field("all", "All starts", scan.every_start, "Go on after a size's first tour"),
    ]
    return Form("Super deluxe scan", "Scan", fields, accept)


def _limits_from(answers: Answers) -> Limits:
    seconds = answers["seconds"].strip()
    backtracks = answers["backtracks"].strip()
    return Limits(
        timeout=parse_seconds(seconds) if seconds else None,
        max_backtracks=parse_whole(backtracks) if backtracks else None,
    )
