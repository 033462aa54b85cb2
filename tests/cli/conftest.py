import io
import multiprocessing
import sys
from typing import NamedTuple

import pytest

from knight_tui.cli.main import main
from tests.helpers import START_METHODS


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch):
    def run(line, *more, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return Ran(main([*line.split(), *map(str, more)]), *capsys.readouterr())

    return run


@pytest.fixture(params=START_METHODS)
def start_method(request):
    before = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(request.param, force=True)
    yield
    multiprocessing.set_start_method(before, force=True)
