"""The footer: a few keys, labelled for the current state."""

from textual.widgets import Footer


class KeyBar(Footer):
    def __init__(self) -> None:
        super().__init__(compact=True, show_command_palette=False)

    async def recompose(self) -> None:
        await super().recompose()
        # Footer's old keys stay alive as watchers of `compact` until that fires: 200 kB a time.
        self.mutate_reactive(Footer.compact)
