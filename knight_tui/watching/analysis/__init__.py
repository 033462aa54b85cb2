"""From a recording to findings: the first wrong step, and the mistake behind it."""
