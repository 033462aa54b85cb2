from knight_tui.formats.transcript import ScanTranscript
from knight_tui.solver.scan import Scan, ScanOrder
from tests.helpers import transcript


def written(scan, attempts):
    pieces = []
    order = ScanOrder(scan)
    lines = ScanTranscript(order, pieces.append)
    while order.next and attempts:
        attempts -= 1
        lines.name_the_next_start()
        ending = order.record(scan.attempt(*order.next, clock=lambda: 0))
        if ending:
            lines.end_the_size(ending)
    lines.break_off()
    return "".join(pieces)


def test_a_whole_scan_has_the_exercises_lines():
    assert written(Scan(1, 5), attempts=100) == transcript("scan-1-5")


def test_a_scan_that_is_broken_off_ends_its_line():
    assert written(Scan(4, 4), attempts=2) == "4: (0, 0) : (0, 1) : \n"


def test_a_scan_of_every_start_that_is_broken_off_says_how_far_it_got():
    assert written(Scan(6, 6, every_start=True), attempts=2) == (
        "6: 2 of 2 starts found a tour (100%); stopped with 4 still to try\n"
    )
