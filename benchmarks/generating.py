"""Puzzles of every kind, made from a seed."""

from collections.abc import Iterator
from random import Random

from knight_tui.solver import Problem, Square, Strategy, solve


def opening(chance: Random, size: int, moves: int) -> Problem:
    shape = Problem(size).shape
    path = [chance.choice(list(shape.squares()))]
    while len(path) < moves:
        if not (free := [at for at in shape.neighbours(path[-1]) if at not in path]):
            break
        path.append(chance.choice(free))
    return Problem(size, given=path, closed=chance.random() < 0.3)


def ends(chance: Random, rows: int, cols: int) -> Problem:
    """The two have the right colours."""
    squares = list(Problem((rows, cols)).board.squares())
    start = chance.choice([at for at in squares if sum(at) % 2 == 0])
    fitting = [at for at in squares if sum(at) % 2 != len(squares) % 2 and at != start]
    return Problem((rows, cols), start, end=chance.choice(fitting))


def holes(chance: Random, size: int, percent: int, roomy: bool) -> Problem:
    """As many of each colour. On a roomy board, each square keeps three moves if it had them."""
    board = Problem(size).board
    cut: set[Square] = set()

    def leaves_room(hole: Square) -> bool:
        return all(len(set(board.neighbours(at)) - cut) > 3 for at in board.neighbours(hole))

    while len(cut) < max(size * size * percent // 200 * 2, 2):
        at = chance.randrange(size), chance.randrange(size)
        if sum(at) % 2 == len(cut) % 2 and (not roomy or leaves_room(at)):
            cut.add(at)
    return Problem(size, holes=cut, closed=size % 2 == 0 and chance.random() < 0.5)


def clues(chance: Random, size: int, percent: int) -> Problem:
    start = chance.choice([at for at in Problem(size).board.squares() if sum(at) % 2 == 0])
    tour = solve(size, Strategy(ties="random", seed=chance.randrange(10**6)), start=start).tour
    return Problem(
        size, clues=chance.sample(list(enumerate(tour, 1)), size * size * percent // 100)
    )


def few_clues(chance: Random, size: int, count: int) -> Problem:
    """The clues come from a tour, so there is an answer. Half the puzzles have a start too."""
    start = chance.choice([at for at in Problem(size).board.squares() if sum(at) % 2 == 0])
    tour = solve(size, Strategy(ties="random", seed=chance.randrange(10**6)), start=start).tour
    steps = chance.sample(list(enumerate(tour, 1)), count)
    return Problem(size, start if chance.random() < 0.5 else None, clues=steps)


def up_to_100(chance: Random) -> Iterator[Problem]:
    for size, moves in [(8, 8), (8, 10), (8, 20), (8, 30), (12, 10), (12, 20), (12, 40)]:
        yield opening(chance, size, moves)
    for sides in [(5, 5), (8, 8), (3, 20), (4, 30), (5, 40), (21, 21), (50, 50), (100, 100)]:
        yield ends(chance, *sides)
    for size in (8, 12, 20, 50, 100):
        yield holes(chance, size, chance.choice([1, 5, 10]), roomy=False)
        yield holes(chance, size, chance.choice([5, 10]), roomy=True)
    for leaper in [(1, 4), (2, 3), (3, 4), (1, 6)]:
        for size in (chance.randint(10, 20), chance.randint(21, 100)):
            yield Problem(size, leaper=leaper, closed=size % 2 == 0)


def with_clues(chance: Random, sizes: tuple[int, ...]) -> Iterator[Problem]:
    return (clues(chance, size, percent) for size in sizes for percent in (10, 15, 25))
