"""The keys of Race, in the groups that its help shows."""

from ..common.keys import EVERYWHERE, LOOKING, PLAYING, SEEKING, KeyGroups, key

RACE: KeyGroups = {
    "Race": [*PLAYING, *SEEKING, key("n", "set_up", "New board or rivals", footer="New")],
    "Look": LOOKING,
    "Everywhere": EVERYWHERE,
}
