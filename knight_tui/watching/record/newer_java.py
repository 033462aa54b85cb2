"""Telling whether a program failed to compile because it was written for a newer Java."""

import re
from collections.abc import Sequence

from .programs import CompileError
from .sources import Source

SHORT_MAIN_VERSION = 25
"""From this version on, main need not be public or static, take arguments, or be in a class."""

# Each row has the version that brought a feature, the name of the feature, and a pattern that finds
# the feature in the program's code or in the compiler's errors.
_FEATURES = (
    (14, "a switch with arrows", r"\b(case\s[^:;]{1,200}|default\s*)->"),  # case 1 -> ...
    (14, "a switch that gives a value", r"(=|\breturn)\s*switch\b"),  # int n = switch ...
    (15, "a text block", r'"""'),
    (16, "a record", r"\brecord\s+\w+\s*[(<]"),  # record Move(int row, int col)
    (16, "instanceof with a variable", r"\binstanceof\s+[\w.]+\s+\w"),  # x instanceof Move move
    (16, "a static member in an inner class", r"Illegal static declaration in inner class"),
    (16, "an enum in a method", r"enum types must not be local"),
    (17, "a sealed type", r"\bsealed\s+(abstract|class|interface)\b"),
    (17, "a random number between two bounds", r"for nextInt\(int,int|method nextDouble in"),
    (21, "a record pattern", r"\b(instanceof|case)\s+[\w.]+\s*\("),  # case Move(int r, int c)
    (21, "a sequenced collection", r"symbol: class Sequenced(Collection|Set|Map)\b"),
    (21, "Thread.sleep with a Duration", r"\bsleep\s*\(\s*[\w.]*Duration\b"),
    (22, "_ as a name", r"'_' is a keyword"),
    (25, "a statement before super() or this()", r"call to \w+ must be first statement"),
    (25, "import module", r"\bimport\s+module\s+\w"),
    (25, "the class IO", r"symbol: (class|variable) IO\b"),
)
# These are the methods that each version added to the classes that a search is likely to use.
_METHODS = {
    12: "indent transform teeing",
    15: "formatted stripIndent absExact",
    16: "toList mapMulti mapMultiToInt",
    18: "ceilDiv ceilMod divideExact isPositive",
    19: "newHashMap newHashSet newLinkedHashMap newLinkedHashSet threadId resultNow",
    21: "getFirst getLast addFirst addLast removeFirst removeLast reversed putFirst putLast "
    "firstEntry lastEntry pollFirstEntry pollLastEntry clamp repeat ofPlatform ofVirtual",
    24: "gather",
    25: "powExact readAllLines readAllAsString",
}
# The compiler says these words itself when a feature or a library is too new for it. Java 21 also
# says that "unnamed classes are a preview feature" when a class merely has one brace too many.
_TOO_NEW = re.compile(r"(?<!classes are a )preview (feature|API)|class file has wrong version")


def advice_on_the_version(
    version: int, errors: Sequence[CompileError], sources: Sequence[Source]
) -> str:
    """Say why a Java newer than `version` may compile the program, or return "" if none would.

    >>> error = CompileError(None, "cannot find symbol; symbol: method getLast(); location: List")
    >>> advice_on_the_version(17, [error], [])
    'It seems to use getLast, which needs Java 21 or newer.'
    >>> advice_on_the_version(21, [error], [])
    ''
    """
    messages = "\n".join(error.message for error in errors)
    evidence = "\n".join([messages, *(source.code for source in sources)])
    used = [(since, name) for since, name, pattern in _FEATURES if re.search(pattern, evidence)]
    for method in re.findall(r"symbol: method (\w+)", messages):
        used += [(since, method) for since, names in _METHODS.items() if method in names.split()]
    if any(source.is_compact for source in sources):
        used.append((SHORT_MAIN_VERSION, "a main method outside any class"))
    needed, feature = max(used, default=(0, ""))
    if needed > version:
        return f"It seems to use {feature}, which needs Java {needed} or newer."
    return "A newer Java may accept it." if _TOO_NEW.search(messages) else ""
