"""What follows from the premises that a reason declares.

It sees the squares of the board and the piece's move, but of the rest of the puzzle only those
premises. So a reason that leaves one out fails.
"""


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
