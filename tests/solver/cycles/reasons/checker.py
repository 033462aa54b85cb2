"""Proves a reason for no tour from its data, and then holds its words to that proof.

It imports nothing from knight_tui. It sees the squares of the board and the piece's move, but of
the rest of the puzzle only what the reason declares. So a reason that leaves out a premise fails.
"""

import re
from collections import Counter


class Unproved(AssertionError):
    pass


def require(condition, complaint):
    if not condition:
        raise Unproved(complaint)


class Facts:
    """What is true of every tour that meets the reason's premises."""

    def __init__(self, problem, reason):
        self.rows, self.cols = problem.board
        self.leaper = tuple(problem.leaper)
        every = {(row, col) for row in range(self.rows) for col in range(self.cols)}
        self.squares = every - set(problem.holes)
        self.area = len(self.squares)
        self.near = {square: self._reach(square) for square in self.squares}

        asked = {*enumerate(problem.given, 1), *problem.clues}
        asked |= {(1, problem.start), (self.area, problem.end)}
        require(set(reason.steps) <= asked, "it relies on a step that is not fixed")
        require(problem.closed or not reason.closed, "the tour need not be closed")
        require(set(reason.squares) <= self.squares, "it marks a square that is not there")
        self.steps = dict(reason.steps)
        self.closed = reason.closed
        self.colour = self._colouring() if reason.by_colour else None

        self.ends = set()
        if not self.closed:
            self.ends = {self.steps[step] for step in (1, self.area) if step in self.steps}
        self.links = {square: set() for square in self.squares}
        for step, square in self.steps.items():
            after = self.steps.get(1 if self.closed and step == self.area else step + 1)
            if after in self.near[square]:
                self.link(square, after)

    def _reach(self, square):
        short, long = self.leaper
        jumps = [(short, long), (long, short)]
        signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
        row, col = square
        return {(row + a * y, col + b * x) for a, b in jumps for y, x in signs} & self.squares

    def _colouring(self):
        """The chessboard's colours, or for a piece that keeps to one of those, any two that do."""
        if sum(self.leaper) % 2:
            return {square: sum(square) % 2 for square in self.squares}
        colour = {min(self.squares): 0}
        queue = list(colour)
        for square in queue:
            for near in self.near[square] - colour.keys():
                colour[near] = 1 - colour[square]
                queue.append(near)
        require(len(colour) == self.area, "the colours are not determined")
        for square in self.squares:
            require(all(colour[near] != colour[square] for near in self.near[square]), "no colours")
        return colour

    def link(self, one, other):
        self.links[one].add(other)
        self.links[other].add(one)

    def chain(self, square):
        return spread(square, self.links.get)

    def room(self, square):
        """The most moves that can touch the square."""
        return 1 if square in self.ends else 2

    def usable(self, square):
        """The neighbours that a move might still join it to."""
        return {near for near in self.near[square] if self._may_join(square, near)}

    def _may_join(self, one, other):
        if other in self.links[one]:
            return True
        if any(len(self.links[square]) >= self.room(square) for square in (one, other)):
            return False
        ours = self.chain(one)
        if other in ours:
            return self.closed and len(ours) == self.area
        joined = ours | self.chain(other)
        return len(joined & self.ends) < 2 or len(joined) == self.area

    def ends_of_colour(self, colour):
        """How many ends of an open tour have this colour, which alternates along it."""
        ours = list(self.colour.values()).count(colour)
        theirs = self.area - ours
        if ours == theirs:
            return 1
        return 2 if ours > theirs else 0

    def most_ends_among(self, squares):
        if self.closed:
            return 0
        elsewhere = self.ends - squares
        most = 2 - len(elsewhere)
        if self.colour:
            by_colour = 0
            for colour in {self.colour[square] for square in squares}:
                taken = [end for end in elsewhere if self.colour[end] == colour]
                by_colour += self.ends_of_colour(colour) - len(taken)
            most = min(most, by_colour)
        return most

    def may_end(self, square):
        if square in self.ends:
            return True
        if len(self.links[square]) >= 2 or self.most_ends_among({square}) < 1:
            return False
        chain = self.chain(square)
        return not chain & self.ends or len(chain) == self.area

    def moves_needed(self, square):
        return 1 if self.may_end(square) else 2

    def replay(self, moves, ends):
        """Accept each forced move and end only when there is no doing without it."""
        for source, target in moves:
            self._accept_ends(ends)
            require(target in self.near.get(source, ()), f"{source} to {target} is not a move")
            others = self.usable(source) - {target}
            require(len(others) < self.moves_needed(source), f"{source} has a move to spare")
            self.link(source, target)
        self._accept_ends(ends)
        require(self.ends >= set(ends), "a square need not be an end")

    def _accept_ends(self, claimed):
        while not self.closed:
            shown = {end for end in set(claimed) - self.ends if len(self.usable(end)) < 2}
            if not shown:
                return
            self.ends |= shown

    def walked(self):
        """The tour's first squares, as far as they are fixed."""
        path = []
        while len(path) + 1 in self.steps:
            path.append(self.steps[len(path) + 1])
        return path


def spread(square, onward):
    found = {square}
    queue = [square]
    for here in queue:
        new = onward(here) - found
        found |= new
        queue.extend(new)
    return found


# Each proof takes the facts and the marked squares. If they show that there is no tour, it
# returns a pattern for the words that say so.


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


def proofs_of(problem, reason):
    """The proofs that the reason's data allows, by name, each with a pattern for its words."""
    facts = Facts(problem, reason)
    facts.replay(reason.moves, reason.ends)
    found = {proof.__name__: proof(facts, reason.squares) for proof in PROOFS[reason.cause]}
    return {name: pattern for name, pattern in found.items() if pattern}


def check(problem, reason):
    """Return the name of the proof that the words describe, or raise Unproved."""
    proofs = proofs_of(problem, reason)
    require(proofs, "the data proves nothing")
    described = [name for name, pattern in proofs.items() if re.search(pattern, reason)]
    require(described, f"the words describe none of {list(proofs)}")
    _check_premises_in_words(Facts(problem, reason), reason)
    return described[0]


def _check_premises_in_words(facts, reason):
    if reason.closed:
        require(re.search("closed|way back|return to", reason), "it does not say closed")
    if reason.by_colour:
        require("colour" in reason, "it does not speak of colour")
    if "commoner colour" in reason:
        require(facts.colour and facts.area % 2 == 1, "no colour is commoner")
    if "differ in colour" in reason:
        require(facts.colour and facts.area % 2 == 0, "the ends need not differ")
    if "fixed" in reason:
        require(re.search(_fixed_in_words(facts), reason), "those are not the fixed steps")
    elif reason.steps:
        mentions = "[Ss]tep|start|the end|used|free square|given|tour from"
        require(re.search(mentions, reason), "it does not speak of the fixed steps")
    for end in reason.ends:
        require(re.search(f"{said(end)}[^.]* must be (an end|ends)", reason), "an end is unsaid")

    if "only one way in" in reason:
        require(all(len(facts.usable(end)) == 1 for end in reason.ends), "there are more ways")

    sources = list(dict.fromkeys(source for source, _ in reason.moves))
    passed = [square for square in sources if square not in reason.ends]
    if "only one way through" in reason:
        require(re.search(f"{listed(sorted(sources))} (has|each have) only", reason), "not those")
        require(all(len(facts.usable(square)) == 2 for square in sources), "there are more ways")
        require(not any(map(facts.may_end, sources)), "it might be an end instead")
    elif passed:
        require(re.search(f"forced at {listed(passed)}", reason), "moves are unsaid")


def _fixed_in_words(facts):
    steps = sorted(facts.steps)
    require(steps, "no step is fixed")
    forms = [f"(^| ){len(steps):,} steps are"]
    if steps == list(range(steps[0], steps[-1] + 1)):
        forms.append(f"Steps {steps[0]:,} to {steps[-1]:,} are")
    forms.append(f"Steps? {' and '.join(f'{step:,}' for step in steps)} (is|are)")
    names = {1: "start", facts.area: "end"}
    if all(step in names for step in steps):
        forms.append(f"The {' and '.join(names[step] for step in steps)} (is|are)")
    return f"({'|'.join(forms)}) fixed"
