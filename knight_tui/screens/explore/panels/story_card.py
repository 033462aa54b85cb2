"""The card that tells the exercise's story, and offers its next chapter."""

from textual.content import Content
from textual.widgets import Static

from ..story import Page


class StoryCard(Static):
    page: Page | None = None

    def show(self, page: Page) -> None:
        if page == self.page:
            return
        self.page = page
        self.border_title = page.title
        self.border_subtitle = "or click here" if page.offer else "> skips to the end"
        words = Content(page.words)
        if page.offer:
            key = Content.styled(" enter ", "bold $background on $accent")
            words = Content.assemble(words, "\n\n", key, " ", (page.offer, "bold"))
        self.update(words)

    async def on_click(self) -> None:
        is_offering = self.page and self.page.offer
        await self.screen.run_action("next_chapter" if is_offering else "seek_end")
