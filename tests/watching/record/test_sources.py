import pytest

from knight_tui.solver import InputError
from knight_tui.watching.record.companions import with_companions
from knight_tui.watching.record.sources import SOURCE_LIMIT, Role, Source, source_from


@pytest.mark.parametrize(
    ("name", "text", "copy_name", "role"),
    [
        (
            "KnightOneDeluxe (1).java",
            "public class KnightOneDeluxe {}",
            "KnightOneDeluxe",
            "DELUXE",
        ),
        (
            "e13.java",
            "class A {} public final class SuperDeluxe { class B {} }",
            "SuperDeluxe",
            "SCAN",
        ),
        (
            "a.java",
            '// public class No\nclass Yes { String s = "} public class No"; }',
            "Yes",
            "OTHER",
        ),
        ("b.java", "class B { int b = Integer.parseInt(args[1]); }", "B", "OTHER"),
        ("KnightOnePlain.java", "void main() {}", "KnightOnePlain", "PLAIN"),
    ],
)
def test_a_file_goes_by_its_class(name, text, copy_name, role):
    source = Source(name, text)
    assert (source.copy_name, source.role) == (f"{copy_name}.java", Role[role])


def test_only_the_files_that_are_used_come_along():
    main = Source("A.java", "class A { B b; /* C */ }")
    draft, used = Source("B (1).java", "class B {}"), Source("B.java", "class B { D d; }")
    others = [draft, used, Source("C.java", "class C {}"), Source("D.java", "class D { A a; }")]
    assert with_companions(main, [main, *others]) == [main, used, others[-1]]


def test_a_huge_file_is_refused():
    with pytest.raises(InputError, match="limit of 1 MB"):
        source_from("A.java", bytes(SOURCE_LIMIT + 1))
