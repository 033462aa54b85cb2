"""A notation that the reader lacks: each jump from the top left corner, as a compass direction."""

from knight_tui.formats.reading.notations.notation import Notation, breaks_into
from knight_tui.formats.reading.placing import from_coordinates
from knight_tui.formats.reading.readings import SquareList
from knight_tui.formats.reading.verdicts import best_of

JUMPS = {
    "SSE": (2, 1),
    "ESE": (1, 2),
    "ENE": (-1, 2),
    "NNE": (-2, 1),
    "NNW": (-2, -1),
    "WNW": (-1, -2),
    "WSW": (1, -2),
    "SSW": (2, -1),
}


class Compass(Notation):
    def claims(self, line):
        words = line.text.split()
        return bool(words) and all(word in JUMPS for word in words)

    def read(self, lines, known):
        rows = [0]
        cols = [0]
        line_of_each = [lines[0].number]
        for line in lines:
            for word in line.text.split():
                down, across = JUMPS[word]
                rows.append(rows[-1] + down)
                cols.append(cols[-1] + across)
                line_of_each.append(line.number)
        return best_of(from_coordinates(SquareList(rows, cols), line_of_each, known))

    def damage_in(self, line, judgement):
        return "is not a list of directions" if breaks_into(line, judgement) else None
