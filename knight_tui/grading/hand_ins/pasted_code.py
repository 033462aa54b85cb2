"""Finding Java in a page of online text, where a student may have pasted both programs."""

import html
import re
from collections.abc import Iterator

from ...watching.record.sources import Source
from .roles import has_a_main_method

# An HTML parser would take the <Integer> of code that was not escaped for a tag, and drop it.
_ATTRIBUTES = r"""(?:\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[\w-]+))*\s*/?>"""
_LINE_BREAK = re.compile(rf"</?(?:br|p|div|pre|li|tr|h[1-6]|blockquote|body){_ATTRIBUTES}")
_OTHER_TAG = re.compile(rf"</?(?:span|code|a|b|i|u|em|strong|font|ul|ol|td|html){_ATTRIBUTES}")

_START_OF_CODE = re.compile(
    r"^[ \t]*(?:(?P<heading>(?:package|import)[ \t]+(?:static[ \t]+)?[\w.*]+[ \t]*;)"
    r"|(?:(?:public|final|abstract)[ \t]+)*(?:class|interface|enum|record)[ \t][^{\n]*+\s*\{)",
    re.MULTILINE,
)
_BRACE_OR_TEXT_TO_SKIP = re.compile(
    r"""[{}]|//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?""", re.DOTALL
)


def text_of_page(page: str) -> str:
    text = _OTHER_TAG.sub("", _LINE_BREAK.sub("\n", page))
    return html.unescape(text).replace("\N{NO-BREAK SPACE}", " ")


def files_in(text: str) -> list[Source]:
    """Cut a text into the files that were pasted into it, and leave out the words around them."""
    texts: list[str] = []
    last_has_a_main_class = False
    for code, has_a_heading in _classes_in(text):
        is_a_main_class = _is_a_main_class(Source("", code))
        if not texts or has_a_heading or (is_a_main_class and last_has_a_main_class):
            texts.append(code)
            last_has_a_main_class = is_a_main_class
        else:
            texts[-1] += code
            last_has_a_main_class |= is_a_main_class
    return [Source(Source("Pasted", code).copy_name, code) for code in texts]


def seems_damaged(source: Source) -> bool:
    """Say whether pasted code was cut short, or had its quotation marks made curly."""
    code = source.code
    return code.count("{") != code.count("}") or "\N{LEFT DOUBLE QUOTATION MARK}" in code


def _classes_in(text: str) -> Iterator[tuple[str, bool]]:
    """Yield each outer class with the imports before it, and whether there were any."""
    position = 0
    while start := _START_OF_CODE.search(text, position):
        position = _end_of_class(text, start.start())
        yield text[start.start() : position] + "\n", bool(start["heading"])


def _end_of_class(text: str, start: int) -> int:
    depth = 0
    for match in _BRACE_OR_TEXT_TO_SKIP.finditer(text, start):
        if match[0] == "{":
            depth += 1
        elif match[0] == "}":
            depth -= 1
            if depth <= 0:
                return match.end()
    return len(text)


def _is_a_main_class(source: Source) -> bool:
    before_the_body, _, _ = source.code.partition("{")
    return "public" in before_the_body.split() or has_a_main_method(source)
