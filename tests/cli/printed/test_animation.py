from itertools import islice
from xml.etree import ElementTree

import pytest

from knight_tui.formats.reading import judge
from knight_tui.solver import search_events, solve


def numbers_on_show(figure, seconds):
    """What a viewer would show, by the rules of SVG for discrete animation."""
    shown = {}
    for group in figure.iterfind(".//{*}g[@opacity]"):
        timing = group.find("{*}animate")
        share = seconds / float(timing.get("dur").removesuffix("s"))
        times, values = (timing.get(name).split(";") for name in ("keyTimes", "values"))
        if [value for at, value in zip(times, values, strict=True) if float(at) <= share][
            -1
        ] == "1":
            for text in group.iterfind(".//{*}text"):
                square = round(float(text.get("y")) / 100), round(float(text.get("x")) / 100)
                shown[text.text] = square
    return shown


def test_at_each_step_it_shows_the_searchs_path(run):
    status, out, _ = run("--print 3x7 --algorithm plain --format svg --animate --speed 10")
    figure, path = ElementTree.fromstring(out), []
    for step, event in enumerate(islice(search_events((3, 7), "plain"), 150)):
        path = path[:-1] if event.backtrack else [*path, event.square]
        expected = {str(number): square for number, square in enumerate(path, 1)}
        assert numbers_on_show(figure, (step + 0.5) / 10) == expected
    assert step > 21 and status == 0
    assert "script" not in out and "href" not in out


@pytest.mark.parametrize(("size", "algorithm"), [(5, "plain"), (7, "auto"), (1, "deluxe")])
def test_it_reads_back_as_its_tour(run, size, algorithm):
    _, out, err = run(f"{size} --algorithm {algorithm} --animate")
    assert judge(out.encode()).legal_part() == solve(size, algorithm).tour
    assert ("first 2,000 of the 17,655 steps" in err) == ("15,655 more steps" in out) == (size == 5)


def test_with_no_tour_there_is_no_picture(run):
    assert run("4 --format svg --animate")[:2] == (1, "Found no tour\n")
