"""The arguments that a reason for no tour may make.

Each proof takes the facts and the marked squares. If they show that there is no tour, it returns
a pattern for the words that say so.
"""

import re
from collections import Counter

from .facts import spread


def no_move_at_all(facts, marked):
    if marked and not facts.near[marked[0]] and (facts.area > 1 or facts.closed):
        return "has no move"
    return None


def knight_is_stuck(facts, marked):
    walked = facts.walked()
    if 0 < len(walked) < facts.area and facts.near[walked[-1]] <= set(walked):
        return f"no move from {said(walked[-1])}: every square in reach is used"
    return None


def no_way_back(facts, marked):
    walked = facts.walked()
    if facts.closed and 0 < len(walked) < facts.area and facts.near[walked[0]] <= set(walked):
        return f"start, {said(walked[0])}, is used, so there is no way back"
    return None


def ends_are_apart(facts, marked):
    first, last = facts.steps.get(1), facts.steps.get(facts.area)
    if facts.closed and first and last and last not in facts.near[first]:
        return "is not a move from|it is not closed"
    return None


def steps_are_apart(facts, marked):
    if len(facts.steps) != 2:
        return None
    (step, square), (later_step, later_square) = sorted(facts.steps.items())
    moves = later_step - step
    reached = {square}
    for _ in range(moves):
        reached |= {near for here in reached for near in facts.near[here]}
    if later_square in reached:
        return None
    where = f"Steps {step:,} and {later_step:,} are on {said(square)} and {said(later_square)}"
    return f"{where}, .*(move apart|more than {moves:,} moves)"


def cut_off_from_free_squares(facts, marked):
    free = facts.squares - set(facts.walked())
    lost = set(marked)
    if not lost or not lost < free or any(facts.near[square] & (free - lost) for square in lost):
        return None
    if lost == {square for square in free if sum(square) % 2} and sum(facts.leaper) % 2 == 0:
        return "never changes colour|cut off"
    return f"{listed(marked)} (is|are) cut off|centre of 3x3|No move is left from {listed(marked)}"


def two_rows_keep_apart(facts, marked):
    if min(facts.rows, facts.cols) != 2 or facts.area != facts.rows * facts.cols:
        return None
    for row, col in facts.squares:
        beside = (1 - row, col) if facts.rows == 2 else (row, 1 - col)
        if beside in spread((row, col), facts.near.get):
            return None
    return "never reaches the square beside its start"


def cut_off_by_known_moves(facts, marked):
    lost = set(marked)
    if lost and lost < facts.squares and all(facts.usable(square) <= lost for square in lost):
        return f"No move is left from {listed(marked)} to the rest"
    return None


def too_many_pieces(facts, marked):
    rest = facts.squares - set(marked)
    pieces = {frozenset(spread(square, lambda at: facts.near[at] & rest)) for square in rest}
    if (len(marked), len(pieces)) == (4, 6):  # a path leaves a piece only by a marked square
        return "four centre squares .* six pieces"
    return None


def one_gate(facts, marked):
    side = set(marked[1:])
    is_behind_the_gate = all(facts.usable(square) <= set(marked) for square in side)
    has_an_outside = len(set(marked)) < facts.area
    if side and is_behind_the_gate and has_an_outside and not any(map(facts.may_end, side)):
        return f"Only {said(marked[0])} leads to {listed(marked[1:])}, so it is visited twice"
    return None


def needs_of_a_group(facts, marked):
    """The fewest moves at these squares, and how many of them each neighbour touches."""
    group = set(marked)
    touches = Counter(near for square in group for near in facts.near[square])
    if not group or group & touches.keys():  # a move within the group would be counted twice
        return 0, Counter()
    return 2 * len(group) - facts.most_ends_among(group), touches


def too_few_neighbours(facts, marked):
    needed, touches = needs_of_a_group(facts, marked)
    offered = 0
    for near, count in touches.items():
        offered += min(count, facts.room(near) - len(facts.links[near] - set(marked)))
    if needed > offered:
        return f"{listed(marked)} need {needed:,} moves, but .* can take only {offered:,}"
    return None


def no_move_to_spare(facts, marked):
    needed, touches = needs_of_a_group(facts, marked)
    has_an_outside = len(marked) + len(touches) < facts.area
    if touches and has_an_outside and needed == sum(map(facts.room, touches)):
        return f"{listed(marked)} need all {needed:,} moves of their neighbours"
    return None


def colours_do_not_balance(facts, marked):
    if not facts.colour:
        return None
    ones = sum(facts.colour.values())
    fewer, more = sorted([ones, facts.area - ones])
    if more - fewer > (0 if facts.closed else 1):
        return f"{more:,} squares and the other {fewer:,}|has an odd number"
    return None


def step_on_the_wrong_colour(facts, marked):
    if not facts.colour or set(marked) != set(facts.steps.values()):
        return None
    start_colours = {(facts.colour[square] + step - 1) % 2 for step, square in facts.steps.items()}
    if len(start_colours) == 2:
        needed = "different colours" if sum(facts.steps) % 2 else "the same colour"
        return f"must have {needed}. {listed(marked)} do not"
    if len(marked) == 1 and facts.ends_of_colour(start_colours.pop()) == 0:
        return f"one square {'more' if min(facts.steps) % 2 else 'fewer'}. {said(marked[0])}"
    return None


def outer_lines_have_both_colours(facts, marked):
    """Outer squares never follow each other. If they are half of all, and the tour does not begin
    on one or is closed, they take every second step, and so have one colour."""
    axis = 0 if facts.rows == 4 else 1
    outer = {square for square in facts.squares if square[axis] in (0, 3)}
    if not facts.colour or 2 * len(outer) != facts.area:
        return None
    keep_apart = not any(facts.near[square] & outer for square in outer)
    begins_inside = 1 in facts.steps and facts.steps[1] not in outer
    has_both_colours = len({facts.colour[square] for square in outer}) == 2
    if keep_apart and has_both_colours and (facts.closed or begins_inside):
        return f"outer {('rows', 'columns')[axis]} are half the board"
    return None


def too_many_dead_ends(facts, marked):
    cramped = set(marked)
    if facts.area <= 2 or any(len(facts.usable(square)) > 1 for square in cramped):
        return None
    if len(cramped) > facts.most_ends_among(cramped):
        return f"{listed(marked)} (has|each have|cannot be an end, but it has) a way in"
    return None


def visited_twice(facts, marked):
    if marked and len(facts.links[marked[0]]) > facts.room(marked[0]):
        return f"visit {said(marked[0])} twice"
    return None


def short_loop(facts, marked):
    for chain in map(facts.chain, marked):
        moves = sum(len(facts.links[square]) for square in chain) // 2
        if moves >= len(chain) and (len(chain) < facts.area or not facts.closed):
            return "close a loop too soon"
    return None


def ends_meet(facts, marked):
    for chain in map(facts.chain, facts.ends):
        if len(chain & facts.ends) >= 2 and len(chain) < facts.area:
            return "join the two ends too soon"
    return None


def too_many_ends(facts, marked):
    for end in facts.ends:
        if facts.most_ends_among({end}) < 1:
            return "one end too many"
    return None


PROOFS = {
    "no_move": [no_move_at_all, knight_is_stuck],
    "not_closed": [no_way_back, ends_are_apart],
    "clues": [steps_are_apart],
    "cut_off": [cut_off_from_free_squares, two_rows_keep_apart, cut_off_by_known_moves],
    "bottleneck": [too_many_pieces, one_gate, too_few_neighbours, no_move_to_spare],
    "colours": [colours_do_not_balance, step_on_the_wrong_colour, outer_lines_have_both_colours],
    "dead_ends": [too_many_dead_ends],
    "forced_moves": [visited_twice, short_loop, ends_meet, too_many_ends],
}


def said(square):
    return re.escape(str(square))


def listed(squares):
    """A pattern for the whole list, or for its first few squares and a count of the others."""
    names = [said(square) for square in squares]
    forms = [" and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))]
    for shown in range(1, min(len(names), 4)):
        forms.append(f"{', '.join(names[:shown])} and {len(names) - shown:,} more")
    return f"({'|'.join(forms)})"
