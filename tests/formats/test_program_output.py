import pytest

from knight_tui.formats.program_output import last_claim_in


@pytest.mark.parametrize(
    ("output", "has_tour"),
    [
        ("Found no tour\nTime: 0.1 s\n", False),
        ("5: (0, 0) : There is a Knight's tour on a 5x5 board", True),
        ("Existe um passeio do cavalo no tabuleiro 5x5", True),
        ("Há um passeio no 5x5", True),
        ("Não há passeio", False),
        ("N\ufffdo existe passeio", False),
        ("Nenhum passeio encontrado", False),
        ("There isn't a tour", False),
        ("Tour found: false", False),
        ("Tour found!", True),
        ("Keine Tour", None),
    ],
)
def test_an_answer_in_any_words(output, has_tour):
    claim = last_claim_in(output)
    assert (claim and claim.has_tour) is has_tour
