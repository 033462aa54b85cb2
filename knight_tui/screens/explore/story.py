"""The exercise's story, which a first run tells: three searches, and then the scan."""

from typing import NamedTuple

from ...playback.frames import State
from ...playback.setup import Setup
from ...solver.problem.problem import Problem
from ...solver.problem.words import plural
from ...solver.search.strategy import DELUXE, PLAIN
from .frame import ExploreFrame

LARGE_SIZE = 191
"""On this board, deluxe is stuck for good at its first dead end, and the scan needs many starts."""


class Chapter(NamedTuple):
    """One search of the story, with the card's words before and after it has ended.

    In `ending`, "{backtracks}" is replaced by a count such as "8,815 backtracks".
    """

    title: str
    setup: Setup
    opening: str
    ending: str
    offer: str  # the invitation to the next chapter
    ends_stuck: bool = False


class Page(NamedTuple):
    """What the story card says now. `offer` is empty until the chapter's search has ended."""

    title: str
    words: str
    offer: str = ""


CHAPTERS = (
    Chapter(
        title="Deluxe",
        setup=Setup(Problem(8), DELUXE),
        opening="Can a knight visit every square exactly once?",
        ending="Yes. The deluxe search found this tour with {backtracks}: it takes the most "
        "cramped square first.",
        offer="Watch plain search get stuck and back out",
    ),
    Chapter(
        title="Plain",
        setup=Setup(Problem(5), PLAIN),
        opening="Plain takes the first free move. At a dead end it backtracks.",
        ending="Plain found a tour too, but it needed {backtracks} on this small board.",
        offer="See deluxe get stuck on a large board",
    ),
    Chapter(
        title="Stuck",
        setup=Setup(Problem(LARGE_SIZE), DELUXE),
        opening="Deluxe again, on a far larger board. Will its luck hold?",
        ending="No. It left squares behind (◊) long ago. Backtracking that far would take a "
        "lifetime.",
        offer="See super deluxe get past that",
        ends_stuck=True,
    ),
)
"""The story's searches, in order. The Scan screen follows the last of them."""


def chapter_of(setup: Setup) -> Chapter | None:
    return next((chapter for chapter in CHAPTERS if chapter.setup == setup), None)


def chapter_after(setup: Setup) -> Chapter | None:
    """Return the chapter that follows this search, or None if the scan follows it."""
    setups = [chapter.setup for chapter in CHAPTERS]
    later = CHAPTERS[setups.index(setup) + 1 :]
    return later[0] if later else None


def page_for(frame: ExploreFrame) -> Page | None:
    """Return what the card should say, or None if the search on show is not one of the story's."""
    chapter = chapter_of(frame.setup)
    if chapter is None:
        return None
    title = f"{CHAPTERS.index(chapter) + 1} of {len(CHAPTERS) + 1}: {chapter.title}"
    has_ended = bool(frame.pockets) if chapter.ends_stuck else frame.state is State.FOUND
    if not has_ended:
        return Page(title, chapter.opening)
    ending = chapter.ending.format(backtracks=plural(frame.counts.backtracks, "backtrack"))
    return Page(title, ending, chapter.offer)
