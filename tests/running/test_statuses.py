import signal

import pytest

from knight_tui.running.statuses import as_the_program_gave_it, cause_of_death


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        (3221225477, "Access violation"),
        (3221225725, "Stack overflow"),
        (0xC000_0096, "Windows error 0xC0000096"),
        (-signal.SIGSEGV, "Segmentation fault"),
    ],
)
def test_a_crash_is_named(status, cause):
    assert cause_of_death(status).startswith(cause)


@pytest.mark.parametrize(("status", "given"), [(0, 0), (1, 1), (255, 255), (4294967295, -1)])
def test_a_status_of_the_programs_choice_is_no_crash(status, given):
    assert (cause_of_death(status), as_the_program_gave_it(status)) == (None, given)
