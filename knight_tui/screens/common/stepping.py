"""What Explore and Race share: the keys that play, pause, step and set the speed."""

from ...playback.player import Player
from .watching import F, WatchScreen


class SteppingScreen(WatchScreen[F]):
    player: Player
    moving = True

    def set_moving(self, moving: bool) -> None:
        if moving != self.moving:
            self.moving = moving
            self.refresh_bindings()

    def suits_the_moment(self, action: str) -> bool:
        return {"pause": self.moving, "play": not self.moving}.get(action, True)

    def action_play(self) -> None:
        self.tell(self.player.play, 1)

    def action_pause(self) -> None:
        self.action_play()

    def action_rewind(self) -> None:
        self.tell(self.player.play, -1)

    def action_step(self, direction: int) -> None:
        self.tell(self.player.step, direction)

    def action_speed(self, levels: int) -> None:
        self.tell(self.player.pace.shift, levels)

    def action_restart(self) -> None:
        self.tell(self.player.restart)
