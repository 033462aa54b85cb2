"""A summary, of bounded size, of how deep the search has been at each step."""

_MOST_BUCKETS = 512


class DepthHistory:
    """Bucket i has the least and greatest depth of steps i * width + 1 to (i + 1) * width."""

    def __init__(self) -> None:
        self.width = 1
        self.buckets: list[tuple[int, int]] = []
        self.furthest = 0
        self.deepest = 0

    def room_after(self, step: int) -> int:
        """How many steps can follow this one and still be recorded together."""
        return self.width - step % self.width

    def record(self, last_step: int, lowest: int, highest: int) -> None:
        index = (last_step - 1) // self.width
        if index == len(self.buckets):
            self.buckets.append((lowest, highest))
        else:
            self.buckets[index] = _span(self.buckets[index], (lowest, highest))
        self.furthest = max(self.furthest, last_step)
        self.deepest = max(self.deepest, highest)
        if len(self.buckets) == _MOST_BUCKETS:
            self.buckets = list(map(_span, self.buckets[::2], self.buckets[1::2]))
            self.width *= 2

    def record_climb(self, depth: int) -> None:
        """Moves alone, from the empty board to this depth."""
        while self.furthest < depth:
            step = self.furthest
            last = min(step + self.room_after(step), depth)
            self.record(last, step + 1, last)


def _span(one: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
    return min(one[0], other[0]), max(one[1], other[1])
