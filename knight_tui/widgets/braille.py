"""Lines drawn with braille dots: two across and four down in each character."""

from functools import lru_cache

DOTS_ACROSS = 2
DOTS_DOWN = 4

BLANK = 0x2800
BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


@lru_cache(256)
def stroke(x0: int, y0: int, x1: int, y1: int) -> tuple[tuple[int, int, int], ...]:
    """A line between two dots, as (column, row, dots) for each character that it crosses."""
    length = max(abs(x1 - x0), abs(y1 - y0), 1)
    dots: dict[tuple[int, int], int] = {}
    for at in range(length + 1):
        column, across = divmod(x0 + round((x1 - x0) * at / length), DOTS_ACROSS)
        row, down = divmod(y0 + round((y1 - y0) * at / length), DOTS_DOWN)
        dots[column, row] = dots.get((column, row), 0) | BITS[down][across]
    return tuple((x, y, bits) for (x, y), bits in dots.items())


def with_dots(char: str, dots: int) -> str | None:
    """The character with more dots, or None if it is text that must not be drawn over."""
    code = BLANK if char == " " else ord(char)
    return chr(code | dots) if BLANK <= code <= BLANK + 0xFF else None
