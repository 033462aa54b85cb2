import doctest
import os
import re
import sys
from pathlib import Path

import pytest

from knight_tui import solver
from knight_tui.cli.arguments import new_parser
from tests.marks import on_posix
from tests.processes import run_to_end

ROOT = Path(__file__).parent.parent
PAGES = {
    page: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def blocks(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page, text in sorted(PAGES.items())
        for number, block in enumerate(re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL))
    ]


@on_posix
@pytest.mark.parametrize("block", blocks("console"))
def test_shell_examples_print_what_is_shown(block, tmp_path):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "PYTHONPATH": str(ROOT)}
    for example in re.split(r"(?m)^\$ ", block)[1:]:
        command, shown = example.split("\n", 1)
        printed = run_to_end(f"exec 2>&1; {command}", shell=True, cwd=tmp_path, env=env).stdout
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples_give_what_is_shown(block):
    examples = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r'(?:\]\(|src=")([^#)"]*)#?([^)"]*)', PAGES[page]):
        target = (page.parent / name).resolve() if name else page
        assert target.exists()
        if anchor:
            headings = target.read_text(encoding="utf-8").lower().replace("'", "").replace("?", "")
            assert f"# {anchor}\n".replace("-", " ") in headings.replace("-", " ")


def test_every_flag_and_public_name_is_documented():
    flags = re.findall(r"(?m)^  (--[a-z-]+)", new_parser().format_help())
    assert len(flags) > 15
    assert [flag for flag in flags if flag not in PAGES[ROOT / "docs/command-line.md"]] == []
    api = PAGES[ROOT / "docs/architecture.md"]
    assert [name for name in solver.__all__ if f"`{name}" not in api] == []


def test_no_other_page_defines_a_word_of_the_glossary():
    glossary = ROOT / "docs/glossary.md"
    entries = re.findall(r"(?m)^\| ([a-z -]+?(?:, [a-z -]+?)*) \|", PAGES[glossary])
    words = {word for entry in entries for word in entry.split(", ")}
    assert "pocket" in words
    for page, text in PAGES.items():
        in_italics = set(re.findall(r"(?<!\*)\*([a-z][a-z -]*)\*", text))
        assert not words & in_italics, page


def test_ci_runs_the_readme_test_command():
    (command,) = re.findall(r".*bin/pytest.*", PAGES[ROOT / "README.md"])
    assert command in (ROOT / ".ci/run").read_text().splitlines()
