"""The program's modes, and the options that make sense in each."""

from typing import NamedTuple

from ..formats.writing import FORMATS


class Mode(NamedTuple):
    description: str
    module: str
    flags: frozenset[str]
    formats: tuple[str, ...] = ("json",)

    @property
    def is_screen(self) -> bool:
        return self.module == ".show_screen"


def _flags(names: str) -> frozenset[str]:
    return frozenset(f"--{name}" for name in names.split())


_SEARCH = _flags("algorithm ties seed prune timeout max-backtracks")
_PROBLEM = _flags("start closed end hole leaper")
_TOUR = _SEARCH | _PROBLEM | _flags("from")
_PRINTED = _flags("print format stats")

EXPLORE = Mode("the Explore screen", ".show_screen", _TOUR | _flags("speed paused"))
RACE = Mode("--race", ".show_screen", _PROBLEM | _flags("race ties seed prune speed paused"))
PLAY = Mode("--play", ".show_screen", _PROBLEM | _flags("play from"))
REVIEW = Mode("--grade with --from", ".show_screen", _flags("grade from size timeout"))
LESSON = Mode("--lesson", ".show_screen", _flags("lesson"))
SCAN_SCREEN = Mode("the Scan screen", ".show_screen", _SEARCH | _flags("scan paused all"))
TOUR = Mode("--print", ".printed.tour", _TOUR | _PRINTED, tuple(FORMATS))
ANIMATION = Mode("--animate", ".printed.tour", TOUR.flags | _flags("animate speed"), ("svg",))
ALL = Mode("--all", ".printed.every_tour", TOUR.flags | _flags("all"), tuple(FORMATS)[:-1])
EXISTS = Mode("--exists", ".printed.tour", TOUR.flags | _flags("exists"))
SCAN = Mode("--scan", ".printed.scan", _SEARCH | _PRINTED | _flags("scan jobs all"))
COUNT = Mode(
    "an exact --count",
    ".printed.count",
    _flags("count print format start closed timeout by-start"),
    ("grid", "json"),
)
ESTIMATE = Mode(
    "--estimate",
    ".printed.estimate",
    _flags("count estimate print format start closed timeout seed"),
)
VERIFY = Mode("--verify", ".printed.verdict", _PROBLEM | _flags("verify print format timeout"))
TRACE = Mode("--trace", ".printed.trace", (TOUR.flags | _flags("trace")) - _flags("format"))
GRADE = Mode(
    "--grade", ".printed.grade", _flags("grade print format size timeout"), ("json", "csv")
)

HOME = {
    "--by-start": "--count",
    "--estimate": "--count",
    "--size": "--grade",
    "--jobs": "--print --scan",
    "--speed": "Explore, --race or --animate",
}
"""What a flag that is out of place most likely lacks, where that is not just --print."""
