"""Files that are each marked alone, as the one program that the user says they are."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256

from ...formats.files import expand, read_bytes
from ...watching.record.companions import program_at
from ...watching.record.sources import Role
from .choices import Choice
from .contents import Contents, JavaFile
from .hand_in import HandIn, hand_in_of
from .roles import has_a_main_method


def single_programs_at(names: Sequence[str], role: Role) -> list[HandIn]:
    """Make a hand-in of each file, with the files beside it that it needs."""
    programs = {name: program_at(name) for name in names}
    helpers = {source for sources in programs.values() for source in sources[1:]}
    hand_ins = []
    for name, sources in programs.items():
        main, *others = sources
        if main in helpers and not has_a_main_method(main):
            continue
        digest = sha256(read_bytes(name)).hexdigest()
        files = [JavaFile((main.name,), main, digest, expand(name))]
        hand_in = hand_in_of(name, others)
        contents = Contents(files + hand_in.contents.java_files)
        hand_ins.append(replace(hand_in, contents=contents, named={role: Choice(sources, "", [])}))
    return hand_ins
