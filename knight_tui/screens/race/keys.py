"""The keys of Race, in the groups that its help shows."""

from ..common.keys import EVERYWHERE, LOOKING, PLAYING, KeyGroups, key

RACE: KeyGroups = {
    "Race": [*PLAYING, key("n", "set_up", "New board or rivals", footer="New")],
    "Look": LOOKING,
    "Everywhere": EVERYWHERE,
}
