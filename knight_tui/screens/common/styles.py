"""A screen's own style sheet is read when it is first opened, so the first frame need not wait."""

from pathlib import Path

from textual.dom import DOMNode


def read_styles(node: DOMNode, beside: str) -> None:
    """Read `styles.tcss` in the folder of this file.

    Textual's CSS_PATH would do that too, but then parse every sheet and style every widget again.
    """
    sheet = str(Path(beside).absolute().with_name("styles.tcss"))
    if not node.app.stylesheet.has_source(sheet):
        node.app.stylesheet.read(sheet)
