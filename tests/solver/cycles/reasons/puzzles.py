"""Puzzles with no tour. Most of the seeded ones have the right colours, to make them harder."""

from knight_tui.solver import InputError, Limits, Outcome, Problem, solve
from tests.helpers import Clock

# Two boards of 6x6, with only the move from (5, 5) to (6, 7) between them.
TWO_ROOMS = Problem(
    (12, 13),
    holes=[(row, col) for row in range(6) for col in range(6, 13)]
    + [(row, col) for row in range(6, 12) for col in range(7)],
)

# For each of the checker's proofs, a puzzle whose reason needs it.
EXAMPLES = {
    "no_move_at_all": Problem((1, 3)),
    "knight_is_stuck": Problem(6, given=[(1, 2), (3, 3), (2, 1), (0, 0)]),
    "no_way_back": Problem(
        6, given=[(0, 0), (1, 2), (3, 3), (2, 1)], holes=[(5, 4), (5, 5)], closed=True
    ),
    "ends_are_apart": Problem(6, (1, 3), end=(0, 3), closed=True),
    "steps_are_apart": Problem(8, clues={5: (0, 0), 9: (7, 7)}),
    "cut_off_from_free_squares": Problem(3),
    "two_rows_keep_apart": Problem((2, 9)),
    "cut_off_by_known_moves": TWO_ROOMS.replace(clues={5: (3, 4), 6: (5, 5), 7: (4, 3)}),
    "too_many_pieces": Problem(4),
    "one_gate": TWO_ROOMS.replace(closed=True),
    "too_few_neighbours": Problem((4, 6), holes=[(2, 0), (2, 1)]),
    "no_move_to_spare": Problem((4, 7), end=(1, 6)),
    "colours_do_not_balance": Problem(8, holes=[(0, 0), (7, 7)]),
    "step_on_the_wrong_colour": Problem(6, (0, 0), end=(2, 2)),
    "outer_lines_have_both_colours": Problem((4, 5), (1, 3)),
    "too_many_dead_ends": Problem((3, 5), holes=[(0, 0), (0, 3), (2, 0), (2, 4)]),
    "visited_twice": Problem((9, 10), leaper=(2, 3), closed=True),
    "short_loop": Problem(5, (1, 1), end=(4, 2)),
    "ends_meet": Problem((3, 6), holes=[(2, 2)]),
    "too_many_ends": Problem((4, 3), holes=[(2, 0), (3, 2)]),
}

LEAPERS = [(1, 2)] * 16 + [(1, 3), (1, 4), (2, 3), (2, 4)]


MOST_LOOKS_AT_THE_CLOCK = 20_000  # a few puzzles with clues would take many seconds


def settled(problem):
    return solve(problem, "cycles", limits=Limits(MOST_LOOKS_AT_THE_CLOCK), clock=Clock(1))


def impossible_puzzles(chance, count):
    """Different puzzles, each with its reason."""
    seen = set()
    while len(seen) < count:
        problem = random_puzzle(chance)
        if problem not in seen and (result := settled(problem)).outcome is Outcome.IMPOSSIBLE:
            seen.add(problem)
            yield problem, result.reason


def random_puzzle(chance):
    while True:
        try:
            return _attempt(chance)
        except InputError:  # two steps fell on one square
            continue


def _attempt(chance):
    leaper = chance.choice(LEAPERS)
    board = chance.randint(1, 5) + leaper[1], chance.randint(1, 6) + leaper[1]
    if chance.random() < 0.02:
        board = chance.randint(1, 4), chance.randint(1, 4)
    shape = Problem(board, leaper=leaper, holes=_holes(chance, board, leaper)).shape
    squares = list(shape.squares())
    colours = dict(zip(squares, shape.colours(squares), strict=True))
    start_colour = int(2 * sum(colours.values()) > len(squares))

    def square_for(step):
        fitting = [at for at in squares if colours[at] == (start_colour + step - 1) % 2]
        if fitting and chance.random() < 0.95:
            return chance.choice(fitting)
        return chance.choice(squares)

    walk = [square_for(1)]
    for _ in range(chance.choice([0, 0, 0, 1, 3, len(squares) // 3, len(squares) // 2])):
        if onward := [at for at in shape.neighbours(walk[-1]) if at not in walk]:
            walk.append(chance.choice(onward))
    steps = chance.choices(range(1, len(squares) + 1), k=chance.choice([0, 0, 0, 0, 0, 1, 2, 5]))
    return Problem.on(
        shape,
        given=walk if chance.random() < 0.5 else (),
        closed=chance.random() < (0.02 if len(squares) % 2 else 0.35),
        end=square_for(len(squares)) if chance.random() < 0.3 else None,
        clues={step: square_for(step) for step in steps},
    )


def _holes(chance, board, leaper):
    squares = list(Problem(board).board.squares())
    holes = set()
    if sum(leaper) % 2 == 0 and chance.random() < 0.8:  # keep only what the piece can reach
        shape = Problem(board, leaper=leaper).shape
        reached = [chance.choice(squares)]
        for square in reached:
            reached += [near for near in shape.neighbours(square) if near not in reached]
        holes = set(squares) - set(reached)
    for count in range(chance.choice([0, 0, 1, 2, 2, 3, 4, 4, 6, 8])):
        holes.add(chance.choice([at for at in squares if sum(at) % 2 == count % 2] or squares))
    return holes
