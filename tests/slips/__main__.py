"""Try many slips: python -m tests.slips FOLDER COUNT. Each result is saved beside its slip."""

import asyncio
import json
import sys
from collections import Counter
from itertools import islice
from pathlib import Path

from .judging import disagreement, outcome_of
from .making import shuffled_slips
from .running import compiled, truth_of

BATCH = 50


def slips_that_compile(folder):
    slips = shuffled_slips(seed=0)
    for first in range(0, len(slips), BATCH):
        yield from compiled(slips[first : first + BATCH], folder).items()


def saved(path, make):
    """Return the value in this JSON file. If there is no such file yet, make the value first."""
    if not path.exists():
        path.write_text(json.dumps(make(), indent=1))
    return json.loads(path.read_text())


def tried(slip, file):
    truth = saved(file.with_name("truth.json"), lambda: truth_of(slip, file))
    outcome = saved(file.with_name("outcome.json"), lambda: asyncio.run(outcome_of(file)))
    return {int(size): word for size, word in truth.items()}, outcome


def main(folder, count):
    folder.mkdir(exist_ok=True)
    counts, disagreements = Counter(), 0
    for slip, file in islice(slips_that_compile(folder), count):
        truth, outcome = tried(slip, file)
        kinds = ("false", "crashes", "hangs", "unreadable", "true")
        counts[next(kind for kind in kinds if kind in truth.values()), outcome["verdict"]] += 1
        if why := disagreement(truth, outcome):
            disagreements += 1
            print(f"{slip.name} is {outcome['verdict']}, but {why}: {slip}", flush=True)
    for (kind, verdict), number in sorted(counts.items()):
        print(f"{number:4}  {kind:10}  {verdict}")
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), int(sys.argv[2])))
