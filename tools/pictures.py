"""python -m tools.pictures: draw every picture in docs/pictures afresh."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import tests.conftest  # noqa: F401  (it fixes the colours, before Textual reads them)
from knight_tui.app import KnightApp, Launch
from knight_tui.playback.setup import Setup
from knight_tui.watching.watch import Subject
from tests.screens.driving import settle
from tests.students import PYTHON_GREEDY

# isort: split

from knight_tui.formats.writing import tour_text
from knight_tui.solver import Board, Problem, Strategy, solve
from tests.screens.scenes import SCENES, SMALL, USUAL

from .diagrams import diagrams
from .films import film_of_the_board, film_of_the_scan
from .marks import pictures_of_marks

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SCREENSHOTS = {
    "play": SMALL,
    "lost": SMALL,
    "forced": SMALL,
    "review": SMALL,
    "luck": USUAL,
    "question": SMALL,
    "fold": USUAL,
    "code": SMALL,
    "recursion": SMALL,
    "heap": SMALL,
    "backtrack": SMALL,
    "overlay": SMALL,
    "heat": SMALL,
    "finished": USUAL,
    "stuck": USUAL,
    "scanning": USUAL,
}


async def screenshot(name: str, size: tuple[int, int]) -> str:
    scene = SCENES[name]
    async with scene.app().run_test(size=size) as pilot:
        await scene.act(pilot)
        return str(pilot.app.export_screenshot(simplify=True))


async def watching_a_program() -> str:
    with TemporaryDirectory() as folder:
        file = Path(folder, "tour.py")
        file.write_text(PYTHON_GREEDY, encoding="utf-8")
        app = KnightApp(Launch(Setup(Problem(8)), "program", subject=Subject(str(file))))
        async with app.run_test(size=USUAL) as pilot:
            await settle(pilot)
            return app.export_screenshot(simplify=True)


def main() -> None:
    pictures = {name: asyncio.run(screenshot(name, size)) for name, size in SCREENSHOTS.items()}
    pictures["watch"] = asyncio.run(watching_a_program())
    pictures["tour"] = "".join(tour_text(solve(Board(6, 6), Strategy(closed=True)), "svg"))
    pictures["board"] = asyncio.run(film_of_the_board())
    pictures["scan"] = asyncio.run(film_of_the_scan())
    for name, svg in (pictures | diagrams() | pictures_of_marks()).items():
        (FOLDER / f"{name}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
