import pytest

from knight_tui.formats.decoding import decode, decoding_problem
from knight_tui.formats.puzzles import judge_each_in_file, judge_file
from knight_tui.grading.toml_files import tables_in
from knight_tui.solver import InputError

TOUR = "1 4 7 10\n12 9 2 5\n3 6 11 8\n"
DECISION = '["Mª João – 2"]\r\ncomment = "8⁶⁴ rotas; 2ª vez"\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_names_and_comments_stay_as_they_were_typed(encoding):
    tables = tables_in(DECISION.encode(encoding))
    assert tables == {"Mª João – 2": {"comment": "8⁶⁴ rotas; 2ª vez"}}


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_toml_that_cannot_be_decoded_is_refused(mark):
    with pytest.raises(InputError, match=r"^line 2 is not UTF-8"):
        tables_in(mark + '[Ana]\ncomment = "2ª vez"\n'.encode("cp1252"))


def test_utf_16_that_was_cut_short_names_its_line():
    data = "one\ntwo\nthree".encode("utf-16")[:-1]
    assert decode(data).startswith("one\ntwo\nthre")
    assert decoding_problem(data).startswith("line 3 ")


def test_a_whole_tour_is_read_under_a_title_in_windows_1252(tmp_path):
    (tmp_path / "tour").write_text(f"Solução – 3×4\n{TOUR}", "cp1252")
    assert judge_file(str(tmp_path / "tour")).summary() == "Valid open tour of 3x4 from (0, 0)"


def test_a_refusal_mentions_bad_bytes_only_if_there_are_some(tmp_path):
    file = tmp_path / "tour"
    for encoding in ("cp1252", "utf-8"):
        file.write_text("1 4 7 10\n12 é 2 5\n3 6 11 8\n", encoding)
        with pytest.raises(InputError) as refusal:
            judge_file(str(file))
        [tour] = judge_each_in_file(str(file), None, None, lambda board: frozenset())
        for error in (refusal.value, tour.outcome):
            assert ("line 2 is not UTF-8" in str(error)) is (encoding == "cp1252")
