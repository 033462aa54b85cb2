import pytest

from knight_tui.solver import Board
from knight_tui.watching.watch import Subject, watch


@pytest.fixture
def watched(tmp_path):
    """The report on a program with this text."""

    def watched(text, name="KnightOneDeluxe.java", size=None, **options):
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        subject = Subject(str(path), board=Board(size, size) if size else None, **options)
        return watch(subject, on_stage=lambda words: None, heartbeat=lambda: None)

    return watched
